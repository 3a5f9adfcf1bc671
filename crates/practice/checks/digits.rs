use check::check;
use practice::digits as yours;

use super::inputs::{Inputs, numbers, sorted};
use super::judge::judge;

fn digits(n: u64) -> Vec<u64> {
    n.to_string().bytes().map(|digit| u64::from(digit - b'0')).collect()
}

fn number(digits: &[u64]) -> u64 {
    digits.iter().fold(0, |n, digit| n * 10 + digit)
}

#[check]
pub fn largest_digit() {
    let answer = |&n: &u64| digits(n).into_iter().fold(0, u64::max);
    let inputs = numbers().also(|n| n / 10 * 10);
    judge("largest_digit", inputs, |&n| yours::largest_digit(n), answer);
}

#[check]
pub fn occurrences() {
    let many = |&(n, digit): &(u64, u64)| (n * 10_000 + digit * 1_111, digit);
    judge(
        "occurrences",
        numbers().and(Inputs::new([1, 0], 0..=9)).also(many),
        |&(n, digit)| yours::occurrences(n, digit),
        |&(n, digit)| digits(n).into_iter().filter(|&own| own == digit).count() as u32,
    );
}

#[check]
pub fn never_falls() {
    let inputs = numbers().also(|&n| number(&sorted(&digits(n))));
    judge("never_falls", inputs, |&n| yours::never_falls(n), |&n| digits(n).is_sorted());
}

#[check]
pub fn stutter() {
    judge(
        "stutter",
        numbers().map(|n| n % 1_000_000_000),
        |&n| yours::stutter(n),
        |&n| number(&digits(n).iter().flat_map(|&digit| [digit; 2]).collect::<Vec<_>>()),
    );
}

#[check]
pub fn with_commas() {
    let small = [0, 7, 42, 999, 1_234, 1_000, 1_005, 1_050, 12_345, 100_000, 999_999];
    let inputs = Inputs::new(small, numbers().large).also(|n| n * 1_000);
    let answer = |n: &u64| {
        let mut text = n.to_string();
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert(place, ',');
        }
        text
    };
    judge("with_commas", inputs, |&n| yours::with_commas(n), answer);
}
