//! Edits of what is printed, led by the first difference between the two texts.

use std::ops::Range;

use syn::Macro;

use super::edit::Kind::{Call, Text, Value};
use super::edit::Odds::{Likely, Possible};
use super::editor::Editor;
use super::words::{alike, is_in_name, names_at};
use syllabus::code::bytes;
use syllabus::code::scope::arguments;

impl Editor<'_> {
    pub(super) fn edit_macro(&mut self, call: &Macro) {
        let name = self.code(&call.path);
        let arguments = arguments(call);
        let format = arguments.iter().position(|it| self.code(it).starts_with('"'));
        self.edit_list(&arguments[format.map_or(0, |at| at + 1)..]);
        self.replace(Text, Likely, bytes(&call.path), alike(name));
        if name == "vec" {
            self.replace(Value, Possible, bytes(call), ["Vec::new()"]);
        }
        if let Some(ending) = name.strip_prefix("print") {
            let (start, formatter) = (bytes(call).start, self.function().arguments.last().cloned());
            let written = formatter.map(|formatter| format!("_ = write{ending}!({formatter}, "));
            self.replace(Call, Likely, start..start + name.len() + "!(".len(), written);
        }
    }

    /// `literal` has its quotes. A failure shows a text with the escapes that Rust's source has.
    pub(super) fn edit_text(&mut self, literal: Range<usize>) {
        let (text, code) = (self.text, &self.text[literal.clone()]);
        if code.starts_with('\'') {
            let pieces = text.match_indices('\'').filter_map(|(at, _)| text.get(at..at + 3));
            let others = pieces.filter(|it| it.ends_with('\'') && *it != "'''" && *it != "'\\'");
            self.replace(Text, Possible, literal.clone(), others);
        } else if !code.starts_with('"') {
            return;
        }
        let inside = literal.start + 1..literal.end - 1;
        let found = |part: &str| -> Vec<Range<usize>> {
            let starts = text[inside.clone()].match_indices(part).map(|(at, _)| inside.start + at);
            starts.map(|start| start..start + part.len()).collect()
        };
        for part in found(":?}") {
            self.replace(Text, Likely, part, ["}"]);
        }
        for part in found("}") {
            self.replace(Text, Possible, part, [":?}", ":.1}", ":.2}", ":02}", ":03}"]);
        }
        for (place, name) in names_at(text, inside.clone()) {
            if text[..place.start].ends_with('{') {
                self.replace(Text, Possible, place, self.variables_like(name));
            }
        }
        let is_gap = |gap: &Range<usize>| {
            let (before, after) = text.split_at(gap.start);
            let splits_name = before.ends_with(is_in_name) && after.starts_with(is_in_name);
            !before.ends_with(['{', '\\']) && !splits_name
        };
        for (got, expected) in differences(&self.failure.got, &self.failure.expected) {
            let odds = if got.is_empty() { Possible } else { Likely };
            for part in found(got).into_iter().filter(is_gap) {
                self.replace(Text, odds, part, [expected]);
            }
        }
    }
}

/// Guesses at what stands in `got` where the two first part, and what should.
fn differences<'t>(got: &'t str, expected: &'t str) -> Vec<(&'t str, &'t str)> {
    let (Some((_, got)), Some((_, expected))) = (got.split_once('"'), expected.split_once('"'))
    else {
        return vec![("\\n", ""), ("", "\\n")];
    };
    let shared = pieces(got).into_iter().zip(pieces(expected)).take_while(|(a, b)| a == b);
    let same: usize = shared.map(|(piece, _)| piece.len()).sum();
    let (got, expected) = (&got[same..], &expected[same..]);
    let start = |text: &'t str, count: usize| {
        &text[..pieces(text).iter().take(count).map(|it| it.len()).sum()]
    };
    let counts = [(1, 1), (0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1), (0, 3), (3, 3)];
    let guesses = counts.map(|(old, new)| (start(got, old), start(expected, new)));
    // The texts must go on alike after a guess.
    let fits =
        |(old, new): &(&str, &str)| start(&got[old.len()..], 1) == start(&expected[new.len()..], 1);
    guesses.into_iter().filter(fits).filter(|(_, new)| !new.contains(['"', '{', '}'])).collect()
}

/// A text's words, escapes and other characters.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '\\' => rest.chars().take(2).map(char::len_utf8).sum(),
            _ if is_in_name(first) => rest.find(|it| !is_in_name(it)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        pieces.push(&rest[..end]);
        rest = &rest[end..];
    }
    pieces
}
