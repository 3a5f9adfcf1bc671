//! A queue in which the item with the smallest rank goes first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};

/// Items that each wait with a number, their rank. The smallest rank goes first. If ranks are
/// equal, the newest item goes first.
#[derive(Clone)]
pub struct PriorityQueue<T> {
    /// Sorted by rank, and then by the number of the push.
    waiting: BTreeMap<(u32, Reverse<u64>), T>,
    pushes: u64,
}

impl<T> PriorityQueue<T> {
    pub fn new() -> Self {
        Self { waiting: BTreeMap::new(), pushes: 0 }
    }

    pub fn push(&mut self, rank: u32, item: T) {
        self.pushes += 1;
        self.waiting.insert((rank, Reverse(self.pushes)), item);
    }

    /// Takes out an item with the smallest rank, or gives `None` if the queue is empty.
    pub fn pop(&mut self) -> Option<T> {
        self.waiting.pop_first().map(|(_, item)| item)
    }
}

impl<T> Default for PriorityQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Each rank with its item, the next first: `{2: (0, 1), 4: (1, 0)}`.
impl<T: Debug> Debug for PriorityQueue<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.waiting.iter().map(|((rank, _), item)| (rank, item))).finish()
    }
}
