use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check, rstest};
use stack::brackets::balance;
use stack_kit::Unbalanced::{self, Mismatched, Unclosed, Unopened};

const LEFT_OPEN: Diagnosis = Diagnosis::new(
    "open brackets forgotten",
    "Reaching the end of the text is not enough: nothing may still be open there.",
);

const KINDS_IGNORED: Diagnosis = Diagnosis::new(
    "kinds not compared",
    "Counting brackets is not enough. A closing one must match the one opened last.",
);

const BYTE_POSITIONS: Diagnosis = Diagnosis::new(
    "bytes counted, not characters",
    "A letter such as é takes two bytes. Count with `chars().enumerate()`.",
);

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

fn judge(text: &str, expected: Result<(), Unbalanced>) {
    super::vec_stack::must_work();
    check::trying(format!("balance({text:?})"));
    let got = balance(text);
    let diagnosis = match (expected, got) {
        _ if got == expected => return,
        (Err(Unclosed { .. }), Ok(())) => LEFT_OPEN,
        (Err(Mismatched { .. }), Ok(())) => KINDS_IGNORED,
        (Err(_), Err(_)) if !text.is_ascii() => BYTE_POSITIONS,
        _ => WRONG_ANSWER,
    };
    Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
}

/// Writes out `pairs` pairs at random, and then spoils the text in each of the three ways.
pub fn judge_random_text(pairs: usize) {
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
    judge(&format!("{whole}]"), Err(Unopened { close: text.len() }));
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
    judge(text, expected);
}

#[rstest]
#[case::side_by_side("()[]{}", Ok(()))]
#[case::nested("{[()]}", Ok(()))]
#[case::mismatched("(]", Err(Mismatched { open: 0, close: 1 }))]
#[case::crossed("{[}]", Err(Mismatched { open: 1, close: 2 }))]
#[case::first_fault("[)}", Err(Mismatched { open: 0, close: 1 }))]
#[test_attr(check)]
fn three_kinds(#[case] text: &str, #[case] expected: Result<(), Unbalanced>) {
    judge(text, expected);
}

#[rstest]
#[case::code("f(a[i] < 2)", Ok(()))]
#[case::one_too_many("f(x))", Err(Unopened { close: 4 }))]
#[case::accents("café (", Err(Unclosed { open: 5 }))]
#[test_attr(check)]
fn among_other_characters(#[case] text: &str, #[case] expected: Result<(), Unbalanced>) {
    judge(text, expected);
}

#[check]
fn random_texts() {
    (1..=12).for_each(judge_random_text);
}
