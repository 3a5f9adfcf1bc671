use basics::lists::{self as yours, changes, frosts, without_ends};
use check::check;

use super::gives;

const ROWS: &str = include_str!("snapshots/lists.table.snap");

check::table!(frosts(&[i32]));
check::table!(changes(&[i32]));
check::table!(without_ends(&[i32]));

#[check]
fn keeps_the_frosts() {
    gives!(frosts(&[-2]), vec![-2]);
    gives!(frosts(&[5]), vec![]);
    gives!(frosts(&[3, -1, 0, -4]), vec![-1, -4]);
    check::table::also("frosts");
}

#[check]
fn changes_between_neighbours() {
    gives!(changes(&[4, 7]), vec![3]);
    gives!(changes(&[4, 7, 7, 2]), vec![3, 0, -5]);
    gives!(changes(&[4]), vec![]);
    gives!(changes(&[0; 0]), vec![]);
    check::table::also("changes");
}

#[check]
fn drops_both_ends() {
    gives!(without_ends(&[4, 7, 2]), &[7][..]);
    gives!(without_ends(&[4, 7, 2, 9, 5]), &[7, 2, 9][..]);
    gives!(without_ends(&[4, 7]), &[][..]);
    gives!(without_ends(&[4]), &[][..]);
    gives!(without_ends(&[0; 0]), &[][..]);
    check::table::also("without_ends");
}
