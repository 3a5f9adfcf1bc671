//! The instructor's policy file.

use std::path::Path;

use marks::Policy;
use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, reference, stack_without_spaces};
use crate::released;

const RUN: &str = "grade run class --out out --stage vec_stack";

const POLICY: &str = r#"
late_penalty = 2.5
weights = { "stack/vec_stack" = 40 }

[students.007]
late = true

[students.bo]
late = false
stages = { "stack/vec_stack" = 30 }
reason = "Spaces were <not> asked for."

[students.cy]
late = true
total = 12

[students.di]
late = true
reviewed = true
"#;

fn class() -> Classroom {
    let room = Classroom::new();
    room.hand_in("007", "vec_stack", &reference("vec_stack"));
    room.hand_in("bo", "vec_stack", &stack_without_spaces());
    room.write("class/cy/essay.pdf", "%PDF");
    room.write("class/di/essay.pdf", "%PDF");
    room
}

#[test]
fn a_policy_needs_no_new_marking() {
    let room = class();
    room.run(RUN).unwrap();
    assert_eq!(
        room.read("out/grades.csv"),
        "student,name,late,total,max,status,stack/vec_stack\n\
         007,007,false,10,10,graded,10\n\
         bo,bo,false,6.67,10,graded,6.67\n\
         cy,cy,false,0,10,review,0\n\
         di,di,false,0,10,review,0\n"
    );

    // As Notepad saves it.
    room.write("policy.toml", &format!("\u{feff}{}", POLICY.replace('\n', "\r\n")));
    assert!(room.run(&format!("{RUN} --policy policy.toml")).unwrap().contains("Marked 0"));
    let grades = "student,name,late,total,max,status,stack/vec_stack\n\
                  007,007,true,37.5,40,graded,40\n\
                  bo,bo,false,30,40,graded,30\n\
                  cy,cy,true,12,40,graded,0\n\
                  di,di,true,0,40,graded,0\n";
    assert_eq!(room.read("out/grades.csv"), grades);
    assert!(room.papers("out")["bo"].feedback.contains("Spaces were &lt;not&gt; asked for."));
}

#[test]
fn the_first_releases_policy_opens() {
    let policy =
        Policy::read(Some(&Path::new(released::FOLDER).join("policy.toml")), None).unwrap();
    let decided =
        policy.students.values().map(|it| (it.late, it.stages.len(), it.reviewed.is_some()));
    assert_eq!(
        Vec::from_iter(decided),
        [(Some(true), 0, false), (None, 1, false), (None, 0, true)]
    );
    assert_eq!(policy.late_penalty.to_string(), "2.5");
}

#[test]
fn a_new_seed_draws_new_hidden_inputs_and_is_kept() {
    let room = Classroom::new();
    room.hand_in("bo", "vec_stack", &stack_without_spaces());
    let hidden_miss = |policy: &str| {
        room.write("policy.toml", policy);
        room.run(&format!("{RUN} --policy policy.toml")).unwrap();
        room.papers("out")["bo"].marks("vec_stack").checks.last().unwrap().verdict.clone()
    };
    let (first, second) = (hidden_miss("seed = 1"), hidden_miss("seed = 2"));
    assert_ne!(first, second);
    assert_eq!(hidden_miss("late_penalty = 4"), second);
}

#[test]
fn a_slip_in_the_policy_is_named_and_nothing_is_graded() {
    let room = class();
    let policies = [
        "late_penality = 1",
        "late_penalty = -1",
        "late_penalty = nan",
        "late_penalty = '10 percent'",
        "due = 2027-02-01T12:00:00",
        "assignments.week1.stages = ['stack']",
        "cpu_seconds = 0",
        "format = 2",
        "stages = ['stack/linked']",
        "weights.'stack/linked' = 1",
        "weights.vec_stack = 1",
        "students.7.late = true",
        "students.7 = { late = false, total = 1 }",
        "students.bo.reviewed = 1",
        "students.bo.stages.'stack/vec_stack' = 11",
    ];
    let errors = policies.map(|policy| {
        room.write("policy.toml", policy);
        format!("> {policy}\n{}", room.run(&format!("{RUN} --policy policy.toml")).unwrap_err())
    });
    insta::assert_snapshot!(errors.join("\n"));
    assert!(!room.path("out/grades.csv").exists());
}
