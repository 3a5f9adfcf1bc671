//! The words and colours of the self-check. Print them through `anstream`.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::{Outcome, StageReport, Status};
use crate::{Failure, Stage};

pub const WIDTH: usize = 78;
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// One line of the list of stages.
pub fn stage_line(report: &StageReport) -> String {
    let (style, mark, words) = match &report.status {
        Status::Done => (GOOD, '✓', "done".into()),
        Status::Failing { passed, total } => (BAD, '✗', format!("{passed} of {total} checks pass")),
        Status::NotStarted => (FAINT, '·', "not started".into()),
        Status::Waiting(need) => (FAINT, '·', format!("waits for {need}")),
        Status::NotRun => (FAINT, '·', "not run: an earlier check ran out of time".into()),
        Status::DoesNotCompile => (BAD, '✗', "does not compile".into()),
    };
    format!("{style}{mark} {:<24} {words}{style:#}", report.stage.id)
}

/// What went wrong, what to do, and last of all the file to open.
pub fn explanation(stage: &Stage, outcome: &Outcome, failure: &Failure) -> String {
    let Failure { diagnosis, input, expected, got, picture, calls, place, blame, .. } = failure;
    let cause = blame.as_ref().map(|need| format!(", {need}")).unwrap_or_default();
    let name = plain(&diagnosis.name);
    let mut text = format!("{BAD}{}: {name}{cause}{BAD:#}", stage.id);
    _ = writeln!(text, "  {FAINT}({}){FAINT:#}", outcome.check);

    for (label, value) in [("input", input), ("expected", expected), ("got", got)] {
        text += &block(label, &shorten(wrap(&plain(value), WIDTH - 12), 4));
    }
    text += &block("", &lines(picture));
    text += &block("calls", &lines(calls));
    text += &block("printed", &shorten(lines(&outcome.printed), 6));
    for line in wrap(&plain(&diagnosis.advice), WIDTH) {
        _ = writeln!(text, "{line}");
    }

    let file = blame.as_ref().unwrap_or(&stage.id).file();
    let line =
        place.iter().find(|place| place.file == file).map(|place| format!(":{}", place.line));
    match blame {
        Some(need) => {
            _ = write!(text, "\nCheck it with: cargo test -p {} {}", need.topic, need.name)
        }
        None => _ = write!(text, "\nNotes: {}\nHint:  cargo course hint {}", stage.notes, stage.id),
    }
    if failure.watchable {
        _ = write!(text, "\nWatch: cargo course check {} --html run.html", stage.id);
    }
    text + &format!("\n{STRONG}Open {file}{}{STRONG:#}\n", line.unwrap_or_default())
}

/// Text that is safe to print: a control character cannot act on the terminal.
pub fn plain(text: &str) -> String {
    let is_safe = |c: char| !c.is_control() || c == '\n';
    text.chars()
        .map(|c| if is_safe(c) { c.to_string() } else { c.escape_default().to_string() })
        .collect()
}

fn block(label: &str, lines: &[String]) -> String {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels
        .zip(lines)
        .map(|(label, line)| format!("  {FAINT}{label:<9}{FAINT:#} {line}\n"))
        .collect()
}

fn lines(text: &str) -> Vec<String> {
    let clip = |line: &str| match line.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    text.lines().map(|line| clip(&plain(line))).collect()
}

/// Keeps the first lines and the last, `room` in all.
fn shorten(mut lines: Vec<String>, room: usize) -> Vec<String> {
    if lines.len() > room {
        lines.splice(room - 2..lines.len() - 1, ["…".into()]);
    }
    lines
}

/// Breaks lines at spaces. Runs of spaces are kept, since one may be the mistake.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut wrapped = Vec::new();
    for mut rest in text.lines() {
        while let Some((limit, _)) = rest.char_indices().nth(width) {
            let end = rest[..limit].rfind(' ').map_or(limit, |space| space + 1);
            wrapped.push(rest[..end].strip_suffix(' ').unwrap_or(&rest[..end]).into());
            rest = &rest[end..];
        }
        wrapped.push(rest.into());
    }
    wrapped
}
