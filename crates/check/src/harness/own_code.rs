//! What a student adds to a stage's file for themselves: tests, which run, and a `main`, which cannot.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, io};

use super::report::{STRONG, plain, shorten};
use super::{Allocator, Bounds, Cancel, Ending, Limits, supervise};
use crate::StageId;

/// How long all the tests of one stage may take.
const TIME: Duration = Duration::from_secs(10);

/// Ends a topic's `lib.rs`, for when it is built as a test. It limits memory, and serves an editor
/// that runs one test by its exact name.
#[macro_export]
macro_rules! own_tests {
    () => {
        #[global_allocator]
        static ALLOCATOR: $crate::harness::Allocator = $crate::harness::own_code::allocator();

        #[allow(dead_code)]
        fn main() -> ::std::process::ExitCode {
            $crate::harness::own_code::main(env!("CARGO_PKG_NAME"))
        }
    };
}

#[doc(hidden)]
pub const fn allocator() -> Allocator {
    cap::Cap::new(std::alloc::System, Limits::MEMORY_BYTES)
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
    text.lines().any(|line| line.trim_start_matches("pub ").starts_with("fn main(")).then(|| {
        format!(
            "The checks never call your `fn main`. To run it:\ncargo course try {} \"main()\"",
            id.name
        )
    })
}

/// Runs a stage's own tests, if its `text` has any. Gives what they say, and whether they pass.
pub fn tests(
    root: &Path,
    id: &StageId,
    text: &str,
    cancel: &Cancel,
) -> io::Result<Option<(String, bool)>> {
    let is_test =
        |line: &str| ["#[test]", "#[rstest"].iter().any(|it| line.trim_start().starts_with(it));
    text.lines()
        .any(is_test)
        .then(|| run(root, &id.topic, &format!("{}::", id.name), cancel))
        .transpose()
}

fn run(root: &Path, package: &str, filter: &str, cancel: &Cancel) -> io::Result<(String, bool)> {
    let bounds =
        Bounds { wall: TIME, output_bytes: Limits::default().output_bytes, kept_bytes: 1 << 20 };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "rustc",
        "--quiet",
        "--lib",
        "--profile=test",
        "--message-format=json-render-diagnostics",
    ]);
    cargo
        .args(["-p", package, "--", "--test", "--cap-lints=allow"])
        .current_dir(root)
        .stdin(Stdio::null());
    let built = supervise(cargo, Bounds { wall: 60 * TIME, ..bounds }, cancel)?;
    let (json, errors): (Vec<&str>, Vec<&str>) =
        built.output.lines().partition(|line| line.starts_with('{'));
    let program = |line: &&str| {
        Some(
            serde_json::from_str::<serde_json::Value>(line).ok()?["executable"]
                .as_str()?
                .to_owned(),
        )
    };
    let (said, passed) = match json.iter().find_map(program) {
        Some(program) => {
            let mut command = Command::new(program);
            command
                .args([filter, "--test-threads=1"])
                .env("RUST_BACKTRACE", "0")
                .current_dir(root)
                .stdin(Stdio::null());
            let run = supervise(command, bounds, cancel)?;
            match run.ending {
                Ending::Exited(status) => (run.output, status.success()),
                _ => (
                    format!(
                        "{}\nThat test was stopped: it took too long, or printed too much.",
                        run.output
                    ),
                    false,
                ),
            }
        }
        None => (errors.join("\n"), false),
    };
    let said = anstream::adapter::strip_str(&said).to_string();
    let lines = said.lines().filter(|it| !it.trim().is_empty() && !it.contains("RUST_BACKTRACE"));
    let lines = shorten(lines.map(|line| format!("  {}", plain(line))).collect(), 40);
    Ok((
        format!("{STRONG}Your own tests, which carry no marks:{STRONG:#}\n{}\n", lines.join("\n")),
        passed,
    ))
}
