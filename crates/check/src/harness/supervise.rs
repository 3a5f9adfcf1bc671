//! Runs a process that cannot be trusted to end or to stop printing.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A longer gap between two looks at a process means that we were suspended, as by Ctrl-Z.
/// That time is not the process's.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Printing this byte, ASCII's record separator, discards all that was printed before it.
pub(crate) const START_AGAIN: u8 = 0x1e;

/// When a process is killed, and how much of its output is kept.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub wall: Duration,
    pub output_bytes: usize,
    /// Kept from the start of the output, and as much again from its end.
    pub kept_bytes: usize,
}

/// A switch that another thread can throw to end the work early.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// What is left of a process.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    /// Standard output and error together, with the middle cut out if long.
    pub output: String,
    /// Whether it printed much, and was still doing so near its end.
    pub was_printing: bool,
}

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// An [`Interrupted`](io::ErrorKind::Interrupted) error once cancelled.
    pub fn check(&self) -> io::Result<()> {
        if self.0.load(Ordering::Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }
}

/// Runs `command` to its end or to its `bounds`.
pub fn supervise(mut command: Command, bounds: Bounds, cancel: &Cancel) -> io::Result<Finished> {
    cancel.check()?;
    let (reader, writer) = io::pipe()?;
    let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn().map_err(blocked)?;
    drop(command); // It holds the pipe open.

    let (mut waited, mut then) = (Duration::ZERO, Instant::now());
    let chunks = read_in_background(reader);
    let (mut output, mut printed_at) = (Output::default(), waited);
    let ending = loop {
        match chunks.recv_timeout(Duration::from_millis(20)) {
            Ok(chunk) => {
                output.add(&chunk, bounds.kept_bytes);
                printed_at = waited;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break exited(child.wait()?)?,
        }
        if output.total > bounds.output_bytes {
            // Where a flood is cut off is chance, so its tail would differ from run to run.
            output.kept.truncate(bounds.kept_bytes);
            break kill(&mut child, Ending::Flooded)?;
        }
        let now = Instant::now();
        waited += (now - std::mem::replace(&mut then, now)).min(LONGEST_GAP);
        if waited > bounds.wall || cancel.check().is_err() {
            break kill(&mut child, Ending::TimedOut)?;
        }
    };
    // A compiler that is killed leaves its linker running, with the other end of the pipe.
    let end = Instant::now() + LONGEST_GAP * 5;
    let time_left = || end.checked_duration_since(Instant::now());
    while time_left().is_some_and(|left| chunks.recv_timeout(left).is_ok()) {}
    cancel.check()?;
    let was_printing = output.total > 50_000 && printed_at > waited * 9 / 10;
    Ok(Finished { ending, was_printing, output: output.text() })
}

fn blocked(error: io::Error) -> io::Error {
    const SMART_APP_CONTROL: i32 = 4551;
    let advice = "Windows' Smart App Control blocks the programs that Rust builds. \
                  Work in WSL or in the dev container, or turn it off in Windows Security";
    let is_blocked = cfg!(windows) && error.raw_os_error() == Some(SMART_APP_CONTROL);
    if is_blocked { io::Error::other(advice) } else { error }
}

/// Neither a student's code nor a limit sends these signals, so they earn no verdict.
fn exited(status: ExitStatus) -> io::Result<Ending> {
    #[cfg(unix)]
    {
        const HANGUP_INTERRUPT_QUIT_KILL_TERMINATE: [i32; 5] = [1, 2, 3, 9, 15];
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        if signal.is_some_and(|signal| HANGUP_INTERRUPT_QUIT_KILL_TERMINATE.contains(&signal)) {
            return Err(io::Error::other(format!("a process was stopped from outside ({status})")));
        }
    }
    Ok(Ending::Exited(status))
}

fn kill(child: &mut Child, ending: Ending) -> io::Result<Ending> {
    child.kill()?;
    child.wait().map(|_| ending)
}

fn read_in_background(mut reader: io::PipeReader) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    chunks
}

#[derive(Default)]
struct Output {
    /// The head of the output, then its tail.
    kept: Vec<u8>,
    cut_at: Option<usize>,
    total: usize,
}

impl Output {
    fn add(&mut self, mut chunk: &[u8], room: usize) {
        self.total += chunk.len();
        if chunk.contains(&START_AGAIN) {
            chunk = chunk.rsplit(|&byte| byte == START_AGAIN).next().unwrap_or(chunk);
            (self.kept, self.cut_at) = (Vec::new(), None);
        }
        self.kept.extend(chunk);
        if self.kept.len() > 2 * room {
            self.kept.drain(room..self.kept.len() - room);
            self.cut_at = Some(room);
        }
    }

    fn text(mut self) -> String {
        if let Some(at) = self.cut_at {
            self.kept.splice(at..at, "\n…\n".bytes());
        }
        String::from_utf8_lossy(&self.kept).into_owned()
    }
}
