//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate maze_solution as maze;

#[path = "../../../crates/maze/checks/main.rs"]
mod visible;

use maze_kit::Maze;
use visible::main;

/// Mazes of every shape up to 14 by 14, the smaller first.
fn mazes() -> impl Iterator<Item = Maze> {
    let mut rng = check::rng();
    (0..36).map(move |step| {
        let longest = 3 + step / 3;
        visible::mazes::random(rng.u32(2..=longest), rng.u32(2..=longest))
    })
}

mod neighbours {
    #[check::check]
    fn other_mazes() {
        crate::mazes().step_by(3).for_each(|maze| crate::visible::neighbours::judge(&maze));
    }
}

mod backtrack {
    #[check::check]
    fn other_mazes() {
        let walker = crate::visible::backtrack::walker();
        crate::mazes().for_each(|maze| _ = walker.judge(&maze));
        let (shallow, deep) = walker.shallow_and_deep();
        check::recursive(shallow, deep);
    }
}

mod dfs_stack {
    use crate::visible::dfs_stack::as_a_loop;
    use crate::visible::mazes::winding;

    #[check::check]
    fn other_mazes() {
        as_a_loop(|walker| crate::mazes().for_each(|maze| _ = walker.judge(&maze)));
    }

    #[check::check]
    fn other_corridors() {
        as_a_loop(|walker| {
            let mut rng = check::rng();
            walker.judge(&winding(rng.u32(25..35), rng.u32(45..55)));
        });
    }
}

mod shortest {
    use crate::visible::shortest::{judge_all, judge_retrace};

    #[check::check]
    fn other_ways_back() {
        crate::visible::neighbours::must_work();
        crate::mazes()
            .step_by(4)
            .chain([maze_kit::Maze::lecture()])
            .for_each(|maze| judge_retrace(&maze));
    }

    #[check::check]
    fn other_mazes() {
        judge_all(&mut crate::mazes());
    }
}

mod astar {
    use crate::visible::astar::{judge_all, judge_estimates};

    #[check::check]
    fn other_estimates() {
        crate::mazes().step_by(3).for_each(|maze| judge_estimates(&maze));
    }

    #[check::check]
    fn other_mazes() {
        judge_all(&mut crate::mazes());
    }
}

mod carve {
    use crate::visible::carve::{judge, judge_seeds};

    #[check::check]
    fn other_blocks() {
        let mut rng = check::rng();
        for longest in 2..=16 {
            let (top, left) = (rng.u32(..20), rng.u32(..20));
            let (rows, columns) = (rng.u32(1..=longest), rng.u32(1..=longest));
            judge(top..top + rows, left..left + columns, rng.u64(..1_000_000));
        }
    }

    #[check::check]
    fn other_seeds() {
        judge_seeds(check::rng().u64(..1_000_000));
    }
}
