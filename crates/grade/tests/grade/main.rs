//! The grader, tried as an instructor uses it. Each module is one subject.

mod gradebook;
mod intake;
mod packing;
