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

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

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
        todo!()
    }
}

/// `Bag` has these methods already, so call them, as `add` does.
impl<T: PartialEq> AnyBag<T> for Bag<T> {
    fn add(&mut self, item: T) {
        Bag::add(self, item);
    }

    fn remove(&mut self, item: &T) -> Result<(), NotInBag> {
        todo!()
    }

    fn count(&self, item: &T) -> usize {
        todo!()
    }

    fn len(&self) -> usize {
        todo!()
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
        todo!()
    }
}

impl<T: Eq + Hash> AnyBag<T> for CountingBag<T> {
    fn add(&mut self, item: T) {
        todo!()
    }

    fn remove(&mut self, item: &T) -> Result<(), NotInBag> {
        todo!()
    }

    fn count(&self, item: &T) -> usize {
        todo!()
    }

    fn len(&self) -> usize {
        todo!()
    }
}

/// Moves every copy of `item` out of `from` and into `to`. A `dyn AnyBag<T>` is a bag
/// of any kind, and `item.clone()` makes a `T` from a `&T`.
pub fn move_all<T: Clone>(item: &T, from: &mut dyn AnyBag<T>, to: &mut dyn AnyBag<T>) {
    todo!()
}
