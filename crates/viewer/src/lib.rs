//! Plays a recorded run back, knowing nothing of its topic.
//!
//! A [`Run`] is what there is to show, a [`Story`] is a run arranged for showing, and a
//! [`Moment`] is one point in a story. The script in `page/` plays a story in a browser.

mod page;
mod puzzle;
mod run;
mod story;
#[cfg(feature = "animate")]
mod terminal;

pub use page::{DRAWING_STYLES, page};
pub use puzzle::{Form, Layer, Picture, Rect, Redraw, Shape};
pub use run::{Culprit, Failure, Place, Run, Source};
pub use story::{Beat, Fault, Kind, Moment, Node, Stay, Story};
#[cfg(feature = "animate")]
pub use terminal::animate;

/// How many beats are told in full. The rest of a longer run is folded, and says so.
pub const STEP_LIMIT: usize = 25_000;
