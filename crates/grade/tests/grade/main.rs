//! The grader, tried as an instructor uses it. Each module is one subject.

#[cfg(target_os = "linux")]
mod agreement;
#[cfg(target_os = "linux")]
mod classroom;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod downloads;
mod gradebook;
#[cfg(target_os = "linux")]
mod gradescope;
mod hand;
mod intake;
mod packing;
#[cfg(target_os = "linux")]
mod policy;
#[cfg(target_os = "linux")]
mod questions;
mod released;
mod reports;
#[cfg(target_os = "linux")]
mod reruns;
#[cfg(target_os = "linux")]
mod term;
#[cfg(target_os = "linux")]
mod uploads;
#[cfg(target_os = "linux")]
mod verdicts;
