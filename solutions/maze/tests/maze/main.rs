//! The reference, the reader and the program, tested in one binary.

mod files;
mod program;
mod properties;
mod referee;
