use check::{Diagnosis, Failure, Trial, check};
use oop_examples::bag::Bag;
use oop_examples_kit::NotInBag;

use super::script::{Fruit, Subject, random_fruits};

const REORDERED: Diagnosis = Diagnosis::new(
    "items out of order",
    "The items stay in the order in which they were added. `remove` takes the first equal \
     one and closes the gap, as Python's `list.remove` does.",
);

pub const BAG: Subject<Bag<Fruit>> = Subject {
    name: "Bag",
    new: Bag::new,
    add: Bag::add,
    remove: Bag::remove,
    count: Bag::count,
    contains: Bag::contains,
    len: Bag::len,
    is_empty: Bag::is_empty,
};

pub const BASKET: [Fruit; 4] = ["apple", "banana", "apple", "cherry"];

/// For the next stage: a fault in `Bag` is not its own.
pub fn must_work() {
    Trial::new("your Bag: add 7, 8, 7, 7, remove 7, remove 9, then count(&7) and len()")
        .blaming("oop-examples/bag")
        .begin();
    let mut bag = Bag::new();
    [7, 8, 7, 7].into_iter().for_each(|item| Bag::add(&mut bag, item));
    let got = (bag.remove(&7), bag.remove(&9), Bag::count(&bag, &7), bag.len());
    check::same((Ok(()), Err(NotInBag), 2, 3), got);
}

fn holds_in_order(expected: &[Fruit], bag: &Bag<Fruit>) {
    let got: Vec<Fruit> = bag.into_iter().copied().collect();
    let sorted = |mut items: Vec<Fruit>| {
        items.sort_unstable();
        items
    };
    if got != expected && sorted(got.clone()) == sorted(expected.to_vec()) {
        Failure::new(REORDERED).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }
    check::same(expected, &got);
}

pub fn judge_order(items: &[Fruit]) {
    holds_in_order(items, &BAG.holding(items, "iter()"));
    for (index, fruit) in items.iter().enumerate() {
        let (before, after) = (&items[..index], &items[index + 1..]);
        if !before.contains(fruit) {
            let mut bag = BAG.holding(items, &format!("remove(&{fruit:?}), iter()"));
            check::same(Ok(()), bag.remove(fruit));
            holds_in_order(&[before, after].concat(), &bag);
        }
    }
}

pub fn judge_collecting(items: &[Fruit]) {
    check::trying(format!("Bag::from_iter({items:?}), then iter()"));
    holds_in_order(items, &Bag::from_iter(items.iter().copied()));
}

pub fn judge_printing(items: &[Fruit]) {
    let got = BAG.holding(items, "to_string()").to_string();
    check::same_text(&format!("Bag({items:?})").replace('"', ""), &got);
}

#[check]
fn knows_its_length() {
    (0..=4).for_each(|len| BAG.measures(&BASKET[..len]));
}

#[check]
fn counts_each_item() {
    (0..=4).for_each(|len| BAG.counts(&BASKET[..len]));
}

#[check]
fn removes_one_copy() {
    (0..=4).for_each(|len| BAG.removes(&BASKET[..len], "apple"));
    BAG.removes(&BASKET, "banana");
    BAG.removes(&BASKET, "date");
}

#[check]
fn keeps_its_order() {
    (0..=4).for_each(|len| judge_order(&BASKET[..len]));
    (5..=8).for_each(|len| judge_order(&random_fruits(len)));
}

#[check]
fn is_made_from_an_iterator() {
    (0..=4).for_each(|len| judge_collecting(&BASKET[..len]));
}

#[check]
fn prints_its_items() {
    (0..=4).for_each(|len| judge_printing(&BASKET[..len]));
    let mut numbers = Bag::new();
    check::trying("a Bag given [7, 7], then to_string()");
    [7, 7].into_iter().for_each(|number| Bag::add(&mut numbers, number));
    check::same_text("Bag([7, 7])", &numbers.to_string());
}

#[check]
fn follows_a_random_script() {
    BAG.follows_a_script(60);
}
