//! The one loop over checks, for the self-check, the student's tool, `verify` and the grader.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use trace::probe::Experiment;

use super::parallel::{cores, in_parallel};
use super::{CheckId, CheckResult, Miss, Outcome, Pace, Runner, Shape, Variation, Verdict, plain};
use crate::Failure;
use crate::diagnosis::IDLE_RECURSION;

/// A case that passes when the function of this name skips its inner calls.
type Idle = (CheckId, String);

impl Runner<'_> {
    /// The verdict on each check function that `cases` belong to.
    pub fn verdicts(&self, cases: &[CheckId]) -> io::Result<Vec<CheckResult>> {
        let functions = CheckId::by_function(cases);
        let jobs = if self.pace == Pace::Thorough { 1 } else { cores() };
        let stalled = AtomicBool::new(false);
        let found = in_parallel(jobs, &functions, |_, cases| self.function(cases, &stalled))?;

        let passed = functions.iter().zip(&found).filter(|(_, (verdict, _))| verdict.is_pass());
        let passed: Vec<&CheckId> = passed.flat_map(|(cases, _)| *cases).collect();
        let mut results = Vec::new();
        for (cases, (verdict, idle)) in functions.iter().zip(found) {
            let miss = idle.map(|idle| self.prove(idle, &passed)).transpose()?.flatten();
            let verdict = miss.map_or(verdict, |miss| Verdict::Failed(Box::new(miss)));
            results.push(CheckResult { check: cases[0].function(), verdict });
        }
        Ok(results)
    }

    /// Runs a function's cases as far as the first that fails.
    fn function(
        &self,
        cases: &[CheckId],
        stalled: &AtomicBool,
    ) -> io::Result<(Verdict, Option<Idle>)> {
        let mut idle = None;
        for case in cases {
            if stalled.load(Relaxed) {
                return Ok((Verdict::NotRun, None));
            }
            let outcome = self.run(case)?;
            stalled.fetch_or(outcome.timed_out && self.pace != Pace::Thorough, Relaxed);
            if self.pace == Pace::Echoing && !outcome.printed.is_empty() {
                _ = writeln!(io::stdout(), "---- {case} ----\n{}", plain(&outcome.printed));
            }
            if let Some(miss) = self.miss(&outcome)? {
                return Ok((Verdict::Failed(Box::new(miss)), None));
            }
            let is_tested = self.may_experiment && outcome.shape == Shape::Deep;
            for name in outcome.findings.recursive.iter().filter(|_| is_tested) {
                let without = self.hollow(name).run(case)?;
                if without.failure.is_none() && without.shape == Shape::Flat {
                    idle = Some((case.clone(), name.clone()));
                }
            }
        }
        Ok((Verdict::Passed, idle))
    }

    /// An outcome's failure, with what was printed for the failing input alone.
    fn miss(&self, outcome: &Outcome) -> io::Result<Option<Miss>> {
        let Some(failure) = outcome.failure.clone() else { return Ok(None) };
        let mut printed = outcome.printed.clone();
        if !printed.is_empty() && failure.trial > 1 && !outcome.timed_out {
            let variation = Variation { only_trial: Some(failure.trial), ..self.variation.clone() };
            printed = self.varied(variation).run(&outcome.check)?.printed;
        }
        Ok(Some(Miss::new(&outcome.check, failure, printed)))
    }

    /// A recursion does no work if every check of its stage that passes also passes without it.
    fn prove(&self, (case, name): Idle, passed: &[&CheckId]) -> io::Result<Option<Miss>> {
        for other in passed.iter().filter(|other| other.stage() == case.stage()) {
            if self.hollow(&name).run(other)?.failure.is_some() {
                return Ok(None);
            }
        }
        let fact = format!(
            "The checks were run again, with every call of `{name}` from inside itself skipped. \
             All the answers were still right."
        );
        let failure = Failure { facts: vec![fact], ..Failure::new(IDLE_RECURSION) };
        Ok(Some(Miss::new(&case, failure, String::new())))
    }

    fn hollow(&self, function: &str) -> Self {
        let experiment =
            Experiment { hollow: Some(function.into()), ..self.variation.experiment.clone() };
        self.varied(Variation { experiment, keep_events: Some(0), only_trial: None })
    }
}
