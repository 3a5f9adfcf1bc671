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

pub use page::DRAWING_STYLES;
pub use puzzle::picture::{Form, Layer, Picture, Rect, Redraw, Shape};
pub use run::{Culprit, Failure, Place, Run, Source};
pub use story::moment::Moment;
pub use story::parts::{Beat, Fault, Kind, Node, STEP_LIMIT, Stay, Story};
#[cfg(feature = "animate")]
pub use terminal::animate;
