//! The instructor's own export comes back with one column filled, and can change no other grade.

use grade::gradebook::{Filled, Gradebook, Score};
use pretty_assertions::assert_eq;

/// Each `?` is a cell that a test expects to be filled, or left empty.
const CANVAS: &str = "\u{feff}\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Hanoi (12),Hanoi 2 (13),Current Score (2026)\r
,,,,,,Manual Posting,,\r
    Points Possible,,,,,5.00,20.00,10.00,(read only)\r
\"Müller, José\",101,00417,jm@example.com,\"A, B\",4.50,?,,90.00\r
\"Lee, Ann\",102,00023,alee,\"A\",=1+1,?,,\r
\"Lee, Ann\",103,101,alee2,A,,?,,\r
\"Ng, Zoë\",104,0023,zng,A,,?,,\r
";

const MOODLE: &str = "\
Identifier,\"Full name\",\"Email address\",Status,Group,Grade,\"Maximum Grade\",\"Online text\"
\"Participant 31\",\"José Müller\",jm@example.com,Submitted,Red,?,50.00,\"one,
\"\"two\"\"\"
\"Participant 32\",\"Ann Lee\",al@example.com,Submitted,\"Team Blue\",?,50.00,
\"Participant 33\",\"Ann Lee\",al2@example.com,Submitted,\"Team Blue\",?,50.00,
";

fn with(template: &str, cells: &[&str]) -> String {
    let filled = cells.iter().fold(template.to_owned(), |text, cell| text.replacen('?', cell, 1));
    filled.replace('?', "")
}

/// What is uploaded for [`CANVAS`]: our column, and the students whose cell is not empty.
fn upload(cells: &[&str]) -> String {
    let people = [
        "\"Müller, José\",101,00417,jm@example.com,\"A, B\"",
        "\"Lee, Ann\",102,00023,alee,\"A\"",
        "\"Lee, Ann\",103,101,alee2,A",
        "\"Ng, Zoë\",104,0023,zng,A",
    ];
    let head = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Hanoi (12)\r\n    \
                Points Possible,,,,,20.00\r\n";
    let filled = people.iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    filled.fold(head.into(), |csv, (person, cell)| format!("{csv}{person},{cell}\r\n"))
}

fn fill(csv: &str, column: Option<&str>, grades: &[(&str, &str, f64)]) -> Filled {
    let grade = |&(id, name, share): &(&str, &str, f64)| Score {
        id: id.into(),
        name: name.into(),
        share: Some(share),
        is_penalised: false,
        comment: "Recursion Lab: 5 / 10, \"new\".<br>The feedback file has the details.".into(),
    };
    let grades: Vec<Score> = grades.iter().map(grade).collect();
    Gradebook::parse(csv.as_bytes(), column).unwrap().fill(&grades)
}

fn canvas(grades: &[(&str, &str, f64)]) -> Filled {
    fill(&with(CANVAS, &[]), Some("hanoi"), grades)
}

fn remarks(filled: &Filled) -> Vec<String> {
    filled.remarks.iter().map(ToString::to_string).collect()
}

fn refusal(csv: impl AsRef<[u8]>, column: Option<&str>) -> String {
    Gradebook::parse(csv.as_ref(), column).err().unwrap().to_string()
}

#[test]
fn canvas_is_filled_by_id_and_scaled() {
    let filled = canvas(&[
        ("101", "müllerjosé", 1.0),
        ("102", "leeann", 1.0 / 3.0),
        ("103", "leeann", 0.0),
        ("999", "gonegus", 1.0),
    ]);
    assert_eq!(filled.csv, upload(&["20.00", "6.67", "0.00"]));
    assert_eq!(
        remarks(&filled),
        ["not in the gradebook: gonegus (999)", "no submission: Ng, Zoë (104)"]
    );
}

