//! Compiles stage files against the checks, in a scratch folder.
//!
//! It calls rustc directly, so that the student's code compiles apart from the checks,
//! and a changed copy can stand in for any file.

mod blame;
mod builder;
mod changes;
mod interface;
mod link;
mod make;
mod messages;
mod salvage;
mod toolchain;

pub use blame::CHANGED;
pub use builder::{Builder, Built, Checks, Compiling, Confine, Goal, crate_name};
pub use messages::Message;
pub use salvage::changed_line;
pub use toolchain::Toolchain;
