//! The class page: how it went, what went wrong most, and who needs a look.

use itertools::{Itertools, izip};
use std::iter::repeat;

use check::harness::plain;
use marks::{Assignment, Confinement, Grade, Points, Progress, Standing};
use maud::{Markup, html};

use super::parts::{Links, as_code, encoded, marking, name, page, percent, with_code};
use super::{Reader, source};
use crate::similarity::OWN_LINES;
use crate::summary::{Group, Identical};
use crate::{Results, Summary};

/// How many of the largest groups are shown with an example of their code.
const EXAMPLES: usize = 20;

/// Each kind of progress, with its CSS class and its name.
const PROGRESS: [(Progress, &str, &str); 4] = [
    (Progress::Passed, "passed", "passed"),
    (Progress::Partial, "partial", "partly passed"),
    (Progress::Failed, "failed", "passed no check"),
    (Progress::NotStarted, "idle", "not started"),
];

/// `index.html`.
pub fn class(results: &Results, summary: &Summary, links: Links) -> String {
    let Summary { plan, grades, ignored, identical } = summary;
    let assignment = &plan.assignment;
    let totals: Vec<Points> = grades.iter().filter_map(|grade| grade.total).sorted().collect();
    let doubtful: Vec<&Grade> = grades.iter().filter(|it| it.status != Standing::Graded).collect();
    let mean = |points: &[Points]| points.iter().copied().sum::<Points>().share(1, points.len());
    let ends = totals.len().saturating_sub(1) / 2;
    let body = html! {
        header {
            div {
                p.faint { "Recursion Lab" @if let Some(name) = &assignment.name { ", " (name) } @if let Some(shard) = plan.shard { ", shard " (shard) } }
                h1 { "Class results" }
            }
            @match links {
                Links::Stored => a href="grades.csv" { "grades.csv" },
                Links::Served => a href="mark" data-key="m" { "Start marking " kbd { "m" } },
            }
        }
        .figures {
            p { strong { (grades.len()) } "students" }
            p { strong { (mean(&totals[ends..totals.len() - ends])) } "median" }
            p { strong { (mean(&totals)) } "mean, out of " (assignment.max()) }
            p { strong { (doubtful.len()) } "to look at" }
        }
        @if !doubtful.is_empty() { (needs_a_look(&doubtful, links)) }
        (groups(results, summary, links))
        (slips(grades, assignment, links))
        (distribution(&totals, assignment.max()))
        (pass_rates(grades, assignment))
        @if !identical.is_empty() { (identical_work(identical, grades, links)) }
        (students(grades, assignment, links))
        @if !ignored.is_empty() {
            h2 { "Files that belong to no student" }
            ul { @for file in ignored { li { code { (plain(file)) } } } }
        }
        footer {
            "Seed " (assignment.seed.0)
            " · " (assignment.limits.cpu.as_secs()) " s of processor time a check"
            " · " (assignment.toolchain.lines().next().unwrap_or_default())
            " · grade " (assignment.grader)
            @if assignment.confinement == Confinement::Unconfined { " · " strong { "unconfined" } }
        }
    };
    page("Recursion Lab: class results", links, body)
}

fn needs_a_look(grades: &[&Grade], links: Links) -> Markup {
    html! {
        h2 { "Who needs a look" }
        @match links {
            Links::Stored => p.faint { "Settle these on the marking page: " code { "cargo grade mark RESULTS --as NAME" } },
            Links::Served => @if grades.iter().any(|grade| grade.is_lateness_asked()) {
                form method="post" action="act" {
                    button name="do" value="all-on-time" { "Everyone whose lateness is unknown was on time" }
                }
            },
        }
        @for grade in grades {
            .case {
                p { (link(grade, links)) " " (flag(grade.status)) }
                @for concern in &grade.concerns { p.text { (with_code(concern)) } }
            }
        }
    }
}

fn slips(grades: &[Grade], assignment: &Assignment, links: Links) -> Markup {
    let stages = grades.iter().flat_map(|it| izip!(repeat(it), &assignment.stages, &it.stages));
    let slips = stages.filter(|(.., stage)| stage.fix.is_some()).collect_vec();
    html! {
        @if !slips.is_empty() { h2 { "One edit from right" } }
        @for (grade, task, stage) in slips {
            @let function = stage.symptoms.first().map_or("", |it| &it.function);
            .case { p { (link_to(grade, &task.id.to_string(), function, links)) } (source::slip(task, stage)) }
        }
    }
}

fn distribution(totals: &[Points], max: Points) -> Markup {
    let mut tenths = [0; 10];
    for &total in totals {
        tenths[(1..10).filter(|&tenth| total >= max.share(tenth, 10)).count()] += 1;
    }
    let tallest = tenths.into_iter().max().unwrap_or(0).max(1);
    html! {
        h2 { "Scores" }
        .histogram {
            @for (tenth, students) in tenths.into_iter().enumerate() {
                @let height = percent(0.85 * students as f64 / tallest as f64);
                div {
                    .column { @if students > 0 { (students) } span style={ "height:" (height) } {} }
                    span.faint { (10 * tenth) "%" }
                }
            }
        }
    }
}

