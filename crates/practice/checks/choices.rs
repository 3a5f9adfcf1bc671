use check::check;
use practice::choices as yours;

use super::inputs::{Inputs, words};
use super::judge::{judge, judge_in_any_order};

/// Texts with no letter twice.
fn different_letters() -> Inputs<String> {
    let mut letters: Vec<char> = ('a'..='z').collect();
    check::rng().shuffle(&mut letters);
    let small = ["", "a", "b", "c", "ab", "ac", "bc", "ba", "abc"].map(String::from);
    Inputs::new(small, [&letters[..4], &letters[4..10]].map(String::from_iter))
}

#[check]
pub fn subsets() {
    // The binary digits of a number say which letters are kept.
    let answer = |letters: &String| {
        let kept = |bits: u32| letters.char_indices().filter(move |(i, _)| bits >> i & 1 == 1);
        let subset = |bits| kept(bits).map(|(_, letter)| letter).collect();
        (0..1 << letters.len()).map(subset).collect()
    };
    judge_in_any_order("subsets", different_letters(), |letters| yours::subsets(letters), answer);
}

#[check]
pub fn permutations() {
    // A number below n! names one order: its remainders say which letter comes next.
    let answer = |letters: &String| {
        let order = |mut number: usize| {
            let (mut unused, mut order) = (letters.clone(), String::new());
            for left in (1..=letters.len()).rev() {
                order.push(unused.remove(number % left));
                number /= left;
            }
            order
        };
        (0..(1..=letters.len()).product()).map(order).collect()
    };
    let inputs = different_letters();
    judge_in_any_order("permutations", inputs, |letters| yours::permutations(letters), answer);
}

#[check]
pub fn ways_to_pay() {
    let few = [vec![], vec![1], vec![2], vec![3], vec![2, 1], vec![2, 3], vec![1, 2, 3]];
    let mut many = vec![1, 2, 3, 5, 7, 10, 12];
    check::rng().shuffle(&mut many);
    let amounts = Inputs::new(0..=6, [check::rng().u32(18..=24), check::rng().u32(18..=24)]);
    let answer = |(coins, amount): &(Vec<u32>, u32)| {
        let mut ways = vec![0; *amount as usize + 1];
        ways[0] = 1;
        for &coin in coins {
            (coin as usize..ways.len()).for_each(|sum| ways[sum] += ways[sum - coin as usize]);
        }
        ways[*amount as usize]
    };
    let inputs = Inputs::new(few, [many[..3].to_vec(), many]).and(amounts);
    judge("ways_to_pay", inputs, |(coins, amount)| yours::ways_to_pay(coins, *amount), answer);
}

#[check]
pub fn fits() {
    // Many stars would make the work explode, so a large pattern has four.
    let starred = |text: &String| {
        let parts = [&text[..1], &text[2..4], &text[4..5], &text[5..6], &text[6..]];
        (parts.join("*"), text.clone())
    };
    let texts = words("ab", 3);
    let large: Vec<_> = texts.large.iter().map(starred).collect();
    let inputs = Inputs::new(words("ab*", 3).and(texts).small, large);
    let inputs = inputs.also(|(pattern, text)| (pattern.clone(), format!("{text}a")));

    // The first part must open the text, the last close it, and the others come in between.
    let answer = |(pattern, text): &(String, String)| {
        let parts: Vec<&str> = pattern.split('*').collect();
        let [first, middle @ .., last] = &parts[..] else { return pattern == text };
        let mut rest = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
        for part in middle {
            rest = rest.and_then(|rest| Some(rest.split_once(part)?.1));
        }
        rest.is_some()
    };
    judge("fits", inputs, |(pattern, text)| yours::fits(pattern, text), answer);
}

#[check]
pub fn queens() {
    let answer = |&size: &usize| [1, 0, 0, 2, 10, 4, 40][size - 1];
    judge("queens", Inputs::new(1..=4, 5..=7), |&size| yours::queens(size), answer);
}
