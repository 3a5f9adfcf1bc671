//! A queue in which the least goes first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};

/// Items that wait by rank. The least rank goes first, and of equal ranks the newest item.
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

    /// Takes out an item of the least rank, or gives `None` if none waits.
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
