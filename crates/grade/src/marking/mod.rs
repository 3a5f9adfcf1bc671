//! Takes one submission at a time through the engine, confined. Marks hold no points.

mod marker;
mod scratch;

pub(crate) use marker::Marker;
pub(crate) use scratch::Scratch;
