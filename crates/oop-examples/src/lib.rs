//! The type that the `oop-examples` stages are given.

use std::error::Error;
use std::fmt;

/// The error of removing an item that a bag does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotInBag;

impl fmt::Display for NotInBag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the item is not in the bag")
    }
}

impl Error for NotInBag {}
