//! A program's output.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{process, thread};

use trace::{Recording, Stop};
use viewer::STEP_LIMIT;

use crate::limits::{LONGEST_WATCH, STACK_BYTES, limits};

/// The two ways to print a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Buffered standard output. Use it with `write!` and `writeln!`, which here return
/// nothing: if the reader has gone away, the program ends quietly.
pub struct Console {
    out: BufWriter<Stdout>,
    /// What to advise if the recursion passes [`DEEPEST`](crate::DEEPEST).
    pub if_too_deep: &'static str,
    pub(crate) reason: Option<anyhow::Error>,
    /// Whether the run will be played back, in a page or in the terminal.
    pub(crate) played: bool,
    pub(crate) companion: Option<Recording>,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            if_too_deep: "make sure that every call comes nearer to a base case",
            reason: None,
            played: false,
            companion: None,
        }
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.out.write_fmt(text).unwrap_or_else(give_up);
    }

    pub fn flush(&mut self) {
        self.out.flush().unwrap_or_else(give_up);
    }

    /// Shows a prompt and reads a line, trimmed. `None` is the end of the input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self, "{prompt}");
        self.flush();
        let mut line = String::new();
        Ok((io::stdin().read_line(&mut line)? > 0).then(|| line.trim().into()))
    }

    /// Names another solver of the same puzzle, whose stack `--html` and `--animate` show beside
    /// this run's. It runs only then, and is left out if it fails or makes other moves.
    pub fn companion(&mut self, solve: impl FnOnce() + Send + 'static) {
        if !self.played {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        let run = move || _ = sender.send(trace::record(limits(LONGEST_WATCH, STEP_LIMIT), solve));
        // The thread is abandoned if it never ends.
        _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
        let ending = receiver.recv_timeout(Duration::from_secs(5));
        if let Ok((Ok(()) | Err(Stop::TooManyCalls), recording)) = ending {
            self.companion = Some(recording);
        }
    }

    /// Ends the run with an error, from inside a callback that cannot return one.
    pub fn stop(&mut self, reason: impl Display) -> ! {
        self.reason = Some(anyhow::anyhow!("{reason}"));
        trace::halt()
    }
}

#[cold]
fn give_up(error: io::Error) {
    if error.kind() == io::ErrorKind::BrokenPipe {
        process::exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    process::exit(1);
}
