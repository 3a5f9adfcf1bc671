//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate oop_examples_solution as oop_examples;

#[path = "../../../crates/oop-examples/checks/main.rs"]
mod visible;

use visible::main;

mod student {
    #[check::check]
    fn other_students() {
        (0..20).for_each(|_| crate::visible::student::judge_random_student());
    }
}

mod car {
    #[check::check]
    fn other_cars() {
        (0..20).for_each(|_| crate::visible::car::judge_random_car());
    }
}

mod bag {
    use crate::visible::any_bag::random_fruits;
    use crate::visible::bag::{BAG, judge_collecting, judge_order, judge_printing};

    #[check::check]
    fn follows_another_script() {
        BAG.follows_a_script(300);
    }

    #[check::check]
    fn lists_other_bags() {
        for items in (0..12).map(random_fruits) {
            judge_order(&items);
            judge_collecting(&items);
        }
    }

    #[check::check]
    fn prints_other_bags() {
        (0..12).for_each(|len| judge_printing(&random_fruits(len)));
    }
}

mod bag_kinds {
    use crate::visible::any_bag::random_fruits;
    use crate::visible::bag::must_work;
    use crate::visible::bag_kinds::{COUNTING, LIST, judge_distinct, judge_moving};

    #[check::check]
    fn both_follow_another_script() {
        COUNTING.follows_a_script(300);
        (0..12).for_each(|len| judge_distinct(&random_fruits(len)));
        must_work();
        LIST.follows_a_script(300);
    }

    #[check::check]
    fn moves_other_items() {
        for from in (1..12).map(random_fruits) {
            judge_moving(from[0], &from, &random_fruits(4));
        }
    }
}
