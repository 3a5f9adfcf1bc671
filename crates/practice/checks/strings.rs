//! Made from the solved files by `cargo course verify`. Do not edit.

use practice::strings as yours;

const ROWS: &str = include_str!("snapshots/strings.table.snap");

check::problem!(without(&str, char));
check::problem!(is_palindrome(&str));
check::problem!(squeeze(&str));
check::problem!(shared_start(&str, &str));
check::problem!(is_hidden_in(&str, &str));
