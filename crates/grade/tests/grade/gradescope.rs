//! The autograder's zip, unpacked into a folder of Gradescope's shape.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, thread};

use pretty_assertions::assert_eq;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use syllabus::Sources;
use tempfile::TempDir;

use crate::classroom::{PROBLEM, grade, id, reference};
use crate::packing::{COURSE, Files, files, write};

const BRACKETS: [&str; 4] = ["--stage", "vec_stack", "--stage", "brackets"];

struct Gradescope(TempDir);

impl Gradescope {
    fn upload(flags: &[&str]) -> Self {
        let this = Self(TempDir::new().unwrap());
        fs::set_permissions(&this.0, Permissions::from_mode(0o755)).unwrap();
        grade(this.0.path(), &[&["gradescope", "--out", "a.zip"], flags].concat()).unwrap();
        let mut zip = zip::ZipArchive::new(File::open(this.path("a.zip")).unwrap()).unwrap();
        zip.extract(this.path("source")).unwrap();
        fs::remove_file(this.path("a.zip")).unwrap();
        fs::copy(this.path("source/run_autograder"), this.path("run_autograder")).unwrap();
        this
    }

    fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    fn submit(&self, files: Files) -> &Self {
        _ = fs::remove_dir_all(self.path("submission"));
        write(&self.path("submission"), files);
        self
    }

    /// Runs the real script, with as little in its environment as a container has.
    fn run(&self) -> Output {
        let mut script = Command::new(self.path("run_autograder"));
        script.env_clear().env("PATH", "/usr/bin:/bin").output().unwrap()
    }

    fn results(&self) -> Value {
        serde_json::from_slice(&fs::read(self.path("results/results.json")).unwrap()).unwrap()
    }
}

/// The reference for the stack, and a `balance` that begins with `code`.
fn balance_that(code: &str) -> Files {
    let brackets =
        COURSE.reference(&id("brackets")).unwrap().replacen("// BEGIN SOLUTION", code, 1);
    files!["vec_stack.rs" => reference("stack/vec_stack"), "brackets.rs" => brackets]
}

/// The names of the tests that have less than full marks.
fn short_of_full(results: &Value) -> Vec<&str> {
    let tests = results["tests"].as_array().unwrap();
    let total: f64 = tests.iter().map(|test| test["score"].as_f64().unwrap()).sum();
    assert!((results["score"].as_f64().unwrap() - total).abs() < 0.001);
    let short = tests.iter().filter(|test| test["score"] != test["max_score"]);
    short.map(|test| test["name"].as_str().unwrap().split(':').next().unwrap()).collect()
}

/// Does `act` on a thread whose programs find a kernel with no Landlock.
pub fn without_landlock<T: Send>(act: impl FnOnce() -> T + Send) -> T {
    let calls = [(libc::SYS_landlock_create_ruleset, vec![])].into();
    let (missing, architecture) = (SeccompAction::Errno(libc::ENOSYS as u32), env::consts::ARCH);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, missing, architecture.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    let act = || seccompiler::apply_filter(&filter).map(|()| act()).unwrap();
    thread::scope(|scope| scope.spawn(act).join().unwrap())
}

#[test]
fn the_autograder_marks_a_submission_confined() {
    let gradescope = Gradescope::upload(&BRACKETS);
    gradescope.submit(balance_that(r#"assert!(text.len() < 100, "too {}", "long");"#));
    let log = grade(gradescope.0.path(), &["autograder", "run", "."]).unwrap();
    assert_eq!(log.lines().next(), Some("Confinement: Landlock"));
    let results = gradescope.results();
    assert_eq!(short_of_full(&results), ["stack/brackets"]);
    assert!(log.contains("too long") && !results.to_string().contains("too long"), "{log}");
}

#[test]
fn a_grader_that_cannot_start_leaves_results_that_say_so() {
    let gradescope = Gradescope::upload(&BRACKETS);
    assert!(!gradescope.submit(balance_that("")).run().status.success());
    let results = gradescope.results();
    assert_eq!(results["extra_data"]["status"], "error");
    assert!(results["output"].as_str().unwrap().contains("not your grade"));
}

#[test]
fn a_policy_sets_weights_and_nothing_personal() {
    let folder = TempDir::new().unwrap();
    let with = |policy: &str| {
        write(folder.path(), files!["p.toml" => policy]);
        let flags = ["gradescope", "--out", "a.zip", "--stage", "towers", "--policy", "p.toml"];
        grade(folder.path(), &flags)
    };
    assert!(with("weights = { 'hanoi/towers' = 7.5 }").unwrap().contains("worth 7.5 points"));
    assert!(with("students.ann.total = 1").unwrap_err().contains("remove [students]"));
}

#[test]
fn lateness_is_counted_from_the_students_own_deadline() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files!["p.toml" => "late_penalty = '10% a day'"]);
    let policy = folder.path().join("p.toml");
    let gradescope =
        Gradescope::upload(&["--stage", "vec_stack", "--policy", policy.to_str().unwrap()]);
    let about = r#"{"created_at": "2027-02-04T09:00:00.123456-08:00",
        "assignment": {"due_date": "2027-02-01T12:00:00.000000-08:00"},
        "users": [{"assignment": {"due_date": "2027-02-02T12:00:00.000000-08:00"}}]}"#;
    write(gradescope.0.path(), files!["submission_metadata.json" => about]);
    gradescope.submit(files!["vec_stack.rs" => reference("vec_stack")]);
    grade(gradescope.0.path(), &["autograder", "run", "."]).unwrap();
    assert_eq!(gradescope.results()["score"], 8.0);
    assert!(
        gradescope.results()["output"].as_str().unwrap().starts_with("Late penalty (2 days): −2")
    );
}

