//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate warmup_solution as warmup;

#[path = "../../../crates/warmup/checks/main.rs"]
mod visible;

use visible::main;

mod numbers {
    use crate::visible::numbers::{
        judge_factorials, judge_random_gcds, judge_random_powers, power_is_fast,
    };

    #[check::check]
    fn every_factorial() {
        judge_factorials(20);
    }

    #[check::check]
    fn other_divisors() {
        judge_random_gcds(60);
    }

    #[check::check]
    fn other_powers() {
        judge_random_powers(60);
        power_is_fast(check::rng().u32(1_000_000..1_000_000_000));
    }
}

mod memo {
    use crate::visible::memo::{judge_memo, judge_plain, memo_is_recursive, plain_is_recursive};

    #[check::check]
    fn other_plain_numbers() {
        plain_is_recursive();
        let mut rng = check::rng();
        (0..5).for_each(|_| _ = judge_plain(rng.u32(13..=20)));
    }

    #[check::check]
    fn other_remembered_numbers() {
        memo_is_recursive();
        let mut rng = check::rng();
        (0..10).for_each(|_| _ = judge_memo(rng.u32(13..=90)));
    }
}

mod divide {
    use crate::visible::divide::{
        judge_merge, judge_search, judge_sort, random_list, search_halves, sort_halves, sorted,
    };

    #[check::check]
    fn other_searches() {
        for items in (0..30).map(|len| sorted(random_list(len))) {
            (-10..=30).for_each(|target| _ = judge_search(&items, target));
        }
        search_halves();
    }

    #[check::check]
    fn other_merges() {
        for lens in 0..64 {
            judge_merge(&sorted(random_list(lens / 8)), &sorted(random_list(lens % 8)));
        }
    }

    #[check::check]
    fn other_sorts() {
        (0..40).for_each(|len| _ = judge_sort(&random_list(len)));
        sort_halves();
    }
}

mod trees {
    use crate::visible::trees::{judge_height, judge_postfix, judge_random_trees, judge_value};

    #[check::check]
    fn other_values() {
        judge_random_trees(40, judge_value);
    }

    #[check::check]
    fn other_heights() {
        judge_random_trees(40, judge_height);
    }

    #[check::check]
    fn other_postfix_texts() {
        judge_random_trees(40, judge_postfix);
    }
}

mod files {
    use crate::visible::files::{is_recursive, judge_random_disk};

    #[check::check]
    fn other_folders() {
        (1..=40).for_each(judge_random_disk);
        is_recursive();
    }
}
