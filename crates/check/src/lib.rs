//! The test harness: one process a check, and failures that teach.
//!
//! A check says what it is [`trying`], calls the student's code, and compares:
//!
//! ```text
//! #[check]
//! fn counts_from_zero() {
//!     for (n, expected) in [(0, 1), (7, 1), (42, 2)] {
//!         check::trying(format!("digits({n})"));
//!         assert_eq!(digits(n), expected);
//!     }
//! }
//! ```
//!
//! That is pretty_assertions' `assert_eq!`; insta's `assert_snapshot!` and rstest's tables work
//! too. The first failure ends the check. It carries the input last named and the
//! calls made since, so a check climbs from its smallest input.
//!
//! The names at the top of this crate are for writing checks. [`harness`] runs
//! them, for `cargo test` and for the tools.

pub mod diagnosis;
mod failure;
pub mod harmless;
pub mod harness;
mod judge;
mod stages;
pub mod starter;
pub mod stub;
pub mod table;

pub use check_macro::check;
pub use diagnosis::Diagnosis;
pub use failure::{Failure, Questions, Suspect};
pub use fastrand::Rng;
pub use judge::compare::{same, same_text, transcript};
pub use judge::shape::{iterative, recursive};
pub use judge::trial::{Trial, calls, rng, then, trying};
pub use rstest::rstest;
pub use stages::{Stage, StageId, Topic};
pub use stub::STARTERS;

#[doc(hidden)]
pub use inventory;

/// Writes the `main` of a topic's `checks/main.rs`.
#[macro_export]
macro_rules! main {
    ($topic:literal) => {
        pub fn main() -> ::std::process::ExitCode {
            #[global_allocator]
            static ALLOCATOR: $crate::harness::Allocator =
                $crate::harness::Allocator::new(::std::alloc::System, usize::MAX);

            $crate::harness::main(&$crate::harness::Suite {
                topic: $topic,
                stages: include_str!("../stages.toml"),
                package: env!("CARGO_MANIFEST_DIR"),
                allocator: &ALLOCATOR,
            })
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! register {
    ($check:ident) => {
        $crate::inventory::submit! {
            $crate::harness::Registered {
                path: concat!(module_path!(), "::", stringify!($check)),
                line: line!(),
                run: $check,
            }
        }
    };
}
