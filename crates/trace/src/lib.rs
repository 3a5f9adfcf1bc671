//! Records a recursion: its calls, their results, and the steps between them.
//!
//! Put [`#[traced]`](traced) on a function. It does nothing until a check or a
//! program runs the function inside [`record`].
//!
//! ```
//! use trace::{Limits, traced};
//!
//! #[traced]
//! fn digits(n: u32) -> u32 {
//!     if n < 10 { 1 } else { 1 + digits(n / 10) }
//! }
//!
//! let (_, recording) = trace::record(Limits::default(), || digits(42));
//! assert_eq!(recording.tree().to_string(), "digits(n=42) → 2\n│ digits(n=4) → 1\n");
//! ```

mod frame;
#[doc(hidden)]
pub mod hooks;
mod keeper;
mod meter;
pub mod probe;
mod recorder;
mod recording;
mod scene;
mod stop;
pub mod text;
mod tree;
mod value;

pub use frame::Frame;
pub use keeper::{blame, recorded, scene, step};
pub use meter::{Limits, aside, counts};
pub use recorder::{record, restart};
pub use recording::{Argument, Call, Counts, Event, Recording, Visit};
pub use scene::{Change, Look, Scene, Step, StepKind, Tile};
pub use stop::{Panic, Place, Stop, halt};
pub use text::Readable;
pub use trace_macro::traced;
pub use tree::Tree;
