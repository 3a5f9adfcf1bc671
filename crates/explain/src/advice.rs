//! All that explaining adds to a verdict.

use anyhow::Result;
use check::Suspect;
use check::harness::{CheckId, Fix, Miss, StageResult, Verdict, Work};
use similar::{Algorithm, capture_diff_slices};
use verdict::Checker;

use crate::{Subject, compiler, locate};

/// What there is to say of one failure. It has no way to hold a pass or a fail.
#[derive(Default)]
pub struct Advice {
    about: Option<CheckId>,
    suspects: Vec<Suspect>,
    /// The compiler's errors, with help.
    errors: Option<String>,
    remarks: Vec<String>,
    /// Versions of the file that may pass, best first.
    versions: Vec<String>,
    fix: Option<Fix>,
}

impl Advice {
    /// On the stage's compile errors or, with none, on `miss`. Trouble becomes a remark.
    pub fn new(
        checker: &mut Checker,
        subject: &Subject,
        result: &StageResult,
        miss: Option<&Miss>,
    ) -> Self {
        let mut advice = Self { about: miss.map(|miss| miss.case.clone()), ..Self::default() };
        let outcome = match miss {
            _ if !subject.errors.is_empty() => advice.on_errors(checker, subject),
            Some(miss) => advice.on_miss(checker, subject, result, miss),
            None => Ok(()),
        };
        if outcome.is_err() {
            advice.remarks.push(locate::CUT_SHORT.into());
        }
        advice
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
                && miss.failure.suspects.is_empty()
            {
                miss.failure.suspects = self.suspects.clone();
            }
        }
        if let (Work::DoesNotCompile(errors), Some(helped)) = (&mut result.work, self.errors) {
            *errors = helped;
        }
        result.remarks.extend(self.remarks);
        result.fix = result.fix.take().or(self.fix);
    }

    fn on_errors(&mut self, checker: &mut Checker, subject: &Subject) -> Result<()> {
        self.errors = Some(compiler::helped(checker, subject));
        self.versions.extend(compiler::as_suggested(subject));
        Ok(())
    }

    fn on_miss(
        &mut self,
        checker: &mut Checker,
        subject: &Subject,
        result: &StageResult,
        miss: &Miss,
    ) -> Result<()> {
        let found = locate::locate(checker, subject, result, miss)?;
        (self.suspects, self.versions) = (found.suspects, found.versions);
        self.remarks.extend(found.remark);
        Ok(())
    }
}

/// The lines from the first that differs to the last.
fn difference(before: &str, after: &str) -> Option<Fix> {
    let [old, new] = [before, after].map(|text| Vec::from_iter(text.lines()));
    let mut changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    changes.retain(|change| change.tag() != similar::DiffTag::Equal);
    let (first, last) = (changes.first()?, changes.last()?);
    Some(Fix {
        line: first.old_range().start as u32 + 1,
        before: old[first.old_range().start..last.old_range().end].join("\n"),
        after: new[first.new_range().start..last.new_range().end].join("\n"),
    })
}
