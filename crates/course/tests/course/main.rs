//! The course as its users meet it: real handouts, real builds, real commands.

mod authoring;
mod commands;
mod handout;
mod journey;
mod runaways;
mod sandbox;
mod self_check;
mod update;
#[cfg(unix)]
mod watch;
