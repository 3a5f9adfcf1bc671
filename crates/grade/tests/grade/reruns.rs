//! However a class is graded, and however often, the grades are the same and none is lost.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

use marks::{Confinement, Policy};
use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process_group};
use syllabus::{Course, Sources};

use crate::classroom::{Classroom, outcome, reference, stack_that, stack_without_spaces};
use crate::packing::COURSE;
use crate::released;

const RUN: &str = "grade run class --stage vec_stack";

/// The `grades.csv` and `index.html` of [`sample`], graded one student at a time.
static PLAIN: LazyLock<[String; 2]> = LazyLock::new(|| {
    let room = sample();
    room.run(&format!("{RUN} --out out --jobs 1")).unwrap();
    reports(&room)
});

fn sample() -> Classroom {
    let room = Classroom::new();
    room.run("grade sample --students 6 --out class --stage vec_stack").unwrap();
    room
}

fn reports(room: &Classroom) -> [String; 2] {
    ["out/grades.csv", "out/index.html"].map(|file| room.read(file))
}

fn await_result(room: &Classroom, run: &mut Child, student: &str) {
    while !room.path(&format!("out/students/{student}/result.json")).exists() {
        assert!(run.try_wait().unwrap().is_none(), "the run ended before {student}");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_sample_class_is_varied_and_replaces_nothing() {
    let mut totals: Vec<_> = PLAIN[0].lines().skip(1).map(|row| row.split(',').nth(3)).collect();
    assert_eq!(totals.len(), 6);
    totals.dedup();
    assert!(totals.len() > 1, "{}", PLAIN[0]);
    assert!(sample().run("grade sample --out class").unwrap_err().contains("not empty"));
}

#[test]
#[ignore = "waits out the limit by the clock"]
fn a_suspended_run_costs_nobody_a_mark() {
    let room = Classroom::new();
    let nap = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| std::thread::sleep(std::time::Duration::from_secs(1)))";
    room.hand_in("ann", "vec_stack", &reference("vec_stack"));
    room.hand_in("bo", "vec_stack", &stack_that(nap));
    room.write("policy.toml", "cpu_seconds = 1");
    let mut grade = room.command(&format!("{RUN} --out out --policy policy.toml --jobs 1"));
    let mut run = grade.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    await_result(&room, &mut run, "ann");
    for (seconds, signal) in [(5, Signal::STOP), (21, Signal::CONT)] {
        thread::sleep(Duration::from_secs(seconds));
        kill_process_group(Pid::from_child(&run), signal).unwrap();
    }
    assert!(run.wait().unwrap().success());
    assert_eq!(room.papers("out")["bo"].points(), [10.0]);
}

#[test]
fn a_killed_run_resumes_and_a_rerun_marks_only_what_changed() {
    let room = sample();
    let line = &format!("{RUN} --out out --jobs 1");
    let mut grade = room.command(line);
    let mut run = grade.env("TMPDIR", room.path("")).stdout(Stdio::null()).spawn().unwrap();
    await_result(&room, &mut run, "student-1");
    run.kill().unwrap();
    run.wait().unwrap();

    let said = room.run(&line.replace("--jobs 1", "--jobs 8")).unwrap();
    assert!((1..=6).any(|kept| said.contains(&format!("; {kept} unchanged"))), "{said}");
    assert_eq!(reports(&room), *PLAIN);
    assert!(room.run(line).unwrap().contains("Marked 0 students; 6 unchanged"));

    room.hand_in("student-1", "vec_stack", &stack_without_spaces());
    room.write("out/students/student-2/result.json", "{\"format\":1,\"key");
    assert!(room.run(line).unwrap().contains("Marked 2 students; 4 unchanged"));
    assert_eq!(room.papers("out")["student-1"].points(), [6.67]);
}

#[test]
fn no_result_outlives_a_change_to_what_marked_it() {
    let room = Classroom::new();
    for folder in ["crates/check", "crates/trace", "crates/stack", "solutions/stack"] {
        released::copy(&COURSE.root.join(folder), &room.path(folder)).unwrap();
    }
    ["Cargo.toml", "Cargo.lock"].iter().for_each(|file| room.write(file, ""));
    let course = Course { root: room.path(""), ..COURSE.clone() };
    let (stages, policy) = ([course.stage("vec_stack").unwrap()], Policy::default());
    let key = || {
        let assignment = grade::assignment::set(
            &course,
            &stages,
            &policy,
            Confinement::Landlock,
            Some(Default::default()),
        );
        assignment.unwrap().key(&Sources::default())
    };
    assert_eq!(key(), key());
    for file in [
        "Cargo.lock",
        "crates/check/src/lib.rs",
        "crates/trace/macro/src/lib.rs",
        "solutions/stack/hidden/main.rs",
    ] {
        let before = key();
        room.write(file, &(room.read(file) + "\n"));
        assert_ne!(key(), before, "{file}");
    }
}

#[test]
fn the_graders_own_fault_is_nobodys_zero() {
    let room = Classroom::new();
    room.hand_in("ann", "vec_stack", &reference("vec_stack"));
    room.hand_in("bo", "vec_stack", &reference("vec_stack"));
    let line = &format!("{RUN} --out out");
    room.run(line).unwrap();
    let (grades, result) = (room.read("out/grades.csv"), room.read("out/students/bo/result.json"));

    // The linker finds the disk full when it meets this text.
    let with_full_disk = |text: &str| {
        let script = format!(
            "#!/bin/sh\ngrep -rqs '{text}' exercises && echo 'No space left on device' && exit 1\n\
             PATH=${{PATH#*:}} exec cc \"$@\"\n"
        );
        room.write("tools/bin/cc", &script);
        fs::set_permissions(room.path("tools/bin/cc"), Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", room.path("tools/bin").display(), env::var("PATH").unwrap());
        outcome(room.command(line).env("PATH", path)).unwrap_err()
    };
    room.hand_in("bo", "vec_stack", &(reference("vec_stack") + "// Resubmitted."));
    assert!(with_full_disk("struct Stack").contains("nobody was marked"));
    assert_eq!(room.read("out/grades.csv"), grades);

    assert!(with_full_disk("Resubmitted").contains("there is no total for 1 student"));
    assert!(room.read("out/grades.csv").ends_with("10,10,graded,10\nbo,bo,false,,10,error,\n"));
    assert_eq!(room.read("out/students/bo/result.json"), result);

    assert!(room.run(line).unwrap().contains("Marked 1 student;"));
    assert_eq!(room.read("out/grades.csv"), grades);
}

#[test]
fn shards_merge_into_what_one_run_gives_and_only_when_they_belong_together() {
    let room = sample();
    for index in 0..3 {
        room.run(&format!("{RUN} --shard {index}/3 --out {index}")).unwrap();
    }
    room.run("grade merge 2 0 1 --out out").unwrap();
    assert_eq!(reports(&room), *PLAIN);
    assert!(room.run(&format!("{RUN} --out out")).unwrap().contains("Marked 0 students"));

    let refuses = |line: &str, words: &str| {
        let error = room.run(line).unwrap_err();
        assert!(error.contains(words), "{error}");
    };
    refuses("grade merge 0 2 --out new", "missing: 1/3");
    refuses("grade merge 0 1 1 --out new", "named twice");
    refuses("grade merge 0 1 out --out new", "without --shard");
    refuses(&format!("{RUN} --shard 3/3 --out 3"), "I below N");
    refuses(&format!("{RUN} --shard 0/3 --out 1"), "its own --out");
    for file in ["2/assignment.json", "2/class.json"] {
        room.write(file, &room.read(file).replace("\"grader\":\"", "\"grader\":\"0."));
    }
    refuses("grade merge 0 1 2 --out new", "the version of grade");
    room.write("policy.toml", "late_penalty = 1");
    room.run(&format!("{RUN} --shard 1/3 --out 1 --policy policy.toml")).unwrap();
    refuses("grade merge 0 1 2 --out new", "the policy");
    assert!(!room.path("new/grades.csv").exists());
}

#[test]
fn results_go_only_where_they_harm_nothing() {
    let room = sample();
    assert!(room.run(&format!("{RUN} --out class/out")).unwrap_err().contains("outside"));
    let names = ["grades.csv", "class.json", "assignment.json", "students/a", "similarity/a"];
    for (number, name) in names.iter().enumerate() {
        let file = format!("mine-{number}/{name}");
        room.write(&file, "{\"format\": 1}");
        let error = room.run(&format!("{RUN} --out mine-{number}")).unwrap_err();
        let top = name.trim_end_matches("/a");
        assert_eq!(
            error,
            format!("error: mine-{number}/{top} is not the grader's; choose another --out\n")
        );
        assert_eq!(room.read(&file), "{\"format\": 1}");
    }
}

#[test]
fn the_first_releases_results_take_a_late_submission() {
    let room = Classroom::new();
    released::copy(released::FOLDER.as_ref(), &room.path("out")).unwrap();
    // It has other files than the ones that were reviewed.
    room.write("table/essay.pdf", "%PDF");
    room.run("grade run table --out out").unwrap();
    let before = fs::read_to_string(format!("{}/grades.csv", released::FOLDER)).unwrap();
    let after = before.replace("\r\n", "\n").replace("18,40,graded,0,10,8", "0,40,review,0,0,0");
    assert_eq!(room.read("out/grades.csv"), after);
}

#[test]
fn hand_marks_of_a_release_keep_their_totals_when_the_class_is_marked_again() {
    let room = Classroom::new();
    released::copy(released::WITH_HAND_MARKS.as_ref(), &room.path("out")).unwrap();
    let before = room.read("out/grades.csv");
    room.write("class/leeann_101_9002_vec_stack.rs", &reference("vec_stack"));
    assert!(room.run("grade run class --out out").unwrap().contains("Marked 3 students"));
    assert_eq!(room.read("out/grades.csv"), before);
    assert!(room.read("out/marks/lines.toml").contains("Say why this ends."));
}

#[test]
fn marks_are_the_same_with_explaining_switched_off_or_killed() {
    let room = sample();
    room.hand_in("slip", "vec_stack", &stack_without_spaces());
    room.run(&format!("{RUN} --out out --marks-only")).unwrap();
    let grades = room.read("out/grades.csv");
    let papers = room.papers("out");
    assert!(papers.values().any(|it| it.feedback.contains("was not made")));

    let mut grade = room.command(&format!("{RUN} --out killed --jobs 1"));
    let mut run = grade.env("TMPDIR", room.path("")).stdout(Stdio::null()).spawn().unwrap();
    while !room.path("killed/class.json").exists() {
        assert!(run.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    assert_eq!(room.read("killed/grades.csv"), grades);
    assert!(room.papers("killed").values().any(|it| it.record.is_unexplained));

    assert!(room.run(&format!("{RUN} --out out")).unwrap().contains("Marked 0 students"));
    assert_eq!(room.read("out/grades.csv"), grades);
    assert!(room.papers("out")["slip"].marks("vec_stack").fix.is_some());
}
