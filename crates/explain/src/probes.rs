//! Changes that make a file report what it does, and do nothing else.

use syn::{Arm, Block, Expr, Stmt};

use syllabus::code::scope::{self, Local, Walker};
use syllabus::code::{Change, Outline, Splice, bytes, line_at, with_syntax};

/// How much the probes report.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Lines,
    /// Also every call, traced or not, and the variables at each line.
    Locals,
}

/// A probe before each statement. The compiler refuses those of a variable that has been moved
/// or lent, so each variable's is a change of its own.
pub fn probes(text: &str, detail: Detail) -> Vec<Change> {
    let mut prober = Prober { text, detail, changes: Vec::new() };
    with_syntax(text, |file| scope::walk(file, &mut prober));
    if let Some(outline) = Outline::of(text).filter(|_| detail == Detail::Locals) {
        let untraced = outline.functions().filter(|function| function.traced.is_none());
        let probed = |at| vec![Splice::insert(at, "#[::trace::hooks::probed] ")];
        prober.changes.extend(untraced.map(|function| probed(function.bytes.start)));
    }
    prober.changes
}

struct Prober<'a> {
    text: &'a str,
    detail: Detail,
    changes: Vec<Change>,
}

impl Prober<'_> {
    /// Reports, at byte `at`, the line that holds byte `of`.
    fn visit(&self, at: usize, of: usize) -> Splice {
        Splice::insert(at, format!("::trace::hooks::visit({});", line_at(self.text, of)))
    }

    fn probe(&mut self, at: usize, of: usize, scope: &[Local]) {
        self.changes.push(vec![self.visit(at, of)]);
        self.locals(at, scope);
    }

    fn locals(&mut self, at: usize, scope: &[Local]) {
        let shown = if self.detail == Detail::Locals { scope } else { &[] };
        for (index, Local { name, .. }) in shown.iter().enumerate() {
            let probe = match scope[index + 1..].iter().any(|later| later.name == *name) {
                true => format!("::trace::hooks::keep_shadowed({name:?});"),
                false => format!("::trace::local!({name});"),
            };
            self.changes.push(vec![Splice::insert(at, probe)]);
        }
    }
}

impl Walker for Prober<'_> {
    fn statement(&mut self, statement: &Stmt, scope: &[Local]) {
        let start = bytes(statement).start;
        self.probe(start, start, scope);
    }

    /// A variable that is made last in its block would never be seen.
    fn end_of_block(&mut self, block: &Block, scope: &[Local]) {
        if self.detail == Detail::Locals && matches!(block.stmts.last(), Some(Stmt::Local(_))) {
            let end = bytes(block).end - 1;
            self.probe(end, end, scope);
        }
    }

    fn turn(&mut self, of: &Expr, body: &Block, scope: &[Local]) {
        self.probe(bytes(body).start + 1, bytes(of).start, scope);
    }

    fn arm(&mut self, arm: &Arm, scope: &[Local]) {
        if !matches!(*arm.body, Expr::Block(_)) {
            let body = bytes(&arm.body);
            let (open, close) = (Splice::insert(body.start, "{"), Splice::insert(body.end, "}"));
            self.changes.push(vec![open, self.visit(body.start, body.start), close]);
            self.locals(body.start, scope);
        }
    }
}
