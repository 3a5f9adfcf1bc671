//! The instructor's own export comes back with one column filled and no other byte changed.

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

fn fill(csv: &str, column: Option<&str>, grades: &[(&str, &str, f64)]) -> Filled {
    let grade = |&(id, name, share): &(&str, &str, f64)| Score {
        id: id.into(),
        name: name.into(),
        share: Some(share),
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
    assert_eq!(filled.csv, with(CANVAS, &["20.00", "6.67", "0.00"]));
    assert_eq!(
        remarks(&filled),
        ["not in the gradebook: gonegus (999)", "no submission: Ng, Zoë (104)"]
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
        assert_eq!(canvas(&[(folder, folder, 0.5)]).csv, with(CANVAS, &cells), "{folder}");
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
        assert_eq!(filled.csv, with(CANVAS, &[]));
        assert!(remarks(&filled)[0].contains(doubt), "{filled}");
    }
}

#[test]
fn it_never_guesses_between_two_submissions() {
    let filled = canvas(&[("104", "ngzoë", 1.0), ("zng", "zng", 0.5)]);
    assert_eq!(filled.csv, with(CANVAS, &[]));
    assert!(remarks(&filled)[0].contains("has the submissions ngzoë (104) and zng"), "{filled}");
}

#[test]
fn an_excusal_stays_and_a_changed_grade_is_listed() {
    let grades = [("101", "müllerjosé", 1.0), ("102", "leeann", 1.0), ("103", "leeann", 1.0)];
    let filled = fill(&with(CANVAS, &["EX", "\"7\"", "20", "3.00"]), Some("12"), &grades);
    assert_eq!(filled.csv, with(CANVAS, &["EX", "20.00", "20.00", "3.00"]));
    assert_eq!(
        remarks(&filled)[1..],
        ["left as EX: Müller, José (101)", "changed from 7 to 20.00: Lee, Ann (102)"]
    );
}

#[test]
fn a_result_with_no_grade_is_not_a_zero() {
    let gradebook = Gradebook::parse(with(CANVAS, &[]).as_bytes(), Some("Hanoi (12)")).unwrap();
    let filled = gradebook.fill(&[Score { id: "104".into(), name: "ngzoë".into(), share: None }]);
    assert_eq!(filled.csv, with(CANVAS, &[]));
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
        ("Student;ID;Section;Lab (1)\nPoints Possible;;;1.000,00\nNg, Zoë;4;A;?", "500,00"),
        ("Student,ID,Section,Lab (1)\nPoints Possible,,,\"5,00\"\nZoë,4,A,?\n", "\"2,50\""),
        (
            "LastName\tFirstName\tID\tSection\tLab\rPoints Possible\t\t\t\t5\rNg\tZoë\t4\tA\t?\r",
            "2.50",
        ),
        ("Student,ID,Section,Lab\nPoints Possible,,,5\n\nZoë,4?\n,,,\n", ",,2.50"),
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

#[test]
fn what_is_no_gradebook_is_refused_with_the_cure() {
    assert!(refusal("name,mark,note\nAnn,3,\n", None).contains("neither a Canvas export"));
    assert!(refusal("", None).contains("neither a Canvas export"));
    assert!(refusal(b"Student,ID,Section\nZo\xeb,1,A\n", None).contains("CSV UTF-8"));
    assert!(refusal(CANVAS.replace(",102,", ",102.0,"), None).contains("ID 102.0"));
    let scale = with(MOODLE, &[]).replace("Maximum Grade", "Scale").replace("50.00", "Pass");
    assert!(refusal(scale, None).contains("not a scale"));
}
