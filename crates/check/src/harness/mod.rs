//! Runs checks, each in a process of its own, and reports on them stage by stage.
//!
//! A topic's checks are one program with two roles. Started by `cargo test` it
//! is the self-check, and starts itself again as the worker for each check. The
//! tools start the same workers through a [`Runner`].

mod arguments;
mod channel;
mod id;
mod limits;
pub mod own_code;
mod parallel;
pub mod report;
mod result;
mod runner;
mod self_check;
mod suite;
mod supervise;
mod verdicts;
mod worker;

use std::env;
use std::process::ExitCode;

pub use id::{CheckId, Registered};
pub use limits::{Limits, MEMORY_BYTES, Pace, Seed};
pub use parallel::{cores, in_parallel};
pub use report::{explanation, plain, stage_line};
pub use result::{CheckResult, Fix, Miss, StageResult, StageResults, Status, Verdict, Work};
pub use runner::{Outcome, Prepare, Runner};
pub use suite::{Allocator, Suite};
pub(crate) use supervise::START_AGAIN;
pub use supervise::{Bounds, Cancel, Ending, Finished, supervise};

pub use crate::judge::trial::{Shape, Variation};

#[doc(hidden)]
#[expect(unsafe_code, reason = "insta reads its settings from the environment only")]
pub fn main(suite: &Suite) -> ExitCode {
    let checks = suite.course().join("crates").join(suite.topic).join("checks");
    // Point insta at the snapshots, and clear every setting that could pass or rewrite one.
    // SAFETY: this is the first thing that the program does, so no other thread is running.
    unsafe {
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().to_uppercase().starts_with("INSTA_") {
                env::remove_var(name);
            }
        }
        env::set_var("INSTA_UPDATE", "no");
        env::set_var("INSTA_FORCE_PASS", "0");
        env::set_var(crate::judge::compare::SNAPSHOTS, checks.join("snapshots"));
    }

    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.first() {
        Some(first) if first == worker::FLAG => worker::serve(suite),
        _ => self_check::run(suite, &arguments),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
