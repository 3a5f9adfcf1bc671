//! One function of one student: the class, the source, the verdict and the controls, side by side.

use anyhow::{Context, Result};
use check::harness::plain;
use marks::{Decision, Grade, Record, Ruling, Standing, Task, short_path};
use maud::{Markup, html};
use syllabus::code::Outline;

use super::acts::Fields;
use super::state::Desk;
use crate::report::parts::{Links, as_code, lateness, marking, name, page, with_code};
use crate::report::{self, Reader, Section};

struct View<'a> {
    desk: &'a Desk,
    record: &'a Record,
    section: &'a Section<'a>,
    stage: String,
    function: &'a str,
    /// The class in the order of marking: each group, largest first, and then the rest.
    groups: Vec<(String, Vec<&'a Grade>)>,
    own: Vec<&'a Decision>,
    rubric: Vec<&'a Decision>,
}

pub fn function(desk: &Desk, asked: &Fields) -> Result<String> {
    let assignment = &desk.summary.plan.assignment;
    let mut all = desk.summary.groups();
    // With no function named, begin with this student's first failure, or the commonest one.
    let is_theirs = |grade: &Grade| ["", grade.student.as_str()].contains(&asked.get("student"));
    let first = all.iter().find(|group| group.members.iter().any(|it| is_theirs(it.0)));
    let first = first.map(|it| (it.task, &*it.members[0].1.function));
    let named = assignment.stages.iter().find(|it| it.id.to_string() == asked.get("stage"));
    let named = named.map(|task| (task, asked.get("function")));
    let (task, function) = named.or(first).unwrap_or((&assignment.stages[0], ""));
    all.retain(|group| group.task.id == task.id && group.members[0].1.function == function);
    let title = |it: &marks::Symptom| plain(&format!("{} → {}", it.input, it.result));
    let titled = all.iter().map(|it| (title(it.members[0].1), it.members.iter().map(|it| it.0)));
    let mut groups = Vec::from_iter(titled.map(|(title, grades)| (title, Vec::from_iter(grades))));
    let is_grouped =
        |grade: &&Grade| groups.iter().flat_map(|it| &it.1).any(|it| it.student == grade.student);
    groups.push((String::new(), desk.students().filter(|grade| !is_grouped(grade)).collect()));

    let student = groups.iter().flat_map(|it| &it.1).find(|grade| is_theirs(grade));
    let record =
        &desk.record(student.context("there is no such student with marks")?.student.as_str())?;
    let sections = Section::all(record, assignment, Reader::Instructor);
    let section =
        sections.iter().find(|it| it.task.id == task.id).context("load the class page again")?;
    let (own, rubric) =
        (desk.decisions.about(Some(&record.grade.student)), desk.decisions.about(None));
    let view =
        View { desk, record, section, stage: task.id.to_string(), function, groups, own, rubric };
    let body = html! {
        .desk { (view.top()) (view.class()) (view.source()) aside { (view.verdict()) } (view.controls()) }
    };
    Ok(page(&format!("{}: marking", plain(&record.grade.name)), Links::Served, body))
}

