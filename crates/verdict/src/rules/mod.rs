//! What a task says about the means: calls that it rules out, and a type that it asks for.
//!
//! A check is lost only on proof. Anything less is a doubt, for a person to settle.

mod calls;
mod means;
mod shortcuts;

use anyhow::Result;
use check::harmless;
use check::harness::StageResult;
pub use shortcuts::Passes;
use syllabus::StageId;

use crate::Checker;

/// Takes from `result` the checks that were passed against the rules.
pub fn apply(
    checker: &mut Checker,
    id: &StageId,
    passes: &[Passes],
    result: &mut StageResult,
) -> Result<()> {
    for passes in passes.iter().filter(|it| !it.checks.is_empty()) {
        shortcuts::judge(checker, id, passes, result)?;
    }
    means::judge(checker.builder.course, id, &passes[0].sources, result)?;
    // Its answers are in the program, which could read itself.
    let reaches_out = harmless::objection(&passes[0].sources.texts_of(id)).is_some();
    if reaches_out && result.passed() > 0 && !checker.builder.course.table(id).is_empty() {
        let doubt = "may use files or programs, which its task has no need of";
        result.doubts.push(format!("{} {doubt}.", id.file()));
    }
    result.doubts.dedup();
    Ok(())
}
