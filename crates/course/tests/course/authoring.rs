//! `new-topic`, `stubs` and `verify`.

use crate::sandbox::Sandbox;

#[test]
fn a_new_topic_passes_verify_until_it_is_spoilt() {
    let sandbox = Sandbox::clone_of_checkout();
    for name in ["Queens", "hanoi", "match", "search", "serde-json", "../up"] {
        sandbox.course(&format!("new-topic {name}")).fails();
    }
    sandbox.course("new-topic n-queens").passes();
    sandbox.course("verify --topic n-queens").passes().says("1 stages and 4 catalogue entries");
    sandbox
        .cargo("test -p n-queens")
        .fails()
        .says("Open exercises/n-queens/src/n_queens_digits.rs");

    let spoil = |path: &str, old: &str, new: &str| {
        sandbox.write(path, &sandbox.read(path).replacen(old, new, 1));
    };
    let checks = "crates/n-queens/checks/n_queens_digits.rs";
    spoil(checks, "#[check]", "#[test]\nfn forgotten() {}\n#[check]\nfn idle() {}\n#[check]");
    spoil("solutions/n-queens/mistakes/n_queens_digits.toml", "no base case", "panic");
    spoil("solutions/n-queens/src/n_queens_digits.rs", "How many", "Says how many");
    spoil("docs/notes/n-queens.md", "## Counting", "## Adding");
    (sandbox.course("verify --topic n-queens").fails())
        .says("`forgotten` never runs")
        .says("the untouched stub passes n_queens_digits::idle")
        .says("\"always 1\": passes n_queens_digits::idle")
        .says("must be told \"panic\"")
        .says("n_queens_digits.rs is not current; run `cargo course stubs`")
        .says("there is no section docs/notes/n-queens.md#counting-digits");

    sandbox.course("stubs").passes().says("The old one is kept as .course/kept/1/");
    assert!(sandbox.read("exercises/n-queens/src/n_queens_digits.rs").contains("Says how many"));
}
