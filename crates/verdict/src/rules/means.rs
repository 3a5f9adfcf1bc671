//! What the words of a file show: that it lacks what its task asks for, or steers the tracer.

use anyhow::Result;
use check::Failure;
use check::diagnosis::OTHER_MEANS;
use check::harness::StageResult;
use syllabus::code::{Outline, line_at, tokens};
use syllabus::stub::squeezed;
use syllabus::{Course, Sources, StageId};

pub fn judge(
    course: &Course,
    id: &StageId,
    sources: &Sources,
    result: &mut StageResult,
) -> Result<()> {
    let (starter, files) = (course.starter(id)?, sources.texts_of(id));
    for (path, text) in &files {
        let steering = controls(text, &starter).map(|byte| line_at(text, byte));
        let doubt = |line| format!("{path}:{line} uses a part of `trace` that is for the checks.");
        result.doubts.extend(steering.map(doubt));
    }

    // The stage's last visible check carries the rule, as one check does for recursion.
    let last = result.checks.iter().rfind(|it| !it.check.is_hidden());
    let Some(check) = last.filter(|it| it.verdict.is_pass()).map(|it| it.check.clone()) else {
        return Ok(());
    };
    let may_name = |wanted, text| names(text, &starter, wanted).unwrap_or(true);
    let uses = course.extras_of(id).uses;
    let missing = uses.iter().find(|&wanted| !files.iter().any(|(_, text)| may_name(wanted, text)));
    let Some(missing) = missing else { return Ok(()) };
    let name = missing.replace('|', "` or `");
    // Code of another stage may use it for this one.
    let is_alone = !files.iter().any(|(_, text)| borrows_from_others(text, &starter));
    if *missing == uses[0] && is_alone {
        let facts = vec![format!("Your answers are right, but your code never names `{name}`.")];
        result.take_away(&check, Failure { facts, ..Failure::new(OTHER_MEANS) });
    } else {
        result.doubts.push(format!("{} never names `{name}`, which its task needs.", id.file()));
    }
    Ok(())
}

/// Whether what was added to the starter names one of `wanted`. To import it is not enough.
fn names(text: &str, starter: &str, wanted: &str) -> Option<bool> {
    let (given, mut words) = (squeezed(starter), Vec::new());
    for item in Outline::of(text)?.items.iter().filter(|it| !it.words.is_empty()) {
        let code = &text[item.bytes.clone()];
        let is_import =
            item.body.is_none() && item.words.contains("use") && !item.words.contains("as");
        if !is_import && !given.contains(&squeezed(code)) {
            words.extend(tokens(code)?);
        }
    }
    Some(words.iter().any(|(word, _)| wanted.split('|').any(|it| it == word)))
}

fn borrows_from_others(text: &str, starter: &str) -> bool {
    let paths = |text: &str| text.matches("crate::").count() + text.matches("super::").count();
    paths(text) > paths(starter)
}

/// The first byte at which a file uses more of `trace` than `traced`, and than its starter does.
fn controls(text: &str, starter: &str) -> Option<usize> {
    let others = text.replace("trace::traced", "").replace("traced", "");
    let tokens = others.contains("trace").then(|| tokens(text))??;
    let word = |at: usize| tokens.get(at).map_or("", |it| it.0.as_str());
    let is_control = |&at: &usize| {
        let is_crate =
            word(at + 1) == ":" && word(at + 2) == ":" || word(at.wrapping_sub(1)) == "use";
        let item = word(if word(at + 3) == "{" && word(at + 5) == "}" { at + 4 } else { at + 3 });
        let is_new = item != "traced" && !starter.contains(&format!("trace::{item}"));
        word(at) == "trace" && is_crate && is_new
    };
    (0..tokens.len()).find(is_control).map(|at| tokens[at].1)
}
