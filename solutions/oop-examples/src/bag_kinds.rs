//! A `trait` lists the methods that several types share, like an abstract base
//! class.
//!
//! Give the trait `AnyBag` to your `Bag`, and to a `CountingBag` that stores each
//! different item once. Then write `move_all`, which works on both.
//!
//! ```text
//! add("apple"), add("fig"), add("apple")   len() is 3 in both
//! a Bag holds           [apple, fig, apple]
//! a CountingBag holds   {apple: 2, fig: 1}, so distinct() is 2
//! ```
//!
//! A `HashMap` is Rust's `dict`. It has `insert(key, value)`, `remove(&key)`,
//! `len()` and `values()`. `get(&key)` gives `Some(&value)` or `None`, and
//! `get_mut(&key)` borrows the value so that you can change it:
//! `if let Some(n) = map.get_mut(&key) { *n = 5; }`.

use std::collections::HashMap;
use std::hash::Hash;

use oop_examples_kit::NotInBag;

use crate::bag::Bag;

/// What every bag can do. Each method means the same as in `Bag`, but the items have no
/// fixed order.
pub trait AnyBag<T> {
    fn add(&mut self, item: T);
    fn remove(&mut self, item: &T) -> Result<(), NotInBag>;
    fn count(&self, item: &T) -> usize;
    fn len(&self) -> usize;

    /// A method with a body is written once, using the other methods, and every bag
    /// gets it.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Write this one in the same way.
    fn contains(&self, item: &T) -> bool {
        // BEGIN SOLUTION
        self.count(item) > 0
        // END SOLUTION
    }
}

/// `Bag` has these methods already, so call them, as `add` does.
impl<T: PartialEq> AnyBag<T> for Bag<T> {
    fn add(&mut self, item: T) {
        Bag::add(self, item);
    }

    fn remove(&mut self, item: &T) -> Result<(), NotInBag> {
        // BEGIN SOLUTION
        Bag::remove(self, item)
        // END SOLUTION
    }

    fn count(&self, item: &T) -> usize {
        // BEGIN SOLUTION
        Bag::count(self, item)
        // END SOLUTION
    }

    fn len(&self) -> usize {
        // BEGIN SOLUTION
        Bag::len(self)
        // END SOLUTION
    }
}

#[derive(Clone, Debug, Default)]
pub struct CountingBag<T> {
    counts: HashMap<T, usize>,
}

/// `Eq + Hash` is what the keys of a `HashMap` must have.
impl<T: Eq + Hash> CountingBag<T> {
    pub fn new() -> Self {
        Self { counts: HashMap::new() }
    }

    /// How many different items the bag holds now.
    pub fn distinct(&self) -> usize {
        // BEGIN SOLUTION
        self.counts.len()
        // END SOLUTION
    }
}

impl<T: Eq + Hash> AnyBag<T> for CountingBag<T> {
    fn add(&mut self, item: T) {
        // BEGIN SOLUTION
        *self.counts.entry(item).or_insert(0) += 1;
        // END SOLUTION
    }

    fn remove(&mut self, item: &T) -> Result<(), NotInBag> {
        // BEGIN SOLUTION
        let Some(count) = self.counts.get_mut(item) else {
            return Err(NotInBag);
        };
        *count -= 1;
        if *count == 0 {
            self.counts.remove(item);
        }
        Ok(())
        // END SOLUTION
    }

    fn count(&self, item: &T) -> usize {
        // BEGIN SOLUTION
        self.counts.get(item).copied().unwrap_or(0)
        // END SOLUTION
    }

    fn len(&self) -> usize {
        // BEGIN SOLUTION
        self.counts.values().sum()
        // END SOLUTION
    }
}

/// Moves every copy of `item` out of `from` and into `to`. A `dyn AnyBag<T>` is a bag
/// of any kind, and `item.clone()` makes a `T` from a `&T`.
pub fn move_all<T: Clone>(item: &T, from: &mut dyn AnyBag<T>, to: &mut dyn AnyBag<T>) {
    // BEGIN SOLUTION
    while from.remove(item).is_ok() {
        to.add(item.clone());
    }
    // END SOLUTION
}
