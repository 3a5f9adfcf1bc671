//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate basics_solution as basics;

#[path = "../../../crates/basics/checks/main.rs"]
mod visible;

use std::ops::Range;

use visible::main;

fn numbers(range: Range<u32>) -> Vec<u32> {
    let mut rng = check::rng();
    (0..40).map(|_| rng.u32(range.clone())).collect()
}

/// Lists of 3 to 12 cards, each from 1 to 13.
fn decks() -> Vec<Vec<u32>> {
    (3..=12).map(|length| numbers(1..14)[..length].to_vec()).collect()
}

mod values {
    use basics::values::{may_ride, postage, seconds};
    use check::check;

    use crate::{numbers, visible::gives};

    #[check]
    fn other_minutes() {
        for minutes in numbers(0..1000) {
            gives!(seconds(minutes), minutes * 60);
        }
    }

    #[check]
    fn other_riders() {
        for (age, height) in (4..14).cycle().zip(numbers(110..140)) {
            gives!(may_ride(age, height), age >= 8 && height >= 120);
        }
    }

    #[check]
    fn other_weights() {
        for grams in [numbers(0..200), numbers(0..9000)].concat() {
            gives!(postage(grams), if grams <= 100 { 2 } else { 3 + grams / 500 });
        }
    }
}

mod loops {
    use basics::loops::{countdown, doublings, sum_of_squares};
    use check::check;

    use crate::{numbers, visible::gives};

    #[check]
    fn other_sums() {
        for n in numbers(0..200) {
            gives!(sum_of_squares(n), n * (n + 1) * (2 * n + 1) / 6);
        }
    }

    #[check]
    fn other_goals() {
        for goal in numbers(0..5000) {
            gives!(doublings(goal), goal.next_power_of_two().ilog2());
        }
    }

    #[check]
    fn other_countdowns() {
        for n in numbers(0..15) {
            let expected = (1..=n).fold("go!".to_string(), |text, i| format!("{i}, {text}"));
            gives!(countdown(n), expected);
        }
    }
}

mod lists {
    use basics::lists::{changes, frosts, without_ends};
    use check::check;

    use crate::{decks, visible::gives};

    fn lists() -> impl Iterator<Item = Vec<i32>> {
        decks().into_iter().map(|deck| deck.iter().map(|&card| card as i32 - 7).collect())
    }

    #[check]
    fn other_frosts() {
        for list in lists() {
            gives!(frosts(&list), list.iter().copied().filter(|&item| item < 0).collect());
        }
    }

    #[check]
    fn other_changes() {
        for list in lists() {
            gives!(changes(&list), list.windows(2).map(|pair| pair[1] - pair[0]).collect());
        }
    }

    #[check]
    fn other_ends() {
        for list in lists() {
            gives!(without_ends(&list), &list[1..list.len() - 1]);
        }
    }
}

mod options {
    use basics::options::{free_seat, share, ticket};
    use check::check;

    use crate::{numbers, visible::gives};

    #[check]
    fn other_shares() {
        for (sweets, children) in numbers(0..100).into_iter().zip((0..8).cycle()) {
            gives!(share(sweets, children), sweets.checked_div(children));
        }
    }

    #[check]
    fn other_rows() {
        let mut rng = check::rng();
        for length in (0..8).cycle().take(40) {
            let row: Vec<char> = (0..length).map(|_| ['.', 'A', 'B'][rng.usize(..3)]).collect();
            gives!(free_seat(&row), row.iter().position(|&name| name == '.'));
        }
    }

    #[check]
    fn other_tickets() {
        for seat in numbers(0..500) {
            gives!(ticket(Some(seat as usize)), format!("seat {seat}"));
        }
    }
}

mod lending {
    use check::check;

    use crate::decks;
    use crate::visible::lending::{judge_cap, judge_deal, judge_play};

    #[check]
    fn other_deals() {
        for (deck, hand) in decks().iter().zip(decks()) {
            let (rest, top) = deck.split_at(deck.len() - 1);
            judge_deal((deck, &hand), (rest, &[&hand, top].concat()));
        }
    }

    #[check]
    fn other_hands() {
        for hand in decks() {
            judge_cap(&hand, &hand.iter().map(|&card| card.min(10)).collect::<Vec<_>>());
        }
    }

    #[check]
    fn other_games() {
        for deck in decks() {
            let drawn: Vec<u32> = deck.iter().rev().copied().collect();
            let enough = (0..drawn.len()).find(|&cards| drawn[..cards].iter().sum::<u32>() >= 17);
            judge_play(&deck, &drawn[..enough.unwrap_or(drawn.len())]);
        }
    }
}

mod structs {
    use check::check;

    use crate::numbers;
    use crate::visible::structs::{judge_new, judge_text, judge_win};

    #[check]
    fn other_names() {
        numbers(0..100).iter().for_each(|number| judge_new(&format!("Player {number}")));
    }

    #[check]
    fn other_wins() {
        for (before, won) in numbers(0..100).into_iter().zip(numbers(0..100)) {
            judge_win(before, won);
        }
    }

    #[check]
    fn other_texts() {
        for points in numbers(2..100) {
            judge_text("Jo", points, &format!("Jo has {points} points"));
        }
    }
}
