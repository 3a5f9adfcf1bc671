use basics::values::{self as yours, may_ride, postage, seconds};
use check::check;

use super::gives;

const ROWS: &str = include_str!("snapshots/values.table.snap");

check::table!(may_ride(u32, u32));
check::table!(postage(u32));

#[check]
fn minutes_to_seconds() {
    gives!(seconds(1), 60);
    gives!(seconds(5), 300);
    gives!(seconds(0), 0);
}

#[check]
fn who_may_ride() {
    gives!(may_ride(10, 140), true);
    gives!(may_ride(7, 140), false);
    gives!(may_ride(10, 119), false);
    gives!(may_ride(8, 120), true);
    check::table::also("may_ride");
}

#[check]
fn postage_by_weight() {
    gives!(postage(20), 2);
    gives!(postage(100), 2);
    gives!(postage(101), 3);
    gives!(postage(499), 3);
    gives!(postage(500), 4);
    gives!(postage(2600), 8);
    check::table::also("postage");
}
