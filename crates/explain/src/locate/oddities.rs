//! What is legal Rust, and draws no warning, but is seldom meant.

use syllabus::code::scope::{Local, Walker, arguments, walk};
use syllabus::code::{bytes, line_at, with_syntax};
use syn::spanned::Spanned;
use syn::{BinOp, Block, Expr, ExprBinary, ItemImpl, Macro, Pat, Signature, Stmt};

const POWER: &str = "`^` is exclusive or, as in Python. For a power, write `a.pow(b)`.";
const ONE_WAY: &str = "This line returns what one call says, even `false`. No other way is tried.";
const SHOWS_ITSELF: &str = "Showing `self` with `{}` calls this `fmt` again. Show its fields.";

/// Each one's line, and what is true of it.
pub fn oddities(text: &str) -> Vec<(u32, String)> {
    let (found, (call, head, body, turns)) = (crate::habits::divisions(text), Default::default());
    let mut finder = Finder { text, found, call, head, body, turns };
    with_syntax(text, |file| walk(file, &mut finder));
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    found: Vec<(u32, String)>,
    /// How a call of the function begins, its signature and its body.
    call: String,
    head: &'a str,
    body: &'a str,
    /// The byte at which its loops so far end.
    turns: usize,
}

impl Finder<'_> {
    fn add(&mut self, at: &impl Spanned, words: &str) {
        self.found.push((line_at(self.text, bytes(at).start), words.into()));
    }
}

impl Walker for Finder<'_> {
    fn function(&mut self, signature: &Signature, body: &Block, _: Option<&ItemImpl>) {
        self.call = format!("{}(", signature.ident);
        (self.head, self.body) = (&self.text[bytes(signature)], &self.text[bytes(body)]);
    }

    fn expression(&mut self, expression: &Expr, _: &[Local]) {
        let code = &self.text[bytes(expression)];
        let is_only_way = self.head.contains("&mut") && self.body.matches(&self.call).count() == 1;
        let needs_more = bytes(expression).start < self.turns || is_only_way;
        let returns_call = code.starts_with(&format!("return {}", self.call));
        match expression {
            Expr::Binary(ExprBinary { op: BinOp::BitXor(_), .. }) if !code.ends_with("^ 1") => {
                self.add(expression, POWER);
            }
            Expr::Return(_) if returns_call && self.head.ends_with("bool") && needs_more => {
                self.add(expression, ONE_WAY);
            }
            _ => {}
        }
    }

    fn call_of_macro(&mut self, call: &Macro, _: &[Local]) {
        let is_itself = |it: &Expr| ["self", "self.to_string()"].contains(&&self.text[bytes(it)]);
        let code = &self.text[bytes(call)];
        let shows_itself = || code.contains("{self}") || arguments(call).iter().any(is_itself);
        if self.call == "fmt(" && !code.contains(":?") && shows_itself() {
            self.add(call, SHOWS_ITSELF);
        }
    }

    fn turn(&mut self, _: &Expr, body: &Block, scope: &[Local]) {
        self.turns = self.turns.max(bytes(body).end);
        for statement in &body.stmts {
            if let Stmt::Local(local) = statement
                && let (Pat::Ident(made), Some(value)) = (&local.pat, &local.init)
                && let name = made.ident.to_string()
                && scope.iter().any(|it| it.name == name)
                && self.text[bytes(&value.expr)].split(' ').any(|word| word == name)
            {
                let words = format!(
                    "From Python: `let` makes a new `{name}`, which ends with this turn of the loop. \
                     To change the outer one, leave out `let`."
                );
                self.add(statement, &words);
            }
        }
    }
}
