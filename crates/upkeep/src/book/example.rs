//! Runs an example of the notes as `cargo course try` runs a stage.

use anyhow::{Context, Result, bail};
use explain::{Evaluation, Subject, Watching, evaluate};
use syllabus::Sources;
use verdict::Checker;
use viewer::{Run, Source};

/// A chapter holds the pages of all its examples, so a long run is cut early.
const STEPS: usize = 2_000;

/// Makes what is printed a step of the run. It is all on one line, so that no line's number changes.
const PRINTING: &str = "\
    macro_rules! print { ($($part:tt)*) => {{ \
        let text = format!(\"prints {}\", format!($($part)*).trim_end()); \
        trace::step(|| trace::Step::new(trace::StepKind::Made, text)); \
    }} } \
    macro_rules! println { ($($part:tt)*) => { print!($($part)*) } }";

/// The page that steps through `code`, which stands in for the file of the first stage.
pub fn page(checker: &mut Checker, code: &str) -> Result<String> {
    let text = if code.contains("fn main(") { code.into() } else { in_main(code) };
    let stage = &checker.builder.course.stages().next().context("the course has no stage")?.id;
    let judged = Sources::default().with(stage, format!("{PRINTING} {text}"));
    let subject = Subject { judged, ..Subject::new(checker, stage, &Sources::default())? };
    let recording = match evaluate(checker, &subject, "main()", Watching::Lines(STEPS))? {
        Evaluation::Value { recording, .. } => recording,
        other => bail!("this example cannot be stepped through:\n{code}\n{other:?}"),
    };
    let source = Some(Source { path: String::new(), text });
    Ok(Run { title: "main()".into(), recording, source, ..Run::default() }.page())
}

fn in_main(statements: &str) -> String {
    let body: String = statements.lines().map(|line| format!("    {line}\n")).collect();
    format!("fn main() {{\n{body}}}\n")
}