#[test]
fn no_other_grade_is_uploaded_wherever_its_column_was_moved() {
    let export = "Student,ID,Quiz (11),Section,Lab (12)\nPoints Possible,,5,,10\nAnn,101,4,A,\n";
    assert_eq!(
        fill(export, Some("lab"), &[("101", "ann", 1.0)]).csv,
        "Student,ID,Section,Lab (12)\nPoints Possible,,,10\nAnn,101,A,10.00\n"
    );
}

#[test]
fn a_folder_may_be_named_by_login_by_name_or_by_an_id_with_its_zeros() {
    for (folder, cells) in [
        ("JM", ["10.00", "", "", ""]),
        ("Jose\u{301} Mu\u{308}ller", ["10.00", "", "", ""]),
        ("00023", ["", "10.00", "", ""]),
        ("alee2", ["", "", "10.00", ""]),
        ("0023", ["", "", "", "10.00"]),
        ("ng_zoe", ["", "", "", "10.00"]),
        ("23", ["", "", "", ""]),
    ] {
        assert_eq!(canvas(&[(folder, folder, 0.5)]).csv, upload(&cells), "{folder}");
    }
}

#[test]
fn it_never_guesses_between_two_people() {
    for (id, name, doubt) in [
        ("Ann Lee", "Ann Lee", "Ann Lee could be Lee, Ann (102) or Lee, Ann (103)"),
        ("101", "101", "101 could be Müller, José (101) or Lee, Ann (103)"),
        ("999", "ngzoë", "ngzoë (999) could be Ng, Zoë (104);"),
        ("102", "Zoë Ng", "Zoë Ng (102) could be Lee, Ann (102) or Ng, Zoë (104)"),
    ] {
        let filled = canvas(&[(id, name, 1.0)]);
        assert_eq!(filled.csv, upload(&[]));
        assert!(remarks(&filled)[0].contains(doubt), "{filled}");
    }
}

#[test]
fn it_never_guesses_between_two_submissions() {
    let filled = canvas(&[("104", "ngzoë", 1.0), ("zng", "zng", 0.5)]);
    assert_eq!(filled.csv, upload(&[]));
    assert!(remarks(&filled)[0].contains("has the submissions ngzoë (104) and zng"), "{filled}");
}

#[test]
fn an_excusal_stays_and_a_changed_grade_is_listed() {
    let grades = [("101", "müllerjosé", 1.0), ("102", "leeann", 1.0), ("103", "leeann", 1.0)];
    let filled = fill(&with(CANVAS, &["EX", "\"7\"", "20", "3.00"]), Some("12"), &grades);
    assert_eq!(filled.csv, upload(&["", "20.00", "20.00"]));
    assert_eq!(
        remarks(&filled)[1..],
        ["left as EX: Müller, José (101)", "changed from 7 to 20.00: Lee, Ann (102)"]
    );
}

#[test]
fn a_result_with_no_grade_is_not_a_zero() {
    let gradebook = Gradebook::parse(with(CANVAS, &[]).as_bytes(), Some("Hanoi (12)")).unwrap();
    let (id, name) = ("104".into(), "ngzoë".into());
    let filled = gradebook.fill(&[Score {
        id,
        name,
        share: None,
        is_penalised: false,
        comment: String::new(),
    }]);
    assert_eq!(filled.csv, upload(&[]));
    assert_eq!(remarks(&filled)[0], "not entered until a person looks: Ng, Zoë (104)");
}

#[test]
fn an_unclear_column_gets_a_list_of_the_candidates() {
    let hanois = "\n  --column \"Hanoi (12)\"\n  --column \"Hanoi 2 (13)\"";
    let all = format!("pass one of\n  --column \"Quiz (11)\"{hanois}");
    assert!(refusal(CANVAS, None).ends_with(&all));
    assert!(refusal(CANVAS, Some("maze")).ends_with(&all));
    assert!(refusal(CANVAS, Some("qui")).ends_with(&all));
    let twins = refusal(CANVAS.replace("Hanoi 2", "Hanoi"), Some("hanoi"));
    assert!(twins.ends_with(&format!("pass one of{}", hanois.replace(" 2 ", " "))), "{twins}");
}

