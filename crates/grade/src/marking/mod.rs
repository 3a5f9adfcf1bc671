//! Takes one submission at a time through the engine, confined. Marks hold no points.

mod advising;
mod marker;
mod scratch;

pub(crate) use marker::{Cases, Marker};
pub(crate) use scratch::Scratch;
