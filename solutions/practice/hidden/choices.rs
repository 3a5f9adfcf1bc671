//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("choices.table.snap");

check::problem!(subsets);
check::problem!(permutations);
check::problem!(ways_to_pay);
check::problem!(fits);
check::problem!(queens);
