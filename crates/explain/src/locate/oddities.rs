//! What is legal Rust, and draws no warning, but is seldom meant.

use syn::{BinOp, Block, Expr, ExprBinary, Pat, Stmt};

use syllabus::code::scope::{Local, Walker, walk};
use syllabus::code::{bytes, line_at, with_syntax};

/// Each one's line, and what is true of it.
pub fn oddities(text: &str) -> Vec<(u32, String)> {
    let mut finder = Finder { text, found: crate::habits::divisions(text) };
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
    fn expression(&mut self, expression: &Expr, _: &[Local]) {
        if let Expr::Binary(ExprBinary { op: BinOp::BitXor(_), right, .. }) = expression
            && &self.text[bytes(right)] != "1"
        {
            self.add(expression, "`^` is exclusive or, as in Python, and not a power. For a power, write `a.pow(b)`.".into());
        }
    }

    fn turn(&mut self, _: &Expr, body: &Block, scope: &[Local]) {
        if let Some(Stmt::Expr(exit @ (Expr::Return(_) | Expr::Break(_)), _)) = body.stmts.last()
            && !self.text[bytes(body)].contains("continue")
        {
            self.add(exit, "This line leaves its loop, which never gets a second turn.".into());
        }
        for statement in &body.stmts {
            let Stmt::Local(syn::Local { pat: Pat::Ident(made), init: Some(value), .. }) =
                statement
            else {
                continue;
            };
            let (name, rest) =
                (made.ident.to_string(), &self.text[bytes(statement).end..bytes(body).end]);
            let mentions = |code: &str| {
                code.split(|it: char| it != '_' && !it.is_alphanumeric()).any(|word| word == name)
            };
            if scope.iter().any(|it| it.name == name)
                && mentions(&self.text[bytes(&value.expr)])
                && !mentions(rest)
            {
                let words = format!(
                    "From Python: `let` makes a new `{name}`, which ends with this turn of the loop. To change the outer one, leave out `let`."
                );
                self.add(&value.expr, words);
            }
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
