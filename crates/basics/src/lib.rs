//! The `basics` stages are given no types: they need only Rust's own.
