//! `cargo course` on a terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::sandbox::{COURSE, Sandbox, edited, reference};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(240);
const TOWERS: &str = "exercises/hanoi/src/towers.rs";

struct Terminal {
    watcher: Child,
    keyboard: File,
    output: Receiver<String>,
}

impl Terminal {
    fn open(sandbox: &Sandbox) -> Self {
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).unwrap();
        let name = pty::ptsname(&ours, []).unwrap().into_string().unwrap();
        let theirs = File::options().read(true).write(true).open(name).unwrap();
        let size = Winsize { ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&theirs, size).unwrap();
        let mut command = sandbox.command(COURSE, "");
        let watcher = command.stdin(theirs.try_clone().unwrap()).stdout(theirs).spawn().unwrap();

        let keyboard = File::from(ours);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                _ = sender.send(String::from_utf8_lossy(&buffer[..length]).into());
            }
        });
        Self { watcher, keyboard, output }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let mut seen = String::new();
        while !seen.contains(words) {
            let more = self.output.recv_timeout(PATIENCE);
            seen += &more.unwrap_or_else(|_| panic!("no {words:?} in {seen:?}"));
        }
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.watcher.kill();
        _ = self.watcher.wait();
    }
}

#[test]
fn keys_work_and_the_terminal_is_given_back() {
    let sandbox = Sandbox::solved(&["vec_stack"]);
    let mut terminal = Terminal::open(&sandbox);
    terminal.shows("The puzzle itself: three spindles");
    terminal.press("h").shows("Hint 1 of 3").press("h").shows("Hint 2 of 3");
    terminal.press("n").shows("hanoi/moves is built on this stage");
    terminal
        .press("l")
        .shows("> · hanoi/moves")
        .press("\x1b[A\x1b[A\r")
        .shows("done\r\n\r\nstack/vec");
    terminal.press("r").shows("checking…");

    terminal.press("\x03").shows("\x1b[?1049l");
    assert!(terminal.watcher.wait().unwrap().success());
    let modes = termios::tcgetattr(&terminal.keyboard).unwrap().local_modes;
    assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON));
}

#[test]
fn a_save_is_noticed_however_it_is_made() {
    let sandbox = Sandbox::solved(&[]);
    let mut terminal = Terminal::open(&sandbox);
    terminal.shows("Open exercises/stack/src/vec_stack.rs");

    // As Vim saves: a new file takes the old one's name.
    sandbox.write("new", &reference("towers"));
    fs::rename(sandbox.root.join("new"), sandbox.root.join(TOWERS)).unwrap();
    terminal.shows("✓ hanoi/towers: all");

    // As a network drive may show it: the same size and the same date.
    let mut file = File::options().write(true).open(sandbox.root.join(TOWERS)).unwrap();
    let date = file.metadata().unwrap().modified().unwrap();
    file.write_all(edited("towers", "'M', ", "'m', ").as_bytes()).unwrap();
    file.set_modified(date).unwrap();
    terminal.shows("'m'");
}

#[test]
fn a_new_save_cancels_a_running_check() {
    let sandbox = Sandbox::solved(&[]);
    let sleeper = r#"pub fn new(disks: u32) -> Self {
        std::fs::write("asleep", "").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(50));
        std::fs::write("awake", "").unwrap();"#;
    sandbox.save("towers", &edited("towers", "pub fn new(disks: u32) -> Self {", sleeper));
    let mut terminal = Terminal::open(&sandbox);
    let nap = |_| thread::sleep(PATIENCE / 10_000);
    assert!((0..10_000).map(nap).any(|()| sandbox.root.join("asleep").exists()));

    sandbox.save("towers", &reference("towers"));
    terminal.shows("✓ hanoi/towers: all");
    assert!(!sandbox.root.join("awake").exists());
}
