//! The reference's solvers against each other, the reader, and the program.

mod program;
mod reading;
mod solvers;

/// A proper puzzle that needs some guessing, and its solution.
const PUZZLE: &str =
    ".2.16...9....27.54.74.9..3.536..19...4..76..57..835462.8..52.4.45.6..7282.748359.";
const SOLUTION: &str =
    "325164879698327154174598236536241987842976315719835462981752643453619728267483591";

/// The puzzle's rows, each rewritten by `row` and followed by `end`.
fn rows(row: impl Fn(&str) -> String, end: &str) -> String {
    (0..9).map(|index| row(&PUZZLE[index * 9..][..9]) + end).collect()
}
