//! Made from the solved files by `cargo course verify`. Do not edit.

const ROWS: &str = include_str!("strings.table.snap");

check::problem!(without);
check::problem!(is_palindrome);
check::problem!(squeeze);
check::problem!(shared_start);
check::problem!(is_hidden_in);
