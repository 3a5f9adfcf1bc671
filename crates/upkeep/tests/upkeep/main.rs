//! The pages and their figures are true.

mod figures;
mod notes;
mod plan;
