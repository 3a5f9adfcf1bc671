//! Comparisons that say which side is which, and show what the eye would miss.

use std::env;
use std::fmt::Debug;

use anstream::adapter::strip_str;
use insta::{Comparator, Snapshot};
use pretty_assertions::StrComparison;

use crate::Failure;
use crate::diagnosis::{WRONG_ANSWER, WRONG_TEXT};

/// insta takes its folder from this variable, and looks for `insta.yaml` only there.
pub(crate) const SNAPSHOTS: &str = "INSTA_WORKSPACE_ROOT";

/// Fails with a wrong answer unless the two are equal.
pub fn same<T: PartialEq + Debug>(expected: T, got: T) {
    if expected != got {
        let failure = Failure::new(WRONG_ANSWER).expected(format!("{expected:?}"));
        failure.got(format!("{got:?}")).raise();
    }
}

/// Fails, showing the first line that differs, unless the two texts are equal.
pub fn same_text(expected: &str, got: &str) {
    if expected == got {
        return;
    }
    let lines = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
    let (expected, got) = (lines(expected), lines(got));
    let at = expected.iter().zip(&got).take_while(|(a, b)| a == b).count();
    let describe = |lines: &[&str]| match lines.get(at) {
        Some(line) => format!("line {}: \"{}\"", at + 1, visible(line)),
        None => format!("no line {}", at + 1),
    };
    let mut failure = Failure::new(WRONG_TEXT).expected(describe(&expected)).got(describe(&got));
    if at > 0 {
        let near = |lines: &[&str]| lines.iter().skip(at - 1).take(3).copied().collect::<String>();
        failure = failure.picture(difference(&near(&expected), &near(&got)));
    }
    failure.raise();
}

/// Fails unless `got` is the text of `checks/snapshots/<name>.snap`.
pub fn transcript(name: &str, got: &str) {
    insta::assert_snapshot!(name, got);
}

/// Runs a check, in which `assert_snapshot!` then fails in our words and offers no update.
pub(super) fn with_snapshots<T>(check: impl FnOnce() -> T) -> T {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(env::var_os(SNAPSHOTS).expect("set before any check runs"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_comparator(Box::new(Raising));
    settings.bind(check)
}

/// Reads the panic of pretty_assertions' `assert_eq!(got, expected)`.
pub(super) fn failed_assertion(message: &str) -> Option<Failure> {
    let message = strip_str(message).to_string();
    let (_, difference) = message.split_once("Diff < left / right > :\n")?;
    let side = |signs: [char; 2]| {
        let lines = difference.lines().filter_map(|line| line.strip_prefix(signs));
        lines.map(str::trim).fold(String::new(), on_one_line)
    };
    Some(Failure::new(WRONG_ANSWER).expected(side(['>', ' '])).got(side(['<', ' '])))
}

/// Adds the next line of what `{:#?}` wrote, as `{:?}` would have written it.
fn on_one_line(text: String, line: &str) -> String {
    let text = if line.starts_with([')', ']', '}']) { text.trim_end_matches(',') } else { &text };
    let is_tight = text.is_empty() || text.ends_with(['(', '[']) || line.starts_with([')', ']']);
    format!("{text}{}{line}", if is_tight { "" } else { " " })
}

/// Ends the check at a mismatch, before insta can offer to accept it.
struct Raising;

impl Comparator for Raising {
    fn matches(&self, expected: &Snapshot, got: &Snapshot) -> bool {
        let text = |snapshot: &Snapshot| snapshot.as_text().map(|text| format!("{text}\n"));
        same_text(&text(expected).unwrap_or_default(), &text(got).unwrap_or_default());
        true
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(Self)
    }
}

/// Escapes all but printable ASCII, so a tab or a look-alike letter stands out.
fn visible(line: &str) -> String {
    line.escape_default().to_string().replace("\\'", "'")
}

fn difference(expected: &str, got: &str) -> String {
    let comparison = StrComparison::new(expected.trim_end(), got.trim_end()).to_string();
    let comparison = strip_str(&comparison).to_string();
    // Its heading calls the sides left and right, so each line is labelled afresh.
    let labelled = comparison.lines().skip(1).filter_map(|line| {
        let (sign, text) = line.split_at_checked(1)?;
        let side = match sign {
            "<" => "expected",
            ">" => "got",
            _ => "",
        };
        Some(format!("{side:>8} | {text}\n"))
    });
    labelled.collect()
}
