//! What `#[traced]` and the tools' probes expand to. Nothing here is meant to be called directly.
//!
//! The hooks take `&dyn Fn`, or each traced function would compile its own copy of the recorder.
//!
//! A macro here does what its type allows, and otherwise gives `None`. Method lookup takes away
//! one `&` at a time, so of the `impl`s that apply, the one with the most `&`s is used.

use std::fmt::Debug;
use std::marker::PhantomData;

pub use trace_macro::probed;

pub use crate::keeper::{keep_call, keep_local, keep_return, keep_shadowed};
pub use crate::meter::is_watching;
pub use crate::probe::{edit, is_hollow, tick, visit};
pub use crate::recorder::{Entry, enter, leave};
use crate::value::brief;
use crate::{Readable, probe, text};

/// Calls a body as `FnOnce`, so that it may return what it borrows.
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// Adds a local variable to the latest visit.
#[doc(hidden)]
#[macro_export]
macro_rules! local {
    ($name:ident) => {
        if $crate::hooks::is_watching() {
            $crate::hooks::keep_local(stringify!($name), &|| $crate::show!($name));
        }
    };
}

/// `Some` empty answer, such as 0 or `Ok(())`, if this call is to be skipped and its type has one.
#[doc(hidden)]
#[macro_export]
macro_rules! hollow {
    ($function:literal, $result:ty) => {{
        use $crate::hooks::Empty as _;
        match $crate::hooks::is_hollow($function) {
            true => (&&&$crate::hooks::Type::<$result>(::std::marker::PhantomData)).nothing(),
            false => ::std::option::Option::None,
        }
    }};
}

/// `Some` right answer, if this call is to be trusted and not made.
#[doc(hidden)]
#[macro_export]
macro_rules! trusted {
    ($function:literal, $result:ty) => {{
        use $crate::hooks::Trusted as _;
        (&&$crate::hooks::Type::<$result>(::std::marker::PhantomData)).trusted($function)
    }};
}

/// Stands for a call that is never made: an empty value of its type or, with none, a panic.
/// For a `bool` it is `false` as written, and `true` in any edit.
#[doc(hidden)]
#[macro_export]
macro_rules! empty {
    ($value:expr) => {{
        use $crate::hooks::Empty as _;
        let unmade = if false { Some($value) } else { None };
        (&&&&$crate::hooks::type_of(&unmade)).nothing().expect("this call was taken out")
    }};
}

/// Stands for an assertion, which then cannot fail.
#[doc(hidden)]
#[macro_export]
macro_rules! unchecked {
    ($($value:expr),* $(,)?) => {{ $(_ = &$value;)* }};
}

/// `Some` text for a value whose type is `Debug`, and `None` for any other.
#[doc(hidden)]
#[macro_export]
macro_rules! show {
    ($value:expr) => {{
        use $crate::hooks::Shown as _;
        (&&$crate::hooks::Value(&$value)).show()
    }};
}

pub struct Value<'a, T: ?Sized>(pub &'a T);

pub struct Type<T>(pub PhantomData<T>);

pub fn type_of<T>(_: &Option<T>) -> Type<T> {
    Type(PhantomData)
}

pub trait Empty<T> {
    fn nothing(&self) -> Option<T> {
        None
    }
}

impl<T> Empty<T> for Type<T> {}

impl<T: Default> Empty<T> for &Type<T> {
    fn nothing(&self) -> Option<T> {
        Some(T::default())
    }
}

impl<T: Default, E> Empty<Result<T, E>> for &&Type<Result<T, E>> {
    fn nothing(&self) -> Option<Result<T, E>> {
        Some(Ok(T::default()))
    }
}

impl Empty<bool> for &&&Type<bool> {
    fn nothing(&self) -> Option<bool> {
        Some(edit() != 0)
    }
}

pub trait Trusted<T> {
    fn trusted(&self, _function: &str) -> Option<T> {
        None
    }
}

impl<T> Trusted<T> for Type<T> {}

impl<T: Readable> Trusted<T> for &Type<T> {
    fn trusted(&self, function: &str) -> Option<T> {
        text::read(&probe::trusted(function)?)
    }
}

pub trait Shown {
    fn show(&self) -> Option<String> {
        None
    }
}

impl<T: ?Sized> Shown for Value<'_, T> {}

impl<T: Debug> Shown for &Value<'_, T> {
    fn show(&self) -> Option<String> {
        Some(brief(self.0))
    }
}
