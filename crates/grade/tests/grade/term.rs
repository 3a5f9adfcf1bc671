//! Several assignments from one file, and several markers on copies of the results.

use std::fs;

use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, PROBLEM, edited, reference};
use crate::released;

const TERM: &str = r#"
weights = { "stack/vec_stack" = 20 }

[assignments.week2]
stages = ["warmup/numbers"]

[assignments.week10]
stages = ["stack/vec_stack"]
"#;

const NUMBERS: &str = "students/ann/work/warmup/numbers.rs";

fn totals(room: &Classroom, out: &str) -> Vec<String> {
    let row = |it: &crate::classroom::Paper| {
        format!("{} {}", it.record.grade.total.unwrap(), it.record.grade.status)
    };
    room.papers(out).values().map(row).collect()
}

/// Writes a `MARK` line at the end of the line that holds `code`, in a copy of the results.
fn mark(room: &Classroom, out: &str, code: &str, mark: &str) {
    let file = format!("{out}/{NUMBERS}");
    let line = |line: &str| {
        if line.contains(code) { format!("{line} // MARK {mark}\n") } else { format!("{line}\n") }
    };
    room.write(&file, &room.read(&file).lines().map(line).collect::<String>());
    room.run(&format!("grade run class --out {out}")).unwrap();
}

fn class() -> Classroom {
    let room = Classroom::new();
    room.write("term.toml", TERM);
    for student in ["ann", "bo"] {
        room.hand_in(student, "numbers", &reference("numbers"));
    }
    room.run("grade run class --out out --policy term.toml --assignment week2").unwrap();
    room
}

#[test]
fn a_results_folder_keeps_to_its_assignment_and_reads_the_file_afresh() {
    let room = class();
    let refusal = |flags| room.run(&format!("grade run class {flags}")).unwrap_err();
    assert!(refusal("--out out --assignment week10").contains("holds another assignment (week2)"));
    assert!(refusal("--out new --policy term.toml").contains("--assignment: week2, week10"));

    room.write("term.toml", &TERM.replace("20 }", "20, 'warmup/numbers' = 30 }"));
    room.run("grade run class --out out").unwrap();
    assert_eq!(totals(&room, "out"), ["30 graded"; 2]);

    room.run("grade run class --out plain --stage numbers").unwrap();
    assert!(refusal("--out plain --stage vec_stack").contains("holds another assignment"));
}

#[test]
fn marks_from_two_copies_both_stand_until_their_function_changes() {
    let room = class();
    mark(&room, "out", "n * factorial", "-1: First.");
    released::copy(&room.path("out"), &room.path("copy")).unwrap();
    mark(&room, "out", "gcd(b, a % b)", "-2: Second.");
    mark(&room, "copy", "half * half * base", "-4: Third.");
    // The whole of the copy goes over the results, with its older versions of every file.
    released::copy(&room.path("copy"), &room.path("out")).unwrap();
    room.run("grade run class --out out").unwrap();
    assert_eq!(totals(&room, "out"), ["3 graded", "10 graded"]);
    assert!(room.papers("out")["ann"].feedback.contains("The checks gave 10. With −1 and"));

    room.hand_in("ann", "numbers", &format!("// Ann\n{}", reference("numbers")));
    room.run("grade run class --out out").unwrap();
    assert_eq!(totals(&room, "out")[0], "3 graded");

    room.hand_in("ann", "numbers", &edited("numbers", "gcd(b, a % b)", "gcd(b, (a % b))"));
    let said = room.run("grade run class --out out").unwrap();
    assert_eq!(totals(&room, "out")[0], "5 review");
    assert!(said.contains("“Second.” −2 on gcd. It no longer counts."), "{said}");
}

#[test]
fn a_line_that_is_deleted_is_undone_and_a_damaged_file_stops_the_run() {
    let room = class();
    let before = room.read(&format!("out/{NUMBERS}"));
    mark(&room, "out", "n * factorial", "-1: First.");
    room.write(&format!("out/{NUMBERS}"), &before);
    room.run("grade run class --out out").unwrap();
    assert_eq!(totals(&room, "out"), ["10 graded"; 2]);

    fs::write(room.path("out/marks/bo.toml"), "[[decision]]\nkind = 7").unwrap();
    assert!(room.run("grade run class --out out").unwrap_err().contains("fix out/marks/bo.toml"));
}

#[test]
fn a_problem_of_ones_own_is_graded_and_asked_about() {
    let (room, right) = (Classroom::new(), marks::without_markers(PROBLEM));
    room.write("mine/counting.rs", PROBLEM);
    room.write("mine/next_week.rs", "This draft is not Rust yet.");
    room.write("term.toml", "problems = 'mine'\n[assignments.one]\nstages = ['mine/counting']");
    let shortcut = "text.chars().filter(|it| \"aeiou\".contains(*it)).count() + 0 * count_vowels(";
    let texts = [
        ("ann", right.clone()),
        ("bo", right.replace("aeiou", "aeio")),
        (
            "cy",
            right.replace("usize::from(\"aeiou\".contains(&text[..1])) + count_vowels(", shortcut),
        ),
    ];
    texts
        .iter()
        .for_each(|(student, text)| room.write(&format!("class/{student}/counting.rs"), text));
    room.run("grade run class --out out --policy term.toml --assignment one").unwrap();
    assert_eq!(totals(&room, "out"), ["10 graded", "0 graded", "0 graded"]);
    assert!(room.read("out/students/bo/feedback.txt").contains("✗ step"));

    let again = room.run("grade run class --out out").unwrap();
    assert!(again.contains("Marked 0") && !again.contains("Making"), "{again}");
    room.run("grade questions out --out asked").unwrap();
    assert!(room.read("asked/students/ann.html").contains("What does count_vowels("));
}
