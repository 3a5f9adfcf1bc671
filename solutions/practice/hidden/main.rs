//! The visible checks, and the grader's: the same checks, on large inputs drawn from its seed.

extern crate practice_solution as practice;

#[path = "../../../crates/practice/checks/main.rs"]
mod visible;

use visible::main;

macro_rules! again {
    ($stage:ident: $($function:ident),+) => {
        mod $stage {
            $(#[check::check] fn $function() { crate::visible::$stage::$function() })+
        }
    };
}

again!(digits: largest_digit, occurrences, never_falls, stutter, with_commas);
again!(strings: without, is_palindrome, squeeze, shared_start, is_hidden_in);
again!(slices: smallest, in_order, last_index, slot_in, interleave);
again!(accumulators: balances, from_binary, is_prime, count_records, longest_run);
again!(choices: subsets, permutations, ways_to_pay, fits, queens);
again!(binary_trees: flatten, count_leaves, mirror, level, path_to, is_search_tree);
