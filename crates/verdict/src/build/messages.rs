//! What the compiler says, read from its JSON.

use std::ops::Deref;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use serde_json::json;
use syllabus::StageId;

/// The stubs allow these warnings, which explain many a mistake, so they are given regardless.
pub const FORCED: [&str; 2] = ["unused_variables", "unused_mut"];

/// An error or a warning.
#[derive(Clone, Debug)]
pub struct Message(pub Diagnostic);

impl Message {
    /// Those in a compiler's output, without the lines that only count them.
    pub fn all(output: &str) -> Vec<Self> {
        let is_real_error = |it: &Self| it.is_error() && !it.message.starts_with("abort");
        let all = output.lines().flat_map(serde_json::from_str).map(Self);
        all.filter(|it| !it.spans.is_empty() || is_real_error(it)).collect()
    }

    /// An error of our own, about no line.
    pub fn error(text: &str) -> Self {
        let rendered = format!("error: {text}\n\n");
        let error = json!({"message": text, "level": "error", "rendered": rendered, "spans": [], "children": []});
        Self(serde_json::from_value(error).expect("it has every field"))
    }

    pub fn is_error(&self) -> bool {
        matches!(self.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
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
    pub fn spans_in(&self, stage: &StageId) -> Vec<&DiagnosticSpan> {
        let others = self.spans.iter().chain(self.children.iter().flat_map(|child| &child.spans));
        let spans = self.places().chain(others.flat_map(with_callers));
        spans.filter(|span| Self::file(span) == stage.file()).collect()
    }

    /// Its main place, if that is in a stage's own file.
    pub fn place_in(&self, stage: &StageId) -> Option<&DiagnosticSpan> {
        self.places().find(|span| Self::file(span) == stage.file())
    }

    /// Its main place, if that is in any file of the student's.
    pub fn place(&self) -> Option<&DiagnosticSpan> {
        self.places().find(|span| StageId::owning(&span.file_name).is_some())
    }

    /// The places that it shows in the student's files, each with what it says there.
    pub fn labels(&self) -> Vec<(&DiagnosticSpan, &str)> {
        let notes = self.children.iter().filter(|it| it.message.starts_with("expected `"));
        let notes = notes.flat_map(|note| note.spans.iter().map(|it| (it, &*note.message)));
        let spans = self.spans.iter().map(|it| (it, it.label.as_deref().unwrap_or_default()));
        let own = |span| with_callers(span).find(|it| StageId::owning(&it.file_name).is_some());
        spans.chain(notes).filter_map(|(span, label)| Some((own(span)?, label))).collect()
    }

    /// Whether it points into a stage's files, or into its checks. The checks
    /// stop compiling when a student changes a signature.
    pub fn is_about(&self, stage: &StageId) -> bool {
        let StageId { topic, name } = stage;
        let checks = ["checks", "hidden"].map(|kind| format!("/{topic}/{kind}/{name}.rs"));
        let is_own = |file: &str| StageId::owning(file).as_ref() == Some(stage);
        let is_check = |file: &str| checks.iter().any(|it| file.ends_with(it));
        self.places().map(Self::file).any(|file| is_own(&file) || is_check(&file))
    }

    pub fn file(span: &DiagnosticSpan) -> String {
        span.file_name.replace('\\', "/")
    }

    fn places(&self) -> impl Iterator<Item = &DiagnosticSpan> {
        self.spans.iter().filter(|span| span.is_primary).flat_map(with_callers)
    }
}

impl Deref for Message {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        &self.0
    }
}

/// A place and, if a macro wrote it, the call of that macro, and so on.
fn with_callers(span: &DiagnosticSpan) -> impl Iterator<Item = &DiagnosticSpan> {
    std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span))
}

/// Whether a compilation failed because it lacked disk space, threads or a working linker.
pub fn blames_the_machine(output: &str) -> bool {
    let signs = ["os error", "No space left", "linker `", "linking with", "unexpectedly panicked"];
    let blames_code = |it: &Message| it.is_error() && !it.spans.is_empty();
    signs.iter().any(|sign| output.contains(sign)) && !Message::all(output).iter().any(blames_code)
}
