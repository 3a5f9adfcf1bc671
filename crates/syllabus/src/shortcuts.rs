//! Finds the calls that a stage's task rules out, and any use of the tracer's controls.
//!
//! A mark is lost only on proof: a check that passed must fail once the call is taken out.

use anyhow::Result;
use check::Failure;
use check::Suspect;
use check::diagnosis::FORBIDDEN_CALL;
use check::harness::{Miss, StageResult, Verdict};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};
use trace::Place;

use crate::rewrite::{Splice, bytes, line_at, spliced, with_syntax, with_tokens};
use crate::sources::as_compiled;
use crate::{Checker, Sources, StageId};

/// A use of a name that the task rules out.
struct Shortcut {
    name: String,
    byte: usize,
}

impl Checker<'_> {
    pub(crate) fn judge_shortcuts(
        &mut self,
        id: &StageId,
        sources: &Sources,
        result: &mut StageResult,
    ) -> Result<()> {
        let (course, mut copy, mut found) = (self.builder.course, sources.clone(), Vec::new());
        let (forbidden, starter) = (course.extras_of(id).forbidden, course.starter(id)?);
        let is_own =
            |path: &str| path.ends_with(".rs") && StageId::owning(path).as_ref() == Some(id);
        for (path, bytes) in sources.files().filter(|(path, _)| is_own(path)) {
            let text = as_compiled(bytes);
            let Some(shortcuts) = shortcuts(&text, &forbidden, &starter) else {
                result.doubts.push(format!(
                    "{path} is too long to be read for calls that the task rules out."
                ));
                continue;
            };
            copy.insert(path.into(), without(&text, &shortcuts, &forbidden).into())?;
            found.extend(shortcuts.into_iter().map(|Shortcut { name, byte }| {
                let line = line_at(&text, byte);
                let text = text.lines().nth(line as usize - 1).unwrap_or_default().into();
                (
                    name,
                    Suspect {
                        place: Place { file: path.into(), line },
                        text,
                        evidence: String::new(),
                    },
                )
            }));
        }
        let Some((name, suspect)) =
            found.iter().find(|(name, _)| forbidden.contains(name)).or(found.first())
        else {
            return Ok(());
        };

        let again = match forbidden.contains(name) {
            true => self.try_again(id, &copy, result, Verdict::is_pass)?,
            false => Vec::new(),
        };
        let evidence = format!(
            "This line calls `{name}`. The check passes with such calls, and fails without."
        );
        let suspects = vec![Suspect { evidence, ..suspect.clone() }];
        let failure = Failure { suspects, ..Failure::new(FORBIDDEN_CALL) };
        let lost: Vec<_> =
            again.iter().filter(|it| it.verdict.miss().is_some()).map(|it| &it.check).collect();
        for own in result.checks.iter_mut().filter(|it| lost.contains(&&it.check)) {
            own.verdict =
                Verdict::Failed(Box::new(Miss::new(&own.check, failure.clone(), String::new())));
        }
        if lost.is_empty() {
            result
                .doubts
                .push(format!("{} uses `{name}`, which the task rules out.", suspect.place));
        }
        Ok(())
    }
}

/// `None` if the text cannot be read.
fn shortcuts(text: &str, forbidden: &[String], starter: &str) -> Option<Vec<Shortcut>> {
    // Most files need no reading: they have no such word, and use no more of `trace` than this.
    let plain = text.replace("trace::traced", "").replace("traced", "");
    if !plain.contains("trace") && !forbidden.iter().any(|name| text.contains(name)) {
        return Some(Vec::new());
    }
    let words = with_tokens(text, |tokens| Some(flattened(tokens)))?;
    let word =
        |at: usize, offset: isize| words.get(at.wrapping_add_signed(offset)).map_or("", |it| &it.0);
    let mut found = Vec::new();
    for (at, (name, byte)) in words.iter().enumerate() {
        let is_method = word(at, -1) == ".";
        let takes_self = |at| (1..5).map(|offset| word(at, offset)).any(|it| it == "self");
        let defines = |at: usize| {
            word(at, -1) == "fn" && word(at, 0) == name && (!is_method || takes_self(at))
        };
        let is_module = word(at, 1) == ":" && word(at, 3) != "<";
        let is_used = word(at, 1) == "("
            || word(at, 1) == ":" && is_method
            || word(at, -1) == ":" && word(at, -2) == ":" && !is_module;
        if forbidden.contains(name) && is_used && !(0..words.len()).any(defines) {
            found.push(Shortcut { name: name.clone(), byte: *byte });
        } else if name == "trace"
            && (word(at, 1) == ":" && word(at, 2) == ":" || word(at, -1) == "use")
        {
            let item =
                if word(at, 3) == "{" && word(at, 5) == "}" { word(at, 4) } else { word(at, 3) };
            if item != "traced" && !starter.contains(&format!("trace::{item}")) {
                let name = if item.starts_with(char::is_alphabetic) {
                    format!("trace::{item}")
                } else {
                    "trace".into()
                };
                found.push(Shortcut { name, byte: *byte });
            }
        }
    }
    Some(found)
}

/// Every token and bracket, with its first byte.
fn flattened(tokens: TokenStream) -> Vec<(String, usize)> {
    let mut flat = Vec::new();
    for token in tokens {
        let byte = bytes(&token).start;
        let TokenTree::Group(group) = token else {
            flat.push((token.to_string().trim_start_matches("r#").into(), byte));
            continue;
        };
        let [open, close] = if group.delimiter() == proc_macro2::Delimiter::Parenthesis {
            ["(", ")"]
        } else {
            ["{", "}"]
        };
        flat.push((open.into(), byte));
        flat.extend(flattened(group.stream()));
        flat.push((close.into(), byte));
    }
    flat
}

/// The text with each forbidden call doing nothing, and giving an empty answer.
fn without(text: &str, shortcuts: &[Shortcut], forbidden: &[String]) -> String {
    let names = shortcuts.iter().filter(|it| forbidden.contains(&it.name)).map(|it| it.byte);
    let mut remover = Remover { names: names.collect(), splices: Vec::new() };
    if !remover.names.is_empty() {
        with_syntax(text, |file| remover.visit_file(file));
    }
    spliced(text, &remover.splices)
}

struct Remover {
    /// The first byte of the name in each call to remove.
    names: Vec<usize>,
    splices: Vec<Splice>,
}

impl Remover {
    fn removes(&self, expression: &Expr) -> bool {
        let name = match expression {
            Expr::MethodCall(call) => bytes(&call.method),
            Expr::Call(call) => bytes(&call.func),
            _ => return false,
        };
        self.names.iter().any(|byte| name.contains(byte))
    }
}

impl Visit<'_> for Remover {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(call, Some(_)) if self.removes(call) => {
                self.splices.push(Splice::new(bytes(statement), ""))
            }
            _ => visit::visit_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        if self.removes(expression) {
            // The call stays, to give the answer its type, but is never made.
            let call = bytes(expression);
            self.splices.push(Splice::insert(call.start, "::trace::empty!("));
            self.splices.push(Splice::insert(call.end, ")"));
        } else {
            visit::visit_expr(self, expression);
        }
    }
}
