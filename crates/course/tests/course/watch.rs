//! `cargo course` on a terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use insta::assert_snapshot;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::sandbox::{Sandbox, file_of, reference};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(240);

/// What the terminal is sent before each screen, and before that screen's last line.
const CLEAR: &str = "\x1b[1;1H\x1b[J";
const BOTTOM: &str = "\x1b[40;1H";

struct Terminal {
    watcher: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    fn open(sandbox: &Sandbox) -> Self {
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).unwrap();
        let name = pty::ptsname(&ours, []).unwrap().into_string().unwrap();
        let theirs = File::options().read(true).write(true).open(name).unwrap();
        let size = Winsize { ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&theirs, size).unwrap();
        let mut command = sandbox.command("course");
        let watcher = command.stdin(theirs.try_clone().unwrap()).stdout(theirs).spawn().unwrap();

        let keyboard = File::from(ours);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { watcher, keyboard, output }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until all that is sent from now on satisfies `enough`.
    #[track_caller]
    fn until<T>(&mut self, enough: impl Fn(&str) -> Option<T>) -> T {
        let mut sent = Vec::new();
        loop {
            let text = String::from_utf8_lossy(&sent).into_owned();
            if let Some(found) = enough(&text) {
                return found;
            }
            sent.extend(self.output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{text}")));
        }
    }

    /// The next whole screen that has these words, once nothing is being checked.
    #[track_caller]
    fn screen(&mut self, words: &str) -> String {
        let is_ready = |screen: &&str| {
            let is_busy = screen.contains("checking…") || screen.contains("counting the stages");
            screen.contains(words) && screen.contains("q quit") && !is_busy
        };
        let screen = self.until(|sent| sent.split(CLEAR).find(is_ready).map(String::from));
        screen.replace("\r\n", "\n").replace(BOTTOM, "\n\n") + &format!("\n{:─<80}\n", "")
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
    let sandbox = Sandbox::solved(&["counting_digits"]);
    let mut terminal = Terminal::open(&sandbox);
    let screens = [
        terminal.screen("ladder/total"),
        terminal.press("hh").screen("Hint 2"),
        terminal.press("n").screen("ladder/climb"),
        terminal.press("l").screen("ladder/width"),
        terminal.press("\x1b[A\x1b[A\r").screen("counting/counting_digits: "),
    ];
    assert_snapshot!(screens.concat());
    terminal.press("r").until(|sent| sent.find("checking…"));

    terminal.press("\x03").until(|sent| sent.find("\x1b[?1049l"));
    assert!(terminal.watcher.wait().unwrap().success());
    let modes = termios::tcgetattr(&terminal.keyboard).unwrap().local_modes;
    assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON));
}

#[test]
fn a_save_is_noticed_however_it_is_made() {
    let sandbox = Sandbox::solved(&[]);
    let total = sandbox.root.join(file_of("total"));
    let mut terminal = Terminal::open(&sandbox);
    terminal.screen("counting_digits");
    sandbox.write("exercises/ladder/src/total 9:15.rs", "a stray copy, which hides no save");

    // As Vim saves: a new file takes the old one's name.
    sandbox.write("new", reference("total"));
    fs::rename(sandbox.root.join("new"), &total).unwrap();
    let passing = terminal.screen("✓ ladder/total");

    // As a network drive may show it: the same size and the same date.
    let mut file = File::options().write(true).open(&total).unwrap();
    let date = file.metadata().unwrap().modified().unwrap();
    file.write_all(reference("total").replace("return 0", "return 7").as_bytes()).unwrap();
    file.set_modified(date).unwrap();
    assert_snapshot!(passing + &terminal.screen("add_up(0)"));
}

#[test]
fn a_new_save_cancels_a_running_check() {
    let sandbox = Sandbox::solved(&[]);
    let [asleep, awake] = ["asleep", "awake"].map(|name| sandbox.outside(name));
    let sleeper = format!(
        "std::fs::write({asleep:?}, []).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(50));
        std::fs::write({awake:?}, []).unwrap();
        return 0"
    );
    sandbox.save_with("total", "return 0", &sleeper);
    let mut terminal = Terminal::open(&sandbox);
    let nap = |_| thread::sleep(PATIENCE / 10_000);
    assert!((0..10_000).map(nap).any(|()| asleep.exists()));

    sandbox.write(&file_of("total"), reference("total"));
    terminal.screen("✓ ladder/total");
    assert!(!awake.exists());
}
