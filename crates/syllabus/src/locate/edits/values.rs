//! Edits inside an expression: another operator, value, name or order.

use std::ops::Range;

use syn::{Block, Expr, ExprBinary, ExprCall, ExprMethodCall, Lit, Member, Pat, UnOp};

use super::Kind::{Call, Operator, Order, Value};
use super::Odds::{Likely, Possible, Remote};
use super::words::{alike, names};
use super::{Editor, Odds};
use crate::rewrite::scope::Local;
use crate::rewrite::{Splice, bytes, line_at, spliced};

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
            Expr::Path(path) => match path.path.segments.last() {
                Some(_) if scope.iter().any(|local| local.name == code) => {
                    self.replace(Value, Possible, whole, self.variables_like(code, scope));
                }
                Some(_) if code == "None" => {
                    let some = scope.iter().map(|local| format!("Some({})", local.name));
                    self.replace(Value, Possible, whole, some.chain(["Some(0)".into()]));
                }
                Some(_) => self.edit_variant(whole),
                None => {}
            },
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
        if !matches!(value, Expr::Call(_)) {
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

    pub(super) fn edit_pattern(&mut self, pattern: &Pat) {
        let start = bytes(pattern).start;
        let parts = names(self.code(pattern)).map(|(at, name)| start + at..start + at + name.len());
        let parts: Vec<Range<usize>> = parts.collect();
        let is_variable =
            |part: &Range<usize>| self.text[part.clone()].starts_with(char::is_lowercase);
        let (variables, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_variable);
        for part in others {
            match self.text[part.clone()].parse::<u64>() {
                Ok(number) => {
                    let wider = [
                        format!("{number} | {}", number.saturating_add(1)),
                        format!("0..={number}"),
                    ];
                    self.replace(Value, Likely, part, near(number).into_iter().chain(wider));
                }
                Err(_) => self.edit_variant(part),
            }
        }
        if !matches!(pattern, Pat::Guard(_)) {
            variables
                .windows(2)
                .for_each(|two| self.swap(Possible, two[0].clone(), two[1].clone()));
        }
    }

    /// A function gets its own version of a constant that it uses, with one part changed.
    pub(super) fn edit_constants(&mut self, body: &Block) {
        let (text, top) = (self.text, bytes(body).start + 1);
        for (name, whole, parts) in self.words.constants.clone() {
            if whole.start > top && whole.end < bytes(body).end
                || !names(self.code(body)).any(|(_, used)| used == name)
            {
                continue;
            }
            let inside = |part: &Range<usize>| part.start - whole.start..part.end - whole.start;
            for part in &parts {
                let others = text[part.clone()].parse().map_or(Vec::new(), near);
                for other in others {
                    let item = spliced(&text[whole.clone()], &[Splice::new(inside(part), other)]);
                    self.add(Value, Remote, part.start, vec![Splice::insert(top, item)]);
                }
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

    fn edit_call(&mut self, call: &ExprCall, scope: &[Local]) {
        let (whole, name) = (bytes(call), self.code(&call.func));
        self.edit_list(&call.args, scope);
        if name == "Some" {
            return self.replace(Value, Possible, whole, ["None"]);
        }
        call.args.iter().for_each(|argument| self.edit_handed(argument, scope));
        let arguments: Vec<&str> = call.args.iter().map(|it| self.code(it)).collect();
        self.replace(Call, Remote, whole.clone(), arguments.iter().take(2));
        let is_known = self.words.functions.iter().any(|(known, _)| known == name);
        for (other, wanted) in self.words.functions.clone().iter().filter(|_| is_known) {
            // Any further arguments are passed on under their own names.
            let given =
                wanted.iter().enumerate().map(|(at, own)| *arguments.get(at).unwrap_or(&&**own));
            let given = given.collect::<Vec<_>>().join(", ");
            let odds = if *other == self.function().name { Likely } else { Possible };
            match wanted.len() == arguments.len() {
                true => self.replace(Call, odds, bytes(&call.func), [other]),
                false => {
                    let end = bytes(&call.func).end;
                    let splices = vec![
                        Splice::new(bytes(&call.func), other),
                        Splice::new(end..whole.end, format!("({given})")),
                    ];
                    self.add(Call, odds, whole.start, splices);
                }
            }
        }
    }

    fn edit_method_call(&mut self, call: &ExprMethodCall, scope: &[Local]) {
        let (name, end) = (self.code(&call.method), bytes(call).end);
        let after = bytes(&call.dot_token).start..end;
        self.edit_list(&call.args, scope);
        call.args.last().into_iter().for_each(|argument| self.edit_handed(argument, scope));
        self.replace(Call, Likely, bytes(&call.method), alike(name));
        let used = if call.args.is_empty() { &self.words.getters } else { &self.words.methods };
        self.replace(Call, Remote, bytes(&call.method), used.clone());
        self.replace(Call, Likely, after.clone(), [""]);
        if ["clone", "to_vec"].contains(&name) {
            for loan in ["&mut ", "&mut *"] {
                let start = bytes(call).start;
                let splices = vec![Splice::new(after.clone(), ""), Splice::insert(start, loan)];
                self.add(Value, Likely, start, splices);
            }
        }
        let arguments =
            call.args.first().map_or("", |first| &self.text[bytes(first).start..end - 1]);
        let others: &[String] = match (name, arguments) {
            ("push", item) => &[format!(".insert(0, {item})")],
            ("insert", both) => &[format!(".push({})", both.trim_start_matches("0,"))],
            ("remove", _) => &[".pop().unwrap()".into()],
            ("pop", _) => &[".last().cloned()".into(), ".drain(..).next()".into()],
            ("len", _) => &[".chars().count()".into()],
            ("char_indices" | "bytes", _) => &[".chars().enumerate()".into(), ".chars()".into()],
            ("iter" | "into_iter" | "chars" | "enumerate", _) => &[format!(".{name}().rev()")],
            _ => &[],
        };
        self.replace(Call, Possible, after, others);
    }

    fn edit_literal(&mut self, literal: &Lit, scope: &[Local]) {
        let whole = bytes(literal);
        match literal {
            Lit::Int(number) => {
                let number = number.base10_parse().unwrap_or_default();
                self.replace(Value, Likely, whole.clone(), near(number));
                let far = [format!("(-{number})"), "(-1)".into(), "(-1000)".into(), "1000".into()];
                self.replace(Value, Remote, whole.clone(), far.into_iter().chain(["10".into()]));
                self.replace(Value, Possible, whole.clone(), self.variables_like("0", scope));
                self.replace(Value, Remote, whole, self.fields_in_use(literal));
            }
            Lit::Bool(_) => self.replace(Value, Likely, whole, ["true", "false"]),
            Lit::Str(_) | Lit::Char(_) => self.edit_text(whole, scope),
            _ => {}
        }
    }

    /// The last name of a path, if it is a variant's or a constant's.
    fn edit_variant(&mut self, path: Range<usize>) {
        let (owner, name) =
            self.text[path.clone()].rsplit_once("::").unwrap_or(("", &self.text[path.clone()]));
        let owner = owner.rsplit("::").next().unwrap_or_default();
        if name.starts_with(char::is_uppercase) {
            let others = self.words.variants_beside(owner, name);
            self.replace(Value, Likely, path.end - name.len()..path.end, others);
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

    /// Each `a.b` and `a.b()` of the function, but for those on the line of `node`.
    fn fields_in_use(&self, node: &Lit) -> Vec<String> {
        let body = self.function().body.clone();
        let (code, line) = (&self.text[body.clone()], line_at(self.text, bytes(node).start));
        let all: Vec<(usize, &str)> = names(code).collect();
        let joined = all.windows(2).filter(|two| code[two[0].0 + two[0].1.len()..two[1].0] == *".");
        let joined =
            joined.filter(|two| line_at(self.text, body.start + two[0].0).abs_diff(line) < 9);
        let whole = joined.filter_map(|two| match &code[two[1].0 + two[1].1.len()..] {
            after if after.starts_with("()") => Some(format!("{}.{}()", two[0].1, two[1].1)),
            after if after.starts_with('(') => None,
            _ => Some(format!("{}.{}", two[0].1, two[1].1)),
        });
        whole.collect()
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

fn near(number: u64) -> Vec<String> {
    [number.saturating_add(1), number.saturating_sub(1), 0, 1].map(|it| it.to_string()).into()
}
