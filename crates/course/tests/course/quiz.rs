//! `cargo course quiz`, with its answers piped in.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;

use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, checkout};

/// Runs a quiz on the real course. The transcript shows the command without that.
fn quiz(sandbox: &Sandbox, arguments: &str, replies: &[u8], should_pass: bool) -> String {
    sandbox.write("replies", replies);
    let line = format!("course quiz {arguments}");
    let mut command = sandbox.command(&line);
    command.arg("--course").arg(checkout().root);
    sandbox.run(
        &line,
        command.stdin(File::open(sandbox.root.join("replies")).unwrap()),
        should_pass,
    )
}

fn answers(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("✗ The answer is ")).collect()
}

#[test]
fn a_wrong_answer_shows_the_calls() {
    let sandbox = Sandbox::empty();
    quiz(&sandbox, "warmup --seed 1", b"3\r\n\r\n\xff\x1b[2J\r\nyes\r\n7", true);
    quiz(&sandbox, "--seed 2", b"q\n", true);
    quiz(&sandbox, "hanoi --seed 3", b"", true);
    quiz(&sandbox, "chess", b"", false);
    insta::assert_snapshot!(sandbox.transcript());
}

#[test]
fn every_topic_has_rounds_that_repeat_and_can_be_won() {
    let sandbox = Sandbox::empty();
    for topic in checkout().topics {
        let arguments = format!("{} --seed 5", topic.name);
        let lost = quiz(&sandbox, &arguments, b"\n\n\n\n\n", true);
        let won = quiz(&sandbox, &arguments, answers(&lost).join("\n").as_bytes(), true);
        assert_eq!(won.lines().nth_back(1), Some("5 of 5 right."), "{won}");
    }
}

#[test]
fn every_function_has_several_answers_and_fits_on_a_screen() {
    let sandbox = Sandbox::empty();
    let mut seen: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for seed in 0..60 {
        let output = quiz(&sandbox, &format!("--seed {seed}"), b"\n\n\n\n\n", true);
        for card in output.split("\n    fn ").skip(1) {
            let calls = card.split("\n\n").nth(2).unwrap();
            assert!(calls.lines().count() <= 22, "{card}");
            let name = card.split('(').next().unwrap();
            seen.entry(name.into()).or_default().insert(answers(card).concat());
        }
    }
    seen.retain(|_, answers| answers.len() > 1);
    let source = include_str!("../../src/quiz/functions.rs");
    let all = source.split("pub fn ").skip(1).filter_map(|rest| rest.split('(').next());
    assert_eq!(seen.keys().map(String::as_str).collect::<BTreeSet<_>>(), all.collect());
}
