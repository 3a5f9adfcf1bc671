//! The grader, tried as an instructor uses it. Each module is one subject.

#[cfg(target_os = "linux")]
mod downloads;
mod gradebook;
#[cfg(target_os = "linux")]
mod gradescope;
mod intake;
mod packing;
