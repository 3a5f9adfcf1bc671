//! What the compiler says, read from its JSON.

use std::ops::Range;

use serde::Deserialize;

use crate::StageId;
use crate::rewrite::Splice;

/// The stubs allow these warnings, which explain many a mistake, so they are given regardless.
pub const FORCED: [&str; 2] = ["unused_variables", "unused_mut"];

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Message {
    pub message: String,
    pub level: String,
    pub code: Option<Code>,
    pub spans: Vec<Span>,
    pub children: Vec<Message>,
    /// As rustc would print it. Only a message at the top has this.
    pub rendered: Option<String>,
}

/// An error's number, or a lint's name.
#[derive(Clone, Debug, Deserialize)]
pub struct Code {
    pub code: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Span {
    pub file_name: String,
    byte_start: usize,
    byte_end: usize,
    pub line_start: u32,
    pub is_primary: bool,
    pub suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Clone, Debug, Deserialize)]
struct Expansion {
    span: Span,
}

impl Message {
    /// The errors and warnings in a compiler's output, without the lines that only count them.
    pub fn all(output: &str) -> Vec<Self> {
        let mut all: Vec<Self> = output.lines().flat_map(serde_json::from_str).collect();
        all.retain(|it| {
            !it.spans.is_empty() || it.is_error() && !it.message.starts_with("aborting")
        });
        all
    }

    /// An error of our own, about no line.
    pub fn error(text: String) -> Self {
        let rendered = Some(format!("error: {text}\n\n"));
        Self { message: text, level: "error".into(), rendered, ..Self::default() }
    }

    pub fn is_error(&self) -> bool {
        self.level.starts_with("error")
    }

    pub fn is(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|it| it.code == code)
    }

    /// Whether it is a warning that shows although the file allows it.
    pub fn is_forced(&self) -> bool {
        FORCED.iter().any(|lint| self.is(lint))
    }

    pub fn text(&self) -> &str {
        self.rendered.as_deref().unwrap_or_default()
    }

    /// Every place in a stage's own file that it points at, the main one first.
    pub fn spans_in(&self, stage: &StageId) -> Vec<&Span> {
        let mut spans: Vec<&Span> = self.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        spans.extend(self.children.iter().flat_map(|child| &child.spans));
        spans.into_iter().flat_map(Span::with_callers).filter(|span| span.is_in(stage)).collect()
    }

    /// Its main place, if that is in a stage's own file.
    pub fn place_in(&self, stage: &StageId) -> Option<&Span> {
        self.places().find(|span| span.is_in(stage))
    }

    /// The first change to a stage's own file that it suggests.
    pub(crate) fn suggested_fix(&self, stage: &StageId) -> Vec<Splice> {
        let splices = |help: &Self| -> Vec<Splice> {
            let spans = help.spans.iter().filter(|span| span.is_in(stage));
            let mut splices: Vec<Splice> = spans
                .filter_map(|span| {
                    Some(Splice::new(span.bytes(), span.suggested_replacement.clone()?))
                })
                .collect();
            splices.dedup_by_key(|splice| splice.bytes.clone());
            splices
        };
        self.children.iter().map(splices).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Whether it points into a stage's files, or into its checks. The checks
    /// stop compiling when a student changes a signature.
    pub fn is_about(&self, stage: &StageId) -> bool {
        let checks =
            ["checks", "hidden"].map(|it| format!("/{}/{it}/{}.rs", stage.topic, stage.name));
        self.places().map(Span::file).any(|file| {
            StageId::owning(&file).as_ref() == Some(stage)
                || checks.iter().any(|it| file.ends_with(it))
        })
    }

    pub fn is_in_a_stage(&self) -> bool {
        self.places().any(|span| StageId::owning(&span.file_name).is_some())
    }

    fn places(&self) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(|span| span.is_primary).flat_map(Span::with_callers)
    }
}

impl Span {
    pub fn bytes(&self) -> Range<usize> {
        self.byte_start..self.byte_end
    }

    pub fn is_in(&self, stage: &StageId) -> bool {
        self.file() == stage.file()
    }

    pub fn file(&self) -> String {
        self.file_name.replace('\\', "/")
    }

    /// Itself and, if a macro wrote it, the call of that macro, and so on.
    fn with_callers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |span| Some(&span.expansion.as_ref()?.span))
    }
}

/// Whether a compilation failed for want of disk, threads or a working linker.
pub fn blames_the_machine(output: &str) -> bool {
    let signs = ["os error", "No space left", "linker `", "linking with", "unexpectedly panicked"];
    let blames_code = |it: &Message| it.is_error() && !it.spans.is_empty();
    signs.iter().any(|sign| output.contains(sign)) && !Message::all(output).iter().any(blames_code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_the_machines_fault_unless_the_code_says_so() {
        let error = |spans| {
            let text = "failed to write: No space left on device (os error 28)";
            format!(r#"{{"message":"{text}","level":"error","children":[],"spans":[{spans}]}}"#)
        };
        let span =
            r#"{"file_name":"a.rs","byte_start":0,"byte_end":1,"line_start":1,"is_primary":true}"#;
        assert!(blames_the_machine(&error("")));
        assert!(!blames_the_machine(&error(span)));
    }
}
