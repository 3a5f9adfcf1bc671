//! `cargo practice demo`: the finished example of each stage.

use std::process::ExitCode;

use practice::{accumulators, binary_trees, choices, digits, slices, strings};
use practice_kit::Tree;
use program::{Demo, Lines, Result};

#[derive(clap::Parser)]
#[command(name = "practice")]
enum Command {
    Demo(Demo),
}

fn main() -> ExitCode {
    program::main(|Command::Demo(demo), console| demo.run(console, examples))
}

fn examples(lines: &mut Lines) -> Result<()> {
    lines.say(format!("1048 has {} digits", digits::count_digits(1048)));
    lines.say(format!("stop, backwards, is {}", strings::backwards("stop")));
    lines.say(format!("[4, -1, 2] adds up to {}", slices::total(&[4, -1, 2])));
    lines.say(format!("1230, reversed, is {}", accumulators::reversed(1230)));
    for goal in [14, 6] {
        lines.say(format!("[5, 3, 9] can make {goal}: {}", choices::can_make(&[5, 3, 9], goal)));
    }
    let tree = Tree::node(Tree::node(Tree::Empty, 2, Tree::leaf(4)), 5, Tree::leaf(8));
    lines.say(format!("{tree:?} has {} nodes", binary_trees::count_nodes(&tree)));
    Ok(())
}
