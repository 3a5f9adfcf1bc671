use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn demo(arguments: &[&str]) -> String {
    let run = cargo_bin_cmd!("warmup-solution").arg("demo").args(arguments).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).into()
}

#[test]
fn shows_every_stage() {
    assert_snapshot!(demo(&[]), @r"
    factorial(4) is 24
    gcd(18, 12) is 6
    power(2, 10) is 1024
    fib(5) is 5
    fib_memo(5) is 5
    search([2, 3, 5, 7, 11, 13, 17], 11) is Some(4)
    merge_sort([7, 2, 5, 3]) is [2, 3, 5, 7]
    ((1 + 2) * 3) is 9
    its height is 3
    in postfix it is 1 2 + 3 *
    the made-up folder home holds 305 bytes
    cannot read home/diary: permission denied
    ");
}

#[test]
fn shows_one_stage_as_json() {
    let expected = "{\"lines\":[\"fib(5) is 5\",\"fib_memo(5) is 5\"]}\n";
    assert_eq!(demo(&["memo", "--format", "json"]), expected);
}
