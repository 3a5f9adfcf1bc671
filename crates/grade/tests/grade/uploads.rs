//! Adding work removes nothing, and what is not known is asked.

use marks::Standing::{Graded, Review};
use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, id, reference, stack_without_spaces};
use crate::packing::{COURSE, files, write, zip};

const STAGES: &str = "--out out --stage vec_stack --stage numbers --marks-only";

/// Each student's id, total and status.
fn rows(room: &Classroom) -> Vec<String> {
    let row = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        [cells[0], cells[3], cells[5]].join(" ")
    };
    room.read("out/grades.csv").lines().skip(1).map(row).collect()
}

#[test]
fn an_emailed_file_and_latecomers_join_the_class_and_outlast_the_download() {
    let room = Classroom::new();
    for student in ["101", "102"] {
        room.hand_in(student, "numbers", &reference("numbers"));
        room.hand_in(student, "vec_stack", &stack_without_spaces());
    }
    let download = &format!("grade run class {STAGES}");
    room.run(download).unwrap();
    let stub = COURSE.starter(&id("numbers")).unwrap() + "// By Ann.\n";
    let email = zip(files!["vec_stack.rs" => reference("vec_stack"), "numbers.rs" => stub]);
    write(&room.path(""), files!["101.zip" => email.clone(), "submission.zip" => email]);
    let said = room.run("grade run 101.zip --out out --marks-only").unwrap();
    assert!(said.contains("101: replaced stack/vec_stack.rs; kept warmup/numbers.rs."), "{said}");

    let unnamed = room.run("grade run submission.zip --out out").unwrap_err();
    assert!(unnamed.contains("whose work is `submission`?"), "{unnamed}");
    write(
        &room.path("late"),
        files!["103/numbers.rs" => reference("numbers"), "104/numbers.rs" => reference("numbers")],
    );
    room.run("grade run late --out out --marks-only").unwrap();
    let all = ["101 20 graded", "102 16.67 graded", "103 10 graded", "104 10 graded"];
    assert_eq!(rows(&room), all);
    assert!(room.run(download).unwrap().contains("101: kept the work that was added later."));
    assert_eq!(rows(&room), all);
}

#[test]
fn work_that_cannot_be_read_or_has_no_owner_is_not_graded() {
    let (room, right) = (Classroom::new(), reference("vec_stack"));
    let wide: Vec<u8> = right.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let named_stub = format!("// Ann Lee\n\n{}", COURSE.starter(&id("vec_stack")).unwrap());
    let class = files![
        "cr/vec_stack.rs" => right.replace('\n', "\r"),
        "empty/vec_stack.rs" => "",
        "loose/exercises/stack/src/vec_stack.rs" => named_stub,
        "loose/vec_stack.rs" => &*right,
        "submission/vec_stack.rs" => &*right,
        "wide/vec_stack.rs" => wide,
    ];
    write(&room.path("class"), class);
    room.run(&format!("grade run class {STAGES}")).unwrap();
    let papers = room.papers("out");
    let seen = papers.values().map(|it| (it.record.grade.status, it.record.grade.concerns.first()));
    let seen =
        seen.map(|(status, why)| (status, why.map_or("", |it| it.rsplit(": ").next().unwrap())));
    assert_eq!(
        Vec::from_iter(seen),
        [
            (Review, "its lines end in CR alone, which Rust reads as one line."),
            (Review, "it is empty."),
            (Graded, ""),
            (Review, "The name submission does not tell whose work this is."),
            (Review, "it is not UTF-8 text, and may be UTF-16."),
        ]
    );
    assert_eq!(papers["loose"].points(), [0.0, 10.0]);
}

#[test]
fn lateness_is_read_from_moodle_and_from_gradescope_and_otherwise_asked() {
    let (room, right) = (Classroom::new(), reference("vec_stack"));
    let policy =
        "stages = ['vec_stack']\nlate_penalty = '10% a day'\ndue = 2027-02-01T23:59:00+01:00\n";
    room.write("policy.toml", policy);
    let sheet = "\
Identifier,Full name,Status,Grade,Maximum Grade
Participant 31,Ann Lee,Submitted for grading - 2 days 3 hours late,,10.00
Participant 32,Bo Kim,Draft (not submitted),,10.00
Participant 33,Cy Ng,Submitted for grading - Graded,,10.00
";
    room.write("sheet.csv", sheet);
    for name in ["Ann Lee_31", "Bo Kim_32", "Cy Ng_33"] {
        room.write(&format!("moodle/{name}_assignsubmission_file_/vec_stack.rs"), &right);
    }
    room.run("grade run moodle --out out --policy policy.toml").unwrap();
    assert_eq!(rows(&room), ["31 10 review", "32 10 review", "33 10 review"]);
    let said = room.run("grade run moodle --out out --gradebook sheet.csv").unwrap();
    assert!(
        said.contains("platform takes none: Ann Lee") && said.contains("Upload this file first")
    );
    assert_eq!(rows(&room), ["31 7 graded", "32 10 review", "33 10 graded"]);

    let about = |number, time| {
        format!(
            "submission_{number}:\n  :submitters:\n  - :sid: '{number}'\n  :created_at: {time}\n"
        )
    };
    let times =
        about(41, "2027-02-01 22:58:00.000000000 Z") + &about(42, "2027-02-01 15:00:00.5 -08:00");
    let export = files![
        "submission_metadata.yml" => times,
        "submission_41/vec_stack.rs" => &*right,
        "submission_42/vec_stack.rs" => &*right,
    ];
    write(&room.path("export"), export);
    room.run("grade run export --out out").unwrap();
    write(
        &room.path(""),
        files!["106/vec_stack.rs" => &*right, "lee_LATE_107_9001_vec_stack.rs" => &*right],
    );
    for input in ["106", "lee_LATE_107_9001_vec_stack.rs"] {
        room.run(&format!("grade run {input} --out out")).unwrap();
    }
    let settled = ["31 7 graded", "32 10 review", "33 10 graded", "41 10 graded", "42 9 graded"];
    assert_eq!(rows(&room), [&["106 10 review", "107 10 review"], &settled[..]].concat());

    let stated = "students = { 106.late = false, 107.days_late = 4, 31.extension = 2 }";
    room.write("policy.toml", &format!("{policy}{stated}"));
    room.run("grade run export --out out").unwrap();
    assert_eq!(rows(&room)[..3], ["106 10 graded", "107 6 graded", "31 9 graded"]);
}
