use check::{Diagnosis, Trial, check, rstest};
use stack::vec_stack::Stack;

use super::script::Subject;

const SLOW: Diagnosis = Diagnosis::new(
    "slow on a tall stack",
    "Adding or removing at the front of a `Vec` moves every other item. Keep the top at its end.",
);

pub const STACK: Subject<Stack<i32>> = Subject {
    new: Stack::new,
    push: Stack::push,
    pop: Stack::pop,
    peek: Stack::peek,
    len: Stack::len,
    is_empty: Stack::is_empty,
};

/// For the later stages: a fault in `Stack` is not theirs.
pub fn must_work() {
    Trial::new("your Stack: push(1), push(2), pop(), pop(), pop()")
        .blaming("stack/vec_stack")
        .begin();
    let mut stack = Stack::new();
    stack.push(1);
    stack.push(2);
    check::same([Some(2), Some(1), None], [stack.pop(), stack.pop(), stack.pop()]);
}

#[check]
fn counts_its_items() {
    (0..=3).for_each(|len| STACK.counts(&[5, 8, 5][..len]));
}

#[check]
fn peeks_at_the_top() {
    (0..=3).for_each(|len| STACK.peeks(&[5, 8, 2][..len]));
}

#[check]
fn pops_the_newest_first() {
    (0..=3).for_each(|len| STACK.pops(&[5, 8, 2][..len]));
}

#[rstest]
#[case::empty(&[], "[]")]
#[case::one(&[7], "[7]")]
#[case::three(&[1, 2, 3], "[1, 2, 3]")]
#[case::repeats(&[4, 4, -4, 4], "[4, 4, -4, 4]")]
#[test_attr(check)]
fn prints_from_bottom_to_top(#[case] items: &[i32], #[case] expected: &str) {
    check::same_text(expected, &STACK.holding(items, "to_string()").to_string());
}

#[check]
fn holds_any_type() {
    let mut stack = Stack::new();
    for (word, expected) in [("pea", "[pea]"), ("bean", "[pea, bean]")] {
        check::trying(format!("a stack of Strings, push({word:?}), to_string()"));
        stack.push(word.to_string());
        check::same_text(expected, &stack.to_string());
    }
}

#[check]
fn follows_a_random_script() {
    STACK.follows_a_script(60);
}

#[check]
fn is_quick_when_tall() {
    Trial::new("push(1), push(2), … push(600000), pop()").if_slow(SLOW).begin();
    let mut stack = Stack::new();
    for item in 1..=600_000 {
        stack.push(item);
    }
    check::same(Some(600_000), stack.pop());
}
