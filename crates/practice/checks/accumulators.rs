//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::accumulators as yours;

const ROWS: &str = include_str!("snapshots/accumulators.table.snap");

check::problem!(balances(&[i32]));
check::problem!(from_binary(&str));
check::problem!(is_prime(u32));
check::problem!(count_records(&[i32]));
check::problem!(longest_run(&[i32]));
