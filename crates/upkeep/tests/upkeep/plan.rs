//! The teaching plan agrees with the course, and its handouts hold all that it assigns.

use clap::Parser;
use pretty_assertions::assert_eq;
use syllabus::{Choice, Course, Stage};

const HANDOUT: &str = "cargo course handout";

#[derive(Parser)]
struct Handout {
    #[arg(long)]
    out: String,
    #[command(flatten)]
    choice: Choice,
}

fn course_and_plan() -> (Course, String) {
    let course = Course::find(None).unwrap();
    let plan = syllabus::read(&course.root.join("docs/teaching-plan.md")).unwrap();
    (course, plan)
}

/// The stages that a text names as code, one by one or by their topic.
fn named<'a>(course: &'a Course, text: &str) -> Vec<&'a Stage> {
    let names = |name: &str| text.contains(&format!("`{name}`"));
    course.stages().filter(|stage| names(&stage.id.to_string()) || names(&stage.id.topic)).collect()
}

/// What the handouts lack. Each serves the text down to the next, and the classes that this
/// links to by number.
fn lacking(course: &Course, plan: &str) -> Vec<String> {
    let mut lacking = Vec::new();
    for part in plan.split(HANDOUT).skip(1) {
        let flags = part.lines().next().unwrap().split_whitespace();
        let choice = Handout::parse_from([HANDOUT].into_iter().chain(flags)).choice;
        let held = course.with_prerequisites(&choice.or_all(course).unwrap());

        let is_linked = |class: &&str| {
            class.split_once(". ").is_some_and(|(number, _)| part.contains(&format!("(#{number}-")))
        };
        let classes: String = plan.split("\n## ").filter(is_linked).collect();
        let mut assigned = named(course, &format!("{part}{classes}"));
        assigned.retain(|stage| held.iter().all(|held| held.id != stage.id));
        lacking.extend(assigned.iter().map(|stage| stage.id.to_string()));
    }
    lacking
}

#[test]
fn each_handout_holds_what_is_assigned_from_it() {
    let (course, plan) = course_and_plan();
    assert_eq!(plan.matches(HANDOUT).count(), 3);
    assert_eq!(lacking(&course, &plan), [""; 0]);
}

#[test]
fn a_stage_that_a_handout_lacks_is_found() {
    let plan = format!(
        "\n## 1. Trees\nAssign `warmup/trees`.\n## 2. Mazes\nAssign `maze/carve`.\n## Short\n\
         {HANDOUT} --out lab --core\nTeach [1](#1-trees), with `stack/linked` and `hanoi/moves`."
    );
    assert_eq!(lacking(&course_and_plan().0, &plan), ["warmup/trees", "stack/linked"]);
}

#[test]
fn homework_takes_the_time_that_is_given() {
    let (course, plan) = course_and_plan();
    let (mut given, mut real) = (Vec::new(), Vec::new());
    for line in plan.lines().filter(|line| line.starts_with("Assign ")) {
        let (stages, _) = line.split_once(" minutes)").unwrap();
        let minutes: u32 = named(&course, stages).iter().map(|stage| stage.minutes).sum();
        real.push(format!("{}({minutes}", stages.rsplit_once('(').unwrap().0));
        given.push(stages);
    }
    assert!(!given.is_empty());
    assert_eq!(given, real);
}
