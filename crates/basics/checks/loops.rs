use basics::loops::{self as yours, countdown, doublings, sum_of_squares};
use check::check;

use super::gives;

const ROWS: &str = include_str!("snapshots/loops.table.snap");

check::table!(doublings(u32));
check::table!(countdown(u32));

#[check]
fn sums_of_squares() {
    gives!(sum_of_squares(0), 0);
    gives!(sum_of_squares(1), 1);
    gives!(sum_of_squares(2), 5);
    gives!(sum_of_squares(10), 385);
}

#[check]
fn days_of_doubling() {
    gives!(doublings(0), 0);
    gives!(doublings(1), 0);
    gives!(doublings(2), 1);
    gives!(doublings(8), 3);
    gives!(doublings(9), 4);
    gives!(doublings(1000), 10);
    check::table::also("doublings");
}

#[check]
fn countdowns() {
    gives!(countdown(0), "go!".to_string());
    gives!(countdown(1), "1, go!".to_string());
    gives!(countdown(3), "3, 2, 1, go!".to_string());
    check::table::also("countdown");
}
