//! What `#[traced]` expands to. Nothing here is meant to be called directly.
//!
//! The hooks take `&dyn Fn`, or each traced function would compile its own copy of the recorder.

use std::fmt::{self, Debug, Write};

pub use crate::recorder::{enter, is_keeping, leave};
use crate::{Argument, Call, Event, recorder};

/// A value is cut off after this many bytes.
const WIDTH: usize = 48;

pub fn keep_call(function: &str, arguments: &dyn Fn() -> Vec<(&'static str, Option<String>)>) {
    recorder::keep(|| call(function, arguments()));
}

pub fn keep_return(result: &dyn Fn() -> Option<String>) {
    recorder::keep(|| Event::Return(result().filter(|text| text != "()")));
}

/// Calls a body as `FnOnce`, so that it may return what it borrows.
#[inline(always)]
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

fn call(function: &str, arguments: Vec<(&str, Option<String>)>) -> Event {
    let arguments = (arguments.into_iter())
        .filter_map(|(name, value)| Some(Argument { name: name.into(), value: value? }))
        .collect();
    Event::Call(Call { function: function.into(), arguments })
}

/// `Some` text for a value whose type is `Debug`, and `None` for any other.
///
/// Method lookup tries `Value` before `&Value`, so [`Shown`] wins where it applies.
#[doc(hidden)]
#[macro_export]
macro_rules! show {
    ($value:expr) => {{
        #[allow(unused_imports)]
        use $crate::hooks::{Hidden as _, Shown as _};
        (&$crate::hooks::Value(&$value)).show()
    }};
}

pub struct Value<'a, T>(pub &'a T);

pub trait Shown {
    fn show(&self) -> Option<String>;
}

impl<T: Debug> Shown for Value<'_, T> {
    fn show(&self) -> Option<String> {
        Some(brief(self.0))
    }
}

pub trait Hidden {
    fn show(&self) -> Option<String> {
        None
    }
}

impl<T> Hidden for &Value<'_, T> {}

fn brief(value: &dyn Debug) -> String {
    let mut text = Brief(String::new());
    if write!(text, "{value:?}").is_err() {
        text.0.push('…');
    }
    text.0
}

/// Refuses text past [`WIDTH`], so a large value costs no more than a small one.
struct Brief(String);

impl Write for Brief {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if self.0.len() >= WIDTH {
                return Err(fmt::Error);
            }
            self.0.push(character);
        }
        Ok(())
    }
}
