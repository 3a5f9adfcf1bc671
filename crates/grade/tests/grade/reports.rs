//! All that people read, drawn from stored records. Nothing is compiled.

use std::fs;

use check::Suspect;
use check::diagnosis::PANIC;
use check::harness::{Fix, Verdict};
use grade::gradescope::{Pass, Report};
use grade::report::{self, Links, Reader};
use grade::{Results, Summary};
use insta::assert_snapshot;
use marks::{Assignment, Decisions, Grade, Record};
use pretty_assertions::assert_eq;

use crate::released::{CLASS, FOLDER, record};

/// A page without its style sheet, and with a line for each block.
fn lines(page: &str) -> String {
    let (head, rest) = page.split_once("<style>").unwrap();
    let page = head.to_owned() + rest.split_once("</style>").unwrap().1;
    let blocks = "meta title nav header h1 h2 p> p ul li table tr details summary dt div footer";
    let tags =
        blocks.split(' ').map(|tag| if tag == "p" { "<p ".into() } else { format!("<{tag}") });
    tags.fold(page, |page, tag| page.replace(&tag, &format!("\n{tag}")))
}

#[test]
fn each_students_pages() {
    let assignment = &CLASS.0.plan.assignment;
    for (name, student) in
        [("right", "right"), ("slips", "slips"), ("table", "table"), ("essay", "_i_=essay")]
    {
        let page = |reader| lines(&report::feedback(record(student), assignment, reader));
        assert_snapshot!(format!("{name}_feedback"), page(Reader::Student));
        if matches!(name, "table" | "essay") {
            assert_snapshot!(format!("{name}_instructor"), page(Reader::Instructor));
        }
    }
}

const GCD: &str = "\
fn gcd(a: u64, b: u64) -> u64 {
\tif b == 0 { return a; } // </ol><b>
    gcd(a % b, b)
}
";

/// The first stage of `slips`, with all that the tools and the instructor can say of its lines.
fn annotated(reveal: bool) -> (Record, Assignment) {
    let (mut record, mut assignment) = (record("slips").clone(), CLASS.0.plan.assignment.clone());
    (assignment.reveal, _) = (reveal, assignment.stages.split_off(1));
    let id = &assignment.stages[0].id;
    record.files.insert(id.file(), GCD.into());
    let result = record.marks.get_mut(id).unwrap();
    for check in &mut result.checks {
        let Verdict::Failed(miss) = &mut check.verdict else { continue };
        let line = if check.check.is_hidden() { 2 } else { 3 };
        miss.failure.suspects = vec![Suspect {
            place: trace::Place { file: id.file(), line },
            text: GCD.lines().nth(line as usize - 1).unwrap().into(),
            evidence: format!("Seen in `{}`.", check.check),
        }];
    }
    result.warnings = vec![format!("{}:1: function `gcd` is never used", id.file())];
    result.doubts = vec![format!("{}:2 uses `pow`, which the task rules out.", id.file())];
    let (before, after) = ("    gcd(a % b, b)".into(), "    gcd(b, a % b)".into());
    result.fix = Some(Fix { line: 3, before, after });

    let comment = |line, points: f64, text| {
        record.comment("warmup/numbers.rs", line, points.try_into().unwrap(), text)
    };
    let folder = tempfile::tempdir().unwrap();
    let mut decisions = Decisions::open(folder.path()).unwrap();
    decisions
        .add("ann", vec![comment(1, 0.0, "On <all> of it."), comment(3, -2.0, "Why?")])
        .unwrap();
    (Record { grade: record.graded(&assignment, &decisions), ..record }, assignment)
}

fn class_page(summary: &Summary) -> String {
    lines(&report::class(&Results::open(FOLDER.as_ref()).unwrap(), summary, Links::Stored))
}

#[test]
fn the_source_has_its_places_and_comments_and_only_the_instructor_has_the_edit() {
    let (record, assignment) = &annotated(false);
    let page = |reader| lines(&report::feedback(record, assignment, reader));
    assert_snapshot!("annotated_feedback", page(Reader::Student));
    assert_snapshot!("annotated_instructor", page(Reader::Instructor));
    assert_snapshot!("annotated_text", report::feedback_text(record, assignment));
}

#[test]
fn reveal_shows_hidden_inputs_and_never_the_edit() {
    let (record, assignment) = &annotated(true);
    let page = report::feedback(record, assignment, Reader::Student);
    for shown in [page, report::feedback_text(record, assignment)] {
        assert!(shown.contains("other_divisors") && !shown.contains("gcd(b, a % b)"), "{shown}");
    }
}

#[test]
fn of_a_second_try_only_the_kind_of_failure_is_told() {
    let (mut record, assignment) = annotated(false);
    let result = record.marks.get_mut(&assignment.stages[0].id).unwrap();
    let failed = result.checks.iter_mut().find(|it| !it.verdict.is_pass());
    let Verdict::Failed(miss) = &mut failed.unwrap().verdict else { panic!("it was run") };
    miss.on_reference = Some(PANIC);
    let page = lines(&report::feedback(&record, &assignment, Reader::Student));
    let told = r#"divisors <span class="tag">second try</span> <strong>panic</strong></li>"#;
    assert!(page.contains(told) && !page.contains("gcd(12, 4)") && !page.contains("Seen in"));
}

#[test]
fn the_class_page() {
    let mut summary = CLASS.0.clone();
    let is_it = |grade: &&mut Grade| grade.name == "slips";
    summary.grades.iter_mut().find(is_it).unwrap().stages[0] =
        annotated(false).0.grade.stages.remove(0);
    assert_snapshot!("class", class_page(&summary));
}

#[test]
fn the_spreadsheet_is_the_first_releases() {
    let stored = fs::read_to_string(format!("{FOLDER}/grades.csv")).unwrap();
    assert_eq!(spreadsheet(&CLASS.0), stored.replace("\r\n", "\n"));
}

fn spreadsheet(summary: &Summary) -> String {
    String::from_utf8(report::grades(summary).unwrap()).unwrap()
}

#[test]
fn names_stay_text() {
    let mut summary = CLASS.0.clone();
    let names = ["=1+1", "@A1;-2", "<img src=x>\x1b[2J", "Zoë, \"Z\" #1"];
    for (grade, name) in summary.grades.iter_mut().zip(names) {
        (grade.student, grade.name) = (name.into(), name.into());
    }
    assert_snapshot!("odd_names_spreadsheet", spreadsheet(&summary).replace('\x1b', "␛"));
    let page = class_page(&summary);
    let links: Vec<&str> = page.lines().filter(|line| line.contains("<bdi>")).collect();
    assert_snapshot!("odd_names_links", links.join("\n"));
}

#[test]
fn gradescopes_results_and_log() {
    let assignment = &CLASS.0.plan.assignment;
    for (student, pass) in [("slips", Pass::Final), ("table", Pass::Provisional)] {
        let report = Report { record: record(student), assignment, pass };
        let json = format!("{:#}", report.json()).replace("\\n", "\n");
        assert_snapshot!(format!("{student}_gradescope"), json);
        if student == "table" {
            assert_snapshot!("table_gradescope_log", report.for_instructor());
        }
    }
}
