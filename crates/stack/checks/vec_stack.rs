use check::{Diagnosis, Trial, check, rstest};
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use stack::vec_stack::Stack;

use super::any_stack::{Methods, judge_top};

const SLOW: Diagnosis = Diagnosis::new(
    "slow on a tall stack",
    "A short stack gave the right answers, but this one reached the limit on time or memory. \
     `push` and `pop` should be as fast on a tall stack as on a short one.",
);

pub const STACK: Methods<Stack<i32>> = Methods {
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
    assert_eq!([stack.pop(), stack.pop(), stack.pop()], [Some(2), Some(1), None]);
}

#[rstest]
#[case::empty(&[], 0, true)]
#[case::one(&[5], 1, false)]
#[case::repeats(&[5, 8, 5], 3, false)]
#[test_attr(check)]
fn counts_its_items(#[case] items: &[i32], #[case] len: usize, #[case] is_empty: bool) {
    assert_eq!(STACK.holding(items, "len()").len(), len);
    assert_eq!(STACK.holding(items, "is_empty()").is_empty(), is_empty);
}

#[check]
fn peeks_at_the_top() {
    for len in 0..=3 {
        let items = &[5, 8, 2][..len];
        judge_top(STACK.holding(items, "peek()").peek().copied(), items);
    }
}

#[check]
fn pops_the_newest_first() {
    for len in 0..=3 {
        STACK.pops(&[5, 8, 2][..len]);
    }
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
    check::trying(r#"new(), push("pea"), to_string(), push("bean"), to_string()"#);
    let (mut stack, mut story) = (Stack::new(), String::new());
    for word in ["pea", "bean"] {
        stack.push(word.to_string());
        story += &format!("{stack} after {word}\n");
    }
    assert_snapshot!(story, @r"
    [pea] after pea
    [pea, bean] after bean
    ");

    check::trying(r#"new(), push(""), push("a, "), to_string()"#);
    let mut stack = Stack::new();
    ["", "a, "].into_iter().for_each(|text| stack.push(text));
    check::same_text("[, a, ]", &stack.to_string());
}

#[check]
fn follows_a_random_script() {
    STACK.follows_every_short_script();
    STACK.follows_a_script(60);
}

#[check]
fn is_quick_when_tall() {
    Trial::new("push(1), push(2), … push(600000), then pop() as many times").if_slow(SLOW).begin();
    let mut stack = Stack::new();
    for item in 1..=600_000 {
        stack.push(item);
    }
    for item in (1..=600_000).rev() {
        assert_eq!(stack.pop(), Some(item));
    }
}
