//! The grade and the self-check say the same of every visible check.

use check::harness::report::check_line;
use check::harness::{Pace, StageResult};
use pretty_assertions::assert_eq;
use syllabus::catalogue::{self, Entry};
use syllabus::{Sources, Topic};
use verdict::{Builder, Checker, Toolchain};

use crate::classroom::{Classroom, reference};
use crate::packing::COURSE;

#[test]
fn on_a_sample_of_the_catalogue() {
    let hanoi = COURSE.topic("hanoi").unwrap();
    let spaced = entries(hanoi).into_iter().find(|it| it.name == "a space ends the last line");
    agree(hanoi, entries(hanoi).into_iter().step_by(23).chain([spaced.unwrap()]).collect());
}

/// `TOPICS="stack hanoi"` narrows it.
#[test]
#[ignore = "takes minutes"]
fn on_the_whole_catalogue() {
    let is_chosen =
        |topic: &&Topic| std::env::var("TOPICS").map_or(true, |it| it.contains(&topic.name));
    for topic in COURSE.topics.iter().filter(is_chosen) {
        agree(topic, entries(topic));
    }
}

fn entries(topic: &Topic) -> Vec<Entry> {
    topic.stages.iter().flat_map(|stage| catalogue::entries(&COURSE, &stage.id).unwrap()).collect()
}

/// The entry, on correct prerequisites.
fn sources(entry: &Entry) -> Sources {
    let mut sources = Sources::default();
    for need in COURSE.with_prerequisites(&[COURSE.stage(&entry.stage.name).unwrap()]) {
        sources.set_stage(&need.id, reference(&need.id.name));
    }
    sources.set_stage(&entry.stage, entry.source.as_str());
    sources
}

fn visible(result: &StageResult) -> Vec<String> {
    result.checks.iter().filter(|it| !it.check.is_hidden()).map(check_line).collect()
}

fn agree(topic: &Topic, entries: Vec<Entry>) {
    let room = Classroom::new();
    for (number, entry) in entries.iter().enumerate() {
        sources(entry).write(&room.path(&format!("class/entry-{number}"))).unwrap();
    }
    room.run(&format!("grade run class --out out --topic {}", topic.name)).unwrap();
    let papers = room.papers("out");

    let toolchain = Toolchain::build(&COURSE).unwrap();
    let mut builder = Builder::new(&COURSE, &toolchain, &room.path("self-check"));
    builder.incremental = true;
    let mut checker = Checker { pace: Pace::Thorough, ..Checker::new(builder) };
    for (number, entry) in entries.iter().enumerate() {
        let stage = COURSE.stage(&entry.stage.name).unwrap();
        let told = &checker.check(&[stage], &sources(entry)).unwrap()[&stage.id];
        let marks = papers[&format!("entry-{number}")].marks(&entry.stage.name);
        assert_eq!(visible(marks), visible(told), "{}, {:?}", entry.stage, entry.name);
        let is_earned = match entry.expected {
            catalogue::Expected::Right => marks.is_complete(),
            catalogue::Expected::Constant => marks.passed() == 0,
            catalogue::Expected::Mistake(_) => !marks.is_complete(),
        };
        assert!(is_earned, "{}, {:?}: {marks:#?}", entry.stage, entry.name);
    }
    println!("{}: {} entries agree", topic.name, entries.len());
}
