//! Edits of whole statements: one that is missing, misplaced, or sends the code the wrong way.

use std::ops::Range;

use syn::{Block, Expr, ExprIf, Pat, Stmt};

use super::copies::TICK;
use super::edit::Kind::{Flow, Missing, Position, Result, Test, Value};
use super::edit::Odds::{self, Likely, Possible, Remote};
use super::editor::Editor;
use super::words::{is_expression, names, names_at};
use syllabus::code::{Splice, bytes};

/// A method, and one that takes its work back. `#` is the first one's first argument.
const UNDOING: [(&str, &str); 8] = [
    ("push", "pop()"),
    ("push_back", "pop_back()"),
    ("insert", "remove(&#)"),
    ("play", "undo(#)"),
    ("set", "clear(#)"),
    ("place", "remove(#)"),
    ("last", "pop()"),
    ("peek", "pop()"),
];

impl Editor<'_> {
    pub(super) fn edit_statement(&mut self, statement: &Stmt) {
        let whole = bytes(statement);
        let start = whole.start..whole.start;
        match statement {
            Stmt::Local(local) => {
                self.edit_pattern(&local.pat);
                let Some(value) = &local.init else { return };
                self.edit_value(&value.expr);
                if let Expr::Lit(_) | Expr::Unary(_) | Expr::Path(_) = *value.expr {
                    self.replace(Value, Possible, bytes(&value.expr), self.by_cases(whole.end));
                }
                let name = names(self.code(&local.pat)).find(|it| *it != "mut").unwrap_or_default();
                let head = whole.start..bytes(&value.expr).start;
                if self.is_variable(name) {
                    let assigned = ["", "*"].map(|star| format!("{star}{name} = "));
                    self.replace(Result, Likely, head.clone(), assigned);
                    self.replace(Position, Possible, whole.clone(), [""]);
                }
                if self.words.fields.contains(name) {
                    self.replace(Result, Likely, head.clone(), [format!("self.{name} = ")]);
                }
                if matches!(local.pat, Pat::Wild(_)) {
                    self.replace(Result, Likely, whole.end - 1..whole.end, ["?;"]);
                    self.replace(Result, Likely, head, ["return "]);
                }
            }
            Stmt::Expr(call @ (Expr::Call(_) | Expr::MethodCall(_)), Some(_)) => {
                let code = self.code(call);
                self.replace(Result, Likely, start.clone(), ["return "]);
                let tested = [format!("{code}?;"), format!("if {code} {{ return true; }}")];
                self.replace(Result, Likely, whole.clone(), tested);
                if self.words.functions.iter().any(|(name, _)| code.contains(&format!("{name}("))) {
                    for name in self.variables().iter().filter(|name| *name != "self") {
                        let kept = ["# = ", "# += ", "let # = &"].map(|it| it.replace('#', name));
                        self.replace(Result, Possible, start.clone(), kept);
                    }
                }
            }
            Stmt::Expr(value, None) => {
                self.edit_value(value);
                self.edit_handed(value);
            }
            _ => {}
        }
        if !matches!(statement, Stmt::Local(_)) {
            let odds = if blocks_of(statement).is_empty() { Likely } else { Remote };
            self.replace(Position, odds, whole, [""]);
        }
    }

    pub(super) fn edit_flow(&mut self, expression: &Expr) {
        let whole = bytes(expression);
        match expression {
            Expr::If(choice) => self.edit_choice(choice),
            Expr::While(turns) => {
                self.edit_test(&turns.cond);
                self.replace(Flow, Possible, bytes(&turns.while_token), ["if"]);
            }
            Expr::Return(exit) => {
                self.replace(Flow, Possible, whole.clone(), ["break", "continue"]);
                self.replace(Flow, Possible, whole, self.exits());
                self.replace(Flow, Possible, bytes(&exit.return_token), [""]);
                if let Some(value) = &exit.expr {
                    self.edit_value(value);
                    self.edit_handed(value);
                    let only = ["if # { return true; }", "if !# { return false; }"];
                    let only = only.map(|it| it.replace('#', self.code(value)));
                    self.replace(Flow, Possible, bytes(exit), only);
                }
            }
            Expr::Break(_) | Expr::Continue(_) => {
                self.replace(Flow, Likely, whole.clone(), ["break", "continue"]);
                self.replace(Flow, Possible, whole, self.exits());
            }
            Expr::Try(tried) => {
                self.replace(Flow, Remote, bytes(&tried.question_token), [".unwrap_or_default()"]);
            }
            _ => {}
        }
    }

    fn edit_choice(&mut self, choice: &ExprIf) {
        self.edit_test(&choice.cond);
        if let Some((otherwise, _)) = &choice.else_branch {
            return self.replace(Flow, Possible, bytes(otherwise), [""]);
        }
        let (keyword, inside) = (bytes(&choice.if_token), bytes(&choice.then_branch).start + 1);
        let turns = vec![Splice::new(keyword.clone(), "while"), Splice::insert(inside, TICK)];
        self.add(Flow, Likely, keyword.start, turns);
        if self.text[..keyword.start].trim_end().ends_with('}') {
            self.replace(Flow, Possible, keyword, ["else if"]);
        }
    }

    fn edit_test(&mut self, test: &Expr) {
        if matches!(test, Expr::Let(_)) {
            return;
        }
        let (whole, code) = (bytes(test), self.code(test));
        self.replace(Test, Likely, whole.clone(), [format!("!({code})")]);
        self.replace(Test, Possible, whole.clone(), ["true", "false"]);
        let mut more = self.plain_tests(&self.variables());
        if let Expr::Binary(binary) = test {
            let mut first = &binary.left;
            while let Expr::Binary(inner) = &**first {
                first = &inner.left;
            }
            more.push(format!("{}.is_none()", self.code(first)));
        }
        for other in more {
            let wider = [format!("{other} || {code}"), format!("!({other}) && ({code})")];
            self.replace(Test, Remote, whole.clone(), wider);
        }
    }

    pub(super) fn add_base_cases(&mut self, body: &Block) {
        let Some(first) = body.stmts.first().map(|first| bytes(first).start) else { return };
        let own = self.function();
        let given = own.arguments.iter().take(2);
        let answers = given.flat_map(|it| [format!("return {it}"), format!("return {it}.into()")]);
        let exits: Vec<String> = answers.chain(self.exits()).collect();
        for test in self.plain_tests(&own.arguments) {
            let cases = exits.iter().map(|exit| format!("if {test} {{ {exit}; }} "));
            self.replace(Missing, Remote, first..first, cases);
        }
    }

    /// Each statement goes elsewhere in its block, into a block beside it, or out of its own.
    pub(super) fn move_statements(&mut self, block: &Block) {
        let places: Vec<Range<usize>> = block.stmts.iter().map(bytes).collect();
        for (index, statement) in block.stmts.iter().enumerate() {
            let own = &places[index];
            for (other, place) in places.iter().enumerate().filter(|(other, _)| *other != index) {
                let odds = [Likely, Possible, Remote][other.abs_diff(index).min(3) - 1];
                self.shift(odds, own, if other < index { place.start } else { place.end });
            }
            for inner in blocks_of(statement) {
                let Range { start, end } = bytes(inner);
                for earlier in places[..index].iter().rev().take(2) {
                    self.shift(Possible, earlier, start + 1);
                }
                for later in places[index + 1..].iter().take(2) {
                    self.shift(Possible, later, end - 1);
                }
                for child in inner.stmts.iter().map(bytes) {
                    self.shift(Possible, &child, own.start);
                    self.shift(Possible, &child, own.end);
                }
            }
        }
    }

    /// An exit at the end of a block, or a statement that the function seems to lack.
    pub(super) fn add_statements(&mut self, block: &Block) {
        let is_whole = |it: &&Stmt| !matches!(it, Stmt::Expr(_, None)) || !blocks_of(it).is_empty();
        let gaps = Vec::from_iter(block.stmts.iter().filter(is_whole).map(|it| bytes(it).end));
        let add = |editor: &mut Self, odds, gap: usize, code: &str| {
            editor.add(Missing, odds, gap - 1, vec![Splice::insert(gap, format!(" {code};"))]);
        };
        if let Some(&end) = gaps.last().filter(|_| bytes(block) != self.function().body) {
            for exit in self.exits().iter().map(String::as_str).chain(["break", "continue"]) {
                add(self, Possible, end, exit);
            }
        }
        let mut quoted = self.words.quoted.clone();
        quoted.retain(|code| names(code).next().is_some_and(|first| self.is_variable(first)));
        let (undoing, stores) = (self.undoing(), self.stores());
        for gap in gaps {
            for (_, code) in undoing.iter().filter(|(after, _)| *after < gap) {
                add(self, Possible, gap, code);
            }
            quoted.iter().for_each(|code| add(self, Remote, gap, code));
            stores.iter().for_each(|code| add(self, Possible, gap, code));
        }
    }

    /// What would take back each change that the function makes, after the byte of that change.
    fn undoing(&self) -> Vec<(usize, String)> {
        let body = self.function().body.clone();
        let mut found = Vec::new();
        for (place, name) in names_at(self.text, body.clone()) {
            let (before, after) = (&self.text[..place.start], &self.text[place.end..]);
            let subject = before.rsplit([' ', '\n', '(', '!', '&']).next().unwrap_or_default();
            let argument = after.strip_prefix('(').and_then(|it| it.split([',', ';']).next());
            let argument = argument.unwrap_or_default().trim_end_matches(')');
            for (_, undo) in UNDOING.iter().filter(|it| it.0 == name && subject.ends_with('.')) {
                found.push((place.start, format!("{subject}{}", undo.replace('#', argument))));
            }
        }
        for (at, sign) in self.text[body.clone()].match_indices("] = ") {
            let before = &self.text[..body.start + at + sign.len()];
            let target = before.rsplit(['\n', '{', ';']).next().unwrap_or_default().trim_start();
            for empty in ["false", "0", "None"] {
                found.push((before.len(), format!("{target}{empty}")));
            }
        }
        found.retain(|(_, code)| is_expression(code));
        found
    }

    /// A step for each variable that can change, and an entry for each table that is only read.
    fn stores(&self) -> Vec<String> {
        let code = &self.text[self.function().signature.start..self.function().body.end];
        let variables = self.variables();
        let latest = || variables.iter().rev().take(3);
        let counted = self.words.fields.iter().filter(|_| code.contains("&mut self"));
        let steps = |field| ["+", "-"].map(|sign| format!("self.{field} {sign}= 1"));
        let mut stores: Vec<String> = counted.flat_map(steps).collect();
        for name in &variables {
            let has = |pattern: &str| code.contains(&pattern.replace('#', name));
            if has("let mut # = 0") || has("let mut # = 1") {
                stores.push(format!("{name} += 1"));
            }
            let count = |sign| code.matches(&format!("{name} {sign} ")).count();
            if has("let mut # = ") && count("=") + count("+=") + count("-=") == 1 {
                stores.extend(latest().map(|value| format!("{name} = {value}")));
            }
            if (has("!#[") || has("if #[")) && !has("] = true") {
                stores.extend(variables.iter().map(|key| format!("{name}[{key}] = true")));
            }
            if self.words.fields.contains(name.as_str()) && code.contains("&mut self") {
                stores.push(format!("self.{name} = {name}.clone()"));
            }
            let reads = ["get", "contains_key"].map(|read| format!("{name}.{read}(&"));
            let key = reads.iter().find_map(|read| code.split_once(read)?.1.split_once(") {"));
            if let Some((key, _)) = key.filter(|(key, _)| !has("#.insert(") && is_expression(key)) {
                stores.extend(latest().map(|value| format!("{name}.insert({key}, {value})")));
            }
        }
        stores
    }

    /// A very low or a very high start, by each test that the function makes after a byte.
    fn by_cases(&self, after: usize) -> Vec<String> {
        let tests = self.text[after..self.function().body.end].split(" if ").skip(1);
        let tests = tests.filter_map(|rest| rest.split(['{', '&', '|']).next());
        let start = |test, yes, no| format!("if {test} {{ {yes} }} else {{ {no} }}");
        let tests = tests.filter(|test| is_expression(test)).take(2);
        tests.flat_map(|test| [start(test, -99, 99), start(test, 99, -99)]).collect()
    }

    /// The plainest ways out of the function.
    fn exits(&self) -> Vec<String> {
        let answers: &[&str] = match self.function().result.as_str() {
            "" => &[""],
            "bool" => &["true", "false"],
            result if result.starts_with(['u', 'i']) => &["0", "1"],
            result if result.contains("Result") => &["Ok(Default::default())"],
            result if result.starts_with("Vec") => &["vec![]", "vec![Default::default()]"],
            _ => &["Default::default()"],
        };
        answers.iter().map(|answer| format!("return {answer}")).collect()
    }

    /// Whether a number or a list among `variables` is at its smallest.
    fn plain_tests(&self, variables: &[String]) -> Vec<String> {
        let signature = self.text[self.function().signature.clone()].replace('(', " ");
        let mut tests = Vec::new();
        for name in variables {
            let Some((_, kind)) = signature.split_once(&format!(" {name}: ")) else { continue };
            if kind.starts_with(['u', 'i']) {
                tests.extend([format!("{name} == 0"), format!("{name} == 1")]);
            } else if kind.starts_with("&[") || kind.starts_with("&str") {
                tests.extend([format!("{name}.is_empty()"), format!("{name}.len() == 1")]);
            }
        }
        tests
    }

    fn shift(&mut self, odds: Odds, statement: &Range<usize>, to: usize) {
        let (earlier, later) = match to < statement.start {
            true => (to..statement.start, statement.clone()),
            false => (statement.clone(), statement.end..to),
        };
        let words: Vec<&str> = names(&self.text[earlier]).filter(|it| *it != "mut").collect();
        let is_used = |name| names(&self.text[later.clone()]).any(|it| it == name);
        if words.windows(2).any(|two| ["let", "for"].contains(&two[0]) && is_used(two[1])) {
            return;
        }
        let moved = format!(" {} ", self.function().ticking(self.text, statement.clone(), &[]));
        let splices = vec![Splice::new(statement.clone(), ""), Splice::insert(to, moved)];
        self.add(Position, odds, statement.start, splices);
    }
}

/// The blocks that a statement runs or not, or runs again and again.
fn blocks_of(statement: &Stmt) -> Vec<&Block> {
    match statement {
        Stmt::Expr(Expr::ForLoop(turns), _) => vec![&turns.body],
        Stmt::Expr(Expr::While(turns), _) => vec![&turns.body],
        Stmt::Expr(Expr::Loop(turns), _) => vec![&turns.body],
        Stmt::Expr(Expr::If(choice), _) => match choice.else_branch.as_ref().map(|it| &*it.1) {
            Some(Expr::Block(otherwise)) => vec![&choice.then_branch, &otherwise.block],
            _ => vec![&choice.then_branch],
        },
        _ => Vec::new(),
    }
}
