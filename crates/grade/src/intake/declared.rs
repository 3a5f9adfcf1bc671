//! Finds the other files that a Rust file asks for.
//!
//! This is no parser, since a file may not parse, and since deep nesting must not overflow
//! the grader's stack.

use std::collections::BTreeSet;

use super::budget::SOURCES;

/// Each `name` in a `mod name;`.
pub fn modules(text: &str) -> BTreeSet<String> {
    let declaration = |after: &str| {
        let after = after.strip_prefix(char::is_whitespace)?.trim_start();
        let (name, rest) = after.split_at(after.find(|c| !is_word(c))?);
        (rest.trim_start().starts_with(';') && !name.is_empty()).then(|| name.to_owned())
    };
    after_word("mod", text).filter_map(declaration).take(SOURCES).collect()
}

/// Each path in a `#[path = "…"]`, an `include!("…")` or an `include_str!("…")`.
pub fn paths(text: &str) -> BTreeSet<String> {
    let path = |after: &str| {
        let rest = after.trim_start_matches(|c: char| "!([{=r#".contains(c) || c.is_whitespace());
        let (path, _) = rest.strip_prefix('"')?.split_once('"')?;
        Some(path.replace("\\\\", "/"))
    };
    let words = ["#[path", "include", "include_str", "include_bytes"];
    words.iter().flat_map(|word| after_word(word, text)).filter_map(path).take(SOURCES).collect()
}

/// `path` as seen from the file `from`, unless it climbs out of the top.
pub fn resolve(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" => return None,
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The text after each `word` that is not in a comment.
fn after_word<'a>(word: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let mut start = 0;
    text.split_inclusive('\n').flat_map(move |line| {
        let (code, rest) = (line.split("//").next().unwrap_or(line), &text[start..]);
        start += line.len();
        let places = code.match_indices(word).filter(|(at, _)| !code[..*at].ends_with(is_word));
        places.map(move |(at, _)| &rest[at + word.len()..])
    })
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
