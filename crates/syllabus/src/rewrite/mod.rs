//! Writes a changed copy of a student's file. Their own is never touched.
//!
//! A change is a few splices of the text, so every line of the copy keeps its number. The copy
//! is compiled, each change that an error points at is dropped, and it is compiled again.

mod outline;
pub mod probes;
pub mod scope;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::thread;

use anyhow::Result;
pub use outline::{Item, Outline};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;

use crate::build::Goal;
use crate::{Builder, Sources, StageId};

/// A longer file is not read. The longest stage has a tenth as many.
const MOST_TOKENS: usize = 12_000;

/// The stack that a parser needs to go a level deeper, as it may at every token.
const TOKEN_BYTES: usize = 80 << 10;

const MOST_PASSES: usize = 6;

/// A text in place of some bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

/// Splices that stand or fall together.
pub type Change = Vec<Splice>;

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// `text` with its splices. Of two that overlap, the first is made.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> String {
    splice_all(text, splices.into_iter().map(|splice| (0, splice)).collect()).0
}

/// The new text, and the bytes of it that each numbered splice wrote.
fn splice_all(
    text: &str,
    mut splices: Vec<(usize, &Splice)>,
) -> (String, Vec<(usize, Range<usize>)>) {
    splices.sort_by_key(|(_, splice)| (splice.bytes.start, !splice.bytes.is_empty()));
    let (mut copy, mut written, mut done) = (String::new(), Vec::new(), 0);
    for (number, splice) in splices {
        if let Some(kept) = text.get(done..splice.bytes.start) {
            copy += kept;
            written.push((number, copy.len()..copy.len() + splice.text.len()));
            copy += &splice.text;
            done = splice.bytes.end;
        }
    }
    (copy + &text[done..], written)
}

/// Runs `act` on a file's tokens, where no nesting can overflow the stack.
pub fn with_tokens<T: Send>(
    text: &str,
    act: impl FnOnce(TokenStream) -> Option<T> + Send,
) -> Option<T> {
    let count = apart(0, || {
        let (mut count, mut waiting) = (0, vec![text.parse::<TokenStream>().ok()?]);
        while let Some(stream) = waiting.pop() {
            for token in stream {
                count += 1;
                if let TokenTree::Group(group) = token {
                    waiting.push(group.stream());
                }
            }
        }
        (count <= MOST_TOKENS).then_some(count)
    })?;
    apart(count, || act(text.parse().ok()?))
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

/// The number of the line that holds a byte.
pub fn line_at(text: &str, byte: usize) -> u32 {
    1 + text.bytes().take(byte).filter(|&it| it == b'\n').count() as u32
}

/// The numbers of the lines that hold some bytes.
pub fn lines_of(text: &str, bytes: &Range<usize>) -> RangeInclusive<u32> {
    line_at(text, bytes.start)..=line_at(text, bytes.end)
}

impl Builder<'_> {
    /// Builds a stage's checks with as many of `changes` as compile, and gives the indexes
    /// of those. `None` if an error points at no change.
    pub(crate) fn build_changed(
        &mut self,
        stage: &StageId,
        sources: &Sources,
        changes: &[Change],
    ) -> Result<Option<BTreeSet<usize>>> {
        let (topic, text) = (self.course.topic(&stage.topic)?, sources.text(stage));
        let outline = Outline::of(&text);
        let are_alike = |one: usize, other: usize| {
            let [one, other] = [one, other].map(|index| &changes[index][0]);
            let home = |it: &Splice| Some(&outline.as_ref()?.function_at(it.bytes.start)?.bytes);
            one.text == other.text && home(one) == home(other)
        };
        let mut kept: BTreeSet<usize> = (0..changes.len()).collect();
        for _ in 0..MOST_PASSES {
            let splices =
                kept.iter().flat_map(|&index| changes[index].iter().map(move |it| (index, it)));
            let (copy, written) = splice_all(&text, splices.collect());
            let Err(errors) = self.compile(topic, &sources.with(stage, copy), Goal::Experiment)?
            else {
                return Ok(Some(kept));
            };
            let before = kept.len();
            for error in errors {
                let places = error.spans_in(stage).into_iter().map(|span| span.bytes().start);
                let holder = |at: usize| written.iter().find(|(_, bytes)| bytes.contains(&at));
                let Some((index, bytes)) = places.clone().find_map(holder) else { continue };
                kept.remove(index);
                // The compiler tells of one use of a moved value at a time, so the like go too.
                if error.is("E0382") {
                    let moved = places.filter(|&at| at < bytes.start).max().unwrap_or(bytes.start);
                    let later = written.iter().filter(|(_, bytes)| bytes.start > moved);
                    let like = later.filter(|(other, _)| are_alike(*other, *index));
                    like.for_each(|(other, _)| _ = kept.remove(other));
                }
            }
            if kept.len() == before {
                break;
            }
        }
        Ok(None)
    }
}
