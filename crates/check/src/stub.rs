//! Makes a student's file from a solution.
//!
//! What lies between the two markers is cut. Indented, it was a function's body
//! and leaves a `todo!()`. At the margin it was whole items, and leaves nothing.

use std::io::{Error, Result};

use crate::Topic;

/// Where a handout, having no solutions to make them from, keeps its stubs.
pub const STARTERS: &str = ".course/starters";

pub const BEGIN: &str = "// BEGIN SOLUTION";
pub const END: &str = "// END SOLUTION";

/// Begins a line that is for the tools, and is cut too.
pub const DIRECTIVE: &str = "//@";

/// What an unwritten body is replaced by.
pub const TODO: &str = "todo!()";

const QUIET: &str = "\
// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]
";

/// The stub of a stage file. It compiles without warnings.
pub fn stage(solution: &str) -> Result<String> {
    let stub = cut(solution)?;
    if !stub.contains(TODO) {
        return refuse(format!("no body is marked; put `{BEGIN}` and `{END}` around each"));
    }
    let task = stub.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    let (task, code) = stub.split_at(task.map(str::len).sum());
    Ok(format!("{task}\n{QUIET}\n{}", code.trim_start()).trim_start().into())
}

/// A file without its marked parts.
pub fn cut(solution: &str) -> Result<String> {
    let mut stub = String::new();
    let mut opened_at = None;
    for (number, line) in (1..).zip(solution.lines()) {
        match (line.trim(), opened_at) {
            (BEGIN, None) => opened_at = Some(number),
            (END, Some(_)) => {
                opened_at = None;
                if line.starts_with(char::is_whitespace) {
                    stub += &format!("{}\n", line.replace(END, TODO));
                }
            }
            (BEGIN | END, _) => {
                return refuse(format!("line {number}: markers come in pairs, and do not nest"));
            }
            (line, None) if line.starts_with(DIRECTIVE) => {}
            ("", None) if stub.ends_with("\n\n") => {}
            (_, None) => stub += &format!("{line}\n"),
            (_, Some(_)) => {}
        }
    }
    match opened_at {
        Some(number) => refuse(format!("line {number}: close this marker with `{END}`")),
        None => Ok(format!("{}\n", stub.trim_end())),
    }
}

fn refuse(reason: impl Into<String>) -> Result<String> {
    Err(Error::other(reason.into()))
}

/// What a handout must not hold: each marked part of a solution, and each run of three
/// lines in one. Anything shorter than these is an idiom that any code may share.
pub fn secrets(solution: &str) -> Vec<String> {
    const SHORTEST_PART: usize = 24;
    const SHORTEST_RUN: usize = 60;
    let mut secrets = Vec::new();
    for rest in solution.split(BEGIN).skip(1) {
        let part = rest.split(END).next().unwrap_or(rest);
        let lines: Vec<&str> = part.lines().filter(|line| !line.trim().is_empty()).collect();
        let runs = lines.windows(3).map(|run| (run.join("\n"), SHORTEST_RUN));
        let all = runs.chain([(lines.join("\n"), SHORTEST_PART)]);
        secrets.extend(all.filter(|(code, least)| squeezed(code).len() >= *least).map(|it| it.0));
    }
    secrets
}

/// Text without its spaces and line breaks.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The `src/lib.rs` of a topic's packages.
pub fn library(topic: &Topic) -> String {
    let mut text = format!(
        "//! {}: a file for each stage.\n//!\n\
         //! Leave this file as it is: the grader uses its own copy. For a helper file,\n\
         //! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.\n\n",
        topic.title
    );
    let mut modules: Vec<_> = topic.modules().map(|stage| &stage.id).collect();
    modules.sort();
    for id in modules {
        if topic.withheld.iter().any(|stage| stage.id == *id) {
            text +=
                &format!("#[path = \"../../../{STARTERS}/{id}.rs\"] // Not in this assignment.\n");
        }
        text += &format!("pub mod {};\n", id.name);
    }
    text + "\n// This lets your own tests run.\n#[cfg(test)]\ncheck::own_tests!();\n"
}

/// The first line of code in a `lib.rs` that the generated one lacks.
pub fn addition<'a>(topic: &Topic, written: &'a str) -> Option<&'a str> {
    let generated = squeezed(&(library(topic) + "fn main() {}"));
    let mut lines = written.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.find(|line| {
        !(line.starts_with("//") || line.starts_with("#![") || generated.contains(&squeezed(line)))
    })
}
