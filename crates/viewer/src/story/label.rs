//! Short names for calls, so that a whole tree of them fits on a screen.

use std::collections::BTreeSet;

use trace::{Call, Event};

/// A label is cut off after this many characters.
const WIDEST: usize = 24;

/// Names the calls of one run by their arguments' values.
pub(crate) struct Labels<'a> {
    /// The first call, if all calls are of one function, whose name is then left out.
    only_function: Option<&'a Call>,
    /// Whether values such as `Left` and `Right` can be told apart by their first letters.
    initials: bool,
}

impl<'a> Labels<'a> {
    pub(crate) fn new(events: &'a [Event]) -> Self {
        let calls = events.iter().filter_map(|event| match event {
            Event::Call(call) => Some(call),
            _ => None,
        });
        let functions: BTreeSet<String> = calls.clone().map(signature).collect();
        let first = calls.clone().next();
        let only_function = first.filter(|it| functions.len() == 1 && !it.arguments.is_empty());
        let values = calls.flat_map(|call| &call.arguments).map(|argument| &*argument.value);
        let names: BTreeSet<&str> = values.filter(|value| is_name(value)).collect();
        let initials: BTreeSet<&str> = names.iter().map(|name| &name[..1]).collect();
        Self { only_function, initials: names.len() > 2 && initials.len() == names.len() }
    }

    /// How to read the labels, such as `solve(n, start, goal)`.
    pub(crate) fn signature(&self) -> Option<String> {
        self.only_function.map(signature)
    }

    pub(crate) fn of(&self, call: &Call) -> String {
        let brief = |value| if self.initials && is_name(value) { &value[..1] } else { value };
        let values: Vec<&str> = call.arguments.iter().map(|it| brief(&it.value)).collect();
        let label = match self.only_function {
            Some(_) if values.iter().any(|value| value.contains(' ')) => values.join(", "),
            Some(_) => values.join(" "),
            None => format!("{}({})", call.function, values.join(", ")),
        };
        shortened(&label, WIDEST)
    }
}

fn signature(Call { function, arguments }: &Call) -> String {
    let names: Vec<&str> = arguments.iter().map(|argument| &*argument.name).collect();
    format!("{function}({})", names.join(", "))
}

/// Whether a value looks like a variant of an enum.
fn is_name(value: &str) -> bool {
    value.starts_with(|first: char| first.is_ascii_uppercase())
        && value.chars().all(char::is_alphabetic)
}

/// At most `width` characters, the last of them `…` if some were left out.
pub(crate) fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.into();
    }
    text.chars().take(width.saturating_sub(1)).chain(['…']).take(width).collect()
}
