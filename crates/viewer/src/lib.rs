//! Plays a recorded recursion back, knowing nothing of its topic.
//!
//! A [`Story`] is a recording arranged for showing, and a [`Moment`] is one point in it.
//! The script in `page/` draws a story in a browser.

mod label;
mod moment;
mod page;
mod puzzle;
mod story;
#[cfg(feature = "animate")]
mod terminal;
mod weave;

pub use moment::Moment;
pub use page::page;
pub use puzzle::{Grid, Puzzle};
pub use story::{Beat, Kind, Node, Story};
#[cfg(feature = "animate")]
pub use terminal::animate;
pub use weave::weave;

/// How many calls, returns and steps are shown. A longer run is cut off, and says so.
pub const STEP_LIMIT: usize = 25_000;
