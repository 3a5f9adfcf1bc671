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
//@ any order
//@ require different(letters.chars())
//@ hint The loop goes through the answers for "b", which are "" and "b". Which answers for "ab" come from each?
//@ hint Each gives two: one with the first letter in front, and one without. Push both.
#[traced]
pub fn subsets(letters: &str) -> Vec<String> {
    if letters.is_empty() {
        return vec![String::new()];
    }
    let mut all = Vec::new();
    for subset in subsets(&letters[1..]) {
        // BEGIN SOLUTION
        all.push(format!("{}{subset}", &letters[..1]));
        all.push(subset);
        // END SOLUTION
    }
    all
}

/// Every order of these different letters: `"ab"` gives `["ab", "ba"]`, and `""` gives `[""]`.
//@ any order
//@ require different(letters.chars())
//@ hint Which letters could come first? Once one is chosen, what is left to do?
//@ hint Any letter could. After it comes any order of the other letters, which is a smaller problem. The empty text has one order, not zero.
//@ hint For each index, make the text without that letter, and loop over its permutations. Push each with the letter in front.
#[traced]
pub fn permutations(letters: &str) -> Vec<String> {
    // BEGIN SOLUTION
    if letters.is_empty() {
        return vec![String::new()];
    }
    let mut orders = Vec::new();
    for i in 0..letters.len() {
        let others = format!("{}{}", &letters[..i], &letters[i + 1..]);
        for ending in permutations(&others) {
            orders.push(format!("{}{ending}", &letters[i..i + 1]));
        }
    }
    orders
    // END SOLUTION
}

/// How many ways there are to pay `amount`, with any number of coins of each value. The values
/// are all different and above 0, and the order of the coins does not matter. `[2, 1]` pays 4
/// in three ways (2+2, 2+1+1, 1+1+1+1). It pays 0 in one way, with no coins.
//@ coins in 1..
//@ require different(coins)
//@ hint 2+1 and 1+2 are the same way to pay. Which question about the first kind of coin splits the ways into two groups, so that no way is in both?
//@ hint Do you use a coin of that kind, or not? If you do, less is left to pay, with the same kinds. If you do not, there is one kind fewer.
//@ hint An amount of 0 has one way. Any other amount has no way if no kinds are left. Otherwise add the two groups, but count the first only if the coin is not too large.
#[traced]
pub fn ways_to_pay(coins: &[u32], amount: u32) -> u32 {
    // BEGIN SOLUTION
    if amount == 0 {
        return 1;
    }
    if coins.is_empty() {
        return 0;
    }
    let with_first = if coins[0] <= amount { ways_to_pay(coins, amount - coins[0]) } else { 0 };
    with_first + ways_to_pay(&coins[1..], amount)
    // END SOLUTION
}

/// Whether the whole text fits the pattern, in which each `*` stands for any letters or none:
/// `"b*a"` fits `"banana"` and `"ba"`, and not `"band"`.
//@ pattern in "ab*c"
//@ text in "abc*"
//@ hint The pattern begins with a star. What are the two things that it might do with the text's first letter?
//@ hint The star may end, and leave that letter to the rest of the pattern. Or it may take that letter, and stay in the pattern. A plain letter has no choice.
//@ hint An empty pattern fits only an empty text. For a star, try both calls, but the second only if there is a letter. Otherwise the first letters must be equal, and the rest of the text must fit the rest of the pattern.
#[traced]
pub fn fits(pattern: &str, text: &str) -> bool {
    // BEGIN SOLUTION
    if pattern.is_empty() {
        return text.is_empty();
    }
    if &pattern[..1] == "*" {
        return fits(&pattern[1..], text) || (!text.is_empty() && fits(pattern, &text[1..]));
    }
    text.starts_with(&pattern[..1]) && fits(&pattern[1..], &text[1..])
    // END SOLUTION
}

/// In how many ways `size` queens can stand on a square board of that size, from 1 to 7,
/// with no two in one row, column or diagonal: 1 gives 1, 3 gives 0, and 4 gives 2.
//@ size in 1..=7
//@ hint A smaller board is no help here. Every row gets one queen: what must you know, to choose its column?
//@ hint Where the queens of the rows above stand. Let a helper take those columns, and count the ways to finish.
//@ hint When every row has a queen, that is 1 way. Otherwise add up the calls for each safe column. Two queens share a diagonal if their columns differ by as much as their rows.
#[traced]
pub fn queens(size: usize) -> u32 {
    // BEGIN SOLUTION
    ways_to_finish(size, &mut Vec::new())
    // END SOLUTION
}

// BEGIN SOLUTION
/// In how many ways the board can be finished. `placed` has the column of each row's queen.
#[traced]
fn ways_to_finish(size: usize, placed: &mut Vec<usize>) -> u32 {
    if placed.len() == size {
        return 1;
    }
    let mut ways = 0;
    for column in 0..size {
        if is_safe(placed, column) {
            placed.push(column);
            ways += ways_to_finish(size, placed);
            placed.pop();
        }
    }
    ways
}

/// Whether a queen can stand in this column of the next row.
fn is_safe(placed: &[usize], column: usize) -> bool {
    for (row, &taken) in placed.iter().enumerate() {
        if taken == column || taken.abs_diff(column) == placed.len() - row {
            return false;
        }
    }
    true
}
// END SOLUTION
