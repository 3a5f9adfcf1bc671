//! `cargo warmup`: an example of each stage, and the size of a real folder.

use std::collections::HashMap;
use std::process::ExitCode;

use clap::ValueEnum;
use program::{Demo, Lines};
use warmup::divide::{merge_sort, search};
use warmup::files::size;
use warmup::memo::{fib, fib_memo};
use warmup::numbers::{factorial, gcd, power};
use warmup::trees::{evaluate, height, postfix};
use warmup_kit::Expr::Number;
use warmup_kit::{Folder, Item, Size};

/// First recursions
#[derive(clap::Parser)]
#[command(name = "warmup")]
enum Command {
    /// Show an example of each stage
    #[group(skip)]
    Demo {
        /// Show this stage only
        stage: Option<Stage>,
        #[command(flatten)]
        demo: Demo,
    },
    Size(Size),
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    Numbers,
    Memo,
    Divide,
    Trees,
    Files,
}

fn main() -> ExitCode {
    program::main(|command, console| match command {
        Command::Size(command) => command.run(size, console),
        Command::Demo { stage, demo } => demo.run(console, |lines| {
            for stage in stage.as_ref().map_or(Stage::value_variants(), std::slice::from_ref) {
                match stage {
                    Stage::Numbers => numbers(lines),
                    Stage::Memo => memo(lines),
                    Stage::Divide => divide(lines),
                    Stage::Trees => trees(lines),
                    Stage::Files => files(lines),
                }
            }
            Ok(())
        }),
    })
}

fn numbers(lines: &mut Lines) {
    lines.say(format!("factorial(4) is {}", factorial(4)));
    lines.say(format!("gcd(18, 12) is {}", gcd(18, 12)));
    lines.say(format!("power(2, 10) is {}", power(2, 10)));
}

fn memo(lines: &mut Lines) {
    lines.say(format!("fib(5) is {}", fib(5)));
    lines.say(format!("fib_memo(5) is {}", fib_memo(5, &mut HashMap::new())));
}

fn divide(lines: &mut Lines) {
    let (sorted, mixed) = ([2, 3, 5, 7, 11, 13, 17], [7, 2, 5, 3]);
    lines.say(format!("search({sorted:?}, 11) is {:?}", search(&sorted, 11)));
    lines.say(format!("merge_sort({mixed:?}) is {:?}", merge_sort(&mixed)));
}

fn trees(lines: &mut Lines) {
    let expr = (Number(1) + Number(2)) * Number(3);
    lines.say(format!("{expr:?} is {}", evaluate(&expr)));
    lines.say(format!("its height is {}", height(&expr)));
    lines.say(format!("in postfix it is {}", postfix(&expr)));
}

fn files(lines: &mut Lines) {
    let disk = [
        ("home/a.txt", Item::File(5)),
        ("home/pets", Item::Folder),
        ("home/pets/cat.jpg", Item::File(300)),
        ("home/pets/back", Item::Link("home".into())),
        ("home/diary", Item::Locked),
    ];
    let mut skipped = Vec::new();
    let bytes = size(&Folder::in_memory("home", &disk), &mut skipped);
    lines.say(format!("the made-up folder home holds {bytes} bytes"));
    skipped.iter().for_each(|unreadable| lines.say(unreadable));
}
