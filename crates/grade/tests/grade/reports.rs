//! All that people read, drawn from stored records. Nothing is compiled.

use std::fs;

use grade::gradescope::{Report, Standing};
use grade::report::{self, Reader};
use grade::{Record, Summary};
use insta::assert_snapshot;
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

#[test]
fn the_class_page() {
    assert_snapshot!("class", lines(&report::class(&CLASS.0)));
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
    let page = lines(&report::class(&summary));
    let links: Vec<&str> = page.lines().filter(|line| line.contains("<bdi>")).collect();
    assert_snapshot!("odd_names_links", links.join("\n"));
}

#[test]
fn gradescopes_results_and_log() {
    let assignment = &CLASS.0.plan.assignment;
    for (student, standing) in [("slips", Standing::Final), ("table", Standing::Provisional)] {
        let report = Report { record: record(student), assignment, standing };
        let json = format!("{:#}", report.json()).replace("\\n", "\n");
        assert_snapshot!(format!("{student}_gradescope"), json);
        if student == "table" {
            assert_snapshot!("table_gradescope_log", report.for_instructor());
        }
    }
}
