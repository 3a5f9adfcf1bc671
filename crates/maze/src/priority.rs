//! A queue in which the least goes first.

use std::collections::BTreeMap;

/// Items that wait by rank. The least rank goes first, and of equal ranks the newest item.
///
/// It keeps a stack for each rank. In a maze only two or three ranks wait at a time,
/// which makes this quicker than a `BinaryHeap`.
#[derive(Clone, Debug)]
pub struct PriorityQueue<T> {
    stacks: BTreeMap<u32, Vec<T>>,
}

impl<T> PriorityQueue<T> {
    pub fn new() -> Self {
        Self { stacks: BTreeMap::new() }
    }

    #[inline]
    pub fn push(&mut self, rank: u32, item: T) {
        match self.stacks.get_mut(&rank) {
            Some(stack) => stack.push(item),
            None => _ = self.stacks.insert(rank, vec![item]),
        }
    }

    /// Takes out an item of the least rank, or gives `None` if none waits.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        loop {
            let mut least = self.stacks.first_entry()?;
            match least.get_mut().pop() {
                Some(item) => return Some(item),
                None => _ = least.remove(),
            }
        }
    }
}

impl<T> Default for PriorityQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}