fn pass_rates(grades: &[Grade], assignment: &Assignment) -> Markup {
    let marked = || grades.iter().filter(|grade| !grade.stages.is_empty());
    let count = |index: usize, progress| {
        marked().filter(|grade| grade.stages[index].progress == progress).count()
    };
    let share = |students| students as f64 / marked().count().max(1) as f64;
    html! {
        h2 { "Pass rate by stage" }
        p.legend { @for (_, class, name) in PROGRESS { span { i.(class) {} (name) } } }
        table.rates {
            @for (index, task) in assignment.stages.iter().enumerate() {
                tr {
                    th scope="row" title=(task.title) { (task.id) }
                    td { .bar {
                        @for (progress, class, name) in PROGRESS {
                            @let students = count(index, progress);
                            span.(class) title={ (students) " " (name) }
                                style={ "width:" (percent(share(students))) } {}
                        }
                    } }
                    td.number { (format!("{:.0}%", 100.0 * share(count(index, Progress::Passed)))) }
                }
            }
        }
    }
}

/// What to teach again.
fn groups(results: &Results, summary: &Summary, links: Links) -> Markup {
    let example = |Group { task, members }: &Group| {
        let record = results.record(&members[0].0.student).ok()??;
        let lines = record.part(&task.id, &members[0].1.function).lines;
        let all = (1..).zip(record.files.get(&task.id.file())?.lines());
        let code = all.filter(|(at, line)| lines.contains(at) && !line.trim().starts_with("//"));
        Some(code.map(|(_, line)| as_code(line) + "\n").collect::<String>())
    };
    let groups = summary.groups();
    html! {
        @if !groups.is_empty() { h2 { "Students who fail in the same way" } }
        @for (rank, group) in groups.iter().enumerate() {
            @let (id, symptom) = (group.task.id.to_string(), group.members[0].1);
            details.mistake {
                summary {
                    span { code { (plain(&symptom.input)) } " → " (plain(&symptom.result)) }
                    span.faint { (id) " " (symptom.function) }
                    span.number { (group.members.len()) }
                }
                @if let Some(code) = (rank < EXAMPLES).then(|| example(group)).flatten() { pre.card { (code) } }
                ul { @for (grade, _) in &group.members { li { (link_to(grade, &id, &symptom.function, links)) } } }
            }
        }
    }
}

fn identical_work(identical: &[Identical], grades: &[Grade], links: Links) -> Markup {
    html! {
        h2 { "Identical work" }
        p.faint {
            "These files are the same byte for byte, with at least " (OWN_LINES) " lines that are \
             not the starter's. That proves nothing by itself, and changes no grade."
        }
        table {
            thead { tr { th { "Students" } th { "Files" } } }
            @for Identical { students, files } in identical {
                tr {
                    td {
                        @for grade in grades.iter().filter(|it| students.contains(&it.student)) {
                            div { (link(grade, links)) }
                        }
                    }
                    td { @for file in files { div { code { (plain(file)) } } } }
                }
            }
        }
    }
}

fn students(grades: &[Grade], assignment: &Assignment, links: Links) -> Markup {
    let class = |progress| PROGRESS.iter().find(|it| it.0 == progress).map(|it| it.1);
    html! {
        h2 { "Students" }
        table.students {
            thead { tr { th { "Student" } th { "Stages" } th {} th.number { "Total" } } }
            @for grade in grades {
                tr {
                    th scope="row" { (link(grade, links)) }
                    td {
                        @for (task, stage) in assignment.stages.iter().zip(&grade.stages) {
                            i class=[class(stage.progress)]
                                title={ (task.id) ": " (stage.points) " / " (task.max) } {}
                        }
                    }
                    td {
                        @if grade.late { span.tag { "late" } " " }
                        @if grade.overridden || grade.stages.iter().any(|it| it.overridden) {
                            span.tag { "override" } " "
                        }
                        @if grade.stages.iter().any(|it| !it.hand_marks.is_empty()) {
                            span.tag { "by hand" } " "
                        }
                        (flag(grade.status))
                    }
                    td.number { @if let Some(total) = grade.total { (total) } @else { "none" } }
                }
            }
        }
    }
}

fn flag(status: Standing) -> Markup {
    html! { @if status != Standing::Graded { span.tag.(status) { (status) } } }
}

/// A student's name, leading to their page if they have one.
fn link(grade: &Grade, links: Links) -> Markup {
    link_to(grade, "", "", links)
}

fn link_to(grade: &Grade, stage: &str, function: &str, links: Links) -> Markup {
    let (student, page) = (encoded(grade.student.as_str()), Reader::Instructor.file());
    let address = match links {
        Links::Served => marking(grade, stage, function),
        Links::Stored => format!("students/{student}/{page}#{stage}"),
    };
    html! { a href=[(!grade.stages.is_empty()).then(|| address.trim_end_matches('#'))] { (name(grade)) } }
}
