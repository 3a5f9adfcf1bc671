//! Explaining, tried on the course itself.

mod edits;
mod probes;
mod question;
