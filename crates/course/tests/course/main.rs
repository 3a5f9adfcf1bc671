//! The course as its users meet it: real handouts, real builds, real commands.
//!
//! Most tests end by comparing all that their commands printed with a snapshot. After a change
//! of wording, run them with `INSTA_UPDATE=always` and read the difference in `git diff`.
//! `.ci/update` has the journeys that must compile a handout's own `cargo course`.

mod authoring;
mod commands;
#[cfg(target_os = "linux")]
mod editor;
mod experiments;
mod handout;
mod problems;
mod quiz;
mod runaways;
mod sandbox;
mod self_check;
#[cfg(unix)]
mod toolchains;
mod update;
#[cfg(unix)]
mod watch;
#[cfg(target_os = "linux")]
mod writing;
