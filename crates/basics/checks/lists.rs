use basics::lists::{changes, frosts, without_ends};
use check::check;

use super::gives;

#[check]
fn keeps_the_frosts() {
    gives!(frosts(&[-2]), vec![-2]);
    gives!(frosts(&[5]), vec![]);
    gives!(frosts(&[3, -1, 0, -4]), vec![-1, -4]);
}

#[check]
fn changes_between_neighbours() {
    gives!(changes(&[4, 7]), vec![3]);
    gives!(changes(&[4, 7, 7, 2]), vec![3, 0, -5]);
    gives!(changes(&[4]), vec![]);
    gives!(changes(&[0; 0]), vec![]);
}

#[check]
fn drops_both_ends() {
    gives!(without_ends(&[4, 7, 2]), &[7][..]);
    gives!(without_ends(&[4, 7, 2, 9, 5]), &[7, 2, 9][..]);
    gives!(without_ends(&[4, 7]), &[][..]);
    gives!(without_ends(&[4]), &[][..]);
    gives!(without_ends(&[0; 0]), &[][..]);
}
