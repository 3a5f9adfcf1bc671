//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::digits as yours;

const ROWS: &str = include_str!("snapshots/digits.table.snap");

check::problem!(largest_digit(u64));
check::problem!(occurrences(u64, u64));
check::problem!(never_falls(u64));
check::problem!(stutter(u64));
check::problem!(with_commas(u64));
