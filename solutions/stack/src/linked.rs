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
        // BEGIN SOLUTION
        let below = self.top.take();
        self.top = Some(Box::new(Node { item, below }));
        self.len += 1;
        // END SOLUTION
    }

    /// Takes the top item off, or gives `None` if there is none.
    pub fn pop(&mut self) -> Option<T> {
        // BEGIN SOLUTION
        let node = self.top.take()?;
        self.top = node.below;
        self.len -= 1;
        Some(node.item)
        // END SOLUTION
    }

    /// Gives a reference to the top item and leaves it in place, or gives `None` if
    /// there is none.
    pub fn peek(&self) -> Option<&T> {
        // BEGIN SOLUTION
        self.top.as_ref().map(|node| &node.item)
        // END SOLUTION
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        // BEGIN SOLUTION
        self.len
        // END SOLUTION
    }

    pub fn is_empty(&self) -> bool {
        // BEGIN SOLUTION
        self.top.is_none()
        // END SOLUTION
    }
}

impl<T> Default for LinkedStack<T> {
    fn default() -> Self {
        Self::new()
    }
}

// BEGIN SOLUTION
/// A popped node has nothing below it, so dropping it goes no deeper.
impl<T> Drop for LinkedStack<T> {
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}
// END SOLUTION
