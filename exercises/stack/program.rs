//! `cargo stack demo`: an example of each stage.

use std::process::ExitCode;

use program::{Demo, Lines, Result};
use stack::brackets::balance;
use stack::frames::tour;
use stack::linked::LinkedStack;
use stack::vec_stack::Stack;
use stack_kit::Tree;
use trace::StepKind;

/// Stacks, and what they are good for
#[derive(clap::Parser)]
#[command(name = "stack", bin_name = "cargo stack")]
enum Command {
    Demo(Demo),
}

fn main() -> ExitCode {
    program::main(|Command::Demo(demo), console| demo.run(console, examples))
}

fn examples(lines: &mut Lines) -> Result<()> {
    let mut stack = Stack::new();
    for item in 1..=3 {
        stack.push(item);
        lines.say(format!("push({item}) leaves {stack}"));
    }
    let top = stack.pop();
    lines.say(format!("pop() gives {top:?} and leaves {stack}"));

    for text in ["f(a[i])", "([)]"] {
        match balance(text) {
            Ok(()) => lines.say(format!("{text} is balanced")),
            Err(fault) => lines.say(format!("in {text}, {fault}")),
        }
    }

    let tree = Tree::new(&[2, 1]);
    // The recursive tour goes first, for `--trace` and `--html` to compare yours with.
    tree.tour(tree.root(), &mut |visit| visit.trace(StepKind::Made));
    let mut visits = Vec::new();
    tour(&tree, &mut |visit| {
        visit.trace(StepKind::Made);
        visits.push(visit);
    });
    lines.say(format!("the tour of {tree} is {visits:?}"));

    let mut linked = LinkedStack::new();
    (0..1_000_000).for_each(|item| linked.push(item));
    lines.say(format!("a linked stack holds {} items", linked.len()));
    Ok(())
}
