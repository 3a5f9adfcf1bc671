use check::{Diagnosis, Failure, Trial, check, rstest};
use insta::assert_snapshot;
use oop_examples::bag::Bag;
use oop_examples_kit::NotInBag;
use pretty_assertions::assert_eq;

use super::any_bag::{Fruit, Methods, random_fruits, short_lists};

const REORDERED: Diagnosis = Diagnosis::new(
    "items out of order",
    "These are the right items, in another order. A bag keeps the order in which they were added. \
     If several items are equal, `remove` takes out the first one.",
);

pub const BAG: Methods<Bag<Fruit>> = Methods {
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
    assert_eq!(got, (Ok(()), Err(NotInBag), 2, 3));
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
    assert_eq!(got, expected);
}

pub fn judge_order(items: &[Fruit]) {
    holds_in_order(items, &BAG.holding(items, "iter()"));
    for (index, fruit) in items.iter().enumerate() {
        let (before, after) = (&items[..index], &items[index + 1..]);
        if !before.contains(fruit) {
            let mut bag = BAG.holding(items, &format!("remove(&{fruit:?})"));
            assert_eq!(bag.remove(fruit), Ok(()));
            check::then(format!("a Bag given {items:?}, then remove(&{fruit:?}), iter()"));
            holds_in_order(&[before, after].concat(), &bag);
        }
    }
}

pub fn judge_collecting(items: &[Fruit]) {
    check::trying(format!("Bag::from_iter({items:?}), then iter()"));
    holds_in_order(items, &Bag::from_iter(items.iter().copied()));
    check::trying(format!(
        "Bag::from_iter({items:?}, through a filter that keeps all), then iter()"
    ));
    holds_in_order(items, &Bag::from_iter(items.iter().copied().filter(|_| true)));
}

pub fn judge_printing(items: &[Fruit]) {
    let got = BAG.holding(items, "to_string()").to_string();
    check::same_text(&format!("Bag({items:?})").replace('"', ""), &got);
}

#[rstest]
#[case::empty(&[], 0)]
#[case::one(&["apple"], 1)]
#[case::repeats(&["apple", "banana", "apple"], 3)]
#[test_attr(check)]
fn knows_its_length(#[case] items: &[Fruit], #[case] len: usize) {
    BAG.measures(items, len);
}

#[rstest]
#[case::empty(&[], "apple", 0)]
#[case::once(&["apple", "banana"], "banana", 1)]
#[case::twice(&["apple", "banana", "apple"], "apple", 2)]
#[case::missing(&["apple", "banana", "apple"], "cherry", 0)]
#[test_attr(check)]
fn counts_each_item(#[case] items: &[Fruit], #[case] fruit: Fruit, #[case] count: usize) {
    BAG.counts(items, fruit, count);
}

#[check]
fn removes_one_copy() {
    for len in 0..=4 {
        BAG.removes(&BASKET[..len], "apple");
    }
    BAG.removes(&BASKET, "banana");
    BAG.removes(&BASKET, "date");
}

#[check]
fn keeps_its_order() {
    for items in short_lists().chain((5..=8).map(random_fruits)) {
        judge_order(&items);
    }
}

#[check]
fn is_made_from_an_iterator() {
    for len in 0..=4 {
        judge_collecting(&BASKET[..len]);
    }
}

#[check]
fn prints_its_items() {
    for len in 0..=4 {
        judge_printing(&BASKET[..len]);
    }
    judge_printing(&["", "figs,"]);
    let fruit = BAG.holding(&["apple", "banana", "apple"], "to_string()");
    assert_snapshot!(fruit, @"Bag([apple, banana, apple])");

    check::trying("a Bag given [7, 7], then to_string()");
    let mut numbers = Bag::new();
    Bag::add(&mut numbers, 7);
    Bag::add(&mut numbers, 7);
    assert_snapshot!(numbers, @"Bag([7, 7])");
}

#[check]
fn follows_a_random_script() {
    BAG.holds_every_short_list();
    BAG.follows_a_script(60);
}
