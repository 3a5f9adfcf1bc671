//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::choices as yours;

const ROWS: &str = include_str!("snapshots/choices.table.snap");

check::problem!(subsets(&str));
check::problem!(permutations(&str));
check::problem!(ways_to_pay(&[u32], u32));
check::problem!(fits(&str, &str));
check::problem!(queens(usize));
