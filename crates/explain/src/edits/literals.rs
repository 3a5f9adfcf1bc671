//! Edits of what is written outright: numbers, variants, constants and patterns.

use std::ops::Range;

use syn::{Block, Lit, Pat};

use super::edit::Kind::Value;
use super::edit::Odds::{Likely, Possible, Remote};
use super::editor::Editor;
use super::words::names;
use syllabus::code::scope::Local;
use syllabus::code::{Splice, bytes, line_at, spliced};

impl Editor<'_> {
    pub(super) fn edit_pattern(&mut self, pattern: &Pat) {
        let start = bytes(pattern).start;
        let parts = names(self.code(pattern)).map(|(at, name)| start + at..start + at + name.len());
        let parts: Vec<Range<usize>> = parts.collect();
        let is_variable =
            |part: &Range<usize>| self.text[part.clone()].starts_with(char::is_lowercase);
        let (variables, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_variable);
        for part in others {
            match self.text[part.clone()].parse::<u64>() {
                Ok(number) => {
                    let wider = [
                        format!("{number} | {}", number.saturating_add(1)),
                        format!("0..={number}"),
                    ];
                    self.replace(Value, Likely, part, near(number).into_iter().chain(wider));
                }
                Err(_) => self.edit_variant(part),
            }
        }
        if !matches!(pattern, Pat::Guard(_)) {
            variables
                .windows(2)
                .for_each(|two| self.swap(Possible, two[0].clone(), two[1].clone()));
        }
    }

    /// A function gets its own version of a constant that it uses, with one part changed.
    pub(super) fn edit_constants(&mut self, body: &Block) {
        let (text, top) = (self.text, bytes(body).start + 1);
        for (name, whole, parts) in self.words.constants.clone() {
            if whole.start > top && whole.end < bytes(body).end
                || !names(self.code(body)).any(|(_, used)| used == name)
            {
                continue;
            }
            let inside = |part: &Range<usize>| part.start - whole.start..part.end - whole.start;
            for part in &parts {
                let others = text[part.clone()].parse().map_or(Vec::new(), near);
                for other in others {
                    let item = spliced(&text[whole.clone()], &[Splice::new(inside(part), other)]);
                    self.add(Value, Remote, part.start, vec![Splice::insert(top, item)]);
                }
            }
        }
    }

    pub(super) fn edit_literal(&mut self, literal: &Lit, scope: &[Local]) {
        let whole = bytes(literal);
        match literal {
            Lit::Int(number) => {
                let number = number.base10_parse().unwrap_or_default();
                self.replace(Value, Likely, whole.clone(), near(number));
                let far = [format!("(-{number})"), "(-1)".into(), "(-1000)".into(), "1000".into()];
                self.replace(Value, Remote, whole.clone(), far.into_iter().chain(["10".into()]));
                self.replace(Value, Possible, whole.clone(), self.variables_like("0", scope));
                self.replace(Value, Remote, whole, self.fields_in_use(literal));
            }
            Lit::Bool(_) => self.replace(Value, Likely, whole, ["true", "false"]),
            Lit::Str(_) | Lit::Char(_) => self.edit_text(whole, scope),
            _ => {}
        }
    }

    /// The last name of a path, if it is a variant's or a constant's.
    pub(super) fn edit_variant(&mut self, path: Range<usize>) {
        let (owner, name) =
            self.text[path.clone()].rsplit_once("::").unwrap_or(("", &self.text[path.clone()]));
        let owner = owner.rsplit("::").next().unwrap_or_default();
        if name.starts_with(char::is_uppercase) {
            let others = self.words.variants_beside(owner, name);
            self.replace(Value, Likely, path.end - name.len()..path.end, others);
        }
    }

    /// Each `a.b` and `a.b()` of the function that stands within 8 lines of `node`.
    fn fields_in_use(&self, node: &Lit) -> Vec<String> {
        let body = self.function().body.clone();
        let (code, line) = (&self.text[body.clone()], line_at(self.text, bytes(node).start));
        let all: Vec<(usize, &str)> = names(code).collect();
        let joined = all.windows(2).filter(|two| code[two[0].0 + two[0].1.len()..two[1].0] == *".");
        let joined =
            joined.filter(|two| line_at(self.text, body.start + two[0].0).abs_diff(line) < 9);
        let whole = joined.filter_map(|two| match &code[two[1].0 + two[1].1.len()..] {
            after if after.starts_with("()") => Some(format!("{}.{}()", two[0].1, two[1].1)),
            after if after.starts_with('(') => None,
            _ => Some(format!("{}.{}", two[0].1, two[1].1)),
        });
        whole.collect()
    }
}

fn near(number: u64) -> Vec<String> {
    [number.saturating_add(1), number.saturating_sub(1), 0, 1].map(|it| it.to_string()).into()
}
