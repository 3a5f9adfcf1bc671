//! Changes to a text that leave every line with its number.

use std::ops::{Range, RangeInclusive};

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
pub fn splice_all(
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

/// The number of the line that holds a byte.
pub fn line_at(text: &str, byte: usize) -> u32 {
    1 + text.bytes().take(byte).filter(|&it| it == b'\n').count() as u32
}

/// The numbers of the lines that hold some bytes.
pub fn lines_of(text: &str, bytes: &Range<usize>) -> RangeInclusive<u32> {
    line_at(text, bytes.start)..=line_at(text, bytes.end)
}
