//! Who is in a download.

use pretty_assertions::assert_eq;

use super::*;
use crate::packing::{gzip, tar, under};

/// Each student as `id name`, with `late` and `review` where they hold. The others are clean.
fn roll(input: &str, files: Files) -> Vec<String> {
    let line = |(student, submission): (Student, Submission)| {
        if !submission.notes.iter().any(Note::needs_review) {
            assert_clean(&submission);
        }
        let late = if student.arrival == marks::Arrival::Late { " late" } else { "" };
        let review = if submission.notes.iter().any(Note::needs_review) { " review" } else { "" };
        format!("{} {}{late}{review}", student.id, student.name)
    };
    read_all(input, files).into_iter().map(line).collect()
}

/// The roll, which must be the same for a folder, a zip, a tar.gz and each with a wrapper.
fn roll_of_download(files: Files) -> Vec<String> {
    let of_folder = roll("class", under("class/", files.clone()));
    for (input, packed) in [
        ("class.zip", files!["class.zip" => zip(files.clone())]),
        ("class.tar.gz", files!["class.tar.gz" => gzip(&tar(under("lab 1/", files.clone())))]),
        ("downloads", files!["downloads/class.zip" => zip(under("lab 1/", files))]),
    ] {
        assert_eq!(roll(input, packed), of_folder, "{input}");
    }
    of_folder
}

#[test]
fn folders_and_archives_name_the_students() {
    let class = [
        under("007/", clean()),
        under("Zoë Ng/lab/", clean()),
        under("hanoi/", clean()),
        under("target/", clean()),
        files![
            "7.zip" => zip(clean()),
            "b.o.b.tar.gz" => gzip(&tar(clean())),
            "cy.pdf" => "%PDF",
            "dee.rar" => "Rar!",
            "grades.csv" => "",
            "__MACOSX/._7.zip" => "",
        ],
    ];
    assert_eq!(
        roll_of_download(class.concat()),
        [
            "007 007",
            "7 7",
            "Zoë Ng Zoë Ng",
            "b.o.b b.o.b",
            "cy cy review",
            "dee dee review",
            "hanoi hanoi",
            "target target"
        ]
    );
}

#[test]
fn paperwork_is_nobodys_and_an_empty_folder_is_somebodys() {
    let files = [under("c/ann/", clean()), files!["c/bob/" => "", "c/policy.toml" => ""]].concat();
    assert_eq!(open("c", files.clone()).0.unwrap().ignored(), ["policy.toml"]);
    assert_eq!(roll("c", files), ["ann ann", "bob bob review"]);
}

#[test]
fn one_submission_is_named_after_what_holds_it() {
    let loose = files![
        "ann/towers.rs" => TOWERS_TEXT,
        "ann/vec_stack.rs" => STACK_TEXT,
        "ann/img_2026_10_05.png" => "",
        "ann/a/x.png" => "",
        "ann/b/x.png" => "",
    ];
    assert_eq!(roll("ann", loose), ["ann ann"]);
    assert_eq!(roll("ann", under("ann/", clean())), ["ann ann"]);
    assert_eq!(roll("class", under("class/ann/", clean())), ["ann ann"]);
    assert_eq!(roll("class", files!["class/ann.zip" => zip(clean())]), ["ann ann"]);
    let [(_, alone)] = read_all("towers.rs", files!["towers.rs" => "x"]).try_into().unwrap();
    assert_eq!(sources(&alone), files![TOWERS => "x"]);
}

#[test]
fn an_archive_and_its_unpacked_folder_are_one_student() {
    let class =
        [under("ann/", clean()), files!["ann.zip" => zip(clean()), "bob.zip" => zip(clean())]];
    assert_eq!(roll_of_download(class.concat()), ["ann ann", "bob bob"]);
}

#[test]
fn a_canvas_download() {
    let download = files![
        "müllerjosé_LATE_101_9001_towers-2.rs" => TOWERS_TEXT,
        "müllerjosé_LATE_101_9002_vec_stack.rs" => STACK_TEXT,
        "leeann_102_9003_submission-1.zip" => zip(clean()),
        "leeann_103_9004_lab_1_2_final-1.tar.gz" => gzip(&tar(clean())),
        "team_4_LATE_104_9005_submission.zip" => zip(clean()),
        "王伟_105_link.html" => "<a>",
        "LATE_anon_aB3x9_9006_submission.zip" => zip(clean()),
        "emailed.zip" => zip(clean()),
    ];
    assert_eq!(
        roll_of_download(download),
        [
            "101 müllerjosé late",
            "102 leeann",
            "103 leeann",
            "104 team_4 late",
            "105 王伟 review",
            "aB3x9 anon late",
            "emailed emailed"
        ]
    );
}

/// Each file's user, with a `?` where a person must confirm it.
fn canvas_users(names: &[&str], gradebook: &[&str]) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let file = |name: &&str| (format!("class/{name}"), TOWERS_TEXT.into());
    write(folder.path(), names.iter().map(file).collect());
    let class = Class::open(&folder.path().join("class"), &COURSE, folder.path(), gradebook);
    let class = class.unwrap();
    let user = |student: &Student| {
        let notes = class.read(student).unwrap().notes;
        let is_doubted = notes.iter().any(|note| matches!(note, Note::WhoseFile { .. }));
        format!("{}{}", student.id, if is_doubted { "?" } else { "" })
    };
    class.students().iter().map(user).collect()
}

