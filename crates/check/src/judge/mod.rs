//! What runs beside the student's code, in the check's own process.

pub mod compare;
mod explain;
mod facts;
pub mod run;
pub mod shape;
pub mod trial;
