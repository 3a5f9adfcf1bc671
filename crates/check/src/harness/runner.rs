//! Starts a worker for a check, and makes sense of however it ends.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use trace::probe::{Experiment, Findings};

use super::channel::{self, Announce, Job, Message, Token};
use super::supervise::{Bounds, Cancel, Ending, Finished, supervise};
use super::{CheckId, Limits, Miss, Pace, Seed, worker};
use crate::diagnosis::{
    EARLY_EXIT, ENDLESS_ALLOCATION, ENDLESS_LOOP, ENDLESS_PRINTING, EXCUSED, EXPONENTIAL,
    NO_RECURSION, STACK_OVERFLOW,
};
use crate::judge::run::Judgement;
use crate::judge::trial::{Shape, Variation};
use crate::{Failure, Questions, Trial};

/// The verdict on one check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub check: CheckId,
    /// `None` is a pass.
    pub failure: Option<Failure>,
    /// What the student's code printed, with the middle cut out if long.
    pub printed: String,
    pub timed_out: bool,
    pub shape: Shape,
    pub findings: Findings,
}

/// A last change to a command before it starts. The grader confines it here.
pub type Prepare<'a> = &'a (dyn Fn(&mut Command) -> io::Result<()> + Sync);

/// Runs the checks of one compiled topic.
#[derive(Clone)]
pub struct Runner<'a> {
    pub program: &'a Path,
    pub seed: Seed,
    pub limits: Limits,
    pub variation: Variation,
    pub pace: Pace,
    pub prepare: Prepare<'a>,
    pub cancel: Cancel,
    /// Whether a changed run is known to be [harmless](crate::harmless). If not, none is made.
    pub may_experiment: bool,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Path) -> Self {
        let (seed, limits, variation, pace, cancel, may_experiment) = Default::default();
        let prepare = &|_: &mut Command| Ok(());
        Self { program, seed, limits, variation, pace, prepare, cancel, may_experiment }
    }

    /// The same runner, for runs that give no verdict.
    pub fn varied(&self, variation: Variation) -> Self {
        Self { variation, ..self.clone() }
    }

    /// Every check in the program. None of the student's code runs.
    pub fn list(&self) -> io::Result<Vec<CheckId>> {
        let mut command = self.command("--list")?;
        command.stdin(Stdio::null());
        let bounds = Bounds { kept_bytes: self.limits.output_bytes, ..self.bounds() };
        let Finished { ending, output, .. } = supervise(command, bounds, &self.cancel)?;
        if !matches!(ending, Ending::Exited(status) if status.success()) {
            return Err(io::Error::other(format!("the checks could not be listed: {output}")));
        }
        let names = output.lines().filter_map(|line| line.strip_suffix(": test"));
        Ok(names.map(|name| CheckId(name.into())).collect())
    }

    /// Runs one check. An error is the harness's own trouble, never the student's.
    pub fn run(&self, check: &CheckId) -> io::Result<Outcome> {
        if self.variation.experiment.changes_the_run() && !self.may_experiment {
            return Err(io::Error::other("a changed run of this code could do harm"));
        }
        self.attempt(check, Announce::NowAndThen)
    }

    /// The three questions, for a failure on a call of a function that has a table.
    pub fn questions(&self, Miss { case, failure, .. }: &Miss) -> io::Result<Option<Questions>> {
        let is_slow = [ENDLESS_LOOP, ENDLESS_PRINTING, EXPONENTIAL].contains(&failure.diagnosis);
        let is_loop = failure.diagnosis.name == NO_RECURSION.name;
        let function = failure.input.split(['(', ' ']).next().unwrap_or_default();
        if !failure.watchable || is_slow || is_loop || !self.may_experiment {
            return Ok(None);
        }
        let experiment = Experiment { trusted: Some(function.into()), ..Experiment::default() };
        let limits = Limits { cpu: self.limits.cpu / 3, ..self.limits };
        let runner = self.varied(Variation { experiment, ..Variation::default() });
        Ok(Self { limits, ..runner }.run(case)?.failure.and_then(|it| it.questions))
    }

    fn attempt(&self, check: &CheckId, announce: Announce) -> io::Result<Outcome> {
        let Self { seed, limits, variation, .. } = self.clone();
        let token = Token::random();
        let job = Job { token, check: check.clone(), seed, limits, variation, announce };
        let mut command = self.command(worker::FLAG)?;
        let line = channel::connect(&mut command, &job)?;
        let listener = thread::spawn(move || last_words(job.receive(line)));
        let Finished { ending, output, was_printing } =
            supervise(command, self.bounds(), &self.cancel)?;
        let (trial, verdict) = listener.join().expect("listening does not panic");

        let is_late = ending == Ending::TimedOut;
        let Some(trial) = trial else {
            let kind = if is_late { ErrorKind::TimedOut } else { ErrorKind::Other };
            let reason = format!("{check} never started ({ending:?}): {output}");
            return Err(io::Error::new(kind, reason));
        };
        let timed_out = is_late || matches!(verdict, Some(Message::OutOfTime));
        let (printed, runtime_error) = split_off_runtime_error(&output);
        let failed = |it| Judgement { failure: Some(trial.sign(it)), ..Judgement::default() };
        let Judgement { failure, shape, findings } = match verdict {
            Some(Message::Judged(judgement)) => *judgement,
            _ if is_late => failed(out_of_time(&trial, limits.wall, was_printing)),
            _ if timed_out => failed(out_of_time(&trial, limits.cpu, was_printing)),
            // It died, and only a second run can tell on which input.
            _ if announce == Announce::NowAndThen => {
                return self.attempt(check, Announce::EachTime);
            }
            _ => failed(died(&trial, limits, ending, runtime_error)),
        };
        let failure = failure.filter(|it| it.diagnosis != EXCUSED);
        let (check, timed_out) = (check.clone(), timed_out && failure.is_some());
        Ok(Outcome { check, failure, printed: printed.into(), timed_out, shape, findings })
    }

    fn command(&self, flag: &str) -> io::Result<Command> {
        let mut command = Command::new(self.program);
        (self.prepare)(command.arg(flag))?;
        command.env("RUST_BACKTRACE", "0");
        Ok(command)
    }

    fn bounds(&self) -> Bounds {
        let Limits { wall, output_bytes, .. } = self.limits;
        let kept_bytes = if self.pace == Pace::Echoing { output_bytes } else { 1024 };
        Bounds { wall, output_bytes, kept_bytes }
    }
}