#[test]
fn a_number_in_a_canvas_name_is_not_taken_for_the_user() {
    let cases: [(&[&str], &[&str], &[&str]); 12] = [
        (
            &["a_1_101_9001_x.rs", "b_1_102_9002_x.rs", "owls_103_9003_x.rs"],
            &[],
            &["101", "102", "103"],
        ),
        (&["team_1_101_9001_x.rs", "team_1_101_9002_y.rs"], &[], &["101"]),
        (&["team_1_101_9001_x.rs", "team_102_103_9003_x.rs"], &[], &["101", "103"]),
        (&["team_102_103_9003_x.rs", "lee_102_9002_x.rs"], &["102", "103"], &["102", "103"]),
        (&["team_1_101_text.html", "team_2_102_9002_x.rs"], &[], &["101", "102"]),
        (&["team_1_101_9001_x.rs"], &["101"], &["101"]),
        (&["team_1_101_9001_x.rs"], &[], &["101?"]),
        (&["team_102_103_9003_x.rs"], &["102", "103"], &["103?"]),
        (&["lee_101_9001_1_x.rs", "kim_102_9002_x.rs"], &[], &["101", "102"]),
        (&["lee_101_9001_20261234_x.rs"], &["101"], &["101"]),
        (&["lee_LATE_101_9001_1_x.rs"], &[], &["101"]),
        (&["lee_101_9001_1_x.rs"], &[], &["101?"]),
    ];
    for (names, gradebook, users) in cases {
        assert_eq!(canvas_users(names, gradebook), users, "{names:?}");
    }
}

#[test]
fn one_file_from_canvas_keeps_its_owner() {
    let name = "lee_LATE_101_9001_work.zip";
    assert_eq!(roll(name, files![name => zip(clean())]), ["101 lee late"]);
}

#[test]
fn a_name_in_an_unknown_encoding_is_pointed_out() {
    let class = [under("S#ren/", clean()), under("Zoë/", clean())].concat();
    let mut archive = zip(class);
    for at in 0..archive.len() - 5 {
        if archive[at..].starts_with(b"S#ren") {
            archive[at + 1] = 0x9b;
        }
    }
    let class = open("class.zip", files!["class.zip" => archive]).0.unwrap();
    assert_eq!(Vec::from_iter(class.misnamed().map(|it| it.name.as_str())), ["S¢ren"]);
}

#[test]
fn dated_names_are_not_taken_for_canvas() {
    let class = files!["hw_2026_01_ann.zip" => zip(clean()), "hw_2026_01_bob.zip" => zip(clean())];
    assert_eq!(roll_of_download(class).len(), 2);
}

#[test]
fn a_moodle_download() {
    let download = [
        under("José Müller_31_assignsubmission_file/", clean()),
        files![
            "José Müller_31_assignsubmission_onlinetext/onlinetext.html" => "Sorry",
            "Ann Lee_32_assignsubmission_file_/submission.zip" => zip(clean()),
            "Ann Lee_33_assignsubmission_file_towers.rs" => TOWERS_TEXT,
            "Ann Lee_33_assignsubmission_file_vec_stack.rs" => STACK_TEXT,
        ],
    ];
    assert_eq!(roll_of_download(download.concat()), ["31 José Müller", "32 Ann Lee", "33 Ann Lee"]);
    assert_eq!(roll_of_download(under("Al_4_assignsubmission_file/", clean())), ["4 Al"]);
}

#[test]
fn a_gradescope_export() {
    let metadata = "---
submission_11:
  :submitters:
  - :name: Zoë Ng
    :sid: '0042'
    :email: zoe@example.com
  :created_at: 2026-01-02 03:04:05.000000000 Z
submission_12:
  :submitters:
  - :name: Ann Lee
    :sid:
    :email: ann@example.com
  - :name: 'Lee: Bo'
    :sid: 0089
";
    let mut export = files!["submission_metadata.yml" => metadata];
    for folder in ["submission_11/", "submission_12/", "submission_13/"] {
        export.extend(under(folder, clean()));
    }
    assert_eq!(
        roll_of_download(export.clone()),
        [
            "0042 Zoë Ng",
            "0089 Lee: Bo",
            "ann@example.com Ann Lee",
            "submission_13 submission_13 review"
        ]
    );
    let students = read_all("e", under("e/assignment_5_export/", export));
    assert_eq!(notes(&students[1].1), ["Handed in as a group: Ann Lee, Lee: Bo."]);
}

#[test]
fn ids_differ_and_are_safe_as_folder_names() {
    let long = "é".repeat(200);
    let names = ["Ann", "ann", "a:b", "a*b", "nul", "x\u{1b}[2J.", &long, &format!("{long}2")];
    let class = names.iter().flat_map(|name| under(&format!("{name}/"), clean())).collect();
    let students = read_all("class.zip", files!["class.zip" => zip(class)]);
    let ids: Vec<&str> = students.iter().map(|(student, _)| student.id.as_str()).collect();
    let short = "é".repeat(60);
    assert_eq!(
        ids,
        ["Ann", "_nul", "a_b", "a_b~2", "ann~2", "x_[2J", &short, &format!("{short}~2")]
    );
    for (Student { id, .. }, _) in &students {
        let stored = serde_json::to_string(id).unwrap();
        assert_eq!(*id, serde_json::from_str(&stored).unwrap());
    }
}

#[test]
fn an_input_that_is_no_class_is_an_error() {
    for (input, files, words) in [
        ("gone", files![], "cannot open"),
        ("empty", files!["empty/" => ""], "holds no submission"),
        ("class.zip", files!["class.zip" => "<html>Log in</html>"], "is not a zip"),
    ] {
        let error = open(input, files).0.err().unwrap().to_string();
        assert!(error.contains(words) && error.contains(input), "{error}");
    }
}
