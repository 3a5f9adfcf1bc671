//! `--trace`, `--animate` and `--html`, as seen from outside a program.

use std::fs;
use std::path::Path;
use std::process::Command;

use viewer::{Kind, STEP_LIMIT, Story};

struct Run {
    ok: bool,
    out: String,
    err: String,
}

fn run_in(folder: &Path, command: &str) -> Run {
    let mut specimen = Command::new(env!("CARGO_BIN_EXE_specimen"));
    let output = specimen.current_dir(folder).args(command.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(command: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), command)
}

fn story(command: &str) -> (Run, Story) {
    let folder = tempfile::tempdir().unwrap();
    let run = run_in(folder.path(), &format!("{command} --html run.html"));
    let page = fs::read_to_string(folder.path().join("run.html")).unwrap();
    (run, Story::from_page(&page).unwrap())
}

#[test]
fn the_tree_follows_the_output() {
    let tree = "leaves(height=1) → 2\n│ leaves(height=0) → 1\n│ leaves(height=0) → 1\n";
    let expected = format!("2\n\n{tree}\ncalls: 3, deepest: 2, steps: 0\n");
    assert_eq!(run("leaves 1 --trace").out, expected);
    assert_eq!(run("--trace leaves 1").out, expected);
}

#[test]
fn the_tree_keeps_out_of_formatted_output() {
    let Run { out, err, .. } = run("leaves 1 --format json --trace");
    assert_eq!(out, "2\n");
    assert!(err.starts_with("leaves(height=1) → 2\n"), "{err}");
}

#[test]
fn a_large_tree_is_folded_and_counted_in_full() {
    let out = run("leaves 12 --trace").out;
    assert!(out.lines().count() < 130, "{out}");
    assert!(out.contains("leaves(height=12) → 4096") && out.contains("folded away"), "{out}");
    assert!(out.contains("calls: 8191, deepest: 13"), "{out}");
}

#[test]
fn a_page_is_titled_by_its_command_and_leaves_the_output_alone() {
    let (run, story) = story("leaves 2");
    assert_eq!((run.ok, &*run.out), (true, "4\n"));
    assert_eq!((&*story.title, story.beats.len()), ("specimen leaves 2", 14));
}

#[test]
fn a_run_that_goes_wrong_is_shown_with_the_reason() {
    for (command, reason, beats, line) in [
        ("wrong", "disk 2 cannot go on disk 1", 4, "disk 2   ← wrong"),
        ("panic", "hit the floor", 3, "│ │ fall(n=2)"),
        ("runaway", "calls deep", STEP_LIMIT, "│ fall(n=1)"),
        ("endless", "too many to watch", STEP_LIMIT, "again"),
    ] {
        let (run, story) = story(&format!("{command} --trace"));
        assert!(!run.ok && run.err.contains(reason), "{command}: {}", run.err);
        assert!(run.out.contains(line) && run.out.lines().count() < 45, "{command}: {}", run.out);
        assert!(story.stopped.unwrap().contains(reason), "{command}");
        assert_eq!((story.beats.len(), story.truncated), (beats, beats == STEP_LIMIT));
        assert_eq!(story.beats[beats - 1].kind == Kind::Wrong, command == "wrong");
    }
}

#[test]
fn a_refused_run_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (command, file, advice) in
        [("leaves 1", "maze.txt", "such as run.html"), ("refuse", "run.html", "no such input")]
    {
        fs::write(folder.path().join(file), "mine").unwrap();
        let run = run_in(folder.path(), &format!("{command} --html {file}"));
        assert!(!run.ok && run.err.contains(advice), "{}", run.err);
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), "mine");
    }
}

#[test]
fn a_view_that_cannot_be_shown_says_why() {
    for (flag, why) in
        [("--animate", "needs a terminal"), ("--html no/run.html", "cannot write no/run.html")]
    {
        let run = run(&format!("leaves 1 {flag}"));
        assert!(!run.ok && run.err.contains(why), "{}", run.err);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_animation_leaves_the_terminal_as_it_found_it() {
    use std::io::{BufRead, BufReader, Read, Write};

    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::{self, Winsize};

    const CTRL_C: &str = "\x03";
    const RESTORED: &str = "\x1b[?25h\x1b[?1049l";

    for (command, key, afterwards) in
        [("leaves 3", "q", ""), ("leaves 3", CTRL_C, ""), ("panic", CTRL_C, "hit the floor")]
    {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let user = fs::File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&user).unwrap();
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&user, size).unwrap();
        let terminal = || pty::ioctl_tiocgptpeer(&user, flags).unwrap();
        let modes = || format!("{:?}", termios::tcgetattr(&user).unwrap());

        let before = modes();
        let mut specimen = Command::new(env!("CARGO_BIN_EXE_specimen"))
            .args(command.split(' ').chain(["--animate"]))
            .stdin(terminal())
            .stdout(terminal())
            .stderr(terminal())
            .spawn()
            .unwrap();
        let (mut screen, mut seen) = (BufReader::new(&user), Vec::new());
        screen.read_until(b'\x1b', &mut seen).unwrap();
        assert_ne!(modes(), before, "{command} never took the terminal over");
        (&user).write_all(key.as_bytes()).unwrap();
        // A terminal whose program has gone ends with an error.
        _ = screen.read_to_end(&mut seen);
        specimen.wait().unwrap();

        assert_eq!(modes(), before, "{command}");
        let seen = String::from_utf8(seen).unwrap();
        assert!(seen.split_once(RESTORED).is_some_and(|(_, rest)| rest.contains(afterwards)));
    }
}
