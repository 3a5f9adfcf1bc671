//! The program, as its user runs it.

use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

const METHODS: [&str; 4] = ["recursive", "explicit-stack", "bfs", "astar"];

pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub errors: String,
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = cargo_bin_cmd!("maze-solution");
    let output = command.args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        succeeded: output.status.success(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub fn solved(flags: &str, maze: impl Into<Vec<u8>>) -> Value {
    let run = run(&format!("solve - --format json {flags}"), maze);
    assert!(run.succeeded, "{}", run.errors);
    serde_json::from_str(&run.out).unwrap()
}

/// The one line with which the program refuses.
pub fn refusal(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let run = run(arguments, input);
    assert!(!run.succeeded && run.out.is_empty(), "{:.200}", run.out);
    assert_eq!(run.errors.lines().count(), 1, "{}", run.errors);
    run.errors
}

#[test]
fn every_method_prints_the_line_of_the_lecture() {
    let line = "Path to exit: [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 3), (2, 4), \
                (3, 4), (4, 4), (4, 5), (4, 6)]\n";
    for flags in METHODS.map(|method| format!("--method {method}")).into_iter().chain(["".into()]) {
        let run = run(&format!("solve {flags}"), "");
        assert_eq!((&*run.out, &*run.errors), (line, ""));
    }
}

#[test]
fn the_methods_differ_in_moves_and_in_visits() {
    let counts = METHODS.map(|method| {
        let answer = solved(&format!("--method {method}"), "S..\nE..");
        json!([answer["moves"], answer["visited"]])
    });
    assert_eq!(json!(counts), json!([[5, 6], [5, 6], [1, 3], [1, 2]]));
}

#[test]
fn no_path_is_an_answer_and_no_error() {
    assert_eq!(run("solve -", "S.#E").out, "No path to exit\n");
    assert_eq!(solved("", "S.#E"), json!({ "moves": null, "path": [], "visited": 2 }));
    assert_eq!(solved("--exit 0,0", "S."), json!({ "moves": 0, "path": [[0, 0]], "visited": 1 }));
}

#[test]
fn a_trail_too_long_for_recursion_names_the_other_method() {
    let field = format!("{}\n", ".".repeat(330)).repeat(330);
    let flags = "--start 0,0 --exit 1,1";
    assert_snapshot!(refusal(&format!("solve - {flags}"), &*field));
    let answer = solved(&format!("{flags} --method explicit-stack"), field);
    assert!(answer["moves"].as_u64().unwrap() > 100_000);
}

#[test]
fn a_generated_maze_has_its_size_follows_its_seed_and_can_be_solved() {
    let maze = run("generate 9x14 --seed 7", "").out;
    assert_eq!(maze.lines().map(str::len).collect::<Vec<_>>(), [14; 9]);
    assert_ne!(maze, run("generate 9x14 --seed 8", "").out);
    let json: Value =
        serde_json::from_str(&run("generate 9X14 --seed 7 --format json", "").out).unwrap();
    assert_eq!(
        json,
        json!({ "rows": 9, "columns": 14, "lines": maze.lines().collect::<Vec<_>>() })
    );
    // A perfect maze has one path, so every method finds the same.
    let paths = METHODS.map(|method| solved(&format!("--method {method}"), &*maze)["path"].clone());
    assert!(paths.iter().all(|path| *path == paths[0] && path[0] == json!([1, 1])));
}

#[test]
fn a_file_is_read_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my mazé (2).TXT");
    std::fs::write(&file, "SE").unwrap();
    let mut command = cargo_bin_cmd!("maze-solution");
    command.arg("solve").arg(file).assert().stdout("Path to exit: [(0, 0), (0, 1)]\n");
}

#[test]
fn a_bad_argument_gets_one_line() {
    let arguments = [
        "solve --start 3",
        "solve --start -1,0",
        "solve --exit edge",
        "generate 4x9",
        "generate 9x2049",
        "generate 9",
        "generate 9x9 --seed -1",
    ];
    assert_snapshot!(arguments.map(|arguments| refusal(arguments, "")).concat());
    // The system's own words follow.
    assert!(refusal("solve no-such-file", "").starts_with("error: cannot read no-such-file; "));
}
