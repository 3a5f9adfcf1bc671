use check::check;
use practice::slices as yours;

use super::inputs::{Inputs, lists, sorted};
use super::judge::judge;

#[check]
pub fn smallest() {
    judge(
        "smallest",
        lists(4),
        |items| yours::smallest(items),
        |items| items.iter().min().copied(),
    );
}

#[check]
pub fn in_order() {
    let inputs = lists(4).also(|items| sorted(items));
    judge("in_order", inputs, |items| yours::in_order(items), |items| items.is_sorted());
}

#[check]
pub fn last_index() {
    let many = |(items, target): &(Vec<i32>, i32)| ([&[*target; 5], &items[..]].concat(), *target);
    judge(
        "last_index",
        lists(4).and(Inputs::new([3, -2], [3, 5, 99])).also(many),
        |(items, target)| yours::last_index(items, *target),
        |(items, target)| items.iter().rposition(|item| item == target),
    );
}

#[check]
pub fn slot_in() {
    judge(
        "slot_in",
        lists(3).map(|items| sorted(items)).and(Inputs::new([4, 3, 7, -6], [-99, 0, 99])),
        |(items, item)| yours::slot_in(items, *item),
        |(items, item)| sorted(&[&items[..], &[*item]].concat()),
    );
}

#[check]
pub fn interleave() {
    let firsts = Inputs::new((0..=3).map(|last| (1..=last).collect()), lists(3).large);
    let seconds = Inputs::new((5..=8).map(|last| (6..=last).collect()), lists(3).large);
    let answer = |(a, b): &(Vec<i32>, Vec<i32>)| {
        (0..a.len() + b.len()).flat_map(|i| [a.get(i), b.get(i)]).flatten().copied().collect()
    };
    judge("interleave", firsts.and(seconds), |(a, b)| yours::interleave(a, b), answer);
}
