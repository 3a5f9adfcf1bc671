//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate stack_solution as stack;

#[path = "../../../crates/stack/checks/main.rs"]
mod visible;

use visible::main;

mod vec_stack {
    use crate::visible::vec_stack::STACK;

    #[check::check]
    fn follows_another_script() {
        STACK.follows_a_script(300);
    }

    #[check::check]
    fn prints_other_stacks() {
        let mut rng = check::rng();
        for len in 0..12 {
            let items: Vec<i32> = (0..len).map(|_| rng.i32(-99..100)).collect();
            check::same_text(
                &format!("{items:?}"),
                &STACK.holding(&items, "to_string()").to_string(),
            );
        }
    }
}

mod brackets {
    use crate::visible::brackets::{judge_random_text, judge_short_texts};

    #[check::check]
    fn other_texts() {
        judge_short_texts();
        (1..=40).for_each(judge_random_text);
    }
}

mod frames {
    use crate::visible::frames::{judge_random_tree, needs_no_call_stack};

    #[check::check]
    fn other_trees() {
        (1..=40).for_each(judge_random_tree);
        needs_no_call_stack();
    }
}

mod linked {
    use crate::visible::linked::{STACK, holds_a_tower_of};

    #[check::check]
    fn follows_another_script() {
        STACK.follows_a_script(300);
    }

    #[check::check]
    fn drops_another_tall_stack() {
        holds_a_tower_of(check::rng().i32(300_000..400_000));
    }
}
