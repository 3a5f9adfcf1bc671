//! `--trace`, `--animate` and `--html`, as seen from outside a program.

use std::fs;
use std::path::Path;
use std::process::Command;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use viewer::{Run, Story};

/// The command, its standard output, its standard error, and how it ended.
fn run_in(folder: &Path, command: &str) -> String {
    let mut specimen = Command::new(env!("CARGO_BIN_EXE_specimen"));
    let output = specimen.current_dir(folder).args(command.split(' ')).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    format!("$ {command}\n{out}-- stderr\n{err}-- ok: {}\n\n", output.status.success())
}

fn run(command: &str) -> String {
    run_in(tempfile::tempdir().unwrap().path(), command)
}

#[test]
fn the_tree_follows_the_output_or_keeps_out_of_a_format() {
    let commands = ["leaves 1 --trace", "--trace leaves 1", "leaves 1 --format json --trace"];
    assert_snapshot!(commands.map(run).concat());
}

#[test]
fn a_large_tree_is_folded_and_counted_in_full() {
    assert_snapshot!(run("leaves 12 --trace"));
}

#[test]
fn a_page_is_titled_by_its_command_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    assert_snapshot!(run_in(folder.path(), "leaves 2 --html run.html --save-run run.json"));
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    let saved: Run = serde_json::from_str(&read("run.json")).unwrap();
    assert_eq!(saved.title, "specimen leaves 2");
    assert_eq!(read("run.html"), saved.page());
}

#[rstest::rstest]
fn a_run_that_goes_wrong_is_shown_with_the_reason(
    #[values("wrong", "panic", "runaway", "endless")] command: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let printed = run_in(folder.path(), &format!("{command} --trace"));
    run_in(folder.path(), &format!("{command} --save-run run.json"));
    let saved = fs::read(folder.path().join("run.json")).unwrap();
    let story = Story::new(&serde_json::from_slice(&saved).unwrap());
    let opening = &story.at(story.opening).beat().unwrap().text;
    assert_snapshot!(command, format!("{printed}opens at {opening}\n{:#?}", story.fault));
}

#[test]
fn a_refused_run_or_view_says_why_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["input.txt", "run.html"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, "mine").unwrap());
    let commands = [
        "leaves 1 --html input.txt",
        "refuse --html run.html",
        "leaves 1 --animate",
        "leaves 1 --html no/run.html",
    ];
    let printed = commands.map(|command| run_in(folder.path(), command)).concat();
    // The system words the cause of the last.
    assert_snapshot!(printed.split_once("can write in: ").unwrap().0);
    assert_eq!(files.map(|file| fs::read_to_string(file).unwrap()), ["mine"; 2]);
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
