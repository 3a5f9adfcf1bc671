//! The parts of the harness that need no topic.

mod harmless;
mod stub;
