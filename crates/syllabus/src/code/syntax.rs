//! Parses a file in a way that no nesting can overflow the stack.

use std::ops::Range;
use std::{iter, thread};

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::spanned::Spanned;

/// A longer file is not read. The longest stage has a tenth as many.
const MOST_TOKENS: usize = 12_000;

/// The stack that a parser needs to go a level deeper, as it may at every token.
const TOKEN_BYTES: usize = 80 << 10;

/// Runs `act` on a file's tokens, where no nesting can overflow the stack.
pub fn with_tokens<T: Send>(
    text: &str,
    act: impl FnOnce(TokenStream) -> Option<T> + Send,
) -> Option<T> {
    let count = apart(0, || Some(every_token(text.parse::<TokenStream>().ok()?).count()));
    apart(count.filter(|&count| count <= MOST_TOKENS)?, || act(text.parse().ok()?))
}

/// These tokens and all inside them, in no order. It needs no recursion.
pub fn every_token(tokens: impl IntoIterator<Item = TokenTree>) -> impl Iterator<Item = TokenTree> {
    let mut waiting = Vec::from_iter(tokens);
    iter::from_fn(move || {
        let token = waiting.pop()?;
        if let TokenTree::Group(group) = &token {
            waiting.extend(group.stream());
        }
        Some(token)
    })
}

/// Runs `act` on a thread with room for so many tokens. What a parser keeps of the text ends with it.
fn apart<T: Send>(tokens: usize, act: impl FnOnce() -> Option<T> + Send) -> Option<T> {
    let thread = thread::Builder::new().stack_size((1 << 20) + tokens * TOKEN_BYTES);
    thread::scope(|scope| thread.spawn_scoped(scope, act).ok()?.join().ok()?)
}

/// Runs `act` on a file's syntax tree, if it has one.
pub fn with_syntax<T: Send>(text: &str, act: impl FnOnce(&syn::File) -> T + Send) -> Option<T> {
    with_tokens(text, |tokens| syn::parse2(tokens).ok().map(|file| act(&file)))
}

pub fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Every word, sign and bracket, with its first byte. Comments are left out.
pub fn tokens(text: &str) -> Option<Vec<(String, usize)>> {
    fn flat(token: TokenTree) -> Vec<(String, usize)> {
        let Range { start, end } = bytes(&token);
        let TokenTree::Group(group) = token else {
            return vec![(token.to_string().trim_start_matches("r#").into(), start)];
        };
        let brackets = Group::new(group.delimiter(), TokenStream::new()).to_string();
        let [open, close] = [(&brackets[..1], start), (&brackets[brackets.len() - 1..], end - 1)]
            .map(|(bracket, byte)| (bracket.to_string(), byte));
        [open].into_iter().chain(group.stream().into_iter().flat_map(flat)).chain([close]).collect()
    }
    with_tokens(text, |tokens| Some(tokens.into_iter().flat_map(flat).collect()))
}
