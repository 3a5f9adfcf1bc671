//! What `cargo course` and `cargo grade` share: the course's stages, and a way
//! to compile anyone's stage files against its checks. Nothing here knows a topic.

pub mod catalogue;
mod choice;
mod course;
mod messages;
mod sources;
pub mod stub;
mod toolkit;
mod workshop;

pub use check::{Stage, StageId, Topic};
pub use choice::Choice;
pub use course::{Course, STARTERS, read};
pub use sources::Sources;
pub use toolkit::Toolkit;
pub use workshop::{Built, Checks, Compiling, Confine, Workshop};
