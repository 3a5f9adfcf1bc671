//! Arithmetic as a tree.

use std::{fmt, ops};

/// A number, or an operator with an expression on its left and another on its right.
///
/// `+`, `-` and `*` join two into a larger one: `Expr::Number(1) + Expr::Number(2)`.
#[derive(Clone, PartialEq)]
pub enum Expr {
    Number(i64),
    Add(Box<Expr>, Box<Expr>),
    Subtract(Box<Expr>, Box<Expr>),
    Multiply(Box<Expr>, Box<Expr>),
}

impl ops::Add for Expr {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        Self::Add(Box::new(self), Box::new(right))
    }
}

impl ops::Sub for Expr {
    type Output = Self;

    fn sub(self, right: Self) -> Self {
        Self::Subtract(Box::new(self), Box::new(right))
    }
}

impl ops::Mul for Expr {
    type Output = Self;

    fn mul(self, right: Self) -> Self {
        Self::Multiply(Box::new(self), Box::new(right))
    }
}

/// As it is written on paper, with brackets around every operator: `((1 + 2) * 3)`.
impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Add(left, right) => write!(f, "({left:?} + {right:?})"),
            Self::Subtract(left, right) => write!(f, "({left:?} - {right:?})"),
            Self::Multiply(left, right) => write!(f, "({left:?} * {right:?})"),
        }
    }
}
