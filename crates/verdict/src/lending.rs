//! The grader's second try, so that one mistake does not cost marks in two stages.

use anyhow::Result;
use check::harness::{StageResult, StageResults, Verdict};
use syllabus::{Sources, Stage, StageId};

use crate::Checker;

impl Checker<'_> {
    /// Gives each failed check another try, with the reference in place of any prerequisite
    /// not known to work. Do it last: a stage could `include!` the reference from the folder.
    pub fn try_on_reference(
        &mut self,
        stage: &Stage,
        submitted: &Sources,
        results: &mut StageResults,
    ) -> Result<()> {
        let (course, id) = (self.builder.course, &stage.id);
        let needs = course.with_prerequisites(&[stage]).into_iter().map(|need| need.id.clone());
        let needs: Vec<StageId> = needs.filter(|need| need != id).collect();
        let mut lent = needs.clone();
        lent.retain(|need| !results.get(need).is_some_and(StageResult::is_complete));
        let Some(first) = results.get_mut(id) else { return Ok(()) };
        if lent.is_empty() || first.is_complete() || !first.is_attempted() {
            return Ok(());
        }

        let with = |lent: &[StageId]| {
            let lend = |all: Sources, need| anyhow::Ok(all.with(need, course.reference(need)?));
            lent.iter().try_fold(submitted.clone(), lend)
        };
        // A prerequisite that works may not fit with the reference's version of another.
        let errors = self.builder.build(course.topic(&id.topic)?, &with(&lent)?)?.errors;
        if needs.iter().any(|need| errors.contains_key(need) && !lent.contains(need)) {
            lent = needs;
        }
        let second = self.check(&[stage], &with(&lent)?)?.remove(id).unwrap_or_default();
        if second.checks.iter().any(|it| it.verdict != Verdict::NotRun) {
            for (first, second) in first.checks.iter_mut().zip(second.checks) {
                add_second_try(&mut first.verdict, second.verdict);
            }
            first.recursion_unseen |= second.recursion_unseen;
            first.lent = lent;
        }
        Ok(())
    }
}

/// Of a second failure only the diagnosis is kept, which is in the checks' own words.
/// Through the rest, the student's code could print the reference.
fn add_second_try(first: &mut Verdict, second: Verdict) {
    match (&mut *first, second) {
        (Verdict::Passed, _) => {}
        (_, Verdict::Passed) => *first = Verdict::PassedOnReference,
        (Verdict::Failed(first), Verdict::Failed(second)) => {
            let diagnosis = Some(second.failure.diagnosis);
            first.on_reference = diagnosis.filter(|it| *it != first.failure.diagnosis);
        }
        _ => {}
    }
}
