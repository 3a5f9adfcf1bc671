//! Edits of what is written outright: numbers, variants, constants and patterns.

use std::ops::Range;

use syn::{Block, Lit, Pat};

use super::edit::Kind::Value;
use super::edit::Odds::{Likely, Possible, Remote};
use super::editor::Editor;
use super::words::{names, names_at};
use syllabus::code::{Splice, bytes, line_at};

impl Editor<'_> {
    pub(super) fn edit_pattern(&mut self, pattern: &Pat) {
        let mut variables = Vec::new();
        for (place, name) in names_at(self.text, bytes(pattern)) {
            if name.starts_with(char::is_lowercase) {
                variables.push(place);
            } else if let Ok(number) = name.parse::<u64>() {
                let next = number.saturating_add(1);
                let wider = [format!("{number} | {next}"), format!("0..={number}")];
                self.replace(Value, Likely, place, near(number).into_iter().chain(wider));
            } else {
                self.edit_variant(place);
            }
        }
        if !matches!(pattern, Pat::Guard(_)) {
            for two in variables.windows(2) {
                self.swap(Possible, two[0].clone(), two[1].clone());
            }
        }
    }

    /// A function gets its own version of a constant that it uses, with one part changed.
    pub(super) fn edit_constants(&mut self, body: &Block) {
        let (text, top) = (self.text, bytes(body).start + 1);
        for (name, whole, value) in self.words.constants.clone() {
            let is_own = whole.start > top && whole.end < bytes(body).end;
            if is_own || !names(self.code(body)).any(|used| used == name) {
                continue;
            }
            for (part, word) in names_at(text, value) {
                let (before, after) = (&text[whole.start..part.start], &text[part.end..whole.end]);
                for other in word.parse().map_or(Vec::new(), near) {
                    let item = format!("{before}{other}{after}");
                    self.add(Value, Remote, part.start, vec![Splice::insert(top, item)]);
                }
            }
        }
    }

    pub(super) fn edit_literal(&mut self, literal: &Lit) {
        let whole = bytes(literal);
        match literal {
            Lit::Int(number) => {
                let number = number.base10_parse().unwrap_or_default();
                self.replace(Value, Likely, whole.clone(), near(number));
                let far = format!("(-{number}) (-1) (-1000) 1000 10 {number}0");
                self.replace(Value, Remote, whole.clone(), far.split(' '));
                self.replace(Value, Possible, whole.clone(), self.variables_like("0"));
                self.replace(Value, Remote, whole, self.fields_in_use(literal));
            }
            Lit::Bool(_) => self.replace(Value, Likely, whole, ["true", "false"]),
            Lit::Str(_) | Lit::Char(_) => self.edit_text(whole),
            _ => {}
        }
    }

    /// The last name of a path, if it is a variant's or a constant's.
    pub(super) fn edit_variant(&mut self, path: Range<usize>) {
        let code = &self.text[path.clone()];
        let (owner, name) = code.rsplit_once("::").unwrap_or(("", code));
        let owner = owner.rsplit("::").next().unwrap_or_default();
        if name.starts_with(char::is_uppercase) {
            let others = self.words.variants_beside(owner, name);
            self.replace(Value, Likely, path.end - name.len()..path.end, others);
        }
    }

    /// Each `a.b` and `a.b()` of the function that stands within 8 lines of `node`.
    fn fields_in_use(&self, node: &Lit) -> Vec<String> {
        let (text, line) = (self.text, line_at(self.text, bytes(node).start));
        let all = Vec::from_iter(names_at(text, self.function().body.clone()));
        let mut fields = Vec::new();
        for ((left, owner), (right, name)) in all.iter().zip(all.iter().skip(1)) {
            if &text[left.end..right.start] == "." && line_at(text, left.start).abs_diff(line) < 9 {
                match &text[right.end..] {
                    after if after.starts_with("()") => fields.push(format!("{owner}.{name}()")),
                    after if after.starts_with('(') => {}
                    _ => fields.push(format!("{owner}.{name}")),
                }
            }
        }
        fields
    }
}

fn near(number: u64) -> Vec<String> {
    [number.saturating_add(1), number.saturating_sub(1), 0, 1].map(|it| it.to_string()).into()
}
