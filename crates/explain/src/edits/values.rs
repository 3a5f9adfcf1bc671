//! Edits inside an expression: another operator, variable or order.

use std::ops::Range;

use syn::{Expr, ExprBinary, ExprRange, Member, UnOp};

use super::edit::Kind::{Call, Operator, Order, Value};
use super::edit::Odds::{self, Likely, Possible, Remote};
use super::editor::Editor;
use super::words::alike;
use syllabus::code::{Splice, bytes};

/// Methods that may be missing although the file never mentions them.
const FORGOTTEN: [&str; 3] = ["rev", "abs", "trim"];

impl Editor<'_> {
    pub(super) fn edit_expression(&mut self, expression: &Expr) {
        let (text, whole, code) = (self.text, bytes(expression), self.code(expression));
        match expression {
            Expr::Binary(binary) => self.edit_binary(binary),
            Expr::Call(call) => self.edit_call(call),
            Expr::MethodCall(call) => self.edit_method_call(call),
            Expr::Lit(literal) => self.edit_literal(&literal.lit),
            Expr::Path(_) if self.is_variable(code) => {
                self.replace(Value, Possible, whole.clone(), self.variables_like(code));
                let items = self.variables().into_iter().map(|list| format!("{list}[{code}]"));
                self.replace(Value, Possible, whole, items.filter(|item| text.contains(item)));
            }
            Expr::Path(_) if code == "None" => {
                let some = self.variables().into_iter().map(|name| format!("Some({name})"));
                self.replace(Value, Possible, whole, some.chain(["Some(0)".into()]));
            }
            Expr::Path(_) => self.edit_variant(whole),
            Expr::Assign(assign) => {
                self.replace(Operator, Likely, bytes(&assign.eq_token), ["+=", "-=", "|=", "&="]);
                self.swap(Possible, bytes(&assign.left), bytes(&assign.right));
                self.edit_value(&assign.right);
            }
            Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
                self.replace(Operator, Likely, bytes(&unary.op), [""]);
            }
            Expr::Paren(inner) => self.replace(Order, Possible, whole, [self.code(&inner.expr)]),
            Expr::Reference(lent) if lent.mutability.is_some() => {
                self.replace(Value, Likely, whole, self.variables_like(""));
            }
            Expr::Range(range) => self.edit_range(range),
            Expr::Index(index) => {
                self.edit_value(&index.index);
                let last = format!("{}.len() - 1", self.code(&index.expr));
                self.replace(Value, Possible, bytes(&index.index), [last]);
                self.replace(Value, Possible, whole, self.variables_like("0"));
                if let Expr::Index(outer) = &*index.expr {
                    self.swap(Likely, bytes(&outer.index), bytes(&index.index));
                }
            }
            Expr::Field(field) => {
                let is_numbered = matches!(field.member, Member::Unnamed(_));
                let fields = self.words.fields.clone().into_iter().chain(["0", "1"]);
                let fields = fields.filter(|it| it.parse::<u8>().is_ok() == is_numbered);
                self.replace(Value, Possible, bytes(&field.member), fields);
                self.replace(Value, Possible, whole, self.variables_like(""));
            }
            Expr::Struct(value) => {
                self.edit_variant(bytes(&value.path));
                let long = value.fields.iter().filter(|field| field.colon_token.is_some());
                self.edit_list(long.map(|field| &field.expr));
                for field in value.fields.iter().filter(|field| field.colon_token.is_none()) {
                    let others = self.variables_like(self.code(&field.member));
                    let others = others.iter().map(|other| format!(": {other}"));
                    self.replace(Value, Possible, bytes(field).end..bytes(field).end, others);
                }
            }
            Expr::Tuple(tuple) => self.edit_list(&tuple.elems),
            Expr::Array(array) => self.edit_list(&array.elems),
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
            _ => self.edit_flow(expression),
        }
    }

    /// An expression whose value is used as a whole, such as an argument or an answer.
    pub(super) fn edit_value(&mut self, value: &Expr) {
        let is_simple = matches!(value, Expr::Path(_) | Expr::Field(_) | Expr::Index(_));
        if !is_simple && !matches!(value, Expr::Call(_) | Expr::MethodCall(_) | Expr::Binary(_)) {
            return;
        }
        let (whole, mut code) = (bytes(value), self.code(value).to_owned());
        self.nudge(Possible, value);
        match value {
            Expr::Binary(_) => code = format!("({code})"),
            _ => self.replace(Value, Remote, whole.clone(), ["0", "1"]),
        }
        self.replace(Operator, Remote, whole.clone(), [format!("-{code}"), format!("!{code}")]);
        if is_simple {
            for getter in self.words.getters.clone().into_iter().chain(FORGOTTEN) {
                let call = format!("{code}.{getter}()");
                let odds = if self.text.contains(&call) { Possible } else { Remote };
                self.replace(Call, odds, whole.clone(), [call]);
            }
        } else {
            self.replace(Value, Remote, whole.clone(), self.variables_like(""));
        }
        let own = self.function();
        if !matches!(value, Expr::Call(_)) {
            let rest: String = own.arguments.iter().skip(1).map(|it| format!(", {it}")).collect();
            self.replace(Call, Remote, whole, [format!("{}({code}{rest})", own.name)]);
        } else if own.result.starts_with("Option") {
            for by in self.variables_like("0") {
                let shifted = ["", " + 1"].map(|more| format!("{code}.map(|it| it + {by}{more})"));
                self.replace(Value, Remote, whole.clone(), shifted);
            }
        }
    }

    /// A variable that is handed on, or back, as it came: it should have been made smaller,
    /// or joined with another.
    pub(super) fn edit_handed(&mut self, value: &Expr) {
        let (whole, name) = (bytes(value), self.code(value));
        if !self.is_variable(name) {
            return;
        }
        let (own, mut texts) = (self.written_type(name), Vec::new());
        if own.is_none_or(|it| it.starts_with("&[") || it == "&str") {
            texts.push(format!("&{name}[1..]"));
        }
        if own.is_none_or(|it| it.starts_with(['u', 'i'])) {
            let numbers = self.variables_like(if own.is_some() { name } else { "0" });
            for other in numbers.iter().rev().filter(|other| *other != name).take(4) {
                texts.extend(["+", "-"].map(|sign| format!("{name} {sign} {other}")));
                texts.extend([format!("{name}.max({other})"), format!("{name} - {other}.len()")]);
            }
        }
        self.replace(Value, Remote, whole, texts);
    }

    pub(super) fn edit_list<'e>(&mut self, items: impl IntoIterator<Item = &'e Expr>) {
        let items: Vec<&Expr> = items.into_iter().take(9).collect();
        let places: Vec<Range<usize>> = items.iter().map(bytes).collect();
        for (index, item) in items.iter().enumerate() {
            self.edit_value(item);
            for later in places.iter().skip(index + 1).take(3) {
                self.swap(Likely, places[index].clone(), later.clone());
            }
        }
        // `f(a, b)` for `f(x.a, x.b)`.
        let mut fields = places.clone();
        fields.retain(|it| self.text.contains(&format!(".{}", &self.text[it.clone()])));
        for owner in self.variables().iter().rev().take(3).filter(|_| !fields.is_empty()) {
            let splices = fields.iter().map(|it| Splice::insert(it.start, format!("{owner}.")));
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

    fn edit_binary(&mut self, binary: &ExprBinary) {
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
            let (one, other) = (self.code(last), self.code(right));
            let most = [format!("{one}.max({other})"), format!("{one}.min({other})")];
            self.replace(Operator, Possible, bytes(last).start..whole.end, most);
        }
        if !is_comparison && !sign.ends_with('=') {
            self.replace(Value, Likely, whole.clone(), [self.code(left), self.code(right)]);
        }
        self.edit_value(left);
        self.edit_value(right);
        let brackets = |from, to| vec![Splice::insert(from, "("), Splice::insert(to, ")")];
        if let (Expr::Binary(inner), false) = (&**left, is_comparison) {
            let from = bytes(&inner.right).start;
            self.add(Order, Likely, from, brackets(from, whole.end));
        }
        if let (Expr::Binary(inner), false) = (&**right, is_comparison || sign.ends_with('=')) {
            self.add(Order, Likely, whole.start, brackets(whole.start, bytes(&inner.left).end));
        }
    }

    fn edit_range(&mut self, range: &ExprRange) {
        let limits = bytes(&range.limits);
        self.replace(Operator, Likely, limits.clone(), ["..", "..="]);
        for end in range.start.iter().chain(&range.end) {
            self.nudge(Likely, end);
            self.edit_value(end);
        }
        if let (Some(start), Some(end)) = (&range.start, &range.end) {
            self.swap(Possible, bytes(start), bytes(end));
            let (start, end) = (self.code(start), self.code(end));
            let down = ["", " + 1"].map(|more| format!("({end}{more}..={start}).rev()"));
            self.replace(Order, Possible, bytes(range), down);
        } else if range.start.is_none() {
            self.replace(Value, Possible, limits.start..limits.start, ["1"]);
        }
    }

    /// One more, and one less.
    fn nudge(&mut self, odds: Odds, value: &Expr) {
        if !matches!(value, Expr::Lit(_)) {
            let code = self.code(value);
            let nudged = [format!("({code} + 1)"), format!("({code} - 1)")];
            self.replace(Value, odds, bytes(value), nudged);
        }
    }

    fn written_type(&self, name: &str) -> Option<&str> {
        let local = self.scope.iter().rfind(|local| local.name == name)?;
        Some(&self.text[local.written_type.clone()?])
    }

    /// The variables in scope, but for those whose written type is not that of `value`.
    pub(super) fn variables_like(&self, value: &str) -> Vec<String> {
        let own = self.written_type(value);
        let is_number = value.parse::<u64>().is_ok();
        let fits = |name: &String| match (self.written_type(name), own) {
            (Some(theirs), Some(own)) => theirs == own,
            (Some(theirs), None) => {
                !theirs.contains("Fn") && (!is_number || !theirs.contains(['&', '<']))
            }
            _ => true,
        };
        self.variables().into_iter().filter(fits).collect()
    }
}
