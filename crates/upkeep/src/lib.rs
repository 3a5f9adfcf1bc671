//! What keeps the course in order, and no student or instructor runs.

pub mod book;
pub mod figures;
pub mod page;
