//! A Python class becomes a `struct`, for the data, and an `impl`, for the methods.
//!
//! Write the struct `Student`. Its methods return their sentence and print
//! nothing.
//!
//! ```text
//! let mut alice = Student::new("Alice", "A");
//! alice.enroll("Math")       Alice enrolled in Math
//! alice.update_grade("A+")   Alice's grade updated to A+
//! alice.display_info()       Name: Alice, Grade: A+
//! ```
//!
//! `format!("Hi, {}", self.name)` is Python's `f"Hi, {self.name}"`. A function
//! returns its last expression, if no `;` follows it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// A `String` is text that the student owns. A `&str` is text that is only borrowed, and
/// `text.to_string()` makes a `String` from it.
#[derive(Clone, Debug)]
pub struct Student {
    name: String,
    grade: String,
}

impl Student {
    /// This is `__init__`, but it builds the value and returns it. Give every field
    /// at once, as in `Self { name: ..., grade: ... }`.
    pub fn new(name: &str, grade: &str) -> Self {
        todo!()
    }

    /// Says that the student enrolled. `&self` may read the fields, but not change them.
    pub fn enroll(&self, course: &str) -> String {
        todo!()
    }

    /// Gives the name and the current grade.
    pub fn display_info(&self) -> String {
        todo!()
    }

    /// Stores the new grade, and says so. `&mut self` may change the fields.
    pub fn update_grade(&mut self, new_grade: &str) -> String {
        todo!()
    }
}
