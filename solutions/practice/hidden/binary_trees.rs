//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("binary_trees.table.snap");

check::problem!(flatten);
check::problem!(count_leaves);
check::problem!(mirror);
check::problem!(level);
check::problem!(path_to);
check::problem!(is_search_tree);
