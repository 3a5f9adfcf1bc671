use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{json, prints};

const METHODS: [&str; 4] = ["recursive", "three-stacks", "explicit-stack", "iterator"];

/// What the lecture or the article prints, from the checks' snapshots.
fn published(name: &str) -> String {
    let file = format!("../../crates/hanoi/checks/snapshots/{name}.snap");
    let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    text.split_once("\n---\n").unwrap().1.into()
}

/// Three disks, numbered from the smallest, as the article numbers them.
fn from_the_largest(disk: &str) -> u32 {
    4 - disk.parse::<u32>().unwrap()
}

#[test]
fn every_method_prints_the_lectures_transcripts() {
    for disks in 0..=4 {
        let expected = published(&format!("hanoi-{disks}"));
        assert_eq!(prints(&format!("solve {disks}")), expected);
        for method in METHODS {
            let command = format!("solve {disks} --method {method} --format lecture");
            assert_eq!(prints(&command), expected, "{command}");
        }
    }
}

#[test]
fn the_moves_are_in_the_articles_order() {
    let moves = prints("solve 3 --method three-stacks --format moves");
    let moves = moves.replace('L', "A").replace('M', "B").replace('R', "C");
    let moves =
        moves.lines().map(|line| format!("{}{}\n", from_the_largest(&line[..1]), &line[1..]));
    assert_eq!(moves.collect::<String>() + "A=[] B=[] C=[1, 2, 3]\n", published("article-moves-3"));
}

#[test]
fn the_frames_are_in_the_articles_order() {
    let in_the_articles_words = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["│", "move", "disk", disk, "from", from, "to", to] => {
            Some(format!("move {} {from} {to}\n", from_the_largest(disk)))
        }
        ["│", verb, disks, begin, end, temp, resume] => {
            let (n, position) =
                (disks.strip_prefix("disks=")?, u8::from(resume == "AfterFirstCall"));
            Some(format!("{verb:4} {begin} {end} {temp} n={n} position={position}\n"))
        }
        _ => None,
    };
    let trace = prints("solve 3 --method explicit-stack --trace");
    let frames: String = trace.lines().filter_map(in_the_articles_words).collect();
    assert_eq!(frames, published("article-frames-3"));
}

#[test]
fn all_solvers_agree() {
    for disks in 0..=16 {
        let [first, others @ ..] = METHODS
            .map(|method| prints(&format!("solve {disks} --method {method} --format moves")));
        assert_eq!(first.lines().count(), (1 << disks) - 1);
        assert!(others.iter().all(|moves| *moves == first), "with {disks} disks");

        let mut three_pegs = String::new();
        hanoi_solution::many_pegs::solve(disks, 3, &mut |step| {
            let [from, to] = [step.from, step.to].map(|peg| ["L", "M", "R"][peg.index()]);
            three_pegs += &format!("{} {from} {to}\n", step.disk);
        });
        assert!(three_pegs == first, "many_pegs, with {disks} disks");
    }
}

#[test]
fn the_three_formats_tell_the_same_moves() {
    for puzzle in ["solve 10", "solve 12 --pegs 4", "solve 30 --pegs 26"] {
        let (mut lines, mut sentences) = (Vec::new(), Vec::new());
        for step in json(puzzle)["moves"].as_array().unwrap() {
            let [from, to] = ["from", "to"].map(|field| step[field].as_str().unwrap());
            lines.push(format!("{} {from} {to}", step["disk"]));
            sentences.push(format!("Move disk {} from spindle {from} to {to}", step["disk"]));
        }
        assert!(prints(&format!("{puzzle} --format moves")).lines().eq(&lines), "{puzzle}");
        let lecture = prints(puzzle);
        assert!(lecture.lines().filter(|line| line.starts_with("Move")).eq(&sentences), "{puzzle}");
    }
}

#[test]
fn json_has_the_documented_fields() {
    assert_eq!(json("solve 0"), json!({ "disks": 0, "pegs": 3, "moves": [], "count": "0" }));
    let moves = json!([{ "disk": 1, "from": "A", "to": "Z" }]);
    let expected = json!({ "disks": 1, "pegs": 26, "moves": moves, "count": "1" });
    assert_eq!(json("solve 1 --pegs 26"), expected);
}

#[test]
fn more_pegs_are_lettered_first_to_last() {
    let expected = "A: [1]\nB: []\nC: []\nD: []\nMove disk 1 from spindle A to D\n\
                    A: []\nB: []\nC: []\nD: [1]\nPuzzle complete\n";
    assert_eq!(prints("solve 1 --pegs 4"), expected);
    assert_eq!(prints("solve 2 --pegs 3"), prints("solve 2"));
}

/// Thirty-two disks take far too long to gather first, so this also shows that moves stream.
#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for method in METHODS {
        let mut program = Command::new(env!("CARGO_BIN_EXE_hanoi-solution"));
        program.args(["solve", "32", "--format", "moves", "--method", method]);
        let mut run = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(run.stdout.take().unwrap()).lines().next();
        let ended = run.wait_with_output().unwrap();
        assert_eq!(first.unwrap().unwrap(), "1 L M");
        assert!(ended.status.success() && ended.stderr.is_empty(), "{method}: {ended:?}");
    }
}
