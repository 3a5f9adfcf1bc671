//! The types that the `warmup` stages are given, and the `size` command.

mod expr;
mod folder;
#[cfg(feature = "cli")]
mod size;

pub use expr::Expr;
pub use folder::{Entry, Folder, Item, Unreadable};
#[cfg(feature = "cli")]
pub use size::Size;
