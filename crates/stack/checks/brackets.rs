use std::collections::{HashMap, VecDeque};

use check::{Diagnosis, Failure, check, rstest};
use pretty_assertions::assert_eq;
use stack::brackets::balance;
use stack_kit::Unbalanced::{self, Mismatched, Unclosed, Unopened};

use super::vec_stack::must_work;

const UNCLOSED_ACCEPTED: Diagnosis = Diagnosis::new(
    "unclosed bracket accepted",
    "A text that ends with a bracket still open is not balanced.",
);

const MISMATCH_ACCEPTED: Diagnosis = Diagnosis::new(
    "mismatched brackets accepted",
    "A closing bracket must be of the same kind as the innermost one that is still open.",
);

const ACCENT: Diagnosis = Diagnosis::new(
    "wrong answer after an accent",
    "The same text with a plain e gave the right answer. Positions count characters, and é is one \
     character, though it takes two bytes.",
);

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

fn judge(text: &str, expected: Result<(), Unbalanced>) {
    if text.contains('é') {
        judge(&text.replace('é', "e"), expected);
    }
    check::trying(format!("balance({text:?})"));
    let got = balance(text);
    let diagnosis = match (got, expected) {
        _ if got != expected && text.contains('é') => ACCENT,
        (Ok(()), Err(Unclosed { .. })) => UNCLOSED_ACCEPTED,
        (Ok(()), Err(Mismatched { .. })) => MISMATCH_ACCEPTED,
        _ => return assert_eq!(got, expected),
    };
    Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
}

/// Tries every text of up to five brackets that has no fault before its last, shortest first.
/// Each is a shorter text and one bracket more, so its answer follows from those found so far.
pub fn judge_short_texts() {
    must_work();
    let mut answers = HashMap::new();
    let mut waiting = VecDeque::from([(String::new(), Ok(()))]);
    while let Some((text, answer)) = waiting.pop_front() {
        judge(&text, answer);
        let end = text.len();
        if end == 5 || matches!(answer, Err(Unopened { .. } | Mismatched { .. })) {
            continue;
        }
        answers.insert(text.clone(), answer);
        for (opener, closer) in PAIRS {
            let closed = match answer {
                Err(Unclosed { open }) if text[open..].starts_with(opener) => {
                    answers[&text[..open]]
                }
                Err(Unclosed { open }) => Err(Mismatched { open, close: end }),
                _ => Err(Unopened { close: end }),
            };
            waiting.push_back((format!("{text}{opener}"), Err(Unclosed { open: end })));
            waiting.push_back((format!("{text}{closer}"), closed));
        }
    }
}

/// Writes out `pairs` pairs at random, and then spoils the text in each of the three ways.
pub fn judge_random_text(pairs: usize) {
    must_work();
    let mut rng = check::rng();
    let mut text: Vec<char> = Vec::new();
    let (mut open, mut close) = (0, 0);
    for _ in 0..pairs {
        let (opener, closer) = PAIRS[rng.usize(..3)];
        open = rng.usize(..=text.len());
        close = open + 2;
        text.splice(open..open, [opener, rng.lowercase(), closer]);
    }
    let whole: String = text.iter().collect();
    judge(&whole, Ok(()));
    judge(&format!("{whole}]{whole}["), Err(Unopened { close: text.len() }));
    judge(&format!("{whole}{{{whole}"), Err(Unclosed { open: text.len() }));
    text[close] = if text[close] == ')' { '}' } else { ')' };
    judge(&text.iter().collect::<String>(), Err(Mismatched { open, close }));
}

#[rstest]
#[case::empty("", Ok(()))]
#[case::pair("()", Ok(()))]
#[case::unopened(")", Err(Unopened { close: 0 }))]
#[case::unclosed("(", Err(Unclosed { open: 0 }))]
#[case::backwards(")(", Err(Unopened { close: 0 }))]
#[case::innermost("(()(", Err(Unclosed { open: 3 }))]
#[test_attr(check)]
fn round_brackets(#[case] text: &str, #[case] expected: Result<(), Unbalanced>) {
    must_work();
    judge(text, expected);
}

#[rstest]
#[case::side_by_side("()[]{}", Ok(()))]
#[case::nested("{[()]}", Ok(()))]
#[case::mismatched("(]", Err(Mismatched { open: 0, close: 1 }))]
#[case::crossed("{[}]", Err(Mismatched { open: 1, close: 2 }))]
#[case::crossed_inside("(([)])", Err(Mismatched { open: 2, close: 3 }))]
#[case::first_fault("[)}", Err(Mismatched { open: 0, close: 1 }))]
#[test_attr(check)]
fn three_kinds(#[case] text: &str, #[case] expected: Result<(), Unbalanced>) {
    must_work();
    judge(text, expected);
}

#[rstest]
#[case::code("f(a[i] < 2)", Ok(()))]
#[case::one_too_many("f(x))", Err(Unopened { close: 4 }))]
#[case::other_alphabets("(Щука) <ĨŝŻ>", Ok(()))]
#[case::accents("café (", Err(Unclosed { open: 5 }))]
#[test_attr(check)]
fn among_other_characters(#[case] text: &str, #[case] expected: Result<(), Unbalanced>) {
    must_work();
    judge(text, expected);
}

#[check]
fn random_texts() {
    judge_short_texts();
    (1..=12).for_each(judge_random_text);
}
