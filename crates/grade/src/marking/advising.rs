//! Explains a submission whose marks are already written.

use std::collections::BTreeSet;

use anyhow::Result;
use check::harness::{Miss, StageResult};
use explain::{Advice, Searches, Subject};
use marks::Record;

use super::{Cases, Marker};

impl Marker<'_> {
    /// Adds advice on each function that fails. No verdict changes.
    pub fn explain(&self, record: &mut Record, cases: &Cases, searches: &Searches) -> Result<()> {
        let sources = record.sources()?;
        self.with_checker(cases.clone(), |checker| {
            for (id, result) in record.marks.iter_mut().filter(|(_, it)| it.needs_advice()) {
                let (subject, verdict) = (Subject::new(checker, id, &sources)?, result.clone());
                let mut functions = BTreeSet::new();
                let misses = verdict.checks.iter().filter_map(|it| it.verdict.miss());
                let misses =
                    misses.filter(|it| it.failure.watchable && functions.insert(&it.function));
                let misses: Vec<Option<&Miss>> = misses.map(Some).collect();
                for miss in if subject.errors.is_empty() { misses } else { vec![None] } {
                    let mut advice = Advice::new(checker, &subject, miss);
                    miss.inspect(|miss| advice.search(searches, checker, &subject, &verdict, miss));
                    advice.find_fix(checker, &subject)?;
                    advice.add_to(result);
                }
            }
            Ok(self.cancel.check()?)
        })?;
        record.is_unexplained = false;
        Ok(())
    }

    pub fn has_more_to_say(record: &Record) -> bool {
        record.marks.values().any(StageResult::needs_advice)
    }
}
