//! A stack gives back its newest item first, like a pile of plates.
//!
//! Write `Stack<T>` on top of a `Vec`, which is Rust's `list`. The `T` stands for
//! any type of item. Later stages, and the Hanoi solvers, use this stack, so `push`
//! and `pop` must be fast even when it is very tall.
//!
//! ```text
//! push(1), push(2), push(3)   prints as [1, 2, 3]
//! pop()                       Some(3)
//! peek()                      Some(&2)
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::fmt;

#[derive(Clone, Debug)]
pub struct Stack<T> {
    items: Vec<T>,
}

impl<T> Stack<T> {
    /// A stack with nothing on it.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `item` on top.
    pub fn push(&mut self, item: T) {
        todo!()
    }

    /// Takes the top item off, or gives `None` if there is none.
    pub fn pop(&mut self) -> Option<T> {
        todo!()
    }

    /// Gives a reference to the top item and leaves it in place, or gives `None` if
    /// there is none.
    pub fn peek(&self) -> Option<&T> {
        todo!()
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        todo!()
    }

    pub fn is_empty(&self) -> bool {
        todo!()
    }
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// `Display` is Rust's `__str__`. Write the items from bottom to top, each as `{}`
/// shows it: `[]`, `[7]`, `[1, 2, 3]`. `write!(f, "{item}")?;` writes one piece.
impl<T: fmt::Display> fmt::Display for Stack<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!()
    }
}
