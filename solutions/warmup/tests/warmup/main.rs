//! The `warmup` reference against the standard library, and its program on real folders.

mod demo;
mod properties;
mod size;
