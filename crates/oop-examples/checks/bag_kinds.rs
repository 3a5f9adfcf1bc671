use std::rc::Rc;

use check::{Diagnosis, Failure, check};
use oop_examples::bag::Bag;
use oop_examples::bag_kinds::{AnyBag, CountingBag, move_all};

use super::bag::{BASKET, must_work};
use super::script::{FRUITS, Fruit, Subject, random_fruits, same_number, tally};

const ZERO_KEPT: Diagnosis = Diagnosis::new(
    "count of zero kept",
    "An item whose last copy has gone is still in the map. Take its key out.",
);

const COPIES_KEPT: Diagnosis = Diagnosis::new(
    "copies stored, not counted",
    "A counting bag stores each different item once, beside a number.",
);

const SOME_LEFT: Diagnosis = Diagnosis::new(
    "copies left behind",
    "`move_all` moves every copy. Go on until the first bag has none.",
);

const fn subject<B: AnyBag<Fruit>>(name: &'static str, new: fn() -> B) -> Subject<B> {
    Subject {
        name,
        new,
        add: B::add,
        remove: B::remove,
        count: B::count,
        contains: B::contains,
        len: B::len,
        is_empty: B::is_empty,
    }
}

pub const LIST: Subject<Bag<Fruit>> = subject("Bag used as an AnyBag", Bag::new);
pub const COUNTING: Subject<CountingBag<Fruit>> = subject("CountingBag", CountingBag::new);

pub fn judge_distinct(items: &[Fruit]) {
    let kinds = FRUITS.iter().filter(|fruit| items.contains(fruit)).count();
    check::same(kinds, COUNTING.holding(items, "distinct()").distinct());
    for fruit in FRUITS {
        let mut bag = COUNTING.holding(items, &format!("remove(&{fruit:?}), distinct()"));
        _ = AnyBag::remove(&mut bag, &fruit);
        let (expected, got) = (kinds - usize::from(tally(items, fruit) == 1), bag.distinct());
        same_number(expected, got, (got == expected + 1).then_some(ZERO_KEPT));
    }
}

/// Moves a fruit from each kind of bag to the other.
pub fn judge_moving(fruit: Fruit, from: &[Fruit], to: &[Fruit]) {
    must_work();
    let bags = |items| -> [Box<dyn AnyBag<Fruit>>; 2] {
        [Box::new(LIST.holding(items, "nothing")), Box::new(COUNTING.holding(items, "nothing"))]
    };
    let names = [("Bag", "CountingBag"), ("CountingBag", "Bag")];
    let pairs = bags(from).into_iter().zip(bags(to).into_iter().rev());
    for ((mut giver, mut taker), (giver_is, taker_is)) in pairs.zip(names) {
        let call =
            format!("move_all(&{fruit:?}, a {giver_is} of {from:?}, a {taker_is} of {to:?})");
        check::trying(&call);
        move_all(&fruit, &mut *giver, &mut *taker);
        for kind in FRUITS {
            let moved = if kind == fruit { tally(from, fruit) } else { 0 };
            check::trying(format!("{call}, then count(&{kind:?}) in the first"));
            let left = giver.count(&kind);
            same_number(tally(from, kind) - moved, left, (kind == fruit).then_some(SOME_LEFT));
            check::trying(format!("{call}, then count(&{kind:?}) in the second"));
            check::same(tally(to, kind) + moved, taker.count(&kind));
        }
    }
}

#[check]
fn the_list_bag_has_the_trait() {
    must_work();
    for len in 0..=4 {
        LIST.counts(&BASKET[..len]);
        LIST.measures(&BASKET[..len]);
        LIST.removes(&BASKET[..len], "apple");
    }
}

#[check]
fn the_counting_bag_counts() {
    (0..=4).for_each(|len| COUNTING.counts(&BASKET[..len]));
    (0..=4).for_each(|len| COUNTING.measures(&BASKET[..len]));
}

#[check]
fn the_counting_bag_removes_one_copy() {
    (0..=4).for_each(|len| judge_distinct(&BASKET[..len]));
    (0..=4).for_each(|len| COUNTING.removes(&BASKET[..len], "apple"));
}

#[check]
fn the_counting_bag_stores_each_item_once() {
    check::trying("a CountingBag given \"apple\" 1000 times, then len()");
    let (mut bag, apple) = (CountingBag::new(), Rc::new("apple"));
    (0..1000).for_each(|_| AnyBag::add(&mut bag, Rc::clone(&apple)));
    check::same(1000, AnyBag::len(&bag));
    let stored = Rc::strong_count(&apple) - 1;
    if stored > 2 {
        Failure::new(COPIES_KEPT).expected("1 apple in memory").got(stored).raise();
    }
    COUNTING.follows_a_script(60);
}

#[check]
fn moves_between_kinds() {
    (0..=4).for_each(|len| judge_moving("apple", &BASKET[..len], &BASKET[..len / 2]));
    (5..=8).for_each(|len| judge_moving("banana", &random_fruits(len), &random_fruits(3)));
}
