//! Edits of a call: another function or method, or none.

use syn::{ExprCall, ExprMethodCall};

use super::edit::Kind::{Call, Value};
use super::edit::Odds::{Likely, Possible, Remote};
use super::editor::Editor;
use super::words::alike;
use syllabus::code::{Splice, bytes};

impl Editor<'_> {
    pub(super) fn edit_call(&mut self, call: &ExprCall) {
        let (whole, callee, name) = (bytes(call), bytes(&call.func), self.code(&call.func));
        self.edit_list(&call.args);
        if name == "Some" {
            return self.replace(Value, Possible, whole, ["None"]);
        }
        call.args.iter().for_each(|argument| self.edit_handed(argument));
        let arguments: Vec<&str> = call.args.iter().map(|it| self.code(it)).collect();
        self.replace(Call, Remote, whole.clone(), arguments.iter().take(2));
        let is_known = self.words.functions.iter().any(|(known, _)| known == name);
        for (other, wanted) in self.words.functions.clone().iter().filter(|_| is_known) {
            let odds = if *other == self.function().name { Likely } else { Possible };
            if wanted.len() == arguments.len() {
                self.replace(Call, odds, callee.clone(), [other]);
            } else {
                // Any further arguments are passed on under their own names.
                let further = wanted.iter().map(String::as_str).skip(arguments.len());
                let given = Vec::from_iter(arguments.iter().copied().chain(further));
                let given = format!("({})", given[..wanted.len()].join(", "));
                let list = Splice::new(callee.end..whole.end, given);
                self.add(Call, odds, whole.start, vec![Splice::new(callee.clone(), other), list]);
            }
        }
    }

    pub(super) fn edit_method_call(&mut self, call: &ExprMethodCall) {
        let (name, start, end) = (self.code(&call.method), bytes(call).start, bytes(call).end);
        let after = bytes(&call.dot_token).start..end;
        self.edit_list(&call.args);
        call.args.last().into_iter().for_each(|argument| self.edit_handed(argument));
        self.replace(Call, Likely, bytes(&call.method), alike(name));
        let used = if call.args.is_empty() { &self.words.getters } else { &self.words.methods };
        self.replace(Call, Remote, bytes(&call.method), used.clone());
        self.replace(Call, Likely, after.clone(), [""]);
        if ["clone", "to_vec"].contains(&name) {
            for loan in ["&mut ", "&mut *"] {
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
}
