//! Some data is recursive itself. An expression is a number, or an operator with a
//! smaller expression on each side. Write three recursions that follow that shape.
//!
//! ```text
//!       *          (1 + 2) * 3
//!      / \
//!     +   3        evaluate   9
//!    / \           height     3
//!   1   2          postfix    "1 2 + 3 *"
//! ```
//!
//! `Expr` is an `enum`: a value that is one of a few kinds. `match` finds out which
//! kind, and names its parts. It needs an arm for each kind:
//!
//! ```text
//! match expr {
//!     Expr::Number(number) => ...,
//!     Expr::Add(left, right) => ...,
//!     Expr::Subtract(left, right) => ...,
//!     Expr::Multiply(left, right) => ...,
//! }
//! ```
//!
//! You can pass `left` and `right` to a recursive call as they are. `number` is a
//! reference: write `*number` for the number itself.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;
use warmup_kit::Expr;

// If you write a recursive helper of your own, put `#[traced]` above it too.

/// The value of the expression. A number's value is that number. An `i64` is a whole
/// number that may be negative.
#[traced]
pub fn evaluate(expr: &Expr) -> i64 {
    todo!()
}

/// How many levels the tree has. A number alone has 1.
///
/// Python's `max(a, b)` is `a.max(b)`. In a pattern, `_` stands for a part you do not need.
#[traced]
pub fn height(expr: &Expr) -> usize {
    todo!()
}

/// The expression with each sign after its two sides, and one space between the parts:
/// `7 - 2` is `"7 2 -"`, and a number alone is `"7"`.
///
/// Python's `f"{a} and {b}"` is `format!("{} and {}", a, b)`.
#[traced]
pub fn postfix(expr: &Expr) -> String {
    todo!()
}
