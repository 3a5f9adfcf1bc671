use basics::lending::{cap, deal, play};
use check::{check, same, trying};

/// Each pair is a deck and a hand.
pub fn judge_deal(before: (&[u32], &[u32]), after: (&[u32], &[u32])) {
    let (mut deck, mut hand) = (before.0.to_vec(), before.1.to_vec());
    trying(format!("deal({deck:?}, {hand:?}), and then the deck and the hand"));
    deal(&mut deck, &mut hand);
    same(after, (&deck, &hand));
}

pub fn judge_cap(before: &[u32], after: &[u32]) {
    let mut hand = before.to_vec();
    trying(format!("cap({hand:?}), and then the hand"));
    cap(&mut hand);
    same(after, &hand);
}

pub fn judge_play(before: &[u32], hand: &[u32]) {
    let mut deck = before.to_vec();
    trying(format!("play({before:?})"));
    same(hand, &play(&mut deck));
    trying(format!("play({before:?}), and then the deck"));
    same(&before[..before.len() - hand.len()], &deck);
}

#[check]
fn deals_the_last_card() {
    judge_deal((&[7], &[]), (&[], &[7]));
    judge_deal((&[2, 9, 4], &[7]), (&[2, 9], &[7, 4]));
    judge_deal((&[], &[7]), (&[], &[7]));
}

#[check]
fn caps_at_ten() {
    judge_cap(&[12], &[10]);
    judge_cap(&[3, 11, 10, 9, 13], &[3, 10, 10, 9, 10]);
}

#[check]
fn plays_to_seventeen() {
    judge_play(&[2, 9, 4, 7], &[7, 4, 9]);
    judge_play(&[5, 9, 8], &[8, 9]);
    judge_play(&[3, 5, 8, 8], &[8, 8, 5]);
    judge_play(&[2, 3], &[3, 2]);
}
