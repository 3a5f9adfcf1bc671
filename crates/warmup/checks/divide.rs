use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, Trial, check};
use pretty_assertions::assert_eq;
use trace::{Call, Counts, Frame};
use warmup::divide::{self as yours, merge, merge_sort, search};

use super::answers::{base_case, wrong};
use super::calls::{halving_allows, too_many};

const ROWS: &str = include_str!("snapshots/divide.table.snap");

check::table!(search(&[i32], i32));
check::table!(merge(&[i32], &[i32]));
check::table!(merge_sort(&[i32]));

const INDEX_UNCHANGED: Diagnosis = Diagnosis::new(
    "index passed up unchanged",
    "A call found the target in a part of its list, and gave that same index for the whole \
     list. A slice counts from 0 again, wherever it was cut.",
);

const TARGET_LEFT_OUT: Diagnosis = Diagnosis::new(
    "target left out of the slice",
    "A call had the target in its list, but did not give its index. It continued the search only \
     in a part that does not hold the target.",
);

const TOO_MANY_CALLS: Diagnosis = Diagnosis::new(
    "too many calls",
    "The task asks `search` to look at the middle item, and then in one half only.",
);

const TOO_MANY_LEVELS: Diagnosis = Diagnosis::new(
    "too many levels of calls",
    "The answer is right. The task also asks for each call to get half of the list.",
);

const ITEMS_MISSING: Diagnosis =
    Diagnosis::new("items missing", "The answer must have every item, including repeats.");

const OUT_OF_ORDER: Diagnosis = Diagnosis::new(
    "items out of order",
    "The answer has all the items, but they are not in order from smallest to largest.",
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

/// Every list of `len` items that 1, 2 and 3 can make.
fn every_list(len: u32) -> impl Iterator<Item = Vec<i32>> {
    let item = |number: i32, place: u32| number / 3_i32.pow(place) % 3 + 1;
    (0..3_i32.pow(len)).map(move |number| (0..len).map(|place| item(number, place)).collect())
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

/// What any call in this stage should give, where only one answer is right.
fn answer(call: &Call) -> Option<String> {
    let items: Vec<i32> = call.argument(0)?;
    match (call.function.as_str(), call.arguments.len()) {
        ("search", 2) if items.is_sorted() => {
            let target: i32 = call.argument(1)?;
            let first = items.iter().position(|&item| item == target);
            let last = items.iter().rposition(|&item| item == target);
            (first == last).then(|| format!("{first:?}"))
        }
        ("merge_sort", 1) => Some(format!("{:?}", sorted(items))),
        _ => None,
    }
}

pub fn judge_search(items: &[i32], target: i32) -> Counts {
    Trial::new(format!("search({}, {target})", shown(items))).expecting(answer).begin();
    let (got, expected) = (search(items, target), items.iter().position(|&item| item == target));
    if got != expected && got.and_then(|index| items.get(index)) != Some(&target) {
        let calls = check::calls();
        let seen = calls.iter().flat_map(Frame::all).find_map(|call| misstep(call, target));
        wrong(seen.unwrap_or(WRONG_ANSWER), got, expected);
    }
    trace::counts()
}

/// What went wrong between a call of `search` and the one inside it, if their answers show that.
fn misstep(outer: &Frame, target: i32) -> Option<Diagnosis> {
    let [inner] = &outer.inside[..] else { return None };
    if [outer, inner].iter().any(|frame| frame.call.argument(1) != Some(target)) {
        return None;
    }
    let (right_outside, right_inside) = (answer(&outer.call)?, answer(&inner.call)?);
    let (got_outside, got_inside) = (outer.result.as_ref()?, inner.result.as_ref()?);
    if *got_outside == right_outside || *got_inside != right_inside || right_outside == "None" {
        None
    } else if right_inside == "None" {
        Some(TARGET_LEFT_OUT)
    } else {
        (got_outside == got_inside).then_some(INDEX_UNCHANGED)
    }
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
        too_many(TOO_MANY_CALLS, &format!("about {LEVELS} calls for {LONG} items"), large.calls);
    }
}

fn judge_sorted(got: Vec<i32>, items: Vec<i32>) {
    let expected = sorted(items);
    if got.len() < expected.len() {
        wrong(ITEMS_MISSING, got, expected);
    }
    if got != expected && sorted(got.clone()) == expected {
        wrong(OUT_OF_ORDER, got, expected);
    }
    assert_eq!(got, expected);
}

pub fn judge_merge(left: &[i32], right: &[i32]) -> Counts {
    check::trying(format!("merge({left:?}, {right:?})"));
    judge_sorted(merge(left, right), [left, right].concat());
    trace::counts()
}

pub fn judge_sort(items: &[i32]) -> Counts {
    // The merge that this sort ends with comes first, or its fault would pass for the sort's.
    let (front, back) = items.split_at(items.len() / 2);
    judge_merge(&sorted(front.to_vec()), &sorted(back.to_vec()));

    Trial::new(format!("merge_sort({})", shown(items))).expecting(answer).begin();
    judge_sorted(merge_sort(items), items.to_vec());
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
        Failure::new(TOO_MANY_LEVELS).expected(expected).got(got).raise();
    }
}

#[check]
fn searches() {
    base_case("search([], 5)", || search(&[], 5), None);
    for len in 1..=7 {
        search_everywhere(len);
    }
    for items in (2..12).map(|len| sorted(random_list(len))) {
        for &target in &items {
            judge_search(&items, target);
        }
    }
    search_halves();
    check::table::also("search");
}

#[check]
fn merges() {
    let lists = |len| every_list(len).filter(|items| items.is_sorted());
    for total in 0..=4 {
        for left in (0..=total).flat_map(lists) {
            for right in lists(total - left.len() as u32) {
                judge_merge(&left, &right);
            }
        }
    }
    for len in 2..8 {
        judge_merge(&sorted(random_list(len)), &sorted(random_list(4)));
    }
    check::table::also("merge");
}

#[check]
fn sorts() {
    base_case("merge_sort([])", || merge_sort(&[]), vec![]);
    base_case("merge_sort([5])", || merge_sort(&[5]), vec![5]);
    for items in (2..=4).flat_map(every_list).chain((3..12).map(random_list)) {
        judge_sort(&items);
    }
    sort_halves();
    check::table::also("merge_sort");
}
