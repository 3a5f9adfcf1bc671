//! Any Python function may change a list that you give it. A Rust function can
//! borrow the list: with `&` to read it, or with `&mut` to change it. Translate
//! three functions.
//!
//! ```text
//! def add_ace(hand):                   fn add_ace(hand: &mut Vec<u32>) {
//!     hand.append(1)                       hand.push(1);
//!                                      }
//! hand = []                            let mut hand = Vec::new();
//! add_ace(hand)                        add_ace(&mut hand);
//! print(score(hand))                   println!("{}", score(&hand));
//! ```
//!
//! Inside `add_ace`, `hand` is already a `&mut`. To pass such a reference to
//! another function, write just its name.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// It only reads, so it asks for `&`. This one is finished.
pub fn score(hand: &[u32]) -> u32 {
    hand.iter().sum()
}

/// `pop` gives an `Option`, which is `None` for an empty list.
///
/// ```text
/// def deal(deck, hand):
///     if len(deck) > 0:                if let Some(card) = deck.pop() {
///         card = deck.pop()
///         hand.append(card)
/// ```
pub fn deal(deck: &mut Vec<u32>, hand: &mut Vec<u32>) {
    todo!()
}

/// `*card` is the number itself, and `card` only says where it is.
///
/// ```text
/// def cap(hand):
///     for i in range(len(hand)):       for card in hand {
///         if hand[i] > 10:                 if *card > 10 {
///             hand[i] = 10
/// ```
pub fn cap(hand: &mut [u32]) {
    todo!()
}

/// Now you pass the references. Which argument needs `&`, which needs `&mut`, and which
/// needs neither?
///
/// ```python
/// def play(deck):
///     hand = []
///     while len(deck) > 0 and score(hand) < 17:
///         deal(deck, hand)
///     return hand
/// ```
pub fn play(deck: &mut Vec<u32>) -> Vec<u32> {
    todo!()
}
