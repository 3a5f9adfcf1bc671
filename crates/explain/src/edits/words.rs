//! The names that an edit may bring in: those that the file uses, or its task mentions.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::visit::Visit;

use syllabus::code::bytes;

/// Names that are easily taken for one another.
const ALIKE: [&[&str]; 21] = [
    &["+", "-", "*", "/", "%"],
    &["+=", "-=", "*=", "="],
    &["<", "<=", ">", ">=", "==", "!="],
    &["&&", "||"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["MIN", "MAX"],
    &["any", "all"],
    &["first", "last"],
    &["split_first", "split_last"],
    &["first_mut", "last_mut"],
    &["find", "rfind"],
    &["next", "next_back", "last", "min", "max"],
    &["is_some", "is_none"],
    &["is_some_and", "is_none_or"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["min_by_key", "max_by_key"],
    &["sum", "product"],
    &["trim", "trim_end", "trim_start"],
    &["write", "writeln"],
];

#[derive(Default)]
pub struct Words<'a> {
    text: &'a str,
    /// Methods that take no argument, and those that take some.
    pub getters: BTreeSet<&'a str>,
    pub methods: BTreeSet<&'a str>,
    pub fields: BTreeSet<&'a str>,
    /// Variants and constants, each after what stands before its `::`.
    pub variants: BTreeSet<(&'a str, &'a str)>,
    /// The file's functions, with the names of their arguments.
    pub functions: Vec<(String, Vec<String>)>,
    /// The calls and assignments that stand between backticks.
    pub quoted: BTreeSet<&'a str>,
    /// Each constant's name, its bytes, and those of its value.
    pub constants: Vec<(String, Range<usize>, Range<usize>)>,
}

pub fn alike<'a>(name: &str) -> impl Iterator<Item = &'a str> {
    ALIKE.into_iter().filter(move |group| group.contains(&name)).flatten().copied()
}

pub fn is_in_name(letter: char) -> bool {
    letter == '_' || letter.is_alphanumeric()
}

pub fn is_expression(code: &str) -> bool {
    syn::parse_str::<syn::Expr>(code).is_ok()
}

/// Each name or number in a text.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_name(letter)).filter(|name| !name.is_empty())
}

/// Each name or number in a part of a text, after its bytes in the whole.
pub fn names_at(text: &str, part: Range<usize>) -> impl Iterator<Item = (Range<usize>, &str)> {
    names(&text[part]).map(move |name| {
        let start = name.as_ptr().addr() - text.as_ptr().addr();
        (start..start + name.len(), name)
    })
}

impl<'a> Words<'a> {
    /// Reads code and comments alike. A visit to the file's syntax then adds its items.
    pub fn of(text: &'a str) -> Self {
        let mut words = Self { text, ..Self::default() };
        for (place, name) in names_at(text, 0..text.len()) {
            let (before, after) = (&text[..place.start], &text[place.end..]);
            if before.ends_with('.') && !before.ends_with("..") {
                match after {
                    _ if after.starts_with("()") => words.getters.insert(name),
                    _ if after.starts_with('(') => words.methods.insert(name),
                    _ => words.fields.insert(name),
                };
            } else if name.starts_with(char::is_uppercase) {
                let path = before.strip_suffix("::").unwrap_or_default();
                let owner = path.rsplit(|letter| !is_in_name(letter)).next().unwrap_or_default();
                words.variants.insert((owner, name));
            }
        }
        let quoted = text.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
        let is_statement = |code: &&str| {
            code.starts_with(char::is_lowercase) && (code.ends_with(')') || code.contains(" = "))
        };
        let quoted = quoted.map(|code| code.trim_end_matches(';')).filter(is_statement);
        words.quoted = quoted.filter(|code| is_expression(code)).collect();
        words
    }

    /// The variants that could stand for `name`, which follows `owner::`.
    pub fn variants_beside(&self, owner: &str, name: &str) -> Vec<&'a str> {
        let is_owner = |it| it == owner || self.variants.contains(&(it, name));
        let beside = self.variants.iter().filter(|(it, _)| !it.is_empty() && is_owner(*it));
        beside.map(|(_, variant)| *variant).chain(alike(name)).collect()
    }
}

impl Visit<'_> for Words<'_> {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        let arguments = super::copies::arguments(self.text, signature);
        self.functions.push((signature.ident.to_string(), arguments));
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.fields.extend(field.ident.as_ref().map(|name| &self.text[bytes(name)]));
    }

    /// `use Spindle::{Left, Right}` says whose variants they are.
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        let owner = &self.text[bytes(&path.ident)];
        if owner.starts_with(char::is_uppercase) {
            let variants = names(&self.text[bytes(&path.tree)]);
            self.variants.extend(variants.map(|name| (owner, name)));
        }
        self.visit_use_tree(&path.tree);
    }

    fn visit_item_const(&mut self, item: &syn::ItemConst) {
        let whole = bytes(&item.const_token).start..bytes(item).end;
        self.constants.push((item.ident.to_string(), whole, bytes(&item.expr)));
    }
}
