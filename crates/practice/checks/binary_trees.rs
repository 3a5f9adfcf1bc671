//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::binary_trees as yours;

const ROWS: &str = include_str!("snapshots/binary_trees.table.snap");

check::problem!(flatten(&practice_kit::Tree));
check::problem!(count_leaves(&practice_kit::Tree));
check::problem!(mirror(&practice_kit::Tree));
check::problem!(level(&practice_kit::Tree, usize));
check::problem!(path_to(&practice_kit::Tree, i32));
check::problem!(is_search_tree(&practice_kit::Tree));
