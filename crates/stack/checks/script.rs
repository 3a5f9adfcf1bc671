//! Drives either kind of stack beside a `Vec` that says what should happen.

use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure};

const WRONG_END: Diagnosis = Diagnosis::new(
    "wrong end of the stack",
    "That is the oldest item. A stack gives back the newest: last in, first out.",
);

/// A stack of numbers, whatever it is made of.
pub struct Subject<S> {
    pub new: fn() -> S,
    pub push: fn(&mut S, i32),
    pub pop: fn(&mut S) -> Option<i32>,
    pub peek: fn(&S) -> Option<&i32>,
    pub len: fn(&S) -> usize,
    pub is_empty: fn(&S) -> bool,
}

impl<S> Subject<S> {
    /// A new stack with `items` pushed, about to be asked `question`.
    pub fn holding(&self, items: &[i32], question: &str) -> S {
        let pushes: String = items.iter().map(|item| format!("push({item}), ")).collect();
        check::trying(format!("new(), {pushes}{question}"));
        let mut stack = (self.new)();
        items.iter().for_each(|&item| (self.push)(&mut stack, item));
        stack
    }

    pub fn counts(&self, items: &[i32]) {
        check::same(items.len(), (self.len)(&self.holding(items, "len()")));
        check::same(items.is_empty(), (self.is_empty)(&self.holding(items, "is_empty()")));
    }

    pub fn peeks(&self, items: &[i32]) {
        same_top(items, (self.peek)(&self.holding(items, "peek()")).copied());
    }

    pub fn pops(&self, items: &[i32]) {
        for earlier in 0..=items.len() {
            let mut stack = self.holding(items, &vec!["pop()"; earlier + 1].join(", "));
            (0..earlier).for_each(|_| _ = (self.pop)(&mut stack));
            same_top(&items[..items.len() - earlier], (self.pop)(&mut stack));
        }
    }

    /// Pushes and pops at random, and looks at the stack after each.
    pub fn follows_a_script(&self, steps: usize) {
        let mut rng = check::rng();
        let (mut stack, mut model) = (self.holding(&[], "and no more"), Vec::new());
        for _ in 0..steps {
            let mut story = format!("a stack that has come to hold {model:?}, then ");
            if rng.bool() {
                let item = rng.i32(0..100);
                story += &format!("push({item})");
                check::trying(&story);
                (self.push)(&mut stack, item);
                model.push(item);
            } else {
                story += "pop()";
                check::trying(&story);
                same_top(&model, (self.pop)(&mut stack));
                model.pop();
            }
            check::trying(story + ", then (len(), is_empty(), peek())");
            let got = ((self.len)(&stack), (self.is_empty)(&stack), (self.peek)(&stack));
            check::same((model.len(), model.is_empty(), model.last()), got);
        }
    }
}

fn same_top(items: &[i32], got: Option<i32>) {
    let expected = items.last().copied();
    if got != expected {
        let diagnosis = if got == items.first().copied() { WRONG_END } else { WRONG_ANSWER };
        Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }
}
