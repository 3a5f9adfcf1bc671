//! A bag is a collection that keeps repeats. Write `Bag<T>` on top of a `Vec`,
//! which is Rust's `list`. The items stay in the order in which they were added.
//!
//! ```text
//! add("apple"), add("banana"), add("apple")  prints as Bag([apple, banana, apple])
//! count(&"apple")     2
//! remove(&"apple")    Ok(()), and leaves Bag([banana, apple])
//! remove(&"cherry")   Err(NotInBag)
//! ```
//!
//! `T` is any type of item, and `T: PartialEq` says that `==` works on it. A `&T`
//! is a reference to an item. `for held in &self.items` gives a reference to each
//! item, so `held == item` works.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::{fmt, slice};

use oop_examples_kit::NotInBag;

#[derive(Clone, Debug)]
pub struct Bag<T> {
    items: Vec<T>,
}

impl<T: PartialEq> Bag<T> {
    /// An empty bag. `Vec::new()` is Python's `[]`.
    pub fn new() -> Self {
        todo!()
    }

    /// Puts `item` in, after the others. Python's `append` is called `push`.
    pub fn add(&mut self, item: T) {
        todo!()
    }

    /// How many items there are, repeats included.
    pub fn len(&self) -> usize {
        todo!()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        todo!()
    }

    /// How many of the items equal `item`.
    pub fn count(&self, item: &T) -> usize {
        todo!()
    }

    /// Python's `item in bag`.
    pub fn contains(&self, item: &T) -> bool {
        todo!()
    }

    /// Takes out the first item that equals `item`, and returns `Ok(())`. If there is none,
    /// returns `Err(NotInBag)`, where Python would raise an exception. A `Vec` removes by
    /// index.
    pub fn remove(&mut self, item: &T) -> Result<(), NotInBag> {
        todo!()
    }

    /// Gives a reference to each item, oldest first. A `Vec` has a method of the same name.
    pub fn iter(&self) -> slice::Iter<'_, T> {
        todo!()
    }
}

/// Python's `Bag(iterable)`. `items` is anything that a `for` loop can go through.
impl<T: PartialEq> FromIterator<T> for Bag<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        todo!()
    }
}

/// Python's `__str__`: `Bag([])`, `Bag([7])`, `Bag([apple, banana])`.
/// `write!(f, "{item}")?;` writes one piece. End with `Ok(())`.
impl<T: fmt::Display> fmt::Display for Bag<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!()
    }
}

/// Written for you: Python's `__iter__`, which makes `for item in &bag` work.
impl<'a, T: PartialEq> IntoIterator for &'a Bag<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: PartialEq> Default for Bag<T> {
    fn default() -> Self {
        Self::new()
    }
}