fn out_of_time(trial: &Trial, limit: Duration, was_printing: bool) -> Failure {
    let slow = trial.if_slow.clone().unwrap_or(ENDLESS_LOOP);
    let diagnosis = if was_printing && slow != EXCUSED { ENDLESS_PRINTING } else { slow };
    Failure::new(diagnosis).got(format!("no answer after {limit:?}"))
}

fn died(trial: &Trial, limits: Limits, ending: Ending, error: Option<RuntimeError>) -> Failure {
    let mebibytes = |bytes: usize| format!("more than {} MiB", bytes >> 20);
    let Ending::Exited(status) = ending else {
        return Failure::new(ENDLESS_PRINTING).got(mebibytes(limits.output_bytes) + " printed");
    };
    let deep = Failure::new(trial.if_deep.clone().unwrap_or(STACK_OVERFLOW));
    let large = Failure::new(trial.if_slow.clone().unwrap_or(ENDLESS_ALLOCATION));
    match error {
        Some(RuntimeError::StackOverflow) => deep.got("a stack overflow"),
        Some(RuntimeError::OutOfMemory) => large.got(mebibytes(limits.memory_bytes) + " in use"),
        None => Failure::new(EARLY_EXIT).got(status),
    }
}

/// The last trial announced, and the verdict if there was one.
fn last_words(messages: impl Iterator<Item = Message>) -> (Option<Trial>, Option<Message>) {
    let mut latest = None;
    for message in messages {
        match message {
            Message::Trying(trial) => latest = Some(trial),
            verdict => return (latest, Some(verdict)),
        }
    }
    (latest, None)
}

enum RuntimeError {
    StackOverflow,
    OutOfMemory,
}

/// Rust's runtime prints these two and aborts; there is no other way to hear of them.
fn split_off_runtime_error(output: &str) -> (&str, Option<RuntimeError>) {
    if output.contains("has overflowed its stack")
        && let Some((printed, _)) = output.rsplit_once("\nthread '")
    {
        (printed, Some(RuntimeError::StackOverflow))
    } else if let Some((printed, _)) = output.rsplit_once("memory allocation of ") {
        (printed, Some(RuntimeError::OutOfMemory))
    } else {
        (output, None)
    }
}
