//! Questions about a recorded call.

use pretty_assertions::assert_eq;
use trace::{Step, StepKind, traced};

use explain::question::{Ask, Question};
use trace::Limits;

/// Never ends below 0, and panics on 9.
#[traced]
fn fork(n: i32) -> i32 {
    assert_ne!(n, 9);
    let sum = if n == 0 { 1 } else { fork(n - 1) + fork(0) };
    trace::step(|| Step::new(StepKind::Made, n));
    sum
}

fn answers(n: i32) -> [Option<String>; 5] {
    let (_, recording) = trace::record(Limits::default(), || fork(n));
    [Ask::Returns, Ask::Prints, Ask::Calls, Ask::Depth, Ask::Ends]
        .map(|ask| Some(ask.about(&recording)?.answer))
}

#[test]
fn only_what_the_run_shows_is_asked() {
    assert_eq!(answers(2), ["3", "0 0 1 0 2", "5", "3", "yes"].map(|it| Some(it.into())));
    assert_eq!(answers(-1), [None, None, None, None, Some("no".into())]);
    assert_eq!(answers(9), [None, None, None, None, None]);
}

#[test]
fn a_reply_is_judged_by_its_words() {
    let accepts = |answer: &str, reply| {
        Question { text: String::new(), answer: answer.into() }.accepts(reply)
    };
    let right = [("1 -2", "\u{feff}[1,-2]\r\n"), ("\"ab\"", "ab"), ("yes", "Y"), ("7", "7.")];
    let wrong = [("1 2", "12"), ("1 2", "2 1"), ("-2", "2"), ("7", "7 8"), ("7", "")];
    assert_eq!(right.map(|(answer, reply)| accepts(answer, reply)), [true; 4]);
    assert_eq!(wrong.map(|(answer, reply)| accepts(answer, reply)), [false; 5]);
}
