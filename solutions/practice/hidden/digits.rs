//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("digits.table.snap");

check::problem!(largest_digit);
check::problem!(occurrences);
check::problem!(never_falls);
check::problem!(stutter);
check::problem!(with_commas);
