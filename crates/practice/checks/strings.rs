use check::check;
use practice::strings as yours;

use super::inputs::{Inputs, words};
use super::judge::judge;

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

#[check]
pub fn without() {
    let many = |(text, letter): &(String, char)| (text.replace("", &letter.to_string()), *letter);
    judge(
        "without",
        words("abc", 3).and(Inputs::new(['a', 'b'], 'a'..='d')).also(many),
        |(text, letter)| yours::without(text, *letter),
        |(text, letter)| text.replace(*letter, ""),
    );
}

#[check]
pub fn is_palindrome() {
    judge(
        "is_palindrome",
        words("abc", 4).also(|text| backwards(&text[1..]) + text),
        |text| yours::is_palindrome(text),
        |text| *text == backwards(text),
    );
}

#[check]
pub fn squeeze() {
    let answer = |text: &String| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.dedup();
        letters.iter().collect()
    };
    let inputs = words("abc", 4).also(|text| format!("{text}ccccc"));
    judge("squeeze", inputs, |text| yours::squeeze(text), answer);
}

#[check]
pub fn shared_start() {
    judge(
        "shared_start",
        words("ab", 3).and(words("ab", 3)).also(|(a, b)| (format!("{a}{b}"), format!("{a}{a}"))),
        |(a, b)| yours::shared_start(a, b),
        |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect(),
    );
}

#[check]
pub fn is_hidden_in() {
    let spaced = |(word, _): &(String, String)| (word.clone(), word.replace("", "c"));
    let answer = |(word, text): &(String, String)| {
        let mut unread = text.chars();
        word.chars().all(|wanted| unread.any(|letter| letter == wanted))
    };
    let inputs = words("ab", 3).and(words("ab", 4)).also(spaced);
    judge("is_hidden_in", inputs, |(word, text)| yours::is_hidden_in(word, text), answer);
}
