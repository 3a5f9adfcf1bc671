use check::diagnosis::RECURSION_NOT_LOOP;
use check::{Diagnosis, Failure, Trial, check};
use stack::linked::LinkedStack;
use trace::{Step, StepKind};

use super::script::Subject;

const RECURSIVE_DROP: Diagnosis = Diagnosis::new(
    "the drop recurses",
    "Each node drops the node below it, so a tall stack overflows the call stack. \
     Write `impl<T> Drop for LinkedStack<T>` and free the nodes in a loop.",
);

const NOT_LINKED: Diagnosis = Diagnosis::new(
    "not linked",
    "An item moved in memory, as the items of a growing `Vec` do. Give each its own `Box`.",
);

const LEAK: Diagnosis =
    Diagnosis::new("items never dropped", "When the stack is dropped, every item in it must be.");

pub const STACK: Subject<LinkedStack<i32>> = Subject {
    new: LinkedStack::new,
    push: LinkedStack::push,
    pop: LinkedStack::pop,
    peek: LinkedStack::peek,
    len: LinkedStack::len,
    is_empty: LinkedStack::is_empty,
};

/// An item that reports, from however deep, that it was dropped.
struct Witness;

impl Drop for Witness {
    fn drop(&mut self) {
        trace::step(|| Step::new(StepKind::Made, "an item is dropped"));
    }
}

pub fn holds_a_tower_of(height: i32) {
    Trial::new(format!("push {height} numbers, then len()")).if_deep(RECURSION_NOT_LOOP).begin();
    let mut stack = std::mem::ManuallyDrop::new(LinkedStack::new());
    (0..height).for_each(|item| stack.push(item));
    check::same(height as usize, stack.len());
    Trial::new(format!("push {height} numbers, then drop the stack"))
        .if_deep(RECURSIVE_DROP)
        .begin();
    drop(std::mem::ManuallyDrop::into_inner(stack));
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

#[check]
fn follows_a_random_script() {
    STACK.follows_a_script(60);
}

#[check]
fn leaves_each_item_where_it_is() {
    check::trying("push(7), then push and pop 100,000 more, then peek()");
    let mut stack = LinkedStack::new();
    stack.push(7_u64);
    let before = stack.peek().map(std::ptr::from_ref);
    (0..100_000).for_each(|item| stack.push(item));
    (0..100_000).for_each(|_| _ = stack.pop());
    check::same(Some(&7), stack.peek());
    if stack.peek().map(std::ptr::from_ref) != before {
        Failure::new(NOT_LINKED).expected("7, where it was").got("7, somewhere else").raise();
    }
}

#[check]
fn drops_without_recursion() {
    for height in [1, 5] {
        check::trying(format!("push {height} items, then drop the stack"));
        let mut stack = LinkedStack::new();
        (0..height).for_each(|_| stack.push(Witness));
        drop(stack);
        let dropped = trace::counts().steps;
        if dropped != height {
            Failure::new(LEAK).expected(format!("{height} dropped")).got(dropped).raise();
        }
    }
    holds_a_tower_of(1_000_000);
}
