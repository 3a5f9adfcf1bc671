//! Separates the rows of a drawing from what is written above and below it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::{SEPARATORS, WRAPPING};
use super::legend::usual;

/// Which lines of a file are what.
pub struct Parts {
    /// The lines of the maze itself.
    pub rows: Range<usize>,
    /// The other lines that hold anything.
    pub captions: Vec<usize>,
    /// The first of those that is not plainly words, and so could be a damaged row.
    pub doubtful: Option<usize>,
}

/// `walls` are the characters that the user named.
pub fn parts(lines: &[&str], walls: &str) -> Parts {
    let drawn: Vec<usize> = (0..lines.len()).filter(|&at| !ink(lines[at]).is_empty()).collect();
    let mut wordless: Vec<&str> = drawn.iter().map(|&at| lines[at]).collect();
    wordless.retain(|line| !is_prose(line, walls));
    let longest = wordless.iter().map(|line| line.len()).max().unwrap_or(0);
    wordless.retain(|line| 2 * line.len() > longest);
    let Some(&middle) = wordless.get(wordless.len() / 2) else {
        return Parts { rows: 0..lines.len(), captions: Vec::new(), doubtful: None };
    };
    let known = format!("{walls}{}", String::from_iter(letters(middle)));
    let is_caption = |line: &str| {
        let has_digit = line.contains(|symbol: char| symbol.is_ascii_digit());
        let is_strange = has_digit || strange_letters(line, &known) > 0;
        is_prose(line, &known) || is_strange && !is_like(line, middle)
    };

    let above = drawn.iter().take_while(|&&at| is_size(lines[at]) || is_caption(lines[at])).count();
    let (above, rest) = drawn.split_at(above);
    let below = rest.iter().rev().take_while(|&&at| is_caption(lines[at])).count();
    let below = &rest[rest.len() - below..];
    let captions = [above, below].concat();
    let fields = |line| (separators(line), pieces(line).count());
    let has_its_fields = |line| separators(line) > 0 && fields(line) == fields(middle);
    let is_doubtful =
        |line| !is_prose(line, &known) || shape(line) == shape(middle) || has_its_fields(line);
    Parts {
        rows: above.last().map_or(0, |at| at + 1)..below.first().copied().unwrap_or(lines.len()),
        doubtful: captions.iter().copied().find(|&at| is_doubtful(lines[at])),
        captions,
    }
}

/// Whether these lines give the size of a maze: two numbers in either order, or its rows.
pub fn give_size(lines: &[&str], rows: usize, columns: usize) -> bool {
    let lines: Vec<Vec<usize>> =
        lines.iter().filter(|line| is_numbers(line)).map(|line| numbers(line)).collect();
    let agree = |numbers: &[usize]| numbers == [rows, columns] || numbers == [columns, rows];
    lines.iter().any(|numbers| agree(numbers) || numbers == &[rows]) || agree(&lines.concat())
}

/// Whether the columns are numbered along the first line, or the rows down the side.
pub fn are_numbered(lines: &[&str]) -> bool {
    let mut drawn = lines.iter().map(|line| (line, ink(line))).filter(|(_, ink)| !ink.is_empty());
    let side: String = drawn.clone().take(3).filter_map(|(_, ink)| ink.chars().next()).collect();
    let top = drawn.next().filter(|(line, _)| numbers(line).len() > 2).map(|(_, ink)| ink);
    top.into_iter().chain([side]).any(|text| text.starts_with("012") || text.starts_with("123"))
}

/// Whether a line could be a row of the same maze as `row`.
fn is_like(line: &str, row: &str) -> bool {
    let length = |line: &str| line.chars().count();
    let is_as_long = match separators(row) {
        0 => length(line) == length(row) || length(line.trim_end()) == length(row.trim_end()),
        count => separators(line) == count,
    };
    if row.contains('0') {
        let count = pieces(row).count();
        shape(line) == shape(row) || count > 1 && pieces(line).count() == count
    } else if is_all_digits(line) {
        // Where the floor is blank, rows differ in how much they hold.
        let is_its = |digit| row.contains(digit) || digit == '0' && row.contains('1');
        let is_of_its_digits = ink(line).chars().all(is_its);
        is_as_long && (is_of_its_digits || shape(line) == shape(row) && is_all_digits(row))
    } else {
        is_as_long || shape(line) == shape(row)
    }
}

/// `5 7` or `5x7`, which above a narrow maze could look like a row.
fn is_size(line: &str) -> bool {
    matches!(numbers(line)[..], [a, b] if a > 1 && b > 1) && is_numbers(line)
}

fn is_numbers(line: &str) -> bool {
    is_all_digits(&line.replace('x', " "))
}

fn separators(line: &str) -> usize {
    line.matches(SEPARATORS).count()
}

fn is_all_digits(line: &str) -> bool {
    ink(line).chars().all(|symbol| symbol.is_ascii_digit())
}

/// Words, or the fence that Markdown puts around a drawing.
fn is_prose(line: &str, known: &str) -> bool {
    strange_letters(line, known) > 1 || line.starts_with("```")
}

/// How many pieces a line falls into, and how many characters they have.
fn shape(line: &str) -> (usize, usize) {
    (pieces(line).count(), ink(line).chars().count())
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|symbol| SEPARATORS.contains(&symbol) || WRAPPING.contains(&symbol));
    parts.filter(|piece| !piece.is_empty())
}

fn ink(line: &str) -> String {
    pieces(line).collect()
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect()
}

fn letters(text: &str) -> BTreeSet<char> {
    text.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}

/// The most different letters, in one word of the line, that are no symbol of a maze.
fn strange_letters(line: &str, known: &str) -> usize {
    let is_strange = |letter: &&char| usual(**letter).is_none() && !known.contains(**letter);
    let words = line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 2);
    words.map(|word| letters(word).iter().filter(is_strange).count()).max().unwrap_or(0)
}
