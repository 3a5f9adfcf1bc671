//! Drives any kind of bag beside a tally that says what should happen.

use check::{Diagnosis, Failure};
use oop_examples_kit::NotInBag;

pub type Fruit = &'static str;

pub const FRUITS: [Fruit; 4] = ["apple", "banana", "cherry", "date"];

const REPEATS_LOST: Diagnosis = Diagnosis::new(
    "repeats not counted",
    "A bag is not a set. An item that was added twice is there twice, and counts twice.",
);

const ALL_REMOVED: Diagnosis = Diagnosis::new(
    "every copy removed",
    "`remove` takes out one copy and leaves the others. Stop after the first.",
);

const NOT_REMOVED: Diagnosis = Diagnosis::new(
    "item not removed",
    "`remove` said `Ok`, and the bag holds as many of the item as before.",
);

const NO_ERROR: Diagnosis = Diagnosis::new(
    "missing item not reported",
    "Where Python would raise an exception, return an `Err`. The bag holds no such item.",
);

/// A bag of fruit, whatever it is made of.
pub struct Subject<B> {
    pub name: &'static str,
    pub new: fn() -> B,
    pub add: fn(&mut B, Fruit),
    pub remove: fn(&mut B, &Fruit) -> Result<(), NotInBag>,
    pub count: fn(&B, &Fruit) -> usize,
    pub contains: fn(&B, &Fruit) -> bool,
    pub len: fn(&B) -> usize,
    pub is_empty: fn(&B) -> bool,
}

/// How many of `items` are this fruit.
pub fn tally(items: &[Fruit], fruit: Fruit) -> usize {
    items.concat().matches(fruit).count()
}

pub fn random_fruits(len: usize) -> Vec<Fruit> {
    let mut rng = check::rng();
    (0..len).map(|_| FRUITS[rng.usize(..FRUITS.len())]).collect()
}

impl<B> Subject<B> {
    /// A new bag with `items` added, about to be asked `question`.
    pub fn holding(&self, items: &[Fruit], question: &str) -> B {
        check::trying(format!("a {} given {items:?}, then {question}", self.name));
        let mut bag = (self.new)();
        items.iter().for_each(|item| (self.add)(&mut bag, item));
        bag
    }

    pub fn measures(&self, items: &[Fruit]) {
        let got = (self.len)(&self.holding(items, "len()"));
        let kinds = FRUITS.iter().filter(|fruit| items.contains(fruit)).count();
        same_number(items.len(), got, (got == kinds).then_some(REPEATS_LOST));
        check::same(items.is_empty(), (self.is_empty)(&self.holding(items, "is_empty()")));
    }

    pub fn counts(&self, items: &[Fruit]) {
        for fruit in FRUITS {
            let got = (self.count)(&self.holding(items, &format!("count(&{fruit:?})")), &fruit);
            let expected = tally(items, fruit);
            same_number(expected, got, (got == 1 && expected > 1).then_some(REPEATS_LOST));
            let bag = self.holding(items, &format!("contains(&{fruit:?})"));
            check::same(expected > 0, (self.contains)(&bag, &fruit));
        }
    }

    /// Removes one fruit until none is left, and then once more.
    pub fn removes(&self, items: &[Fruit], fruit: Fruit) {
        let (held, remove) = (tally(items, fruit), format!("remove(&{fruit:?})"));
        let mut bag = self.holding(items, &remove);
        for times in 1..=held + 1 {
            let story = format!(
                "a {} given {items:?}, then {}",
                self.name,
                vec![remove.as_str(); times].join(", ")
            );
            check::trying(&story);
            let got = (self.remove)(&mut bag, &fruit);
            if times > held && got.is_ok() {
                Failure::new(NO_ERROR).expected("Err(NotInBag)").got("Ok(())").raise();
            }
            check::same(if times > held { Err(NotInBag) } else { Ok(()) }, got);

            check::trying(format!("{story}, count(&{fruit:?})"));
            let (left, got) = (held.saturating_sub(times), (self.count)(&bag, &fruit));
            let diagnosis = match got {
                0 => Some(ALL_REMOVED),
                _ => (got == left + 1).then_some(NOT_REMOVED),
            };
            same_number(left, got, diagnosis);
            check::trying(format!("{story}, len()"));
            check::same(items.len() - held + left, (self.len)(&bag));
        }
    }

    /// Adds and removes at random, and looks at the bag after each.
    pub fn follows_a_script(&self, steps: usize) {
        let mut rng = check::rng();
        let (mut bag, mut held) = (self.holding(&[], "nothing"), [0; FRUITS.len()]);
        for _ in 0..steps {
            let holds: Vec<_> = held.iter().zip(FRUITS).map(|(n, f)| format!("{n} {f}")).collect();
            let mut story = format!("a {} that has come to hold {}", self.name, holds.join(", "));
            let kind = rng.usize(..FRUITS.len());
            let fruit = FRUITS[kind];
            if rng.bool() {
                story += &format!(", then add({fruit:?})");
                check::trying(&story);
                (self.add)(&mut bag, fruit);
                held[kind] += 1;
            } else {
                story += &format!(", then remove(&{fruit:?})");
                check::trying(&story);
                let expected = if held[kind] > 0 { Ok(()) } else { Err(NotInBag) };
                check::same(expected, (self.remove)(&mut bag, &fruit));
                held[kind] -= usize::from(expected.is_ok());
            }
            check::trying(format!("{story}, then count of each fruit"));
            check::same(held, FRUITS.map(|fruit| (self.count)(&bag, &fruit)));
            check::trying(format!("{story}, then (len(), is_empty(), contains(&{fruit:?}))"));
            let len = held.iter().sum();
            let got = ((self.len)(&bag), (self.is_empty)(&bag), (self.contains)(&bag, &fruit));
            check::same((len, len == 0, held[kind] > 0), got);
        }
    }
}

/// Compares two counts. If they differ, `diagnosis` says why, where that is known.
pub fn same_number(expected: usize, got: usize, diagnosis: Option<Diagnosis>) {
    match diagnosis {
        Some(diagnosis) if got != expected => {
            Failure::new(diagnosis).expected(expected).got(got).raise()
        }
        _ => check::same(expected, got),
    }
}
