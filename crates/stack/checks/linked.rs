use std::mem::ManuallyDrop;

use check::{Diagnosis, Failure, Trial, check, rstest};
use pretty_assertions::assert_eq;
use stack::linked::LinkedStack;
use trace::{Step, StepKind};

use super::any_stack::{Methods, judge_top};

const DEEP_DROP: Diagnosis = Diagnosis::new(
    "dropping a tall stack overflows",
    "A short stack was dropped safely. A node that still owns the one below drops that node too, \
     one call deeper. So the task asks for a `Drop` that frees the nodes in a loop.",
);

const MOVED: Diagnosis = Diagnosis::new(
    "item moved in memory",
    "In a chain of nodes, each item stays in its own `Box` until it is popped.",
);

const LEAK: Diagnosis = Diagnosis::new(
    "items never dropped",
    "When the stack is dropped, every item in it must be dropped too.",
);

pub const STACK: Methods<ManuallyDrop<LinkedStack<i32>>> = Methods {
    new: undropped,
    push: |stack, item| stack.push(item),
    pop: |stack| stack.pop(),
    peek: |stack| stack.peek(),
    len: |stack| stack.len(),
    is_empty: |stack| stack.is_empty(),
};

/// A stack that is dropped only on purpose. Its `Drop` is the student's too, and a fault there
/// would hide, or pass for, one in the method being tried.
fn undropped<T>() -> ManuallyDrop<LinkedStack<T>> {
    ManuallyDrop::new(LinkedStack::new())
}

/// An item that reports, from however deep, that it was dropped.
struct Witness;

impl Drop for Witness {
    fn drop(&mut self) {
        trace::step(|| Step::new(StepKind::Made, "an item is dropped"));
    }
}

pub fn holds_a_tower_of(height: i32) {
    drop(ManuallyDrop::into_inner(STACK.holding(&[5, 8, 2], "then drop the stack")));
    check::trying(format!("push {height} numbers, then len()"));
    let mut stack = undropped();
    (0..height).for_each(|item| stack.push(item));
    assert_eq!(stack.len(), height as usize);
    Trial::new(format!("push {height} numbers, then drop the stack")).if_deep(DEEP_DROP).begin();
    drop(ManuallyDrop::into_inner(stack));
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

#[check]
fn follows_a_random_script() {
    STACK.follows_every_short_script();
    STACK.follows_a_script(60);
}

#[check]
fn leaves_each_item_where_it_is() {
    check::trying("push(7), then push and pop 100,000 more, then peek()");
    let mut stack = undropped();
    stack.push(7_u64);
    let before = stack.peek().map(std::ptr::from_ref);
    (0..100_000).for_each(|item| stack.push(item));
    (0..100_000).for_each(|_| _ = stack.pop());
    assert_eq!(stack.peek(), Some(&7));
    if stack.peek().map(std::ptr::from_ref) != before {
        Failure::new(MOVED).expected("7, where it was").got("7, somewhere else").raise();
    }
}

#[check]
fn drops_without_recursion() {
    for height in [1, 5] {
        check::trying(format!("push {height} items, then drop the stack"));
        let mut stack = undropped();
        (0..height).for_each(|_| stack.push(Witness));
        drop(ManuallyDrop::into_inner(stack));
        let dropped = trace::counts().steps;
        if dropped != height {
            Failure::new(LEAK).expected(format!("{height} dropped")).got(dropped).raise();
        }
    }
    holds_a_tower_of(1_000_000);
}
