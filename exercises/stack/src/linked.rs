//! A stack can be recursive itself: it is empty, or an item on top of a stack.
//!
//! Write the five operations on a chain of nodes, each owning the one below.
//! A `Box` puts a value on the heap, and `None` ends the chain.
//!
//! ```text
//! push(1), push(2)   top → Node { item: 2, below → Node { item: 1, below: None } }
//! ```
//!
//! Then find the recursion that you did not write. Dropping a stack of a million
//! items overflows the call stack until you add an `impl Drop` that loops.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

pub struct LinkedStack<T> {
    top: Option<Box<Node<T>>>,
    len: usize,
}

struct Node<T> {
    item: T,
    below: Option<Box<Node<T>>>,
}

impl<T> LinkedStack<T> {
    /// A stack with nothing on it.
    pub fn new() -> Self {
        Self { top: None, len: 0 }
    }

    /// Puts `item` on top, in a new node.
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

impl<T> Default for LinkedStack<T> {
    fn default() -> Self {
        Self::new()
    }
}
