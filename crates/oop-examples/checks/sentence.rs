//! What the student and the car share: methods that return one line.

use check::{Diagnosis, Failure, Rng};

const LINE_END: Diagnosis = Diagnosis::new(
    "line end in the text",
    "The sentence is right except for the `\\n` after it. The code that prints the sentence will \
     end the line.",
);

const QUOTES: Diagnosis = Diagnosis::new(
    "quotes in the text",
    "The sentence is right except for its quotes. `{}` shows a text without quotes, and `{:?}` \
     shows it with quotes, like Python's `repr`.",
);

const BRACES: Diagnosis = Diagnosis::new(
    "braces in the text",
    "The text has braces in it. Rust replaces braces with values only in the string that begins a \
     `format!`. Even there, `{{` stands for a brace itself.",
);

/// Fails unless a method returned this sentence.
pub fn says(got: &str, expected: &str) {
    let diagnosis = if got.strip_suffix('\n') == Some(expected) {
        LINE_END
    } else if got != expected && got.replace('"', "") == expected {
        QUOTES
    } else if got.contains('{') && !got.contains("{ ") {
        BRACES
    } else {
        return check::same_text(expected, got);
    };
    Failure::new(diagnosis).expected(expected).got(got.replace('\n', "\\n")).raise()
}

/// A made-up word.
pub fn word(rng: &mut Rng) -> String {
    (0..rng.usize(3..8)).map(|_| rng.alphabetic()).collect()
}
