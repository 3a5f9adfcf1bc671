//! The grade and the self-check say the same of every visible check.

use std::collections::BTreeMap;

use check::harness::Runner;
use grade::marking::Verdict;
use pretty_assertions::assert_eq;
use syllabus::catalogue::{self, Entry};
use syllabus::{Sources, Toolkit, Topic, Workshop};

use crate::classroom::{Classroom, reference};
use crate::packing::COURSE;

#[test]
fn on_a_sample_of_the_catalogue() {
    let hanoi = COURSE.topic("hanoi").unwrap();
    agree(hanoi, entries(hanoi).into_iter().step_by(11).collect());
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

fn agree(topic: &Topic, entries: Vec<Entry>) {
    let room = Classroom::new();
    for (number, entry) in entries.iter().enumerate() {
        sources(entry).write(&room.path(&format!("class/entry-{number}"))).unwrap();
    }
    room.run(&format!("grade run class --out out --topic {}", topic.name)).unwrap();
    let papers = room.papers("out");

    let toolkit = Toolkit::build(&COURSE).unwrap();
    let mut workshop = Workshop::new(&COURSE, &toolkit, &room.path("self-check"));
    workshop.incremental = true;
    for (number, entry) in entries.iter().enumerate() {
        let built = workshop.build(topic, &sources(entry)).unwrap();
        let runner = Runner::new(&built.program);
        // Each function's first failure, as its case and its diagnosis.
        let mut told = BTreeMap::new();
        for case in runner.list().unwrap().iter().filter(|it| it.stage() == entry.stage.name) {
            let first = told.entry(case.function()).or_insert(None);
            if first.is_none() {
                *first = runner.run(case).unwrap().failure.map(|it| (case.clone(), it.diagnosis));
            }
        }

        let marks = papers[&format!("entry-{number}")].marks(&entry.stage.name);
        let visible = marks.checks.iter().filter(|mark| !mark.check.is_hidden());
        let graded = visible.map(|mark| match &mark.verdict {
            Verdict::Passed => (mark.check.clone(), None),
            Verdict::Failed(miss) => {
                (mark.check.clone(), Some((miss.case.clone(), miss.failure.diagnosis.clone())))
            }
            other => panic!("{}, {:?}: {other:?}", entry.stage, entry.name),
        });
        assert_eq!(BTreeMap::from_iter(graded), told, "{}, {:?}", entry.stage, entry.name);
        let is_earned = match entry.verdict {
            catalogue::Verdict::Right => marks.is_complete(),
            catalogue::Verdict::Constant => marks.passed() == 0,
            catalogue::Verdict::Mistake(_) => !marks.is_complete(),
        };
        assert!(is_earned, "{}, {:?}: {marks:#?}", entry.stage, entry.name);
    }
    println!("{}: {} entries agree", topic.name, entries.len());
}
