//! The pages and their figures are true.

mod architecture;
mod figures;
mod notes;
mod plan;
mod rules;
