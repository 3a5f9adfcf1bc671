//! The instructor's tool: turns a class's submissions into grades that can be defended.
//!
//! [`intake`] finds each student's sources, and `marking` says which checks they pass, under
//! a [`Confinement`]. The [`Policy`] and the instructor's [`hand`] marks turn those marks into
//! a [`Grade`], and [`Results`] stores both, with the reports. A [`Run`] takes a class through
//! all of this, and [`gradebook`] and [`handback`] write the files to upload.

mod assignment;
mod case;
pub mod cli;
mod confine;
mod disk;
mod grade;
pub mod gradebook;
pub mod gradescope;
pub mod hand;
pub mod handback;
pub mod intake;
mod marking;
mod points;
mod policy;
mod questions;
pub mod report;
mod results;
mod run;
mod sample;
mod shard;
pub mod similarity;

pub use assignment::{Assignment, Digest, Task};
pub use case::{Case, Change, History};
pub use confine::Confinement;
pub use grade::{Grade, Progress, StageGrade, Status, without_markers};
pub use points::Points;
pub use policy::{Override, Policy};
pub use results::{Plan, Record, Results, Summary};
pub use run::Run;
pub use shard::Shard;
