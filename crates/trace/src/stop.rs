//! The ways in which a recorded run can end early.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

use serde::{Deserialize, Serialize};

/// Why a run did not finish.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    TooDeep,
    TooManyCalls,
    Panicked(Panic),
    /// Whoever watched the steps called [`halt`].
    Halted,
}

/// A panic that was caught instead of printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Panic {
    pub message: String,
    pub place: Place,
}

/// A line of source code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// With `/` between folders on every system.
    pub file: String,
    pub line: u32,
}

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<Option<Panic>> = const { Cell::new(None) };
}

/// Ends the recorded run from inside, such as at the first illegal step.
pub fn halt() -> ! {
    Stop::Halted.throw()
}

impl Stop {
    #[cold]
    pub(crate) fn throw(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }

    pub(crate) fn catch<T>(run: impl FnOnce() -> T) -> Result<T, Stop> {
        install_hook();
        let outer = CATCHING.replace(true);
        let result = panic::catch_unwind(AssertUnwindSafe(run));
        CATCHING.set(outer);
        result.map_err(|payload| match payload.downcast::<Stop>() {
            Ok(stop) => *stop,
            Err(_) => CAUGHT.take().map_or(Stop::Halted, Stop::Panicked),
        })
    }
}

/// Only a panic hook is told where a panic happened.
fn install_hook() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if CATCHING.get() {
                CAUGHT.set(Panic::of(info));
            } else {
                print(info);
            }
        }));
    });
}

impl Panic {
    /// The latest panic of this run that was caught before it could end the run.
    pub fn caught() -> Option<Self> {
        CAUGHT.take()
    }

    fn of(info: &PanicHookInfo) -> Option<Self> {
        let (payload, location) = (info.payload(), info.location()?);
        let message = (payload.downcast_ref::<String>().cloned())
            .or_else(|| payload.downcast_ref::<&str>().map(ToString::to_string));
        let place = Place { file: location.file().replace('\\', "/"), line: location.line() };
        Some(Self { message: message.unwrap_or_default(), place })
    }

    /// Whether this is a `todo!()` or an `unimplemented!()`.
    pub fn is_todo(&self) -> bool {
        ["not yet implemented", "not implemented"].iter().any(|it| self.message.starts_with(it))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
