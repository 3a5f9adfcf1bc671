//! A folder holds files and more folders, so its size is a recursion. Write it.
//!
//! ```text
//! home/                        305 bytes in all
//!   a.txt: 5 bytes
//!   pets/                      300
//!     cat.jpg: 300 bytes
//!     back: a link to home     0, and never followed
//!   diary/ (unreadable)        0, and reported in `skipped`
//! ```
//!
//! Where Python would raise an exception, Rust returns an `Err`. `match` tells you
//! whether you got one, and then which kind each entry is:
//!
//! ```text
//! match folder.entries() {             match entry {
//!     Ok(entries) => { ... }               Entry::File(bytes) => { ... }
//!     Err(unreadable) => { ... }           Entry::Folder(inner) => { ... }
//! }                                        Entry::Link(_) => { ... }
//!                                      }
//! ```
//!
//! `for entry in entries { ... }` goes through the list. When the checks pass, try
//! your code on a real folder: `cargo warmup size docs`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;
use warmup_kit::{Entry, Folder, Unreadable};

/// The bytes of all the files in `folder`, at any depth.
///
/// - A link adds nothing. It may point to an outer folder, so a recursion that follows
///   it might never end.
/// - A folder that cannot be read has size 0. `push` its `unreadable` onto the list
///   `skipped`, and continue with the rest.
///
/// A total that will change needs `let mut`. In the recursive call, pass a reference to
/// the inner folder, `&inner`, and pass `skipped` as it is.
#[traced(folder)]
pub fn size(folder: &Folder, skipped: &mut Vec<Unreadable>) -> u64 {
    todo!()
}
