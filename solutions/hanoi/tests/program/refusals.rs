use insta::assert_snapshot;

use crate::hanoi;

#[test]
fn each_refusal_is_one_line_that_names_the_cure() {
    let commands = [
        "solve 64",
        "solve 33 --format json",
        "solve 65",
        "solve 99999999999",
        "solve -1",
        "solve abc",
        "solve 2.5",
        "solve 3 --pegs 2",
        "solve 3 --pegs 27",
        "solve 65 --pegs 4",
        "solve 3 --pegs 4 --method iterator",
        "nth 0 1",
        "nth 65 1",
        "nth 3 0",
        "nth 3 8",
        "nth 3 -1",
        "nth 64 18446744073709551616",
        "play 0",
        "play 21",
    ];
    let refusals = commands.map(|command| {
        let run = hanoi(command).assert().code(1).stdout("");
        format!("$ {command}\n{}", String::from_utf8_lossy(&run.get_output().stderr))
    });
    assert_snapshot!(refusals.concat());
}
