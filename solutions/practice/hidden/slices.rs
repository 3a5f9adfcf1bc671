//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("slices.table.snap");

check::problem!(smallest);
check::problem!(in_order);
check::problem!(last_index);
check::problem!(slot_in);
check::problem!(interleave);
