//! What of a student's files is compiled into the checks.
//!
//! The checks call a plain function by its name, so its body may change under them. All else that
//! they can reach is part of them: types, constants, `impl`s, and generic or inlined bodies.

use std::collections::BTreeSet;
use std::ops::Range;

use syllabus::code::{bytes, with_syntax};
use syllabus::stub::squeezed;
use syn::{Attribute, Block, FnArg, Generics, Ident, ImplItem, Item, Signature, Visibility};

/// What a free function and a function of an `impl` both have.
type Function<'a> = (&'a [Attribute], &'a Visibility, &'a Signature, &'a Block);

/// One item, or one function of an `impl`.
#[derive(Clone)]
pub struct Piece {
    /// It counts only if one of these is mentioned by something that counts. With none, always.
    names: Vec<String>,
    text: String,
}

/// `None` if they cannot be told apart: a macro could write an `impl` into any body.
pub fn pieces(text: &str) -> Option<Vec<Piece>> {
    let includes = ["include!", "include_", "[path"].iter().any(|it| squeezed(text).contains(it));
    if includes || says(text, "macro_rules") {
        return None;
    }
    with_syntax(text, |file| {
        let mut reader = Reader { text, pieces: Vec::new(), has_code: false };
        let settings = file.attrs.iter().filter(|it| !is_harmless(it));
        settings.for_each(|it| reader.add(None, &text[bytes(it)]));
        reader.items(&file.items);
        reader.pieces
    })
}

/// The texts of the pieces that can be reached from the names in `roots`, with their files.
pub fn reached<'a>(files: &'a [(String, Vec<Piece>)], roots: &'a str) -> Vec<(&'a str, &'a str)> {
    let (mut known, mut before): (BTreeSet<&str>, _) = (words(roots).collect(), None);
    loop {
        let is_known = |name: &String| known.contains(name.as_str());
        let counts = |it: &&Piece| it.names.is_empty() || it.names.iter().any(is_known);
        let mut reached = Vec::new();
        for (path, pieces) in files {
            reached.extend(pieces.iter().filter(counts).map(|it| (&**path, &*it.text)));
        }
        if before.replace(reached.len()) == Some(reached.len()) {
            return reached;
        }
        known.extend(reached.iter().flat_map(|(_, text)| words(text)));
    }
}

struct Reader<'a> {
    text: &'a str,
    pieces: Vec<Piece>,
    /// Whether the checks may compile in a body of this file's.
    has_code: bool,
}

impl Reader<'_> {
    fn add(&mut self, name: Option<&Ident>, text: &str) {
        let names = name.filter(|&it| it != "_").map(Ident::to_string);
        self.pieces.push(Piece { names: Vec::from_iter(names), text: text.into() });
    }

    /// Code is taken with its place, since a panic tells its line and column.
    fn add_code(&mut self, name: Option<&Ident>, range: Range<usize>) {
        let before = &self.text[..range.start];
        let line = before.matches('\n').count();
        let column = before.rsplit('\n').next().map(str::len);
        self.add(name, &format!("{line} {column:?} {}", &self.text[range]));
    }

    fn items(&mut self, items: &[Item]) {
        let mut imports = Vec::new();
        for item in items {
            let (whole, text) = (bytes(item), &self.text[bytes(item)]);
            match item {
                Item::Use(_) => imports.push(text),
                Item::Fn(it) => {
                    self.function(whole, (&it.attrs, &it.vis, &it.sig, &it.block), true)
                }
                Item::Const(it) => self.add_code(Some(&it.ident), whole),
                Item::Static(it) => self.add_code(Some(&it.ident), whole),
                Item::Struct(_) | Item::Enum(_) | Item::Type(_) if !text.contains("!(") => {
                    self.add(None, text);
                }
                Item::Impl(it) if !is_generic(&it.generics) => {
                    let brace = it.brace_token.span.open().byte_range().start;
                    self.add(None, &self.text[whole.start..brace]);
                    it.items.iter().for_each(|inner| self.member(inner, it.trait_.is_some()));
                }
                Item::Mod(it) if it.content.is_none() => self.add(None, text),
                _ => {
                    self.has_code = true;
                    self.add_code(None, whole);
                }
            }
        }
        // A trait that is imported can change what code means, without being named in it.
        for text in imports {
            let is_name = |word: &&str| !["use", "pub", "std", "crate", "super"].contains(word);
            let names = words(text).filter(is_name).map(String::from);
            let names = names.filter(|_| !self.has_code && !text.contains('*'));
            self.pieces.push(Piece { names: names.collect(), text: text.into() });
        }
    }

    fn member(&mut self, item: &ImplItem, is_of_trait: bool) {
        let ImplItem::Fn(it) = item else { return self.add_code(None, bytes(item)) };
        let is_private = !is_of_trait && matches!(it.vis, Visibility::Inherited);
        self.function(bytes(it), (&it.attrs, &it.vis, &it.sig, &it.block), is_private);
    }

    fn function(&mut self, whole: Range<usize>, function: Function, goes_by_name: bool) {
        let (attributes, visibility, signature, body) = function;
        let Signature { ident, generics, constness, asyncness, inputs, output, .. } = signature;
        let name = (goes_by_name && !says(&self.text[bytes(body)], "impl")).then_some(ident);
        let has_impl = says(&self.text[bytes(signature).start..bytes(body).end], "impl");
        let is_special = constness.is_some() || asyncness.is_some() || ident == "drop";
        if has_impl || is_special || is_generic(generics) || !attributes.iter().all(is_harmless) {
            self.has_code = true;
            return self.add_code(name, whole);
        }
        let mut parts = vec![bytes(visibility), bytes(ident), bytes(generics), bytes(output)];
        parts.extend(inputs.iter().map(|argument| match argument {
            FnArg::Typed(typed) => bytes(&typed.ty),
            receiver => bytes(receiver),
        }));
        parts.extend(generics.where_clause.iter().map(bytes));
        let texts: Vec<&str> = parts.into_iter().map(|part| &self.text[part]).collect();
        self.add(name, &texts.join(", "));
    }
}

fn is_generic(generics: &Generics) -> bool {
    generics.type_params().count() + generics.const_params().count() > 0
}

/// Whether an attribute leaves a function's callers as they are.
fn is_harmless(attribute: &Attribute) -> bool {
    let harmless = ["doc", "allow", "warn", "expect", "must_use", "traced", "probed"];
    attribute.path().segments.last().is_some_and(|last| harmless.iter().any(|it| last.ident == it))
}

fn says(text: &str, word: &str) -> bool {
    words(text).any(|it| it == word)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c != '_' && !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
