//! Walks through a file, and collects the edits of each part.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use check::Failure;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Arm, Block, Expr, ItemImpl, Macro, Signature, Stmt};

use super::copies::Function;
use super::edit::{Edit, Kind, Odds};
use super::words::{Words, names};
use syllabus::code::scope::{Local, Walker, walk};
use syllabus::code::{Splice, bytes, line_at, spliced, with_syntax};

/// One mistake is looked for in this many places at once, at most.
const MOST_PLACES: usize = 6;

pub(super) struct Editor<'a> {
    pub text: &'a str,
    pub failure: &'a Failure,
    pub words: Words<'a>,
    /// The variables at the part that is being edited, the oldest first.
    pub scope: Vec<Local>,
    functions: Vec<Function>,
    /// The statements seen so far, each before those inside it.
    statements: Vec<Range<usize>>,
    edits: Vec<Edit>,
}

/// A file's functions, and the edits of them. None brings in a `forbidden` name.
pub fn edits(text: &str, failure: &Failure, forbidden: &[String]) -> (Vec<Function>, Vec<Edit>) {
    let (words, (scope, functions, statements, edits)) = (Words::of(text), Default::default());
    let mut editor = Editor { text, failure, words, scope, functions, statements, edits };
    with_syntax(text, |file| {
        editor.words.visit_file(file);
        walk(file, &mut editor);
    });
    editor.repeat_in_like_places();
    let Editor { functions, mut edits, statements, .. } = editor;
    edits.sort_by_key(|edit| edit.odds);
    let is_ruled_out = |name: &str| forbidden.iter().any(|it| it.rsplit("::").next() == Some(name));
    let brings_in = |it: &Splice| {
        names(&it.text).any(|name| is_ruled_out(name) && !text[it.bytes.clone()].contains(name))
    };
    edits.retain(|edit| !edit.splices.iter().any(brings_in));
    let mut seen = HashSet::from([text.to_owned()]);
    edits.retain(|edit| seen.insert(spliced(text, &edit.splices)));
    for edit in &mut edits {
        let at = edit.splices[0].bytes.start;
        let holder = statements.iter().rfind(|it| it.start <= at && at <= it.end);
        edit.statement = holder.map_or(0, |statement| line_at(text, statement.start));
    }
    (functions, edits)
}

impl<'a> Editor<'a> {
    pub fn code(&self, node: &impl Spanned) -> &'a str {
        &self.text[bytes(node)]
    }

    pub fn function(&self) -> &Function {
        self.functions.last().expect("edits are made inside functions")
    }

    pub fn variables(&self) -> Vec<String> {
        self.scope.iter().map(|local| local.name.clone()).collect()
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.scope.iter().any(|local| local.name == name)
    }

    /// The student is shown the line that holds byte `at`.
    pub fn add(&mut self, kind: Kind, odds: Odds, at: usize, splices: Vec<Splice>) {
        let (lines, function) = (vec![line_at(self.text, at)], self.functions.len() - 1);
        self.edits.push(Edit { splices, lines, kind, odds, function, statement: 0 });
    }

    /// One edit for each text that could stand in place of `old`.
    pub fn replace<T: AsRef<str>>(
        &mut self,
        kind: Kind,
        odds: Odds,
        old: Range<usize>,
        texts: impl IntoIterator<Item = T>,
    ) {
        for text in texts {
            self.add(kind, odds, old.start, vec![Splice::new(old.clone(), text.as_ref())]);
        }
    }

    pub fn swap(&mut self, odds: Odds, one: Range<usize>, other: Range<usize>) {
        let (first, second) = (&self.text[one.clone()], &self.text[other.clone()]);
        let splices = vec![Splice::new(one.clone(), second), Splice::new(other, first)];
        self.add(Kind::Order, odds, one.start, splices);
    }

    /// A misunderstanding shows wherever it can: `||` for each `&&`, or two names mixed up.
    fn repeat_in_like_places(&mut self) {
        let mut families: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| edit.kind != Kind::Missing) {
            let pairs = edit.splices.iter().map(|it| (&self.text[it.bytes.clone()], &*it.text));
            let pairs: Vec<(&str, &str)> = pairs.collect();
            let either_way = pairs.iter().map(|&(old, new)| (old.min(new), old.max(new))).collect();
            for key in [("swaps with", either_way), ("becomes", pairs)] {
                families.entry((edit.function, key)).or_default().push(edit);
            }
        }
        let joined: Vec<Edit> = families.into_values().filter_map(joined).collect();
        self.edits.extend(joined);
    }
}

/// One edit that makes all of a family's.
fn joined(mut family: Vec<&Edit>) -> Option<Edit> {
    family.dedup_by_key(|edit| edit.splices[0].bytes.clone());
    let mut lines: Vec<u32> = family.iter().map(|edit| edit.lines[0]).collect();
    lines.dedup();
    let splices = family.iter().flat_map(|edit| edit.splices.clone()).collect();
    let odds = if family[0].odds == Odds::Likely { Odds::Possible } else { Odds::Remote };
    let is_wanted = (2..=MOST_PLACES).contains(&family.len()) && family[0].odds != Odds::Remote;
    is_wanted.then(|| Edit { splices, lines, odds, ..family[0].clone() })
}

impl Walker for Editor<'_> {
    fn function(&mut self, signature: &Signature, body: &Block, owner: Option<&ItemImpl>) {
        self.functions.push(Function::new(self.text, signature, body, owner));
        self.add_base_cases(body);
        self.edit_constants(body);
    }

    fn block(&mut self, block: &Block, _: &[Local]) {
        self.move_statements(block);
    }

    fn statement(&mut self, statement: &Stmt, scope: &[Local]) {
        self.scope = scope.to_vec();
        self.statements.push(bytes(statement));
        self.edit_statement(statement);
    }

    fn end_of_block(&mut self, block: &Block, scope: &[Local]) {
        self.scope = scope.to_vec();
        self.add_statements(block);
    }

    fn arm(&mut self, arm: &Arm, scope: &[Local]) {
        self.scope = scope.to_vec();
        self.edit_pattern(&arm.pat);
        self.edit_value(&arm.body);
    }

    fn expression(&mut self, expression: &Expr, scope: &[Local]) {
        self.scope = scope.to_vec();
        self.edit_expression(expression);
    }

    fn call_of_macro(&mut self, call: &Macro, scope: &[Local]) {
        self.scope = scope.to_vec();
        self.edit_macro(call);
    }
}
