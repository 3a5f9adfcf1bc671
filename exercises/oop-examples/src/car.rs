//! A method's signature tells you whether it can change anything.
//!
//! Write the struct `Car`. Its methods return their sentence, including the
//! final `.`:
//!
//! ```text
//! let car = Car::new("red", 60);
//! car.drive()   The red car is driving at 60 mph.
//! car.brake()   The red car is braking.
//! ```
//!
//! Build a car with `Self { color: ..., speed: ... }`, and a sentence with
//! `format!("... {} ...", self.color)`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// A `u32` is a whole number that cannot be negative. It is stored as it is, but a
/// `&str` must be copied with `.to_string()`.
#[derive(Clone, Debug)]
pub struct Car {
    color: String,
    speed: u32,
}

impl Car {
    /// A car of this color, at this speed in miles per hour.
    pub fn new(color: &str, speed: u32) -> Self {
        todo!()
    }

    /// Says how fast the car is going.
    pub fn drive(&self) -> String {
        todo!()
    }

    /// Says that the car is braking. The speed stays as it was:
    /// with `&self`, the compiler would refuse to change it.
    pub fn brake(&self) -> String {
        todo!()
    }
}
