use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION, rows};

const AMBIGUOUS: &str =
    "3.2175.695164892379.7.23.51278391546135264978694758123821537694769842315453916782";
const DEAD_END: &str =
    "692..385.7.4526.39385.79264143795682278631495956284371521367948437918526869452713";

fn solve(flags: &str, input: impl Into<Vec<u8>>) -> Assert {
    let mut command = cargo_bin_cmd!("sudoku-solution");
    command.args(["solve", "-"]).args(flags.split_whitespace()).write_stdin(input).assert()
}

fn printed(run: Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stdout).into()
}

#[test]
fn both_methods_print_a_line_for_each_puzzle() {
    let input = format!("{PUZZLE}\n{}", rows(str::to_string, "\r\n"));
    for flags in ["", "--method fill"] {
        solve(flags, input.as_str()).success().stdout(format!("{SOLUTION}\n{SOLUTION}\n"));
    }
}

#[test]
fn a_file_saved_as_utf_16_is_read() {
    let text = format!("\u{feff}{PUZZLE}\r\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    solve("", bytes).success().stdout(format!("{SOLUTION}\n"));
}

#[test]
fn improper_puzzles_are_reported_and_the_rest_are_solved() {
    let input = format!("{AMBIGUOUS}\n\n{DEAD_END}\n2{}\n{PUZZLE}", &PUZZLE[1..]);
    let expected = format!(
        "puzzle 1 (line 1) is ambiguous: row 0, column 1 can be 4 or 8\n\
         puzzle 2 (line 3) is contradictory: every way to fill it in breaks a rule\n\
         puzzle 3 (line 4) is contradictory: \
         2 is twice in one row, at row 0, column 0 and at row 0, column 1\n{SOLUTION}\n"
    );
    solve("", input)
        .code(1)
        .stdout(expected)
        .stderr("error: 3 of 4 puzzles have no answer; the first is puzzle 1 (line 1)\n");
}

#[test]
fn json_has_an_object_for_each_puzzle() {
    let lines = printed(solve("--format json", format!("{PUZZLE}\n{AMBIGUOUS}")));
    let reports: Vec<Value> = lines.lines().flat_map(serde_json::from_str).collect();
    let unique = json!({
        "puzzle": 1, "line": 1, "status": "unique", "solutions": [SOLUTION],
        "reason": null, "tries": 47,
    });
    assert_eq!(reports[0], unique);
    assert_eq!(reports[1]["status"], "ambiguous");
    assert_eq!(reports[1]["solutions"].as_array().map(Vec::len), Some(2));
}

#[test]
fn a_long_search_is_given_up_and_the_next_puzzle_is_solved() {
    let input = format!("{PUZZLE}\n{SOLUTION}");
    let given_up = "puzzle 1 (line 1) is unfinished: 46 tries were not enough; raise --max-tries";
    solve("--max-tries 46", input.as_str()).code(1).stdout(format!("{given_up}\n{SOLUTION}\n"));
    solve("--max-tries 47", input).success();
}

#[test]
fn a_trace_follows_one_puzzle_and_shows_undoing() {
    let input = format!("{SOLUTION}\n{DEAD_END}");
    let first = printed(solve("--method fill --trace", input.as_str()));
    let second = printed(solve("--method fill --trace --puzzle 2", input));
    assert_snapshot!(first + &second);
}

#[test]
fn a_search_for_a_second_solution_ends_on_the_first() {
    assert_snapshot!(printed(solve("--trace", format!(".{}", &SOLUTION[1..]))));
}

#[test]
fn what_is_printed_as_a_grid_can_be_read_again() {
    let drawn = printed(solve("--format grid", PUZZLE).success());
    assert_eq!(drawn.lines().count(), 12);
    solve("", drawn).success().stdout(format!("{SOLUTION}\n"));
}

#[test]
fn bad_input_gets_one_line_and_no_output() {
    let errors = [
        ("", format!("{PUZZLE}\n123")),
        ("--puzzle 2", PUZZLE.into()),
        ("--puzzle 0", String::new()),
        ("", " ".repeat((16 << 20) + 1)),
    ]
    .map(|(flags, input)| solve(flags, input).code(1).stdout("").get_output().stderr.clone());
    assert_snapshot!(String::from_utf8_lossy(&errors.concat()));
}
