use check::check;
use practice::accumulators as yours;

use super::inputs::{Inputs, lists, sorted, words};
use super::judge::judge;

#[check]
pub fn balances() {
    judge(
        "balances",
        lists(3),
        |payments| yours::balances(payments),
        |payments| (1..=payments.len()).map(|end| payments[..end].iter().sum()).collect(),
    );
}

#[check]
pub fn from_binary() {
    judge(
        "from_binary",
        words("01", 4),
        |bits| yours::from_binary(bits),
        |bits| u64::from_str_radix(bits, 2).unwrap_or(0),
    );
}

#[check]
pub fn is_prime() {
    let by_chance = (0..20).map(|_| check::rng().u32(31..=500));
    judge(
        "is_prime",
        Inputs::new(0..=30, [49, 97, 121, 323, 499].into_iter().chain(by_chance)),
        |&n| yours::is_prime(n),
        |&n| (1..=n).filter(|&divisor| n.is_multiple_of(divisor)).count() == 2,
    );
}

#[check]
pub fn count_records() {
    let answer = |scores: &Vec<i32>| {
        let is_record = |&i: &usize| scores[..i].iter().all(|&earlier| earlier < scores[i]);
        (0..scores.len()).filter(is_record).count()
    };
    let inputs = lists(4).also(|scores| (-15..-8).chain(sorted(scores)).collect());
    judge("count_records", inputs, |scores| yours::count_records(scores), answer);
}

#[check]
pub fn longest_run() {
    judge(
        "longest_run",
        lists(4).also(|items| sorted(items)),
        |items| yours::longest_run(items),
        |items| items.chunk_by(|a, b| a == b).map(<[i32]>::len).max().unwrap_or(0),
    );
}
