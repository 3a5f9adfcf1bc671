//! All that explaining adds to a verdict.

use anyhow::Result;
use check::diagnosis::ENDLESS_LOOP;
use check::harness::{CheckId, Fix, Miss, StageResult, Verdict, Work};
use check::{Failure, Questions, Suspect};
use verdict::{Checker, Goal};

use crate::difference::difference;
use crate::locate::{CUT_SHORT, Located};
use crate::subject::{Inquiry, Subject};
use crate::{Helped, Searches, compiler};

/// What there is to say of one failure. It has no way to hold a pass or a fail.
#[derive(Clone, Default)]
pub struct Advice {
    about: Option<CheckId>,
    questions: Option<Questions>,
    /// The failing run's calls and their facts, with those of helpers that the student has not traced.
    calls: Option<(String, Vec<String>)>,
    suspects: Vec<Suspect>,
    pub errors: Vec<Helped>,
    remarks: Vec<String>,
    /// Versions of the file that may pass, best first.
    versions: Vec<String>,
    fix: Option<Fix>,
}

impl Advice {
    /// What is quick to find: on the stage's compile errors or, with none, on `miss`.
    pub fn new(checker: &mut Checker, subject: &Subject, miss: Option<&Miss>) -> Self {
        let mut advice = Self { about: miss.map(|miss| miss.case.clone()), ..Self::default() };
        let outcome = match miss {
            _ if !subject.errors.is_empty() => {
                compiler::helped(checker, subject).map(|it| advice.errors = it)
            }
            Some(miss) if miss.failure.watchable => advice.on_miss(checker, subject, miss),
            _ => Ok(()),
        };
        advice.versions.extend(compiler::as_suggested(subject, &subject.errors));
        advice.remarks.extend(outcome.err().map(|_| CUT_SHORT.into()));
        advice
    }

    /// Searches for the faulty line, which takes seconds. Trouble becomes a remark.
    pub fn search(
        &mut self,
        earlier: &Searches,
        checker: &mut Checker,
        subject: &Subject,
        result: &StageResult,
        miss: &Miss,
    ) {
        if subject.errors.is_empty() {
            let found = earlier.locate(checker, Inquiry { subject, result, miss });
            let found = found.unwrap_or_else(|_| Located::nowhere(CUT_SHORT));
            (self.suspects, self.versions) = (found.suspects, found.versions);
            self.remarks.extend(found.remark);
        }
    }

    /// Looks for a small edit with which the whole stage passes, when it is checked afresh.
    pub fn find_fix(&mut self, checker: &mut Checker, subject: &Subject) -> Result<()> {
        let Subject { id, written, is_harmless, .. } = subject;
        let stage = checker.builder.course.stage(&id.to_string())?;
        for version in self.versions.iter().take(2).filter(|_| *is_harmless) {
            if checker.check(&[stage], &written.with(id, version.clone()))?[id].is_complete() {
                self.fix = difference(&written.text(id), version);
                break;
            }
        }
        Ok(())
    }

    pub fn add_to(self, result: &mut StageResult) {
        for verdict in result.checks.iter_mut().map(|it| &mut it.verdict) {
            if let Verdict::Failed(miss) = verdict
                && Some(&miss.case) == self.about.as_ref()
            {
                let Failure { suspects, questions, calls, facts, .. } = &mut miss.failure;
                if suspects.is_empty() {
                    *suspects = self.suspects.clone();
                }
                *questions = self.questions.clone();
                self.calls.iter().for_each(|unfolded| (*calls, *facts) = unfolded.clone());
            }
        }
        if let (Work::DoesNotCompile(errors), false) = (&mut result.work, self.errors.is_empty()) {
            *errors = self.errors.iter().map(Helped::text).collect();
        }
        result.remarks.extend(self.remarks);
        result.remarks.dedup();
        result.fix = result.fix.take().or(self.fix);
    }

    fn on_miss(&mut self, checker: &mut Checker, subject: &Subject, miss: &Miss) -> Result<()> {
        let Subject { id, topic, judged, written, .. } = subject;
        let is_traced = judged.texts_of(id) == written.texts_of(id);
        let goal = if is_traced { Goal::Verdict } else { Goal::Experiment };
        if checker.builder.compile(topic, judged, goal)?.is_err() {
            return Ok(());
        }
        if !is_traced && miss.failure.diagnosis.name != ENDLESS_LOOP.name {
            let again = checker.run(topic, |runner| runner.run(&miss.case))?.failure;
            self.calls =
                again.filter(|it| it.input == miss.failure.input).map(|it| (it.calls, it.facts));
        }
        self.questions = checker.run(topic, |runner| runner.questions(miss))?;
        Ok(())
    }
}
