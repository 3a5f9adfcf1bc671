//! The private line between a runner and its worker.
//!
//! It takes the place of the worker's standard input, so a verdict never shares a
//! stream with what the student prints. The worker reads the job, with its random
//! token, before any student code runs; a message without the token is ignored.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};

use serde::{Deserialize, Serialize};

use super::{CheckId, Limits, Seed};
use crate::Trial;
use crate::judge::run::Judgement;
use crate::judge::trial::Variation;

pub use system::{accept, connect};

/// No honest worker sends more than this in one line.
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Token([u64; 2]);

/// What a worker is asked to do.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub token: Token,
    pub check: CheckId,
    pub seed: Seed,
    pub limits: Limits,
    pub variation: Variation,
    pub announce: Announce,
}

/// How often a worker names the input that it is trying.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Announce {
    /// Enough to name an input that never ends.
    NowAndThen,
    /// Enough to name one that kills the process, but slow: a check may try thousands.
    EachTime,
}

/// What a worker says.
#[derive(Serialize, Deserialize)]
pub enum Message {
    Trying(Trial),
    OutOfTime,
    Judged(Box<Judgement>),
}

impl Token {
    pub fn random() -> Self {
        Self([0, 1].map(|half| RandomState::new().hash_one(half)))
    }
}

impl Job {
    pub fn send(&self, mut line: &File, message: &Message) -> io::Result<()> {
        let json = serde_json::to_string(&(self.token, &self.check, message))?;
        line.write_all(format!("\n{json}\n").as_bytes())
    }

    /// The messages about this job, until the worker closes the line.
    pub fn receive(self, line: impl Read) -> impl Iterator<Item = Message> {
        let mut line = BufReader::new(line);
        let lines = std::iter::from_fn(move || {
            let mut bytes = Vec::new();
            let length = line.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
            (length > 0).then_some(bytes)
        });
        lines
            .filter_map(|bytes| serde_json::from_slice::<(Token, CheckId, Message)>(&bytes).ok())
            .filter(move |(token, check, _)| *token == self.token && *check == self.check)
            .map(|(_, _, message)| message)
    }
}

#[cfg(unix)]
mod system {
    use std::net::Shutdown;
    use std::os::fd::{AsFd, OwnedFd};
    use std::os::unix::net::UnixStream;
    use std::process::Command;

    use super::*;

    pub fn connect(worker: &mut Command, job: &Job) -> io::Result<UnixStream> {
        let (mut ours, theirs) = UnixStream::pair()?;
        ours.write_all(&serde_json::to_vec(job)?)?;
        ours.shutdown(Shutdown::Write)?;
        worker.stdin(OwnedFd::from(theirs));
        Ok(ours)
    }

    pub fn accept() -> io::Result<(Job, File)> {
        let line = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        Ok((serde_json::from_reader(BufReader::new(&line))?, line))
    }
}

/// A pipe runs one way, so here the job is an argument and the token is no secret.
#[cfg(windows)]
mod system {
    use std::os::windows::io::AsHandle;
    use std::process::Command;

    use super::*;

    pub fn connect(worker: &mut Command, job: &Job) -> io::Result<io::PipeReader> {
        let (ours, theirs) = io::pipe()?;
        worker.arg(serde_json::to_string(job)?).stdin(theirs);
        Ok(ours)
    }

    pub fn accept() -> io::Result<(Job, File)> {
        let job = serde_json::from_str(&std::env::args().nth(2).unwrap_or_default())?;
        Ok((job, io::stdin().as_handle().try_clone_to_owned()?.into()))
    }
}