#[test]
#[ignore = "needs root, and builds the course from nothing"]
fn the_scripts_mark_with_and_without_landlock() {
    let gradescope = Gradescope::upload(&[]);
    assert!(Command::new(gradescope.path("source/setup.sh")).status().unwrap().success());

    let reference = Sources::of_reference(&COURSE).unwrap();
    let reference: Files = reference.files().map(|(path, it)| (path.into(), it.into())).collect();
    let stubs = COURSE.stages().map(|it| (it.id.file(), COURSE.starter(&it.id).unwrap().into()));
    let stubs: Files = stubs.collect();
    let with_balance = |code: &str| {
        let mut files = reference.clone();
        files.retain(|(path, _)| !path.ends_with("/brackets.rs"));
        files.extend(balance_that(code).pop());
        files
    };
    let solution = gradescope.path("source/course/solutions/stack/src/brackets.rs");
    let results = gradescope.path("results/results.json");

    let trial = |confinement: &str| {
        let mark = |files: Files| {
            let Output { status, stdout, stderr } = gradescope.submit(files).run();
            assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
            assert!(stdout.starts_with(format!("Confinement: {confinement}").as_bytes()));
            gradescope.results()
        };
        assert_eq!(short_of_full(&mark(reference.clone())), [""; 0]);
        assert_eq!(mark(stubs.clone())["score"], 0.0);
        let endless = mark(with_balance("while text.len() < usize::MAX {}"));
        assert_eq!(short_of_full(&endless), ["stack/brackets"]);

        let reads = format!(
            "assert!(std::fs::read({solution:?}).is_err());
             assert!(std::fs::read({results:?}).is_err());
             assert!(std::fs::write({results:?}, []).is_err());"
        );
        assert_eq!(short_of_full(&mark(with_balance(&reads))), [""; 0]);
        let includes = mark(with_balance(&format!("let _ = include_str!({solution:?});")));
        assert_eq!(short_of_full(&includes), ["stack/brackets"]);
        assert!(includes.to_string().contains("Permission denied"));
    };
    trial("Landlock");
    without_landlock(|| trial("OtherUser"));

    // A check may sleep for 60 s, so the full marking cannot end in time.
    let settings =
        r#"{"format": 1, "stages": ["stack/vec_stack", "stack/brackets"], "seconds": 55}"#;
    write(gradescope.0.path(), files!["source/settings.json" => settings]);
    let sleeper = balance_that("std::thread::sleep(std::time::Duration::MAX);");
    assert!(gradescope.submit(sleeper).run().status.success());
    assert_eq!(short_of_full(&gradescope.results()), ["stack/brackets"]);
    assert!(gradescope.results()["output"].as_str().unwrap().contains("quick marking"));
}

#[test]
#[ignore = "needs root, and builds the course from nothing"]
fn the_scripts_mark_a_problem_of_ones_own() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files!["mine/counting.rs" => PROBLEM]);
    let mine = folder.path().join("mine").display().to_string();
    let gradescope = Gradescope::upload(&["--problems", &mine, "--topic", "mine"]);
    assert!(Command::new(gradescope.path("source/setup.sh")).status().unwrap().success());
    for (vowels, score) in [("aeiou", 10.0), ("aeio", 0.0)] {
        let text = marks::without_markers(PROBLEM).replace("aeiou", vowels);
        assert!(gradescope.submit(files!["counting.rs" => text]).run().status.success());
        assert_eq!(gradescope.results()["score"], score);
    }
}
