//! Edits inside an expression: another operator, variable or order.

use std::ops::Range;

use syn::{Expr, ExprBinary, Member, UnOp};

use super::edit::Kind::{Call, Operator, Order, Value};
use super::edit::Odds;
use super::edit::Odds::{Likely, Possible, Remote};
use super::editor::Editor;
use super::words::alike;
use syllabus::code::scope::Local;
use syllabus::code::{Splice, bytes};

/// Methods that may be missing although the file never mentions them.
const FORGOTTEN: [&str; 3] = ["rev", "abs", "trim"];

impl Editor<'_> {
    pub(super) fn edit_expression(&mut self, expression: &Expr, scope: &[Local]) {
        let (whole, code) = (bytes(expression), self.code(expression));
        match expression {
            Expr::Binary(binary) => self.edit_binary(binary, scope),
            Expr::Call(call) => self.edit_call(call, scope),
            Expr::MethodCall(call) => self.edit_method_call(call, scope),
            Expr::Lit(literal) => self.edit_literal(&literal.lit, scope),
            Expr::Path(_) if scope.iter().any(|local| local.name == code) => {
                self.replace(Value, Possible, whole.clone(), self.variables_like(code, scope));
                let items = scope.iter().map(|list| format!("{}[{code}]", list.name));
                self.replace(
                    Value,
                    Possible,
                    whole,
                    Vec::from_iter(items.filter(|it| self.text.contains(it))),
                );
            }
            Expr::Path(_) if code == "None" => {
                let some = scope.iter().map(|local| format!("Some({})", local.name));
                self.replace(Value, Possible, whole, some.chain(["Some(0)".into()]));
            }
            Expr::Path(_) => self.edit_variant(whole),
            Expr::Assign(assign) => {
                self.replace(Operator, Likely, bytes(&assign.eq_token), ["+=", "-=", "|=", "&="]);
                self.swap(Possible, bytes(&assign.left), bytes(&assign.right));
                self.edit_value(&assign.right, scope);
            }
            Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
                self.replace(Operator, Likely, bytes(&unary.op), [""]);
            }
            Expr::Paren(inner) => self.replace(Order, Possible, whole, [self.code(&inner.expr)]),
            Expr::Reference(lent) if lent.mutability.is_some() => {
                let others = self.variables_like("", scope);
                self.replace(Value, Likely, whole, others);
            }
            Expr::Range(range) => {
                self.replace(Operator, Likely, bytes(&range.limits), ["..", "..="]);
                for end in range.start.iter().chain(&range.end) {
                    self.nudge(Likely, end);
                    self.edit_value(end, scope);
                }
                let limits = bytes(&range.limits);
                match (&range.start, &range.end) {
                    (Some(start), Some(end)) => {
                        self.swap(Possible, bytes(start), bytes(end));
                        let (start, end) = (self.code(start), self.code(end));
                        let down =
                            ["", " + 1"].map(|more| format!("({end}{more}..={start}).rev()"));
                        self.replace(Order, Possible, whole, down);
                    }
                    (None, _) => self.replace(Value, Possible, limits.start..limits.start, ["1"]),
                    _ => {}
                }
            }
            Expr::Index(index) => {
                self.edit_value(&index.index, scope);
                let last = format!("{}.len() - 1", self.code(&index.expr));
                self.replace(Value, Possible, bytes(&index.index), [last]);
                self.replace(Value, Possible, whole, self.variables_like("0", scope));
                if let Expr::Index(outer) = &*index.expr {
                    self.swap(Likely, bytes(&outer.index), bytes(&index.index));
                }
            }
            Expr::Field(field) => {
                let is_numbered = matches!(field.member, Member::Unnamed(_));
                let fields = self.words.fields.iter().map(String::as_str).chain(["0", "1"]);
                let fields = fields.filter(|it| it.parse::<u8>().is_ok() == is_numbered);
                let fields: Vec<String> = fields.map(String::from).collect();
                self.replace(Value, Possible, bytes(&field.member), fields);
                self.replace(Value, Possible, whole, self.variables_like("", scope));
            }
            Expr::Struct(value) => {
                self.edit_variant(bytes(&value.path));
                let (short, long): (Vec<_>, Vec<_>) =
                    value.fields.iter().partition(|field| field.colon_token.is_none());
                self.edit_list(long.iter().map(|field| &field.expr), scope);
                for field in short {
                    let others = self.variables_like(self.code(&field.member), scope);
                    let others = others.iter().map(|other| format!(": {other}"));
                    self.replace(Value, Possible, bytes(field).end..bytes(field).end, others);
                }
            }
            Expr::Tuple(tuple) => self.edit_list(&tuple.elems, scope),
            Expr::Array(array) => self.edit_list(&array.elems, scope),
            Expr::Let(test) => self.edit_pattern(&test.pat),
            Expr::Match(choice) => {
                for (one, next) in choice.arms.iter().zip(choice.arms.iter().skip(1)) {
                    self.swap(Likely, bytes(&one.pat), bytes(&next.pat));
                    self.swap(Possible, bytes(one), bytes(next));
                }
            }
            Expr::ForLoop(turns) => {
                let (items, code) = (bytes(&turns.expr), self.code(&turns.expr));
                self.replace(Order, Likely, items.clone(), [format!("({code}).into_iter().rev()")]);
                self.replace(Value, Remote, items, [format!("({code}).into_iter().skip(1)")]);
                self.edit_pattern(&turns.pat);
            }
            _ => {}
        }
    }

    /// An expression whose value is used as a whole, such as an argument or an answer.
    pub(super) fn edit_value(&mut self, value: &Expr, scope: &[Local]) {
        let is_simple = matches!(value, Expr::Path(_) | Expr::Field(_) | Expr::Index(_));
        if !is_simple && !matches!(value, Expr::Call(_) | Expr::MethodCall(_) | Expr::Binary(_)) {
            return;
        }
        let (whole, code) = (bytes(value), self.code(value));
        let code = if matches!(value, Expr::Binary(_)) { format!("({code})") } else { code.into() };
        self.nudge(Possible, value);
        if !matches!(value, Expr::Binary(_)) {
            self.replace(Value, Remote, whole.clone(), ["0", "1"]);
        }
        self.replace(
            Operator,
            Remote,
            whole.clone(),
            ["-", "!"].map(|sign| format!("{sign}{code}")),
        );
        if is_simple {
            let getters = self.words.getters.iter().map(String::as_str).chain(FORGOTTEN);
            for call in getters.map(|getter| format!("{code}.{getter}()")).collect::<Vec<_>>() {
                let odds = if self.text.contains(&call) { Possible } else { Remote };
                self.replace(Call, odds, whole.clone(), [call]);
            }
        } else {
            self.replace(Value, Remote, whole.clone(), self.variables_like("", scope));
        }
        if matches!(value, Expr::Call(_)) && self.function().result.starts_with("Option") {
            let shifts = self
                .variables_like("0", scope)
                .into_iter()
                .flat_map(|it| [it.clone(), it + " + 1"]);
            self.replace(
                Value,
                Remote,
                whole,
                shifts.map(|by| format!("{code}.map(|it| it + {by})")),
            );
        } else if !matches!(value, Expr::Call(_)) {
            let own = self.function();
            let rest: String = own.arguments.iter().skip(1).map(|it| format!(", {it}")).collect();
            self.replace(Call, Remote, whole, [format!("{}({code}{rest})", own.name)]);
        }
    }

    /// A variable that is handed on, or back, as it came: it should have been made smaller,
    /// or joined with another.
    pub(super) fn edit_handed(&mut self, value: &Expr, scope: &[Local]) {
        let (whole, name) = (bytes(value), self.code(value));
        if !scope.iter().any(|local| local.name == name) {
            return;
        }
        let (own, mut texts) = (self.written_type(name, scope), Vec::new());
        if own.is_none_or(|it| it.starts_with("&[") || it == "&str") {
            texts.push(format!("&{name}[1..]"));
        }
        if own.is_none_or(|it| it.starts_with(['u', 'i'])) {
            let numbers = self.variables_like(if own.is_some() { name } else { "0" }, scope);
            for other in numbers.iter().rev().filter(|other| *other != name).take(4) {
                texts.extend(["+", "-"].map(|sign| format!("{name} {sign} {other}")));
                texts.extend([format!("{name}.max({other})"), format!("{name} - {other}.len()")]);
            }
        }
        self.replace(Value, Remote, whole, texts);
    }

    pub(super) fn edit_list<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e Expr>,
        scope: &[Local],
    ) {
        let items: Vec<&Expr> = items.into_iter().take(9).collect();
        let places: Vec<Range<usize>> = items.iter().map(bytes).collect();
        for (index, item) in items.iter().enumerate() {
            self.edit_value(item, scope);
            for later in places.iter().skip(index + 1).take(3) {
                self.swap(Likely, places[index].clone(), later.clone());
            }
        }
        // `f(a, b)` for `f(x.a, x.b)`.
        let mut fields = places.clone();
        fields.retain(|it| self.text.contains(&format!(".{}", &self.text[it.clone()])));
        for owner in scope.iter().rev().take(3).filter(|_| !fields.is_empty()) {
            let splices =
                fields.iter().map(|it| Splice::insert(it.start, format!("{}.", owner.name)));
            self.add(Value, Possible, fields[0].start, splices.collect());
        }
        for three in places.windows(3) {
            for turn in [1, 2] {
                let from = |at: usize| &self.text[three[(at + turn) % 3].clone()];
                let splices = (0..3).map(|at| Splice::new(three[at].clone(), from(at))).collect();
                self.add(Order, Remote, three[0].start, splices);
            }
        }
    }

    fn edit_binary(&mut self, binary: &ExprBinary, scope: &[Local]) {
        let ExprBinary { left, op, right, .. } = binary;
        let (sign, whole) = (self.code(op), bytes(binary));
        let is_comparison = alike(sign).any(|it| it == "==");
        self.replace(Operator, Likely, bytes(op), alike(sign));
        if sign == "==" {
            self.replace(Operator, Possible, bytes(op), ["="]);
        }
        if ["-", "/", "%", "+", "&&", "<<"].contains(&sign) {
            self.swap(Possible, bytes(left), bytes(right));
        }
        if sign == "+" {
            let last = if let Expr::Binary(inner) = &**left { &inner.right } else { left };
            let most =
                ["max", "min"].map(|it| format!("{}.{it}({})", self.code(last), self.code(right)));
            self.replace(Operator, Possible, bytes(last).start..whole.end, most);
        }
        if !is_comparison && !sign.ends_with('=') {
            self.replace(Value, Likely, whole.clone(), [self.code(left), self.code(right)]);
        }
        for side in [left, right] {
            self.edit_value(side, scope);
        }
        let mut bracket = |from: usize, to: usize| {
            self.add(Order, Likely, from, vec![Splice::insert(from, "("), Splice::insert(to, ")")]);
        };
        if let (Expr::Binary(inner), false) = (&**left, is_comparison) {
            bracket(bytes(&inner.right).start, whole.end);
        }
        if let (Expr::Binary(inner), false) = (&**right, is_comparison || sign.ends_with('=')) {
            bracket(whole.start, bytes(&inner.left).end);
        }
    }

    /// One more, and one less.
    fn nudge(&mut self, odds: Odds, value: &Expr) {
        if !matches!(value, Expr::Lit(_)) {
            let code = self.code(value);
            self.replace(
                Value,
                odds,
                bytes(value),
                ["+", "-"].map(|sign| format!("({code} {sign} 1)")),
            );
        }
    }

    fn written_type(&self, name: &str, scope: &[Local]) -> Option<&str> {
        Some(&self.text[scope.iter().rfind(|local| local.name == name)?.written_type.clone()?])
    }

    /// The variables in scope, but for those whose written type is not that of `value`.
    pub(super) fn variables_like(&self, value: &str, scope: &[Local]) -> Vec<String> {
        let written = |local: &Local| self.written_type(&local.name, scope);
        let own = self.written_type(value, scope);
        let is_number = value.parse::<u64>().is_ok();
        let fits = |local: &&Local| match (written(local), own) {
            (Some(theirs), Some(own)) => theirs == own,
            (Some(theirs), None) => {
                !theirs.contains("Fn") && (!is_number || !theirs.contains(['&', '<']))
            }
            _ => true,
        };
        scope.iter().filter(fits).map(|local| local.name.clone()).collect()
    }
}
