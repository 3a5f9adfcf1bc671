//! The one way in which a tool prints.

use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use anyhow::{Result, bail};

/// Why a line could not be printed. The command still finishes its work.
static UNSAID: OnceLock<io::Error> = OnceLock::new();

/// Prints a line, in colour where that is wanted.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => { $crate::say::line(&format!($($text)*)) };
}

pub fn line(text: &str) {
    _ = writeln!(anstream::stdout(), "{text}").map_err(|error| UNSAID.set(error));
}

/// An error if any line was lost. A reader such as `head` may leave when it has seen enough.
pub fn all_was_said() -> Result<()> {
    match UNSAID.get() {
        Some(error) if error.kind() != ErrorKind::BrokenPipe => bail!("cannot print: {error}"),
        _ => Ok(()),
    }
}

/// `1 stage`, `2 stages`.
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
