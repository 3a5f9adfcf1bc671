use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check};
use trace::Counts;
use warmup::divide::{merge, merge_sort, search};

use super::recursion::{base_case, halving_allows, same};

const OFFSET_LOST: Diagnosis = Diagnosis::new(
    "index counted within the half",
    "A slice counts from 0 again. To an index found in the right half, \
     add the number of items that come before that half.",
);

const WRONG_HALF: Diagnosis = Diagnosis::new(
    "target thrown away",
    "The target is in the list, but not in the part that you kept. A smaller target lies \
     before the middle and a larger one after it. `a..b` includes `a` and leaves out `b`.",
);

const NOT_HALVED: Diagnosis = Diagnosis::new(
    "list not halved",
    "The answer is right, but it took too many calls. Cut the list at its middle, \
     so that each call gets half as many items. A search needs only one of the halves.",
);

const ITEMS_LOST: Diagnosis = Diagnosis::new(
    "items lost",
    "Every item must come out, repeats too. When one list ends, the other still has some left; \
     and two halves must make up the whole list.",
);

const OUT_OF_ORDER: Diagnosis = Diagnosis::new(
    "items out of order",
    "`merge` must take the smaller of the two front items each time, \
     and works only if both of its lists are sorted already.",
);

const SHORT: usize = 8;
const LONG: usize = 64;
/// How deep halving goes on [`LONG`] items.
const LEVELS: u32 = LONG.ilog2() + 1;

pub fn random_list(len: usize) -> Vec<i32> {
    let mut rng = check::rng();
    (0..len).map(|_| rng.i32(-9..30)).collect()
}

pub fn sorted(mut items: Vec<i32>) -> Vec<i32> {
    items.sort_unstable();
    items
}

/// A long list is shown by its ends.
fn shown(items: &[i32]) -> String {
    match items {
        [a, b, c, .., z] if items.len() >= LONG => format!("[{a}, {b}, {c}, …, {z}]"),
        _ => format!("{items:?}"),
    }
}

fn evens(len: usize) -> Vec<i32> {
    (2..).step_by(2).take(len).collect()
}

pub fn judge_search(items: &[i32], target: i32) -> Counts {
    check::trying(format!("search({}, {target})", shown(items)));
    let (expected, got) = (items.iter().position(|&item| item == target), search(items, target));
    if got.and_then(|index| items.get(index)) != Some(&target) {
        let diagnosis = match (expected, got) {
            (Some(_), None) => WRONG_HALF,
            (Some(index), Some(found)) if found < index => OFFSET_LOST,
            _ => WRONG_ANSWER,
        };
        same(expected, got, diagnosis);
    }
    trace::counts()
}

/// Looks for each of `len` items and in each gap, and then again for the one that took longest.
fn search_everywhere(len: usize) -> Counts {
    let (items, targets) = (evens(len), 1..=2 * len as i32 + 1);
    let hardest = targets.max_by_key(|&target| judge_search(&items, target).calls);
    judge_search(&items, hardest.unwrap_or_default())
}

pub fn search_halves() {
    let most = halving_allows(search_everywhere(SHORT).calls);
    let (small, large) = (search_everywhere(3), search_everywhere(LONG));
    check::recursive(small, large);
    if large.calls > most {
        let expected = format!("about {LEVELS} calls for {LONG} items");
        Failure::new(NOT_HALVED).expected(expected).got(format!("{} calls", large.calls)).raise();
    }
}

fn is_sorted_from(items: Vec<i32>, got: Vec<i32>) {
    let expected = sorted(items);
    let diagnosis = if got.len() < expected.len() {
        ITEMS_LOST
    } else if sorted(got.clone()) == expected {
        OUT_OF_ORDER
    } else {
        WRONG_ANSWER
    };
    same(expected, got, diagnosis);
}

pub fn judge_merge(left: &[i32], right: &[i32]) -> Counts {
    check::trying(format!("merge({left:?}, {right:?})"));
    is_sorted_from([left, right].concat(), merge(left, right));
    trace::counts()
}

pub fn judge_sort(items: &[i32]) -> Counts {
    check::trying(format!("merge_sort({})", shown(items)));
    is_sorted_from(items.to_vec(), merge_sort(items));
    trace::counts()
}

pub fn sort_halves() {
    let items = evens(LONG);
    // A student may make `merge` recursive too, and trace it.
    let merging = judge_merge(&items[..LONG / 2], &items[LONG / 2..]).depth;
    let most = halving_allows(judge_sort(&items[..SHORT]).depth as u64);
    let (small, large) = (judge_sort(&[3, 1, 2]), judge_sort(&items));
    check::recursive(small, large);
    if large.depth > most as usize + merging {
        let expected = format!("about {LEVELS} calls deep for {LONG} items");
        let got = format!("{} calls deep", large.depth);
        Failure::new(NOT_HALVED).expected(expected).got(got).raise();
    }
}

#[check]
fn searches() {
    base_case("search([], 5)", None, || search(&[], 5));
    (1..=7).for_each(|len| _ = search_everywhere(len));
    for items in (2..12).map(|len| sorted(random_list(len))) {
        items.iter().for_each(|&target| _ = judge_search(&items, target));
    }
    search_halves();
}

#[check]
fn merges() {
    let pairs: [(&[i32], &[i32]); 8] = [
        (&[], &[]),
        (&[1], &[]),
        (&[], &[1]),
        (&[1], &[2]),
        (&[2], &[1]),
        (&[5], &[5]),
        (&[1, 4], &[2, 3]),
        (&[2], &[1, 3, 4]),
    ];
    pairs.into_iter().for_each(|(left, right)| _ = judge_merge(left, right));
    (2..8).for_each(|len| _ = judge_merge(&sorted(random_list(len)), &sorted(random_list(4))));
}

#[check]
fn sorts() {
    base_case("merge_sort([])", vec![], || merge_sort(&[]));
    base_case("merge_sort([5])", vec![5], || merge_sort(&[5]));
    let lists: [&[i32]; 5] = [&[1, 2], &[2, 1], &[5, 5], &[3, 2, 1], &[2, 1, 4, 3]];
    lists.into_iter().for_each(|items| _ = judge_sort(items));
    (3..12).for_each(|len| _ = judge_sort(&random_list(len)));
    sort_halves();
}
