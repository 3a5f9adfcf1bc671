//! Drives any kind of bag beside a tally that says what should happen.

use check::{Diagnosis, Failure};
use oop_examples_kit::NotInBag;
use pretty_assertions::assert_eq;

pub type Fruit = &'static str;

pub const FRUITS: [Fruit; 4] = ["apple", "banana", "cherry", "date"];

const AS_A_SET: Diagnosis = Diagnosis::new(
    "a set's answer, not a bag's",
    "That is what a set would give. In a bag, an item that was added twice is there twice, \
     and counts twice.",
);

const ALL_GONE: Diagnosis = Diagnosis::new(
    "every copy gone",
    "The count was right before the last `remove`, and is 0 after it. \
     `remove` should take out one copy, and leave the others.",
);

const NONE_GONE: Diagnosis = Diagnosis::new(
    "no copy gone",
    "The last `remove` returned `Ok`, but the count is the same after it as before.",
);

const NO_ERROR: Diagnosis = Diagnosis::new(
    "missing item not reported",
    "`remove` returned `Ok` for an item whose count was 0. Where Python would raise an exception, \
     the task asks for an `Err`.",
);

/// The methods of a bag of fruit, whatever it is made of.
pub struct Methods<B> {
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

/// How many different fruits there are among `items`.
pub fn kinds(items: &[Fruit]) -> usize {
    FRUITS.iter().filter(|fruit| items.contains(fruit)).count()
}

/// Every list of up to four apples and bananas, shortest first.
pub fn short_lists() -> impl Iterator<Item = Vec<Fruit>> {
    let list = |len, bananas: usize| (0..len).map(|at| FRUITS[(bananas >> at) % 2]).collect();
    (0..=4).flat_map(move |len| (0..1 << len).map(move |bananas| list(len, bananas)))
}

pub fn random_fruits(len: usize) -> Vec<Fruit> {
    let mut rng = check::rng();
    (0..len).map(|_| FRUITS[rng.usize(..FRUITS.len())]).collect()
}

/// Compares two counts, with this diagnosis if the wrong one is `telling`.
pub fn same_count(got: usize, expected: usize, telling: usize, diagnosis: Diagnosis) {
    if got != expected && got == telling {
        Failure::new(diagnosis).expected(expected).got(got).raise();
    }
    assert_eq!(got, expected);
}

impl<B> Methods<B> {
    /// A new bag with `items` added, about to be asked `question`.
    pub fn holding(&self, items: &[Fruit], question: &str) -> B {
        check::trying(format!("a {} given {items:?}, then {question}", self.name));
        let mut bag = (self.new)();
        for item in items {
            (self.add)(&mut bag, item);
        }
        bag
    }

    pub fn measures(&self, items: &[Fruit], len: usize) {
        same_count((self.len)(&self.holding(items, "len()")), len, kinds(items), AS_A_SET);
        assert_eq!((self.is_empty)(&self.holding(items, "is_empty()")), len == 0);
    }

    pub fn counts(&self, items: &[Fruit], fruit: Fruit, count: usize) {
        let bag = self.holding(items, &format!("count(&{fruit:?})"));
        same_count((self.count)(&bag, &fruit), count, count.min(1), AS_A_SET);
        let bag = self.holding(items, &format!("contains(&{fruit:?})"));
        assert_eq!((self.contains)(&bag, &fruit), count > 0);
    }

    /// Removes one fruit until none is left, and then once more.
    pub fn removes(&self, items: &[Fruit], fruit: Fruit) {
        let (held, remove) = (tally(items, fruit), format!("remove(&{fruit:?})"));
        let mut bag = self.holding(items, &format!("count(&{fruit:?})"));
        same_count((self.count)(&bag, &fruit), held, held.min(1), AS_A_SET);

        let mut story = format!("a {} given {items:?}, then", self.name);
        for before in (0..=held).rev() {
            story += &format!(" {remove},");
            check::then(story.trim_end_matches(','));
            let got = (self.remove)(&mut bag, &fruit);
            if before == 0 && got.is_ok() {
                Failure::new(NO_ERROR).expected("Err(NotInBag)").got("Ok(())").raise();
            }
            assert_eq!(got, if before == 0 { Err(NotInBag) } else { Ok(()) });

            check::then(format!("{story} count(&{fruit:?})"));
            let (got, left) = ((self.count)(&bag, &fruit), before.saturating_sub(1));
            if got == 0 && left > 0 {
                Failure::new(ALL_GONE).expected(left).got(got).raise();
            }
            same_count(got, left, before, NONE_GONE);
            check::then(format!("{story} len()"));
            assert_eq!((self.len)(&bag), items.len() - held + left);
        }
    }

    /// Puts every question to each of the [`short_lists`].
    pub fn holds_every_short_list(&self) {
        for items in short_lists() {
            self.measures(&items, items.len());
            for fruit in ["apple", "banana"] {
                self.counts(&items, fruit, tally(&items, fruit));
                self.removes(&items, fruit);
            }
        }
    }

    /// Adds and removes at random, and looks at the bag after each.
    pub fn follows_a_script(&self, steps: usize) {
        let mut rng = check::rng();
        let (mut bag, mut held) = (self.holding(&[], "nothing"), [0; FRUITS.len()]);
        for _ in 0..steps {
            let holds: Vec<_> = held.iter().zip(FRUITS).map(|(n, f)| format!("{n} {f}")).collect();
            let mut story = format!("a {} that now holds {}", self.name, holds.join(", "));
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
                assert_eq!((self.remove)(&mut bag, &fruit), expected);
                held[kind] -= usize::from(expected.is_ok());
            }
            self.inspect(&story, &bag, held, kind);
        }
    }

    fn inspect(&self, story: &str, bag: &B, held: [usize; FRUITS.len()], changed: usize) {
        for (fruit, count) in FRUITS.iter().zip(held) {
            check::then(format!("{story}, count(&{fruit:?})"));
            assert_eq!((self.count)(bag, fruit), count);
        }
        check::then(format!("{story}, contains(&{:?})", FRUITS[changed]));
        assert_eq!((self.contains)(bag, &FRUITS[changed]), held[changed] > 0);
        let len: usize = held.iter().sum();
        check::then(format!("{story}, len()"));
        assert_eq!((self.len)(bag), len);
        check::then(format!("{story}, is_empty()"));
        assert_eq!((self.is_empty)(bag), len == 0);
    }
}
