//! When there is a choice to make, try every possibility, with one call for each.
//! What is the first choice? And after each possibility, what smaller problem is
//! left?
//!
//! ```text
//! text[:i], text[i + 1:]     &text[..i], &text[i + 1..]
//! text[i] == "*"             &text[i..i + 1] == "*"
//! f(a + b)                   f(&format!("{a}{b}"))
//! [], [""]                   Vec::new(), vec![String::new()]
//! abs(a - b)                 a.abs_diff(b)
//! ```
//!
//! A loop over the choices is fine. Texts are plain ASCII, and a list of answers
//! may come in any order. If you write a helper, put `#[traced]` above it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

/// Whether some of the weights add up to `goal`: `[5, 3, 9]` can make 14 and 0, and not 6.
#[traced]
pub fn can_make(weights: &[u32], goal: u32) -> bool {
    // With no weights there is nothing to choose, and only 0 can be made.
    if weights.is_empty() {
        return goal == 0;
    }
    // The first weight is either left out or used. Both leave fewer weights to choose from.
    let (first, rest) = (weights[0], &weights[1..]);
    can_make(rest, goal) || (first <= goal && can_make(rest, goal - first))
}

/// Every text that is left when some, none or all of these different letters are removed:
/// `"ab"` gives `["", "a", "b", "ab"]`.
#[traced]
pub fn subsets(letters: &str) -> Vec<String> {
    if letters.is_empty() {
        return vec![String::new()];
    }
    let mut all = Vec::new();
    for subset in subsets(&letters[1..]) {
        todo!()
    }
    all
}

/// Every order of these different letters: `"ab"` gives `["ab", "ba"]`, and `""` gives `[""]`.
#[traced]
pub fn permutations(letters: &str) -> Vec<String> {
    todo!()
}

/// How many ways there are to pay `amount`, with any number of coins of each value. The values
/// are all different and above 0, and the order of the coins does not matter. `[2, 1]` pays 4
/// in three ways (2+2, 2+1+1, 1+1+1+1). It pays 0 in one way, with no coins.
#[traced]
pub fn ways_to_pay(coins: &[u32], amount: u32) -> u32 {
    todo!()
}

/// Whether the whole text fits the pattern, in which each `*` stands for any letters or none:
/// `"b*a"` fits `"banana"` and `"ba"`, and not `"band"`.
#[traced]
pub fn fits(pattern: &str, text: &str) -> bool {
    todo!()
}

/// In how many ways `size` queens can stand on a square board of that size, from 1 to 7,
/// with no two in one row, column or diagonal: 1 gives 1, 3 gives 0, and 4 gives 2.
#[traced]
pub fn queens(size: usize) -> u32 {
    todo!()
}
