use basics::options::{self as yours, free_seat, share, ticket};
use check::check;

use super::gives;

const ROWS: &str = include_str!("snapshots/options.table.snap");

check::table!(share(u32, u32));
check::table!(free_seat(&[char]));

#[check]
fn fair_shares() {
    gives!(share(6, 2), Some(3));
    gives!(share(7, 3), Some(2));
    gives!(share(0, 4), Some(0));
    gives!(share(6, 0), None);
    check::table::also("share");
}

#[check]
fn first_free_seat() {
    gives!(free_seat(&['.']), Some(0));
    gives!(free_seat(&['A']), None);
    gives!(free_seat(&['A', 'B', '.']), Some(2));
    gives!(free_seat(&['A', '.', 'B', '.']), Some(1));
    check::table::also("free_seat");
}

#[check]
fn tickets() {
    gives!(ticket(None::<usize>), "full".to_string());
    gives!(ticket(Some(4)), "seat 4".to_string());
    gives!(ticket(Some(0)), "seat 0".to_string());
}
