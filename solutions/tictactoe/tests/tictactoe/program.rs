use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn run(arguments: &str, input: &str) -> String {
    let mut command = cargo_bin_cmd!("tictactoe-solution");
    let run = command.args(arguments.split(' ')).write_stdin(input).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).into()
}

fn json(arguments: &str, input: &str) -> Vec<Value> {
    let lines = run(&format!("{arguments} --format json"), input);
    lines.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
}

#[test]
fn analyse_tells_the_score_and_the_move() {
    let expected = "\
. . .    0 1 2
. . X    3 4 -
O O X    - - -
X to move.
Score: 1 (X wins)
Boards searched: 146
Best move: 2
";
    assert_eq!(run("analyse .....xoox", ""), expected);
    assert_eq!(run("analyse ---/--x/oox", ""), expected);
}

#[test]
fn analyse_gives_json_for_open_won_and_drawn_games() {
    for (board, winner, turn, score, best_move, searched) in [
        ("XOX/XX./.OO", None, Some("O"), -1, Some(6), 4),
        ("XOX/XX./OOO", Some("O"), None, -1, None, 1),
        ("XOX/OXO/OXX", Some("X"), None, 1, None, 1),
        ("XOX/OXX/OXO", None, None, 0, None, 1),
    ] {
        let expected = json!({
            "board": board, "winner": winner, "turn": turn,
            "score": score, "best_move": best_move, "searched": searched,
        });
        assert_eq!(json(&format!("analyse {board}"), ""), [expected]);
    }
}

#[test]
fn a_trace_shows_one_search_and_what_it_prunes() {
    assert_snapshot!(run("analyse XOX/X.O/..O --method alpha-beta --trace", ""));
}

#[test]
fn an_impossible_board_gets_one_line() {
    let run = cargo_bin_cmd!("tictactoe-solution").args(["analyse", "XXX/OO./O.."]).assert();
    let error = String::from_utf8_lossy(&run.failure().get_output().stderr).into_owned();
    assert_snapshot!(error, @"error: invalid value 'XXX/OO./O..' for '<BOARD>': O has moved after X won: take that mark away");
}

#[test]
fn census_gives_the_published_figures() {
    let expected = json!({
        "games": 255_168, "x_wins": 131_184, "o_wins": 77_904, "draws": 46_080,
        "positions": 5_478, "up_to_symmetry": 765,
    });
    assert_eq!(json("census", ""), [expected]);
    assert_snapshot!(run("census XOX/XX./.OO", ""));
}

#[test]
fn play_explains_slips_takes_moves_back_and_wins() {
    let turns = json("play", "undo\n9\n0\n4\n1\nundo\n1\n3\n");
    let said: Vec<_> = turns.iter().filter_map(|turn| turn["message"].as_str()).collect();
    let help = "Type the number of an empty cell, or `undo` or `quit`.";
    let expected = [
        &format!("You are X. {help}"),
        "There is nothing to undo.",
        help,
        "X takes 0. O takes 4.",
        &format!("Cell 4 is taken. {help}"),
        "X takes 1. O takes 2.",
        "Undone.",
        "X takes 1. O takes 2.",
        "X takes 3. O takes 6. O has won.",
    ];
    assert_eq!(said, expected);
    assert_eq!(turns[6]["board"], "X../.O./...");
    assert_eq!((&turns[8]["over"], &turns[8]["winner"]), (&json!(true), &json!("O")));
}

#[test]
fn play_as_o_shows_that_only_the_centre_answers_a_corner() {
    let turns = json("play --as o --scores", "");
    assert_eq!(turns[0]["board"], ".../.../..X");
    assert_eq!(turns[0]["scores"], json!([1, 1, 1, 1, 0, 1, 1, 1, null]));
}
