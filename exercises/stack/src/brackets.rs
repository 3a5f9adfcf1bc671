//! Brackets are nested like calls: the last one opened is the first to be closed.
//!
//! Use your `Stack` to find out whether the `()`, `[]` and `{}` in a text are
//! balanced. Ignore all other characters.
//!
//! ```text
//! "f(a[i])"   Ok(())
//! "a)"        Err(Unbalanced::Unopened { close: 1 })
//! "([)]"      Err(Unbalanced::Mismatched { open: 1, close: 2 })
//! "(()("      Err(Unbalanced::Unclosed { open: 3 })
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use stack_kit::Unbalanced;

use crate::vec_stack::Stack;

/// Reads `text` from the left and stops at the first mistake. Positions count
/// characters, from 0. If several brackets are still open at the end, name the
/// innermost.
pub fn balance(text: &str) -> Result<(), Unbalanced> {
    todo!()
}
