//! The instructor's tool: turns a class's submissions into grades that can be defended.
//!
//! [`intake`] finds each student's sources, and `marking` has them judged, confined. The crate
//! `marks` turns verdicts and people's decisions into grades, and [`Results`] stores them.
//! A `run` takes a class through all of this, and only then has the failures explained.

mod admit;
pub mod assignment;
pub mod cli;
mod confine;
mod desk;
pub mod gradebook;
pub mod gradescope;
pub mod hand;
mod handback;
pub mod intake;
mod marking;
mod merge;
mod policy_copy;
mod publish;
mod questions;
pub mod report;
mod results;
mod run;
mod sample;
mod shard;
mod similarity;
mod summary;
mod terminal;

pub use results::Results;
pub use shard::Shard;
pub use summary::{Plan, Summary};