impl View<'_> {
    fn top(&self) -> Markup {
        let tasks = &self.desk.summary.plan.assignment.stages;
        let functions = |task: &Task| {
            let names = task.functions.iter().cloned().chain([String::new()]);
            Vec::from_iter(names.map(|name| (task.id.to_string(), name)))
        };
        let all: Vec<(String, String)> = tasks.iter().flat_map(functions).collect();
        let at = all.iter().position(|it| it.0 == self.stage && it.1 == self.function).unwrap_or(0);
        let other = |step: usize| &all[(at + step) % all.len()];
        let first_of = |(stage, name): &(_, _)| format!("mark?stage={stage}&function={name}");
        let order: Vec<&&Grade> = self.groups.iter().flat_map(|it| &it.1).collect();
        let place =
            order.iter().position(|it| it.student == self.record.grade.student).unwrap_or(0);
        let student =
            |step: usize| marking(order[(place + step) % order.len()], &self.stage, self.function);
        html! {
            nav {
                a href="./" data-key="h" { "Class " kbd { "h" } }
                span {
                    a href=(first_of(other(all.len() - 1))) data-key="p" { kbd { "p" } " ←" }
                    strong { " " (self.stage) " " code { (if self.function.is_empty() { "whole file" } else { self.function }) } " " }
                    a href=(first_of(other(1))) data-key="n" { "→ " kbd { "n" } }
                }
                a href=(marking(&self.record.grade, &self.stage, "")) data-key="w" { "Whole file " kbd { "w" } }
                span {
                    a href=(student(order.len() - 1)) data-key="k" { kbd { "k" } " ←" }
                    " student " (place + 1) " of " (order.len()) " "
                    a href=(student(1)) data-key="j" { "→ " kbd { "j" } }
                }
                span { "Marking as " (self.desk.marker) }
            }
        }
    }

    fn class(&self) -> Markup {
        let is_here =
            |it: &&Decision| it.place.starts_with(&self.stage) && it.function == self.function;
        let standing = self.desk.decisions.standing().filter(is_here);
        let marked = Vec::from_iter(standing.map(|it| it.student.as_ref()));
        html! {
            .roll { @for (title, members) in self.groups.iter().filter(|it| !it.1.is_empty()) {
                h3 { (members.len()) " · " (if title.is_empty() { "no failure here" } else { title }) }
                @for grade in members {
                    a href=(marking(grade, &self.stage, self.function)) aria-current=[(grade.student == self.record.grade.student).then_some("page")] {
                        bdi { (plain(&grade.name)) } @if marked.contains(&Some(&grade.student)) { " ✎" }
                    }
                }
            } }
        }
    }

    /// The function and the helpers that it reaches, or else every file of the stage.
    fn source(&self) -> Markup {
        let Section { task, grade, .. } = self.section;
        let outline = self.record.files.get(&task.id.file()).and_then(|text| Outline::of(text));
        let name = [self.function.to_owned()];
        let reached = outline.as_ref().map(|it| it.reached_from(&name)).unwrap_or_default();
        let own = self.record.part(&task.id, self.function);
        let mut parts = self.record.parts(&own.file);
        parts.retain(|it| {
            it.function == own.function
                || reached.contains(&it.function) && !task.functions.contains(&it.function)
        });
        let places = self.section.suspects().map(|it| &it.place);
        let suspects = Vec::from_iter(places.map(|it| (short_path(&it.file), it.line as usize)));
        let chosen = suspects.iter().find(|it| it.0 == own.file && own.lines.contains(&it.1));
        let chosen = chosen.map_or(*own.lines.start(), |it| it.1);
        html! {
            .source { @for (path, text) in self.section.files() {
                @let file = short_path(path);
                p.faint { code { (plain(path)) } " · " kbd { "l" } " and ↑ ↓ choose a line" }
                ol { @for (line, code) in (1..).zip(text.lines()) {
                    @if file != own.file || parts.iter().any(|it| it.lines.contains(&line)) {
                        @let is_chosen = file == own.file && line == chosen;
                        li value=(line) class=[suspects.contains(&(file.clone(), line)).then_some("suspect")] {
                            label {
                                input type="radio" form="remark" name="line" value={ (file) ":" (line) } checked[is_chosen] data-key=[is_chosen.then_some("l")];
                                (as_code(code))
                            }
                            @for mark in grade.hand_marks.iter().filter(|it| it.file == file && it.line == line) {
                                p.notice { (mark.change()) " " (with_code(&mark.text)) }
                            }
                        }
                    }
                } }
            } }
        }
    }

    fn verdict(&self) -> Markup {
        let (Section { task, grade: stage, .. }, grade) = (self.section, &self.record.grade);
        let misses = self.section.checks().filter(|it| {
            it.verdict.miss().is_some_and(|it| ["", &it.function].contains(&self.function))
        });
        html! {
            h2 { (name(grade)) " " span.tag.(grade.status) { (grade.status) } }
            p #points {
                "Stage " strong { (stage.points) } " / " (task.max) " · Total " strong { (grade.total.unwrap_or_default()) }
                " / " (self.desk.summary.plan.assignment.max()) @if let Some(penalty) = lateness(grade) { " · " (penalty) }
            }
            @for concern in grade.concerns.iter().filter(|_| grade.status != Standing::Graded) { p.notice { (with_code(concern)) } }
            @for sentence in self.section.decision().into_iter().chain(self.section.state()) { p.faint { (sentence) } }
            @if let Some(errors) = self.section.errors() { pre.card { (errors) } }
            ul.checks { @for check in misses { (report::check(check, self.section)) } }
            (report::slip(task, stage))
        }
    }

    fn controls(&self) -> Markup {
        let me = &self.record.grade.student;
        let failing = self.groups.iter().filter(|it| !it.0.is_empty()).map(|it| &it.1);
        let group = failing.filter(|members| members.iter().any(|it| it.student == *me));
        let others = Vec::from_iter(group.flatten().filter(|it| it.student != *me));
        let items = Vec::from_iter(self.rubric.iter().filter_map(|it| match &it.ruling {
            Ruling::Rubric { name, points, text } => Some((name, points, text)),
            _ => None,
        }));
        let last = self.desk.decisions.standing().rfind(|it| it.marker == self.desk.marker);
        let number = |act: &str, key: &str, label: &str, value: String| {
            self.form(html! {
                label { kbd { (key) } " " (label) " " input.short name="number" value=(value) data-key=(key) required; }
                button name="do" value=(act) { "Set" }
            })
        };
        let button = |act: &str, key: &str, label: &str| html! { button name="do" value=(act) data-key=(key) { (label) " " kbd { (key) } } };
        html! {
            section.controls {
                form #remark method="post" action="act" {
                    (self.context())
                    .row {
                        input name="text" placeholder="Comment on the chosen line (c)" aria-label="Comment" data-key="c";
                        input.short name="points" placeholder="-2" aria-label="Points";
                        button name="do" value="comment" { "Add" }
                    }
                    @for (number, (name, points, text)) in (1..).zip(&items) {
                        (button(&format!("item {name}"), &number.to_string(), &plain(&format!("{points} {text}"))))
                    }
                    @if !others.is_empty() {
                        label { input type="checkbox" name="group" data-key="g"; " Also for the rest of this group (" (others.len()) ") " kbd { "g" } }
                        details { summary.faint { "Take members out" } @for other in &others {
                            label { input type="checkbox" name="member" value=(other.student) checked; (name(other)) }
                        } }
                    }
                }
                (number("stage", "f", "Forgive: points for the stage", self.section.task.max.to_string()))
                (number("extension", "e", "Days of extension", String::new()))
                (number("late", "d", "Days late, or 0", String::new()))
                (number("total", "t", "Final total", String::new()))
                (self.form(html! { (button("reviewed", "r", "Settle the review")) (button("extra-credit", "x", "Allow extra credit")) }))
                details {
                    summary { "Change the rubric " kbd { "i" } }
                    @for item in items.iter().map(Some).chain([None]) { (self.form(html! {
                        input.short name="name" placeholder="name" value=[item.map(|it| it.0)] readonly[item.is_some()] data-key=[item.is_none().then_some("i")] required;
                        input.short name="points" placeholder="-2" value=[item.map(|it| it.1)];
                        input name="text" placeholder="What the student reads" value=[item.map(|it| it.2)] required;
                        button name="do" value="rubric" { "Save" }
                    })) }
                }
                @for decision in self.own.iter().chain(&self.rubric) { (self.form(html! {
                    span.decision { (plain(&decision.to_string())) }
                    input type="hidden" name="id" value=(decision.id);
                    button name="do" value="undo" { "Undo" }
                })) }
                @if let Some(last) = last { (self.form(html! {
                    input type="hidden" name="id" value=(last.act);
                    (button("undo", "u", "Undo my last act"))
                    span.faint { (plain(&last.to_string())) }
                })) }
            }
        }
    }

    fn form(&self, fields: Markup) -> Markup {
        html! { form.row method="post" action="act" { (self.context()) (fields) } }
    }

    /// What every form says: what it is about, and what the marker could see.
    fn context(&self) -> Markup {
        let seen: Vec<&str> = self.own.iter().chain(&self.rubric).map(|it| &*it.id).collect();
        let (student, work) = (self.record.grade.student.as_str(), self.record.digest().short());
        let fields = [
            ("student", student),
            ("stage", &self.stage),
            ("function", self.function),
            ("work", &work),
            ("seen", &seen.join(" ")),
        ];
        html! { @for (name, value) in fields { input type="hidden" name=(name) value=(value); } }
    }
}
