//! `cargo grade mark`: the marking page. It reads and writes a results folder, and runs no code.

mod acts;
mod server;
mod state;
mod view;

pub(crate) use server::Request;
