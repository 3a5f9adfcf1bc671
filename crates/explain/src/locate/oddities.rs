//! What is legal Rust, and draws no warning, but is seldom meant.

use syn::{Block, Expr, Stmt};

use syllabus::code::scope::{Local, Walker, walk};
use syllabus::code::{bytes, line_at, with_syntax};

/// Each one's line, and what is true of it.
pub fn oddities(text: &str) -> Vec<(u32, String)> {
    let mut finder = Finder { text, found: Vec::new() };
    with_syntax(text, |file| walk(file, &mut finder));
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    found: Vec<(u32, String)>,
}

impl Finder<'_> {
    fn add(&mut self, at: &Expr, words: String) {
        self.found.push((line_at(self.text, bytes(at).start), words));
    }
}

impl Walker for Finder<'_> {
    fn turn(&mut self, _: &Expr, body: &Block, _: &[Local]) {
        if let Some(Stmt::Expr(exit @ (Expr::Return(_) | Expr::Break(_)), _)) = body.stmts.last()
            && !self.text[bytes(body)].contains("continue")
        {
            self.add(exit, "This line leaves its loop, which never gets a second turn.".into());
        }
    }

    fn statement(&mut self, statement: &Stmt, scope: &[Local]) {
        let Stmt::Local(syn::Local { init: Some(value), .. }) = statement else { return };
        let Some(name) = self.text[bytes(&value.expr)].strip_suffix(".clone()") else { return };
        let written =
            scope.iter().rfind(|it| it.name == name).and_then(|it| it.written_type.clone());
        if written.is_some_and(|kind| self.text[kind].starts_with("&mut")) {
            let words = format!("This line copies `{name}`. The caller sees no change to a copy.");
            self.add(&value.expr, words);
        }
    }
}
