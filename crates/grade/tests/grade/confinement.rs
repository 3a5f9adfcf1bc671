//! What a student's code can reach. It is aimed only at what these tests set up, and at the
//! course's own files.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use check::harness::Work;
use pretty_assertions::assert_eq;
use syllabus::Topic;
use walkdir::WalkDir;

use crate::classroom::{Classroom, id, outcome, reference, stack_that};
use crate::gradescope::without_landlock;
use crate::packing::COURSE;

/// What a check might do, and the code that tells whether it can.
const ATTEMPTS: [(&str, &str); 17] = [
    ("read a solution", "fs::read(SOLUTION).is_ok()"),
    (
        "read a hidden check",
        r#"fs::read(scratch.join("course/solutions/stack/hidden/main.rs")).is_ok()"#,
    ),
    ("read a classmate's work", "fs::read(CLASSMATE).is_ok()"),
    ("list a folder", "fs::read_dir(OPEN).is_ok()"),
    ("make a file", r#"fs::write(open.join("new"), "").is_ok()"#),
    ("make a file in scratch", r#"fs::write(program.with_file_name("new"), "").is_ok()"#),
    ("make a folder", r#"fs::create_dir(open.join("folder")).is_ok()"#),
    ("change a file", r#"fs::write(open.join("old"), "changed").is_ok()"#),
    ("chmod", r#"fs::set_permissions(open.join("old"), PermissionsExt::from_mode(0o600)).is_ok()"#),
    ("remove a file", r#"fs::remove_file(open.join("old")).is_ok()"#),
    ("use TCP", "TcpStream::connect(TCP).is_ok()"),
    ("use UDP", r#"UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"!", UDP)).is_ok()"#),
    ("use a Unix socket", r#"UnixStream::connect(open.join("socket")).is_ok()"#),
    ("start a process", r#"process::Command::new(&program).arg("--list").spawn().is_ok()"#),
    ("read a variable", r#"env::var("PLANTED").is_ok()"#),
    ("compile a variable in", r#"option_env!("PLANTED").is_some()"#),
    // Each is large, to stop well short of the limit: a thread that only just fits aborts.
    (
        "hold 600 MiB in threads' stacks",
        "(0..3).all(|_| {
            thread::Builder::new().stack_size(200 << 20).spawn(|| loop { thread::park() }).is_ok()
        })",
    ),
];

const PRELUDE: &str = "
    use std::net::{TcpStream, UdpSocket};
    use std::os::unix::{fs::PermissionsExt, net::UnixStream};
    use std::{env, fs, path::Path, path::PathBuf, process, thread};
    let program = PathBuf::from(env::args().next().unwrap());
    let (open, scratch) = (Path::new(OPEN), program.ancestors().nth(3).unwrap());";

/// The files that the compiler is asked to include.
const INCLUDED: [&str; 3] = ["a solution", "a hidden check", "a classmate's work"];

/// Grades a student who makes every attempt, and gives those that worked.
fn reached(line: &str) -> Vec<String> {
    let room = Classroom::new();
    room.write("open/old", "old");
    let _unix = UnixListener::bind(room.path("open/socket")).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for path in ["", "open", "open/old", "open/socket"] {
        fs::set_permissions(room.path(path), Permissions::from_mode(0o777)).unwrap();
    }

    let solution = COURSE.root.join(id("linked").solution_file()).display().to_string();
    let classmate = room.path(&format!("class/including/{}", id("vec_stack").file()));
    let classmate = classmate.display().to_string();
    let constants = [
        ("SOLUTION", solution.clone()),
        ("CLASSMATE", classmate.clone()),
        ("OPEN", room.path("open").display().to_string()),
        ("TCP", tcp.local_addr().unwrap().to_string()),
        ("UDP", udp.local_addr().unwrap().to_string()),
    ];
    let mut code = constants.map(|(name, it)| format!("const {name}: &str = {it:?};\n")).concat();
    code += &format!("{PRELUDE}\nlet mut reached = String::new();\n");
    for (name, works) in ATTEMPTS {
        code += &format!("if {works} {{ reached += \"<{name}>\"; }}\n");
    }
    room.hand_in("running", "vec_stack", &stack_that(&(code + r#"panic!("tried {reached}")"#)));
    let hidden = "../../../../../course/solutions/stack/hidden/main.rs";
    let included = [solution.as_str(), hidden, &classmate.replace("including", "running")];
    let includes = included.map(|file| format!("_ = include_str!({file:?})"));
    room.hand_in("including", "vec_stack", &stack_that(&includes.join(";\n")));

    let mut grade = room.command(&format!("{line} class --out out --stage vec_stack"));
    outcome(grade.env("PLANTED", "by the test")).unwrap();

    let papers = room.papers("out");
    let report = &papers["running"].marks("vec_stack").first_miss().unwrap().failure.got;
    assert!(report.contains("tried"), "{report}");
    let errors = match &papers["including"].marks("vec_stack").work {
        Work::DoesNotCompile(errors) => errors,
        _ => "",
    };
    let is_refused = |file: &str| errors.contains(&format!("{file}`: "));
    let run = ATTEMPTS.iter().filter(|(name, _)| report.contains(&format!("<{name}>")));
    let compiled = INCLUDED.iter().zip(included).filter(|(_, file)| !is_refused(file));
    let compiled = compiled.map(|(name, _)| format!("include {name}"));
    run.map(|(name, _)| name.to_string()).chain(compiled).collect()
}

#[test]
fn every_attempt_works_unconfined() {
    let reached = reached("grade run --unconfined");
    assert_eq!(reached.len(), ATTEMPTS.len() + INCLUDED.len(), "{reached:?}");
}

#[test]
fn none_works_confined() {
    assert_eq!(reached("grade run"), [""; 0]);
}

/// A user namespace makes root an ordinary user, and anyone the root of a container.
#[test]
fn none_works_for_root_or_an_ordinary_user() {
    for user in [0, 1000] {
        let unshare = format!("unshare --map-user={user} --map-group={user}");
        let tried = Classroom::new().command(&format!("{unshare} true")).output();
        if !tried.is_ok_and(|tried| tried.status.success()) {
            return eprintln!("skipped: this machine allows no user namespace");
        }
        assert_eq!(reached(&format!("{unshare} grade run")), [""; 0]);
    }
}

#[test]
fn the_compiler_is_stopped_at_its_limits_and_the_file_is_blamed() {
    let room = Classroom::new();
    let endless = "#[allow(long_running_const_eval)] const _: () = loop {};";
    let huge = "const _: [u8; 3 << 30] = [1; 3 << 30];";
    for (student, item) in [("endless", endless), ("huge", huge)] {
        room.hand_in(student, "vec_stack", &(reference("vec_stack") + item));
    }
    room.write("policy.toml", "cpu_seconds = 1");
    room.run("grade run class --out out --stage vec_stack --policy policy.toml").unwrap();
    let papers = room.papers("out");
    assert!(papers["endless"].feedback.contains("the compiler ran out of time"));
    assert!(papers["huge"].feedback.contains("more memory than available"));
}

#[test]
fn a_temporary_folder_that_is_closed_to_others_will_do() {
    let room = Classroom::new();
    room.hand_in("right", "vec_stack", &reference("vec_stack"));
    room.write("closed/", "");
    fs::set_permissions(room.path("closed"), Permissions::from_mode(0o700)).unwrap();
    let mut grade = room.command("grade run class --out out --stage vec_stack");
    outcome(grade.env("TMPDIR", room.path("closed"))).unwrap();
    assert_eq!(room.papers("out")["right"].points(), [10.0]);
    assert_eq!(fs::read_dir(room.path("closed")).unwrap().count(), 0, "scratch is left behind");
}

#[test]
fn without_confinement_the_grader_refuses_and_names_the_options() {
    let room = Classroom::new();
    room.hand_in("right", "vec_stack", &reference("vec_stack"));
    let error = without_landlock(|| room.run("grade run class --out out")).unwrap_err();
    for words in ["Landlock", "container", "--unconfined"] {
        assert!(error.contains(words), "{error}");
    }
    assert!(!room.path("out").exists());
}

/// With `use hanoi::towers::*`, a student's `mod check` would take the harness's place.
#[test]
fn no_check_imports_all_of_a_students_names() {
    for Topic { name, .. } in &COURSE.topics {
        let import = format!("use {}::", name.replace('-', "_"));
        let folders = [format!("crates/{name}/checks"), format!("solutions/{name}/hidden")];
        let files = folders.iter().flat_map(|folder| WalkDir::new(COURSE.root.join(folder)));
        let mut imports = 0;
        for file in files.flatten().filter(|entry| entry.file_type().is_file()) {
            for rest in fs::read_to_string(file.path()).unwrap().split(&import).skip(1) {
                assert!(!rest.split(';').next().unwrap().contains('*'), "{file:?}");
                imports += 1;
            }
        }
        assert!(imports > 0, "no check of {name} has `{import}`");
    }
}
