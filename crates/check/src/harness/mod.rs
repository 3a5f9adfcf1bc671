//! Runs checks, each in a process of its own, and reports on them stage by stage.
//!
//! A topic's checks are one program with two roles. Started by `cargo test` it
//! is the self-check, and starts itself again as the worker for each check. The
//! tools start the same workers through a [`Runner`].

mod arguments;
mod channel;
mod id;
mod parallel;
pub mod report;
mod result;
mod runner;
mod self_check;
mod supervise;
mod verdicts;
mod worker;

use std::alloc::System;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use id::{CheckId, Registered};
pub use parallel::{cores, in_parallel};
pub use report::{explanation, plain, stage_line};
pub use result::{CheckResult, Mend, Miss, StageResult, StageResults, Status, Verdict, Work};
pub use runner::{Limits, Outcome, Pace, Prepare, Runner, Seed};
pub(crate) use supervise::START_AGAIN;
pub use supervise::{Bounds, Cancel, Ending, Finished, supervise};

pub use crate::judge::shape::Shape;
pub use crate::judge::trial::Variation;

/// An allocator that can be given a limit, on any system.
pub type Allocator = cap::Cap<System>;

#[doc(hidden)]
pub const fn allocator() -> Allocator {
    cap::Cap::new(System, usize::MAX)
}

/// What [`main!`](crate::main) knows about the topic being checked.
#[doc(hidden)]
pub struct Suite {
    pub topic: &'static str,
    pub stages: &'static str,
    /// `exercises/<topic>` or `solutions/<topic>`, as a full path.
    pub package: &'static str,
    pub allocator: &'static Allocator,
}

impl Suite {
    fn course(&self) -> PathBuf {
        Path::new(self.package).ancestors().nth(2).map(PathBuf::from).unwrap_or_default()
    }

    fn is_reference(&self) -> bool {
        Path::new(self.package).parent().is_some_and(|folder| folder.ends_with("solutions"))
    }
}

#[doc(hidden)]
#[expect(unsafe_code, reason = "the environment is set while there is one thread")]
pub fn main(suite: &Suite) -> ExitCode {
    let snapshots =
        suite.course().join("crates").join(suite.topic).join("checks").join("snapshots");
    // SAFETY: this is the first thing that the program does.
    unsafe { crate::judge::compare::use_snapshots_in(&snapshots) };

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.first() {
        Some(first) if first == worker::FLAG => worker::serve(suite),
        _ => self_check::run(suite, &arguments),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
