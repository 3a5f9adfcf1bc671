use std::rc::Rc;

use check::{Diagnosis, Failure, check};
use oop_examples::bag::Bag;
use oop_examples::bag_kinds::{AnyBag, CountingBag, move_all};
use pretty_assertions::assert_eq;

use super::any_bag::{FRUITS, Fruit, Methods, kinds, random_fruits, same_count, tally};
use super::bag::{BASKET, must_work};

const STILL_DISTINCT: Diagnosis = Diagnosis::new(
    "gone, but still among the distinct",
    "`count` says that the item has gone, but `distinct` gives what it gave before. It should be \
     the number of different items that the bag holds now.",
);

const COPIES_KEPT: Diagnosis = Diagnosis::new(
    "copies kept in memory",
    "A counting bag stores each different item once, together with a number.",
);

const SOME_LEFT: Diagnosis = Diagnosis::new(
    "copies left behind",
    "The first bag still counts some of the item. The task asks `move_all` to move every copy.",
);

const fn methods<B: AnyBag<Fruit>>(name: &'static str, new: fn() -> B) -> Methods<B> {
    Methods {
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

pub const LIST: Methods<Bag<Fruit>> = methods("Bag used as an AnyBag", Bag::new);
pub const COUNTING: Methods<CountingBag<Fruit>> = methods("CountingBag", CountingBag::new);

fn judge_counts<B>(bag: &Methods<B>, items: &[Fruit]) {
    for fruit in FRUITS {
        bag.counts(items, fruit, tally(items, fruit));
    }
    bag.measures(items, items.len());
}

pub fn judge_distinct(items: &[Fruit]) {
    let before = kinds(items);
    assert_eq!(COUNTING.holding(items, "distinct()").distinct(), before);
    for fruit in FRUITS {
        let mut bag = COUNTING.holding(items, &format!("remove(&{fruit:?}), distinct()"));
        _ = AnyBag::remove(&mut bag, &fruit);
        let (got, expected) = (bag.distinct(), before - usize::from(tally(items, fruit) == 1));
        if got != expected && AnyBag::count(&bag, &fruit) == 0 {
            same_count(got, expected, before, STILL_DISTINCT);
        }
        assert_eq!(got, expected);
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
            check::then(format!("{call}, then count(&{kind:?}) in the first"));
            let left = giver.count(&kind);
            if moved > 0 && left > 0 {
                Failure::new(SOME_LEFT).expected(0).got(left).raise();
            }
            assert_eq!(left, tally(from, kind) - moved);
            check::then(format!("{call}, then count(&{kind:?}) in the second"));
            assert_eq!(taker.count(&kind), tally(to, kind) + moved);
        }
    }
}

#[check]
fn the_list_bag_has_the_trait() {
    must_work();
    for len in 0..=4 {
        judge_counts(&LIST, &BASKET[..len]);
        LIST.removes(&BASKET[..len], "apple");
    }
}

#[check]
fn the_counting_bag_counts() {
    (0..=4).for_each(|len| judge_counts(&COUNTING, &BASKET[..len]));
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
    assert_eq!(AnyBag::len(&bag), 1000);
    let stored = Rc::strong_count(&apple) - 1;
    if stored > 2 {
        Failure::new(COPIES_KEPT).expected("1 apple in memory").got(stored).raise();
    }
    COUNTING.holds_every_short_list();
    COUNTING.follows_a_script(60);
}

#[check]
fn moves_between_kinds() {
    (0..=4).for_each(|len| judge_moving("apple", &BASKET[..len], &BASKET[..len / 2]));
    (5..=8).for_each(|len| judge_moving("banana", &random_fruits(len), &random_fruits(3)));
}
