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

use trace::traced;

//@ forbid str::replace, dedup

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
//@ hint At the `todo!()`, what is in `rest`, and what do you know about the first letter?
//@ hint `rest` is the whole answer except for the first letter, and you must keep that letter. Put it in front.
#[traced]
pub fn without(text: &str, letter: char) -> String {
    if text.is_empty() {
        return String::new();
    }
    let rest = without(&text[1..], letter);
    if text.starts_with(letter) {
        return rest;
    }
    // BEGIN SOLUTION
    format!("{}{rest}", &text[..1])
    // END SOLUTION
}

/// Whether the text reads the same both ways: true for `"level"` and `""`, false for `"lever"`.
//@ hint Which shorter text inside "level" is a palindrome too?
//@ hint Take a letter off each end. The length falls by two, so it may end at 1 or at 0.
//@ hint A text of 0 or 1 letters gives `true`. Otherwise the first and last letters must be equal, and the text between them must be a palindrome.
#[traced]
pub fn is_palindrome(text: &str) -> bool {
    // BEGIN SOLUTION
    if text.len() <= 1 {
        return true;
    }
    let last = text.len() - 1;
    text[..1] == text[last..] && is_palindrome(&text[1..last])
    // END SOLUTION
}

/// The text with only one letter from each group of equal letters that are next to each other:
/// `"baaallab"` gives `"balab"`.
//@ hint You have the answer for the text without its first letter. When does the first letter belong in front of it?
//@ hint Only when that answer does not begin with the same letter already.
//@ hint The empty text gives itself. Otherwise squeeze the rest, and put the first letter in front unless the result `starts_with` it.
#[traced]
pub fn squeeze(text: &str) -> String {
    // BEGIN SOLUTION
    if text.is_empty() {
        return String::new();
    }
    let (first, rest) = (&text[..1], squeeze(&text[1..]));
    if rest.starts_with(first) { rest } else { format!("{first}{rest}") }
    // END SOLUTION
}

/// The longest text that both begin with: `"recur"` and `"recipe"` give `"rec"`.
//@ hint When do you know at once that the answer is empty? There are three cases.
//@ hint The first text is empty, or the second is empty, or their first letters differ. In any other case both texts can lose a letter.
//@ hint In those three cases give an empty `String`. Otherwise give the first letter, and then the shared start of what is left of the two texts.
#[traced]
pub fn shared_start(a: &str, b: &str) -> String {
    // BEGIN SOLUTION
    if a.is_empty() || b.is_empty() || a[..1] != b[..1] {
        return String::new();
    }
    format!("{}{}", &a[..1], shared_start(&a[1..], &b[1..]))
    // END SOLUTION
}

/// Whether you can get `word` by removing some letters of `text`, or none: `"cat"` is hidden in
/// `"carrot"`, and `"tar"` is not.
//@ hint Look at the first letter of each. What is left to find, and where, if they are equal? And if they differ?
//@ hint The text always loses its first letter. The word loses its first letter only if the two are equal. Either of them may become empty.
//@ hint An empty word is hidden in anything, so test that first. Nothing else is hidden in an empty text. Otherwise make one call, on the rest of the text.
#[traced]
pub fn is_hidden_in(word: &str, text: &str) -> bool {
    // BEGIN SOLUTION
    if word.is_empty() {
        return true;
    }
    if text.is_empty() {
        return false;
    }
    let wanted = if word[..1] == text[..1] { &word[1..] } else { word };
    is_hidden_in(wanted, &text[1..])
    // END SOLUTION
}