#[test]
fn a_locale_keeps_its_delimiter_and_its_decimal_mark() {
    for (template, cell) in [
        ("Student;ID;Section;Lab (1)\nPoints Possible;;;1.000,00\nNg, Zoë;4;A;?\n", "500,00"),
        ("Student,ID,Section,Lab (1)\nPoints Possible,,,\"5,00\"\nZoë,4,A,?\n", "\"2,50\""),
        (
            "LastName\tFirstName\tID\tSection\tLab\nPoints Possible\t\t\t\t5\nNg\tZoë\t4\tA\t?\n",
            "2.50",
        ),
        ("Student,ID,Section,Lab\nPoints Possible,,,5\nZoë,4?\n", ",,2.50"),
        (
            "ID;Vollständiger Name;Matrikelnummer;Status;Bewertung;Bestwertung;Geändert\n\
             Teilnehmer/in4;Zoë Ng;0017;Abgegeben;?;15,00;-\n",
            "7,50",
        ),
    ] {
        let filled = fill(&with(template, &[]), None, &[("4", "Zoë Ng", 0.5)]);
        assert_eq!(filled.csv, with(template, &[cell]));
    }
}

#[test]
fn moodle_is_filled_by_participant_number() {
    let grades = [("31", "José Müller", 0.5), ("33", "Ann Lee", 1.1)];
    let filled = fill(&with(MOODLE, &[]), None, &grades);
    assert_eq!(filled.csv, with(MOODLE, &["25.00", "", "50.00"]));
    assert_eq!(
        remarks(&filled),
        ["no submission: Ann Lee (32)", "lowered to the maximum: Ann Lee (33)"]
    );
}

#[test]
fn a_row_of_totals_is_nobody() {
    let template = format!("{MOODLE}Total,,,,,7.50,150.00,\n");
    let filled = fill(&with(&template, &[]), None, &[("31", "José Müller", 1.0)]);
    assert_eq!(filled.csv, with(&template, &["50.00"]));
}

#[test]
fn a_moodle_groups_number_is_not_a_participants() {
    let filled = fill(&with(MOODLE, &[]), None, &[("31", "Team Blue", 1.0)]);
    assert_eq!(filled.csv, with(MOODLE, &["", "50.00", "50.00"]));
}

const GERMAN: &str = "\
ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Geändert (Bewertung),Kommentar
Teilnehmer/in31,Ann Lee,Abgegeben,Rot,,10,Ja,-,
Teilnehmer/in32,Bo Kim,Abgegeben,Rot,3,10,Nein,\"Montag, 5. Januar 2026, 10:00\",
";

#[test]
fn titles_and_empty_lines_change_nothing() {
    let grades = [("101", "müllerjosé", 1.0), ("31", "Red", 1.0), ("8", "Rot", 1.0)];
    for (export, column) in [(CANVAS, Some("12")), (MOODLE, None), (GERMAN, None)] {
        let export = with(export, &[]).replace(['\u{feff}', '\r'], "");
        let plain = fill(&export, column, &grades);
        assert_eq!(plain.count, 1);
        for above in ["Maths,Spring,Group 2\n", "Week 3\nWeek 4,,\n\n", "sep=,\n"] {
            assert_eq!(fill(&format!("{above}{export},,,\n\n"), column, &grades).csv, plain.csv);
        }
    }
}

/// The grades of participants 31, 32 and so on, who are in these groups, and the remarks.
fn groups(groups: &[&str], folders: &[(&str, &str, f64)]) -> (Vec<String>, Vec<String>) {
    let row = |(id, group)| format!("Participant {id},Person {id},Submitted,{group},,10\n");
    let rows: String = (31..).zip(groups).map(row).collect();
    let filled = fill(
        &format!("Identifier,Full name,Status,Group,Grade,Maximum Grade\n{rows}"),
        None,
        folders,
    );
    let grades = filled.csv.lines().skip(1).map(|row| row.split(',').nth(4).unwrap().into());
    (grades.collect(), remarks(&filled))
}

