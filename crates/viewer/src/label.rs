//! Short names for calls, so that a whole tree of them fits on a screen.

use std::collections::BTreeSet;

use trace::{Call, Event};

/// A label is cut off after this many characters.
const WIDEST: usize = 24;

/// Names the calls of one run by their arguments' values.
pub(crate) struct Labels<'a> {
    /// The first call, if all calls are of one function, whose name then goes without saying.
    only_function: Option<&'a Call>,
}

impl<'a> Labels<'a> {
    pub(crate) fn new(events: &'a [Event]) -> Self {
        let calls = || {
            events.iter().filter_map(|event| match event {
                Event::Call(call) => Some(call),
                _ => None,
            })
        };
        let functions: BTreeSet<&String> = calls().map(|call| &call.function).collect();
        let only_function =
            calls().next().filter(|first| functions.len() == 1 && !first.arguments.is_empty());
        Self { only_function }
    }

    /// How to read the labels, such as `solve(n, start, goal)`.
    pub(crate) fn signature(&self) -> Option<String> {
        let Call { function, arguments } = self.only_function?;
        let names: Vec<&str> = arguments.iter().map(|argument| &*argument.name).collect();
        Some(format!("{function}({})", names.join(", ")))
    }

    pub(crate) fn of(&self, call: &Call) -> String {
        let values: Vec<&str> = call.arguments.iter().map(|argument| &*argument.value).collect();
        let label = match self.only_function {
            Some(_) => values.join(" "),
            None => format!("{}({})", call.function, values.join(", ")),
        };
        shortened(&label, WIDEST)
    }
}

/// At most `width` characters, the last of them `…` if some were left out.
pub(crate) fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.into();
    }
    text.chars().take(width.saturating_sub(1)).chain(['…']).take(width).collect()
}
