//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::slices as yours;

const ROWS: &str = include_str!("snapshots/slices.table.snap");

check::problem!(smallest(&[i32]));
check::problem!(in_order(&[i32]));
check::problem!(last_index(&[i32], i32));
check::problem!(slot_in(&[i32], i32));
check::problem!(interleave(&[i32], &[i32]));
