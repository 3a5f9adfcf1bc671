//! What a student adds to a stage's file for themselves: tests, which run, and a `main`, which cannot.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, io};

use super::report::{STRONG, plain, shorten};
use super::{Bounds, Cancel, Ending, Finished, Limits, supervise};
use crate::StageId;

/// How long all the tests of one stage may take.
const TIME: Duration = Duration::from_secs(10);

/// What the tests say, and whether they pass.
pub type Report = (String, bool);

/// Ends a topic's `lib.rs`, for when it is built as a test. It limits memory, and serves an editor
/// that runs one test by its exact name.
#[macro_export]
macro_rules! own_tests {
    () => {
        #[global_allocator]
        static ALLOCATOR: $crate::harness::Allocator =
            $crate::harness::Allocator::new(::std::alloc::System, $crate::harness::MEMORY_BYTES);

        #[allow(dead_code)]
        fn main() -> ::std::process::ExitCode {
            $crate::harness::own_code::main(env!("CARGO_PKG_NAME"))
        }
    };
}

#[doc(hidden)]
pub fn main(package: &str) -> ExitCode {
    let name =
        env::args().nth(1).filter(|it| it.contains("::") || env::args().any(|it| it == "--exact"));
    let Some(name) = name else { return ExitCode::SUCCESS };
    let (said, passed) = run(Path::new("."), package, &name, &Cancel::default())
        .unwrap_or_else(|error| (error.to_string(), false));
    anstream::println!("{said}");
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub fn unused_main(id: &StageId, text: &str) -> Option<String> {
    let has_main = text.lines().any(|line| line.trim_start_matches("pub ").starts_with("fn main("));
    let command = format!("cargo course try {} \"main()\"", id.name);
    has_main.then(|| format!("The checks never call your `fn main`. To run it:\n{command}"))
}

/// Runs a stage's own tests, if its `text` has any.
pub fn tests(root: &Path, id: &StageId, text: &str, cancel: &Cancel) -> io::Result<Option<Report>> {
    let is_test = |line: &str| line.starts_with("#[test]") || line.starts_with("#[rstest");
    let has_tests = text.lines().map(str::trim_start).any(is_test);
    has_tests.then(|| run(root, &id.topic, &format!("{}::", id.name), cancel)).transpose()
}

fn run(root: &Path, package: &str, filter: &str, cancel: &Cancel) -> io::Result<Report> {
    let output_bytes = Limits::default().output_bytes;
    let finish = |mut command: Command, wall| {
        command.current_dir(root).stdin(Stdio::null());
        supervise(command, Bounds { wall, output_bytes, kept_bytes: 1 << 20 }, cancel)
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["rustc", "--quiet", "--lib", "--profile=test", "-p", package]);
    cargo.args(["--message-format=json-render-diagnostics", "--", "--test", "--cap-lints=allow"]);
    let built = finish(cargo, 60 * TIME)?.output;
    let (json, errors): (Vec<_>, Vec<_>) = built.lines().partition(|line| line.starts_with('{'));
    let mut messages = json.into_iter().flat_map(serde_json::from_str::<serde_json::Value>);
    let Some(mut program) = messages.find_map(|it| it["executable"].as_str().map(Command::new))
    else {
        return Ok((headed(&errors.join("\n")), false));
    };

    program.args([filter, "--test-threads=1"]).env("RUST_BACKTRACE", "0");
    let Finished { ending, output, .. } = finish(program, TIME)?;
    let stopped = "\nThat test was stopped: it took too long, or printed too much.";
    Ok(match ending {
        Ending::Exited(status) => (headed(&output), status.success()),
        _ => (headed(&(output + stopped)), false),
    })
}

fn headed(output: &str) -> String {
    let output = anstream::adapter::strip_str(output).to_string();
    let lines = output.lines().filter(|it| !it.trim().is_empty() && !it.contains("RUST_BACKTRACE"));
    let lines = shorten(lines.map(|line| format!("  {}", plain(line))).collect(), 40);
    format!("{STRONG}Your own tests, which carry no marks:{STRONG:#}\n{}\n", lines.join("\n"))
}
