//! What of a student's files is compiled into the checks.
//!
//! The checks call a plain function by its name, so its body may change under them. All else that
//! they can reach is part of them: types, constants, `impl`s, and generic or inlined bodies.

use std::collections::BTreeSet;

use syllabus::code::{bytes, with_syntax};
use syllabus::stub::squeezed;
use syn::{Attribute, Block, FnArg, ImplItem, Item, Signature, Visibility};

/// One item, or one function of an `impl`.
#[derive(Clone)]
pub struct Piece {
    /// It counts only if one of these is mentioned by something that counts. With none, always.
    names: Vec<String>,
    text: String,
}

/// `None` if they cannot be told apart: a macro could write an `impl` into any body.
pub fn pieces(text: &str) -> Option<Vec<Piece>> {
    if words(text).any(|word| word == "macro_rules")
        || ["include!", "include_", "[path"].iter().any(|it| squeezed(text).contains(it))
    {
        return None;
    }
    with_syntax(text, |file| {
        let mut reader = Reader { text, pieces: Vec::new(), has_code: false };
        let settings = file.attrs.iter().filter(|it| !is_harmless(it));
        settings.for_each(|it| reader.add(Vec::new(), text[bytes(it)].into()));
        reader.items(&file.items);
        reader.pieces
    })
}

/// The texts of the pieces that can be reached from the names in `roots`, with their files.
pub fn reached<'a>(files: &'a [(String, Vec<Piece>)], roots: &'a str) -> Vec<(&'a str, &'a str)> {
    let all = || files.iter().flat_map(|(path, pieces)| pieces.iter().map(move |it| (&**path, it)));
    let (mut known, mut before): (BTreeSet<&str>, _) = (words(roots).collect(), None);
    loop {
        let counts =
            |it: &Piece| it.names.is_empty() || it.names.iter().any(|name| known.contains(&**name));
        let reached =
            Vec::from_iter(all().filter(|it| counts(it.1)).map(|(path, it)| (path, &*it.text)));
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
    fn add(&mut self, names: Vec<String>, text: String) {
        self.pieces.push(Piece { names, text });
    }

    /// Code is taken with its place, since a panic tells its line and column.
    fn add_code(&mut self, names: Vec<String>, range: std::ops::Range<usize>) {
        let before = &self.text[..range.start];
        let (line, column) =
            (before.matches('\n').count(), before.rsplit('\n').next().map(str::len));
        self.add(names, format!("{line} {column:?} {}", &self.text[range]));
    }

    fn items(&mut self, items: &[Item]) {
        for item in items {
            let (whole, text) = (bytes(item), self.text);
            match item {
                Item::Use(_) => {}
                Item::Fn(it) => self.function(whole, &it.attrs, &it.vis, &it.sig, &it.block, true),
                Item::Const(it) => self.add_code(
                    vec![it.ident.to_string()].into_iter().filter(|it| it != "_").collect(),
                    whole,
                ),
                Item::Static(it) => self.add_code(vec![it.ident.to_string()], whole),
                Item::Struct(_) | Item::Enum(_) | Item::Type(_)
                    if !text[whole.clone()].contains("!(") =>
                {
                    self.add(Vec::new(), text[whole].into());
                }
                Item::Impl(it)
                    if it.generics.type_params().count() + it.generics.const_params().count()
                        == 0 =>
                {
                    self.add(
                        Vec::new(),
                        text[whole.start..it.brace_token.span.open().byte_range().start].into(),
                    );
                    for inner in &it.items {
                        let ImplItem::Fn(own) = inner else {
                            self.add_code(Vec::new(), bytes(inner));
                            continue;
                        };
                        let is_private =
                            it.trait_.is_none() && matches!(own.vis, Visibility::Inherited);
                        self.function(
                            bytes(own),
                            &own.attrs,
                            &own.vis,
                            &own.sig,
                            &own.block,
                            is_private,
                        );
                    }
                }
                Item::Mod(it) if it.content.is_none() => self.add(Vec::new(), text[whole].into()),
                _ => {
                    self.has_code = true;
                    self.add_code(Vec::new(), whole);
                }
            }
        }
        // A trait that is imported can change what code means, without being named in it.
        for text in
            items.iter().filter(|it| matches!(it, Item::Use(_))).map(|it| &self.text[bytes(it)])
        {
            let names =
                words(text).filter(|it| !["use", "pub", "std", "crate", "super"].contains(it));
            let names = names.filter(|_| !self.has_code && !text.contains('*')).map(String::from);
            self.pieces.push(Piece { names: names.collect(), text: text.into() });
        }
    }

    fn function(
        &mut self,
        whole: std::ops::Range<usize>,
        attributes: &[Attribute],
        visibility: &Visibility,
        signature: &Signature,
        body: &Block,
        goes_by_name: bool,
    ) {
        let Signature { ident, generics, constness, asyncness, inputs, output, .. } = signature;
        let has_impl =
            words(&self.text[bytes(signature).start..bytes(body).end]).any(|it| it == "impl");
        let names = Vec::from_iter(
            (goes_by_name && !words(&self.text[bytes(body)]).any(|it| it == "impl"))
                .then(|| ident.to_string()),
        );
        let is_generic = generics.type_params().count() + generics.const_params().count() > 0;
        if has_impl
            || is_generic
            || constness.is_some()
            || asyncness.is_some()
            || ident == "drop"
            || !attributes.iter().all(is_harmless)
        {
            self.has_code = true;
            return self.add_code(names, whole);
        }
        let types = inputs.iter().map(|argument| match argument {
            FnArg::Typed(typed) => bytes(&typed.ty),
            receiver => bytes(receiver),
        });
        let parts = [bytes(visibility), bytes(ident), bytes(generics), bytes(output)]
            .into_iter()
            .chain(types);
        let bounds = generics.where_clause.iter().map(bytes);
        let text = parts.chain(bounds).map(|part| &self.text[part]).collect::<Vec<_>>().join(", ");
        self.add(names, text);
    }
}

/// Whether an attribute leaves a function's callers as they are.
fn is_harmless(attribute: &Attribute) -> bool {
    let name = attribute.path().segments.last().map(|last| last.ident.to_string());
    ["doc", "allow", "warn", "expect", "must_use", "traced", "probed"]
        .contains(&&*name.unwrap_or_default())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c != '_' && !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