#[test]
fn groups_with_similar_names_keep_their_own_grades() {
    let grades = |names: &[&str], folders: &[_]| groups(names, folders).0;
    let (one, other) = (("7", "Lab 1.11", 1.0), ("8", "Lab 11.1", 0.5));
    assert_eq!(grades(&["Lab 1.11", "Lab 11.1"], &[one]), ["10.00", ""]);
    assert_eq!(grades(&["Lab 1.11", "Lab 11.1"], &[one, other]), ["10.00", "5.00"]);
    assert_eq!(grades(&["Lab 11.1"], &[one]), [""]);
    assert_eq!(grades(&["C++", "C#", "C"], &[("7", "C#", 1.0)]), ["", "10.00", ""]);
    assert_eq!(grades(&["R&D: a_b", "RD ab"], &[("7", "Ramp;D a b", 1.0)]), ["10.00", ""]);
    assert_eq!(grades(&["Who?", "Owls"], &[("7", "Who_", 1.0)]), ["10.00", ""]);
    assert_eq!(grades(&["A_B", "A B"], &[("7", "A B", 1.0)]), ["", ""]);
    let default = ("Default group", "Default group", 1.0);
    assert_eq!(grades(&["Owls", default.0, default.0], &[default]), ["", "10.00", "10.00"]);
}

#[test]
fn a_group_that_the_worksheet_lacks_is_not_the_participant_of_its_number() {
    let doubt =
        "not entered: Hawks (31) could be Person 31 (31); name the submission by its student's id";
    assert_eq!(groups(&["Owls"], &[("31", "Hawks", 1.0)]), (vec!["".into()], vec![doubt.into()]));
    assert_eq!(groups(&["Owls"], &[("31", "Owls-Person 31", 1.0)]).0, ["10.00"]);
}

#[test]
fn a_blind_worksheet_names_participants_and_moodles_rules_are_told() {
    let worksheet = "\
Identifier,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 31,Submitted for grading,,10.00,Yes,-,Well done.
Participant 32,Submitted for grading,3.00,10.00,No,-,
Participant 33,Submitted for grading,,10.00,Yes,-,A Recursion Lab: old. The feedback file has the details. Z
Participant 34,No submission,,10.00,Yes,-,Mine
";
    let grades =
        [("31", "Participant", 1.0), ("32", "Participant", 1.0), ("33", "Participant", 0.0)];
    let filled = fill(worksheet, None, &grades);
    insta::assert_snapshot!(format!("{filled}\n\n{}", filled.csv));
}

#[test]
fn a_translated_worksheet_has_its_lock_and_its_comments() {
    let filled = fill(GERMAN, None, &[("7", "Rot", 0.5)]);
    insta::assert_snapshot!(format!("{filled}\n\n{}", filled.csv));
}

#[test]
fn what_is_no_gradebook_is_refused_with_the_cure() {
    assert!(refusal("name,mark,note\nAnn,3,\n", None).contains("neither a Canvas export"));
    assert!(refusal("", None).contains("neither a Canvas export"));
    assert!(refusal(b"Student,ID,Section\nZo\xeb,1,A\n", None).contains("CSV UTF-8"));
    assert!(refusal(CANVAS.replace(",102,", ",102.0,"), None).contains("ID 102.0"));
    assert!(
        refusal(CANVAS.replace("Points Possible", ""), None).contains("no row `Points Possible`")
    );
    let scale = with(MOODLE, &[]).replace("Maximum Grade", "Scale").replace("50.00", "Pass");
    assert!(refusal(scale, None).contains("not a scale"));
}
