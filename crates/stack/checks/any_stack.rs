//! Drives either kind of stack beside a `Vec` that says what should happen.

use check::{Diagnosis, Failure};
use pretty_assertions::assert_eq;

const OLDEST: Diagnosis = Diagnosis::new(
    "oldest item, not newest",
    "That item went in before the others. A stack gives its newest: last in, first out.",
);

/// The methods of a stack of numbers, whatever it is made of.
pub struct Methods<S> {
    pub new: fn() -> S,
    pub push: fn(&mut S, i32),
    pub pop: fn(&mut S) -> Option<i32>,
    pub peek: fn(&S) -> Option<&i32>,
    pub len: fn(&S) -> usize,
    pub is_empty: fn(&S) -> bool,
}

#[derive(Clone, Copy)]
enum Action {
    Push(i32),
    Pop,
}

impl<S> Methods<S> {
    /// A new stack with `items` pushed, about to be asked `question`.
    pub fn holding(&self, items: &[i32], question: &str) -> S {
        let pushes: String = items.iter().map(|item| format!("push({item}), ")).collect();
        check::trying(format!("new(), {pushes}{question}"));
        let mut stack = (self.new)();
        for &item in items {
            (self.push)(&mut stack, item);
        }
        stack
    }

    /// Pops all of `items`, and then once more.
    pub fn pops(&self, items: &[i32]) {
        for earlier in 0..=items.len() {
            let mut stack = self.holding(items, &vec!["pop()"; earlier + 1].join(", "));
            for _ in 0..earlier {
                (self.pop)(&mut stack);
            }
            judge_top((self.pop)(&mut stack), &items[..items.len() - earlier]);
        }
    }

    /// Tries every order of up to five pushes and pops, shortest first.
    pub fn follows_every_short_script(&self) {
        for len in 1..=5 {
            for pops in 0..1 << len {
                let (mut stack, mut model) = (self.holding(&[], "and no more"), Vec::new());
                let mut story = String::from("new()");
                for step in 0..len {
                    let is_pop = (pops >> step) % 2 == 1;
                    let action = if is_pop { Action::Pop } else { Action::Push(step + 5) };
                    story = self.act(action, &story, &mut stack, &mut model);
                }
                self.inspect(&story, &stack, &model);
            }
        }
    }

    /// Pushes and pops at random, and looks at the stack after each.
    pub fn follows_a_script(&self, steps: usize) {
        let mut rng = check::rng();
        let (mut stack, mut model) = (self.holding(&[], "and no more"), Vec::new());
        for _ in 0..steps {
            let action = if rng.bool() { Action::Push(rng.i32(0..100)) } else { Action::Pop };
            let before = format!("a stack that holds {model:?} after some pushes and pops");
            let story = self.act(action, &before, &mut stack, &mut model);
            self.inspect(&story, &stack, &model);
        }
    }

    /// Does one thing to the stack and to its model, and gives the story with that added.
    fn act(&self, action: Action, story: &str, stack: &mut S, model: &mut Vec<i32>) -> String {
        let story = match action {
            Action::Push(item) => format!("{story}, push({item})"),
            Action::Pop => format!("{story}, pop()"),
        };
        check::then(&story);
        if let Action::Push(item) = action {
            (self.push)(stack, item);
            model.push(item);
        } else {
            judge_top((self.pop)(stack), model);
            model.pop();
        }
        story
    }

    fn inspect(&self, story: &str, stack: &S, model: &[i32]) {
        check::then(format!("{story}, len()"));
        assert_eq!((self.len)(stack), model.len());
        check::then(format!("{story}, is_empty()"));
        assert_eq!((self.is_empty)(stack), model.is_empty());
        check::then(format!("{story}, peek()"));
        judge_top((self.peek)(stack).copied(), model);
    }
}

/// Fails unless `got` is the top of a stack that holds `items`.
pub fn judge_top(got: Option<i32>, items: &[i32]) {
    let expected = items.last().copied();
    if got != expected && got == items.first().copied() {
        Failure::new(OLDEST).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }
    assert_eq!(got, expected);
}
