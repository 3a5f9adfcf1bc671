//! What the student and the car share: methods that return one line.

use check::{Diagnosis, Failure, Rng};

const LINE_END: Diagnosis = Diagnosis::new(
    "line end in the text",
    "Leave out the `\\n`. Whoever prints the sentence ends the line.",
);

const NOT_FILLED_IN: Diagnosis = Diagnosis::new(
    "braces not filled in",
    "A plain string keeps its braces, like a Python string with no `f`. Use `format!`.",
);

const QUOTED: Diagnosis = Diagnosis::new(
    "quotes around a value",
    "`{:?}` is Python's `repr`, and puts quotes around a text. Use `{}`.",
);

/// Fails unless a method returned the sentence that these words make.
pub fn says(words: &[&str], got: &str) {
    let expected = words.join(" ");
    let diagnosis = if got == expected {
        return;
    } else if got.strip_suffix('\n') == Some(&expected) {
        LINE_END
    } else if got.replace('"', "") == expected {
        QUOTED
    } else if got.contains('{') {
        NOT_FILLED_IN
    } else {
        return check::same_text(&expected, got);
    };
    Failure::new(diagnosis).expected(expected).got(got.replace('\n', "\\n")).raise()
}

/// A made-up word.
pub fn word(rng: &mut Rng) -> String {
    (0..rng.usize(3..8)).map(|_| rng.alphabetic()).collect()
}
