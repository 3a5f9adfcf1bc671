//! Values as text, cut off so that a large value costs little more than a small one.

use std::cell::Cell;
use std::fmt::{self, Debug, Write};

/// A value is cut off after this many bytes, in a check and in a terminal.
const WIDTH: usize = 48;

/// For a page, a value may take this many bytes more, until all together have taken the second.
const MOST_EXTRA: usize = 2_000 - WIDTH;
const EXTRA_IN_ALL: usize = 8 << 20;

thread_local! {
    static EXTRA_LEFT: Cell<usize> = const { Cell::new(0) };
}

pub(crate) fn begin_run(is_for_page: bool) {
    EXTRA_LEFT.set(if is_for_page { EXTRA_IN_ALL } else { 0 });
}

/// A value as the recording keeps it.
pub(crate) fn brief(value: &dyn Debug) -> String {
    let text = cut(value, WIDTH + EXTRA_LEFT.get().min(MOST_EXTRA));
    EXTRA_LEFT.set(EXTRA_LEFT.get().saturating_sub(text.len().saturating_sub(WIDTH)));
    text
}

/// A recorded value as a terminal shows it.
pub(crate) fn short(text: &str) -> String {
    cut(&format_args!("{text}"), WIDTH)
}

fn cut(value: &dyn Debug, width: usize) -> String {
    let mut brief = Brief { text: String::new(), width };
    if write!(brief, "{value:?}").is_err() {
        brief.text.push('…');
    }
    brief.text
}

/// Refuses text past its width, which ends the work of formatting.
struct Brief {
    text: String,
    width: usize,
}

impl Write for Brief {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if self.text.len() >= self.width {
                return Err(fmt::Error);
            }
            self.text.push(character);
        }
        Ok(())
    }
}
