//! `cargo oop-examples demo`: an example of each stage.

use std::process::ExitCode;

use clap::ValueEnum;
use oop_examples::bag::Bag;
use oop_examples::bag_kinds::{AnyBag, CountingBag, move_all};
use oop_examples::car::Car;
use oop_examples::student::Student;
// BEGIN SOLUTION
use oop_examples_solution as oop_examples;
// END SOLUTION
use program::{Demo, Lines};

/// A student, a car and the Bag
#[derive(clap::Parser)]
#[command(name = "oop-examples")]
enum Command {
    /// Show an example of each stage
    #[group(skip)]
    Demo {
        /// Show this stage only
        stage: Option<Stage>,
        #[command(flatten)]
        demo: Demo,
    },
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Stage {
    Student,
    Car,
    Bag,
    BagKinds,
}

fn main() -> ExitCode {
    program::main(|Command::Demo { stage, demo }, console| {
        demo.run(console, |lines| {
            for stage in stage.as_ref().map_or(Stage::value_variants(), std::slice::from_ref) {
                match stage {
                    Stage::Student => student(lines),
                    Stage::Car => car(lines),
                    Stage::Bag => bag(lines),
                    Stage::BagKinds => bag_kinds(lines),
                }
            }
            Ok(())
        })
    })
}

fn student(lines: &mut Lines) {
    let mut alice = Student::new("Alice", "A");
    lines.say(alice.enroll("Math"));
    lines.say(alice.update_grade("A+"));
    lines.say(alice.display_info());
}

fn car(lines: &mut Lines) {
    let car = Car::new("red", 60);
    lines.say(car.drive());
    lines.say(car.brake());
}

fn bag(lines: &mut Lines) {
    let mut bag = Bag::from_iter(["apple", "banana", "apple"]);
    lines.say(&bag);
    lines.say(format!("len() is {} and count(apple) is {}", bag.len(), bag.count(&"apple")));
    for fruit in ["apple", "cherry"] {
        match bag.remove(&fruit) {
            Ok(()) => lines.say(format!("remove({fruit}) leaves {bag}")),
            Err(error) => lines.say(format!("remove({fruit}) fails: {error}")),
        }
    }
}

fn bag_kinds(lines: &mut Lines) {
    let mut list = Bag::from_iter(["apple", "banana", "apple"]);
    let mut counting = CountingBag::new();
    move_all(&"apple", &mut list, &mut counting);
    lines.say(format!("move_all(apple) to a counting bag leaves {list}"));
    let (len, distinct) = (counting.len(), counting.distinct());
    lines.say(format!("there, len() is {len} and distinct() is {distinct}"));
}
