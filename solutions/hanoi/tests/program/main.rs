//! The reference program, run as a user runs it.

mod figures;
mod play;
mod referee;
mod refusals;
mod solve;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

fn hanoi(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("hanoi-solution");
    command.args(arguments.split(' '));
    command
}

/// What a run that succeeds prints, when this is typed.
fn answers(arguments: &str, typed: &str) -> String {
    let run = hanoi(arguments).write_stdin(typed).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn prints(arguments: &str) -> String {
    answers(arguments, "")
}

fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&prints(&format!("{arguments} --format json"))).unwrap()
}
