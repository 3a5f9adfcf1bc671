//! Find the recursion in five problems about text. A `&str` is text that you
//! borrow, and a `String` is text that you own. These texts are plain ASCII, so you
//! can slice them as in Python. Every character counts as a letter here, even a
//! space, and `A` and `a` are different letters.
//!
//! ```text
//! text == "", len(text)    text.is_empty(), text.len()
//! text[0], text[1:]        &text[..1], &text[1..]
//! text[-1]                 &text[text.len() - 1..]
//! return ""                return String::new();
//! return text              return text.to_string();
//! a + b                    format!("{a}{b}")
//! ```
//!
//! You may use any recursion, but do not call `replace` or `dedup`. If you write a
//! helper, put `#[traced]` above it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

/// The text from its end to its start: `"stop"` gives `"pots"`.
#[traced]
pub fn backwards(text: &str) -> String {
    // The shortest text is the empty one, and it needs no work.
    if text.is_empty() {
        return String::new();
    }
    // Trust the call to turn "top" into "pot". Then only the "s" is left to place.
    let (first, rest) = (&text[..1], &text[1..]);
    format!("{}{first}", backwards(rest))
}

/// The text with every `letter` left out: `"banana"` without `'a'` is `"bnn"`.
#[traced]
pub fn without(text: &str, letter: char) -> String {
    if text.is_empty() {
        return String::new();
    }
    let rest = without(&text[1..], letter);
    if text.starts_with(letter) {
        return rest;
    }
    todo!()
}

/// Whether the text reads the same both ways: true for `"level"` and `""`, false for `"lever"`.
#[traced]
pub fn is_palindrome(text: &str) -> bool {
    todo!()
}

/// The text with only one letter from each group of equal letters that are next to each other:
/// `"baaallab"` gives `"balab"`.
#[traced]
pub fn squeeze(text: &str) -> String {
    todo!()
}

/// The longest text that both begin with: `"recur"` and `"recipe"` give `"rec"`.
#[traced]
pub fn shared_start(a: &str, b: &str) -> String {
    todo!()
}

/// Whether you can get `word` by removing some letters of `text`, or none: `"cat"` is hidden in
/// `"carrot"`, and `"tar"` is not.
#[traced]
pub fn is_hidden_in(word: &str, text: &str) -> bool {
    todo!()
}
