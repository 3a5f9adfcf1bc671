//! The names that an edit may bring in: those that the file uses, or its task mentions.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::visit::Visit;

use syllabus::code::bytes;

/// Names that are easily taken for one another.
const ALIKE: [&[&str]; 23] = [
    &["+", "-", "*", "/", "%"],
    &["+=", "-=", "*=", "="],
    &["<", "<=", ">", ">=", "==", "!="],
    &["&&", "||"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["..", "..="],
    &["true", "false"],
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
pub struct Words {
    /// Methods that take no argument, and those that take some.
    pub getters: BTreeSet<String>,
    pub methods: BTreeSet<String>,
    pub fields: BTreeSet<String>,
    /// Variants and constants, each after what stands before its `::`.
    pub variants: BTreeSet<(String, String)>,
    /// The file's functions, with the names of their arguments.
    pub functions: Vec<(String, Vec<String>)>,
    /// The calls and assignments that stand between backticks.
    pub quoted: BTreeSet<String>,
    /// Each constant's name and bytes, and those of the numbers and variants in it.
    pub constants: Vec<(String, Range<usize>, Vec<Range<usize>>)>,
}

pub fn alike(name: &str) -> impl Iterator<Item = &'static str> {
    ALIKE.into_iter().filter(move |group| group.contains(&name)).flatten().copied()
}

pub fn is_in_name(letter: char) -> bool {
    letter == '_' || letter.is_alphanumeric()
}

/// Each name or number in a text, after the byte at which it starts.
pub fn names(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let names = text.split(|letter| !is_in_name(letter)).filter(|name| !name.is_empty());
    names.map(move |name| (name.as_ptr().addr() - text.as_ptr().addr(), name))
}

impl Words {
    /// Reads code and comments alike.
    pub fn of(text: &str) -> Self {
        let mut words = Self::default();
        for (at, name) in names(text) {
            let (before, after) = (&text[..at], &text[at + name.len()..]);
            if before.ends_with('.') && !before.ends_with("..") {
                match after {
                    _ if after.starts_with("()") => words.getters.insert(name.into()),
                    _ if after.starts_with('(') => words.methods.insert(name.into()),
                    _ => words.fields.insert(name.into()),
                };
            } else if name.starts_with(char::is_uppercase) {
                let owner =
                    before.strip_suffix("::").and_then(|it| it.rsplit(|c| !is_in_name(c)).next());
                words.variants.insert((owner.unwrap_or_default().into(), name.into()));
            }
        }
        let quoted = text.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
        let is_statement = |code: &&str| {
            code.starts_with(char::is_lowercase) && (code.ends_with(')') || code.contains(" = "))
        };
        let quoted = quoted.map(|code| code.trim_end_matches(';')).filter(is_statement);
        let quoted = quoted.filter(|code| syn::parse_str::<syn::Expr>(code).is_ok());
        words.quoted = quoted.map(String::from).collect();
        words
    }

    pub fn learn_items(&mut self, text: &str, file: &syn::File) {
        Learner { text, words: self }.visit_file(file);
    }

    /// The variants that could stand for `name`, which follows `owner::`.
    pub fn variants_beside(&self, owner: &str, name: &str) -> Vec<String> {
        let owners = self.variants.iter().filter(|(it, own)| own == name && !it.is_empty());
        let owners: Vec<&str> = owners.map(|it| it.0.as_str()).chain([owner]).collect();
        let beside = self.variants.iter().filter(|it| !it.0.is_empty() && owners.contains(&&*it.0));
        beside.map(|it| it.1.clone()).chain(alike(name).map(String::from)).collect()
    }
}

struct Learner<'a> {
    text: &'a str,
    words: &'a mut Words,
}

impl Visit<'_> for Learner<'_> {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        let arguments = super::copies::arguments(self.text, signature);
        self.words.functions.push((signature.ident.to_string(), arguments));
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.words.fields.extend(field.ident.as_ref().map(ToString::to_string));
    }

    /// `use Spindle::{Left, Right}` says whose variants they are.
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        let owner = path.ident.to_string();
        if owner.starts_with(char::is_uppercase) {
            let variants = names(&self.text[bytes(&path.tree)]);
            self.words.variants.extend(variants.map(|(_, name)| (owner.clone(), name.into())));
        }
        self.visit_use_tree(&path.tree);
    }

    fn visit_item_const(&mut self, item: &syn::ItemConst) {
        let value = bytes(&item.expr);
        let parts = names(&self.text[value.clone()]);
        let parts = parts.map(|(at, name)| value.start + at..value.start + at + name.len());
        let whole = bytes(&item.const_token).start..bytes(item).end;
        self.words.constants.push((item.ident.to_string(), whole, parts.collect()));
    }
}
