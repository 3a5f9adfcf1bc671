//! What runs beside the student's code, in the check's own process.

pub mod compare;
mod explain;
mod runaway;
pub mod shape;
pub mod trial;
