use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::answers;

/// The reply to each typed line.
fn replies(disks: u32, typed: &str) -> Vec<Value> {
    let printed = answers(&format!("play {disks} --format json"), typed);
    printed.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn messages(disks: u32, typed: &str) -> Vec<Value> {
    replies(disks, typed).iter().map(|reply| reply["message"].clone()).collect()
}

#[test]
fn a_game_shows_the_towers_and_ends_when_it_is_won() {
    let expected = "\
Bring every disk to R. Type two spindles, such as `L R`, or `undo`, `hint` or `quit`.
L: [1]\nM: []\nR: []
> Move disk 1 from spindle L to M
L: []\nM: [1]\nR: []
> Puzzle complete. Moves made: 2. Fewest possible: 1.
L: []\nM: []\nR: [1]
";
    assert_eq!(answers("play 1", "L M\nM R\nR L\n"), expected);
}

#[test]
fn a_broken_rule_is_named_and_changes_nothing() {
    let replies = replies(2, "L R\nM L\nL R\nL L\n");
    let rules = [
        "Cannot move from empty spindle M",
        "Cannot move disk 2 on top of disk 1",
        "Cannot move from spindle L to itself",
    ];
    let unchanged =
        |rule| json!({ "message": rule, "towers": [[2], [], [1]], "moves": 1, "solved": false });
    assert_eq!(replies[1..], rules.map(unchanged));
}

#[test]
fn a_move_may_be_typed_in_many_ways() {
    for typed in ["L M", "lm", " l,m ", "L->M", "Left to Middle", "L M\r", "from L to M"] {
        let expected = ["Move disk 1 from spindle L to M"];
        assert_eq!(messages(2, &format!("{typed}\n")), expected, "{typed:?}");
    }
}

#[test]
fn anything_else_gets_help() {
    for typed in ["", "L", "L X", "é", "1 3", "L M R"] {
        let expected = ["Type two spindles, such as `L R`, or `undo`, `hint` or `quit`."];
        assert_eq!(messages(2, &format!("{typed}\n")), expected, "{typed:?}");
    }
}

#[test]
fn undo_goes_back_to_the_start_past_refused_moves() {
    let replies = replies(3, "L R\nL M\nL M\nundo\nu\nundo\n");
    let message = "There is nothing to undo.";
    let start =
        json!({ "message": message, "towers": [[3, 2, 1], [], []], "moves": 0, "solved": false });
    assert_eq!(replies[3]["towers"], json!([[3, 2], [], [1]]));
    assert_eq!(replies[5], start);
}

#[test]
fn hints_lead_out_of_a_bad_start() {
    let mut typed = String::from("L M\nL R\nM R\n");
    for needed in (1..=7).rev() {
        let hint = messages(3, &format!("{typed}hint\n")).pop().unwrap();
        let (step, count) = hint.as_str().unwrap().split_once(". ").unwrap();
        assert_eq!(count, format!("Moves still needed: {needed}."));
        typed += &format!("{}\n", step.split_once("from ").unwrap().1);
    }
    assert_eq!(replies(3, &typed).pop().unwrap()["solved"], true);
}

#[test]
fn quitting_reads_no_further() {
    assert_eq!(messages(2, "L M\nquit\nL R\n").len(), 1);
}

#[test]
fn the_end_of_the_input_ends_the_prompts_line() {
    assert_eq!(answers("play 2", "").split_inclusive('\n').next_back(), Some("> \n"));
}
