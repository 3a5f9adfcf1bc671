//! The `//@` lines of a solved file, which say what its types cannot.

use crate::stub::DIRECTIVE;

pub struct Directive<'a> {
    pub line: usize,
    /// The next function in the file.
    pub function: &'a str,
    pub text: &'a str,
}

pub fn directives(solved: &str) -> Vec<Directive<'_>> {
    let lines: Vec<&str> = solved.lines().map(str::trim).collect();
    let directive = |(at, line): (usize, &&'_ str)| {
        line.strip_prefix(DIRECTIVE)?;
        let mut below = lines[at..].iter().filter(|line| !line.starts_with("//"));
        let function = below.find_map(|line| line.split_once("fn ")?.1.split(['(', '<']).next());
        let text = lines[at][DIRECTIVE.len()..].trim();
        Some(Directive { line: at + 1, function: function.unwrap_or_default().trim(), text })
    };
    lines.iter().enumerate().filter_map(directive).collect()
}

impl<'a> Directive<'a> {
    /// What follows its first word, if that is `key`.
    pub fn value(&self, key: &str) -> Option<&'a str> {
        Some(self.text.strip_prefix(key)?.strip_prefix(' ')?.trim())
    }
}
