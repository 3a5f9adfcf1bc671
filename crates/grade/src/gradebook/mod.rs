//! The instructor's own Canvas export or Moodle worksheet: what it tells, and a filled copy.

mod book;
mod canvas;
mod export;
mod matching;
mod moodle;
mod remark;
mod sheet;

pub use book::{Filled, Gradebook, Request, Score};
pub use remark::Remark;
