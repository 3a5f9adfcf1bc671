//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("accumulators.table.snap");

check::problem!(balances);
check::problem!(from_binary);
check::problem!(is_prime);
check::problem!(count_records);
check::problem!(longest_run);
