//! A file's items, found from its brackets alone, so that a file with errors has them too.

use std::collections::BTreeSet;
use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{FnArg, ReturnType, Signature};

use super::syntax::{bytes, every_token, with_tokens};
use crate::stub::squeezed;

pub struct Outline {
    /// In the order that they begin.
    pub items: Vec<Item>,
}

#[derive(Debug, Default)]
pub struct Item {
    /// With its attributes.
    pub bytes: Range<usize>,
    /// A function's name.
    pub name: String,
    /// A function's braces, and all between.
    pub body: Option<Range<usize>>,
    /// What stands before the braces of the `impl` that holds it, without spaces.
    pub owner: String,
    /// Whether it stands inside a function.
    pub is_nested: bool,
    pub is_public: bool,
    /// Its `#[traced]`.
    pub traced: Option<Range<usize>>,
    /// The types of its arguments and its result, without spaces.
    pub types: Vec<String>,
    /// Every name in a function's body, or in the whole of any other item that holds no items.
    pub words: BTreeSet<String>,
}

impl Outline {
    /// `None` if the brackets do not pair up, or the file is too long to read.
    pub fn of(text: &str) -> Option<Self> {
        with_tokens(text, |tokens| {
            let mut outline = Self { items: Vec::new() };
            outline.read(text, tokens, "", false);
            Some(outline)
        })
    }

    pub fn functions(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(|item| item.body.is_some())
    }

    /// The innermost function that holds a byte.
    pub fn function_at(&self, byte: usize) -> Option<&Item> {
        self.functions().filter(|function| function.bytes.contains(&byte)).last()
    }

    /// These names, and those of all the functions that they mention, directly or not.
    pub fn reached_from<'a>(
        &'a self,
        names: impl IntoIterator<Item = &'a String>,
    ) -> BTreeSet<&'a String> {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(names));
        while let Some(name) = waiting.pop() {
            if reached.insert(name) {
                let functions = self.functions().filter(|it| it.name == *name);
                waiting.extend(functions.flat_map(|it| &it.words));
            }
        }
        reached
    }

    /// Whether a function mentions itself, or another that leads back to it.
    pub fn may_recurse(&self, function: &Item) -> bool {
        self.reached_from(&function.words).contains(&function.name)
    }

    fn read(&mut self, text: &str, tokens: TokenStream, owner: &str, is_nested: bool) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        // `#![…]` ends where a `;` would, and the `;` after `use a::{b, c}` belongs to it.
        let ends = |at: usize| {
            let is_inner = at >= 2 && is(&tokens[at - 2], "#") && is(&tokens[at - 1], "!");
            let goes_on = tokens.get(at + 1).is_some_and(|next| is(next, ";"));
            is_inner || is(&tokens[at], ";") || braces(&tokens[at]).is_some() && !goes_on
        };
        let mut start = 0;
        for end in (0..tokens.len()).filter(|&at| ends(at) || at + 1 == tokens.len()) {
            self.read_item(text, &tokens[start..=end], owner, is_nested);
            start = end + 1;
        }
    }

    fn read_item(&mut self, text: &str, tokens: &[TokenTree], owner: &str, is_nested: bool) {
        let Some((last, head)) = tokens.split_last() else { return };
        let find =
            |words: &[&str]| head.iter().position(|token| words.iter().any(|it| is(token, it)));
        let whole = bytes(&tokens[0]).start..bytes(last).end;
        let mut item = Item { bytes: whole, owner: owner.into(), is_nested, ..Item::default() };
        let keyword = find(&["fn", "def", "impl", "trait", "mod", "let", "const", "struct"]);
        let holds_items = |at: usize| ["impl", "trait", "mod"].iter().any(|it| is(&head[at], it));
        match (keyword, find(&["fn", "def"]), braces(last)) {
            (Some(at), _, Some(inside)) if holds_items(at) => {
                let owner = squeezed(&text[bytes(&head[at]).start..bytes(last).start]);
                self.items.push(item);
                self.read(text, inside, &owner, is_nested);
            }
            (_, Some(at), Some(inside)) if find(&["="]).is_none() => {
                let mut attributes = head.windows(2).filter(|pair| is(&pair[0], "#"));
                let traced = attributes.find(|pair| words(&pair[1..]).contains("traced"));
                item.traced = traced.map(|pair| bytes(&pair[0]).start..bytes(&pair[1]).end);
                item.name = head.get(at + 1).map(ToString::to_string).unwrap_or_default();
                item.types = syn::parse2(head[at..].iter().cloned().collect())
                    .map_or(Vec::new(), |it| types(text, &it));
                (item.body, item.words) = (Some(bytes(last)), words(&tokens[head.len()..]));
                item.is_public = find(&["pub"]).is_some();
                self.items.push(item);
                self.read(text, inside, "", true);
            }
            _ if is_nested => {}
            _ => self.items.push(Item { words: words(tokens), ..item }),
        }
    }
}

impl Item {
    /// A function's attributes and signature.
    pub fn header(&self) -> Option<Range<usize>> {
        Some(self.bytes.start..self.body.as_ref()?.start)
    }

    pub fn is_namesake_of(&self, other: &Self) -> bool {
        self.name == other.name && self.owner == other.owner
    }

    pub fn is_written(&self) -> bool {
        !self.words.contains("todo")
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(sign) => text.starts_with(sign.as_char()),
        _ => false,
    }
}

fn braces(token: &TokenTree) -> Option<TokenStream> {
    let TokenTree::Group(group) = token else { return None };
    (group.delimiter() == Delimiter::Brace).then(|| group.stream())
}

fn words(tokens: &[TokenTree]) -> BTreeSet<String> {
    let words = every_token(tokens.to_vec()).filter(|it| matches!(it, TokenTree::Ident(_)));
    words.map(|word| word.to_string()).collect()
}

fn types(text: &str, signature: &Signature) -> Vec<String> {
    let arguments = signature.inputs.iter().map(|argument| match argument {
        FnArg::Receiver(receiver) => bytes(receiver),
        FnArg::Typed(typed) => bytes(&typed.ty),
    });
    let result = match &signature.output {
        ReturnType::Type(_, result) => bytes(result),
        ReturnType::Default => 0..0,
    };
    arguments.chain([result]).map(|bytes| squeezed(&text[bytes])).collect()
}
