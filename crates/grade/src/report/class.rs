//! The class page: how it went, what went wrong most, and who needs a look.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use check::harness::plain;
use maud::{Markup, html};
use syllabus::StageId;

use super::{Reader, page, percent, source, with_code};
use crate::similarity::{Identical, OWN_LINES};
use crate::{Assignment, Confinement, Grade, Points, Progress, Status, Summary};

/// Each kind of progress, with its CSS class and its name.
const PROGRESS: [(Progress, &str, &str); 4] = [
    (Progress::Passed, "passed", "passed"),
    (Progress::Partial, "partial", "partly passed"),
    (Progress::Failed, "failed", "passed no check"),
    (Progress::NotStarted, "idle", "not started"),
];

/// `index.html`.
pub fn class(summary: &Summary) -> String {
    let Summary { plan, grades, ignored, identical } = summary;
    let assignment = &plan.assignment;
    let mut totals: Vec<Points> = grades.iter().filter_map(|grade| grade.total).collect();
    totals.sort();
    let doubtful: Vec<&Grade> = grades.iter().filter(|it| it.status != Status::Graded).collect();
    let mean = |points: &[Points]| points.iter().copied().sum::<Points>().share(1, points.len());
    let ends = totals.len().saturating_sub(1) / 2;
    let body = html! {
        header {
            div {
                p.faint { "Recursion Lab" @if let Some(shard) = plan.shard { ", shard " (shard) } }
                h1 { "Class results" }
            }
            a href="grades.csv" { "grades.csv" }
        }
        .figures {
            p { strong { (grades.len()) } "students" }
            p { strong { (mean(&totals[ends..totals.len() - ends])) } "median" }
            p { strong { (mean(&totals)) } "mean, out of " (assignment.max()) }
            p { strong { (doubtful.len()) } "to look at" }
        }
        @if !doubtful.is_empty() { (needs_a_look(&doubtful)) }
        (slips(grades, assignment))
        (distribution(&totals, assignment.max()))
        (pass_rates(grades, assignment))
        (mistakes(grades, assignment))
        @if !identical.is_empty() { (identical_work(identical, grades)) }
        (students(grades, assignment))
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
    page("Recursion Lab: class results", body)
}

fn needs_a_look(grades: &[&Grade]) -> Markup {
    html! {
        h2 { "Who needs a look" }
        @for grade in grades {
            .case {
                p { (link(grade)) " " (flag(grade.status)) }
                @for concern in &grade.concerns { p.text { (with_code(concern)) } }
            }
        }
    }
}

fn slips(grades: &[Grade], assignment: &Assignment) -> Markup {
    let grades = Vec::from_iter(grades.iter().filter(|it| it.slips(assignment).next().is_some()));
    html! {
        @if !grades.is_empty() { h2 { "One edit from right" } }
        @for grade in grades { .case { p { (link(grade)) } (source::slips(grade, assignment)) } }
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

/// Every mistake, by how many students made it in any stage.
fn mistakes(grades: &[Grade], assignment: &Assignment) -> Markup {
    let mut makers: BTreeMap<&str, Vec<(&Grade, Vec<&StageId>)>> = BTreeMap::new();
    for grade in grades {
        let mut places: BTreeMap<&str, Vec<&StageId>> = BTreeMap::new();
        for (task, stage) in assignment.stages.iter().zip(&grade.stages) {
            for mistake in stage.mistake.iter().chain(&stage.other_mistakes) {
                places.entry(mistake).or_default().push(&task.id);
            }
        }
        for (mistake, stages) in places {
            makers.entry(mistake).or_default().push((grade, stages));
        }
    }
    let mut makers = Vec::from_iter(makers);
    makers.sort_by_key(|(_, students)| Reverse(students.len()));
    html! {
        @if !makers.is_empty() { h2 { "Commonest mistakes" } }
        @for (mistake, students) in &makers {
            @let stages = BTreeSet::from_iter(students.iter().flat_map(|(_, stages)| stages));
            details.mistake {
                summary {
                    span { (plain(mistake)) }
                    span.faint { @for id in stages { (id) " " } }
                    span.number { (students.len()) }
                }
                ul {
                    @for (grade, stages) in students {
                        li {
                            (link(grade))
                            @for id in stages { " · " a href={ (address(grade)) "#" (id) } { (id) } }
                        }
                    }
                }
            }
        }
    }
}

fn identical_work(identical: &[Identical], grades: &[Grade]) -> Markup {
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
                            div { (link(grade)) }
                        }
                    }
                    td { @for file in files { div { code { (plain(file)) } } } }
                }
            }
        }
    }
}

fn students(grades: &[Grade], assignment: &Assignment) -> Markup {
    let class = |progress| PROGRESS.iter().find(|it| it.0 == progress).map(|it| it.1);
    html! {
        h2 { "Students" }
        table.students {
            thead { tr { th { "Student" } th { "Stages" } th {} th.number { "Total" } } }
            @for grade in grades {
                tr {
                    th scope="row" { (link(grade)) }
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

fn flag(status: Status) -> Markup {
    html! { @if status != Status::Graded { span.tag.(status) { (status) } } }
}

/// A student's name, leading to their page if they have one.
fn link(grade: &Grade) -> Markup {
    html! {
        a href=[(!grade.stages.is_empty()).then(|| address(grade))] { bdi { (plain(&grade.name)) } }
        @if grade.name != grade.student.as_str() { " " span.faint { (grade.student) } }
    }
}

fn address(grade: &Grade) -> String {
    let encode = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    let folder: String = grade.student.as_str().bytes().map(encode).collect();
    format!("students/{folder}/{}", Reader::Instructor.file())
}
