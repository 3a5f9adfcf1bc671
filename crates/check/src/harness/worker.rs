//! The process that runs one check.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;

use super::channel::{self, Announce, Job, Message};
use super::{CheckId, Registered, Seed, Suite};
use crate::judge::run::{Judgement, judge};
use crate::judge::trial::{STACK_BYTES, Setting, Variation};
use crate::table::questions;
use crate::{Failure, StageId, Trial};

/// The argument that makes a program of checks a worker.
pub const FLAG: &str = "--worker";

/// Runs the job waiting on the channel, and watches its time from this thread.
pub fn serve(suite: &Suite) -> io::Result<ExitCode> {
    let (job, line) = channel::accept()?;
    let Job { check, seed, limits, variation, announce: how_often, .. } = job.clone();
    let send = Arc::new(move |message| job.send(&line, &message));
    send(Message::Trying(Trial::default()))?;
    let unannounced = Arc::new(Mutex::new(None));
    let (send_now, send_later) = (Arc::clone(&send), Arc::clone(&unannounced));
    let announce = Box::new(move |trial: &Trial| match how_often {
        Announce::EachTime => _ = send_now(Message::Trying(trial.clone())),
        Announce::NowAndThen => _ = send_later.lock().map(|mut it| *it = Some(trial.clone())),
    });

    _ = suite.allocator.set_limit(limits.memory_bytes);
    let started = ProcessTime::try_now()?;
    let verdict = start(suite, &check, seed, variation, announce)?;
    let message = loop {
        match verdict.recv_timeout(Duration::from_millis(20)) {
            Ok(judgement) => break Message::Judged(Box::new(judgement)),
            Err(RecvTimeoutError::Disconnected) => return Ok(ExitCode::FAILURE),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Some(trial) = unannounced.lock().ok().and_then(|mut trial| trial.take()) {
            send(Message::Trying(trial))?;
        }
        if started.try_elapsed()? > limits.cpu {
            break Message::OutOfTime;
        }
    };
    if !matches!(message, Message::OutOfTime) {
        _ = io::stdout().flush();
    }
    send(message)?;
    Ok(ExitCode::SUCCESS)
}

/// Runs a check in this process with no limit on time or memory, for a debugger.
pub fn in_process(suite: &Suite, check: &CheckId) -> io::Result<Option<Failure>> {
    let verdict = start(suite, check, Seed::default(), Variation::default(), Box::new(|_| {}))?;
    Ok(verdict.recv().map_err(io::Error::other)?.failure)
}

fn start(
    suite: &Suite,
    check: &CheckId,
    seed: Seed,
    variation: Variation,
    announce: Box<dyn Fn(&Trial) + Send>,
) -> io::Result<Receiver<Judgement>> {
    let found = Registered::find(check);
    let run = found.ok_or_else(|| io::Error::other(format!("no check is called {check}")))?;
    let run = if variation.experiment.trusted.is_some() { questions::ask } else { run };
    let stage = StageId { topic: suite.topic.into(), name: check.stage().into() };
    let setting = Setting { stage, seed: seed.of(check), variation, announce };

    let (sender, verdict) = mpsc::channel();
    let thread = thread::Builder::new().name("check".into()).stack_size(STACK_BYTES);
    thread.spawn(move || sender.send(judge(run, setting)).is_ok())?;
    Ok(verdict)
}
