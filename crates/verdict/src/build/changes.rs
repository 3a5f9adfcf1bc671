//! Builds a copy with changes, of which some may not compile.

use std::collections::BTreeSet;

use anyhow::Result;
use syllabus::code::{Change, Outline, Splice, splice_all};
use syllabus::{Sources, StageId};

use super::{Builder, Goal};

/// How often a copy is compiled, each time without the changes that its errors point at.
const MOST_PASSES: usize = 6;

impl Builder<'_> {
    /// Builds a stage's checks with as many of `changes` as compile, and gives the indexes
    /// of those. `None` if an error points at no change.
    pub fn build_changed(
        &mut self,
        stage: &StageId,
        sources: &Sources,
        changes: &[Change],
    ) -> Result<Option<BTreeSet<usize>>> {
        let (topic, text) = (self.course.topic(&stage.topic)?, sources.text(stage));
        let outline = Outline::of(&text);
        let are_alike = |one: usize, other: usize| {
            let [one, other] = [one, other].map(|index| &changes[index][0]);
            let home = |it: &Splice| Some(&outline.as_ref()?.function_at(it.bytes.start)?.bytes);
            one.text == other.text && home(one) == home(other)
        };
        let mut kept: BTreeSet<usize> = (0..changes.len()).collect();
        for _ in 0..MOST_PASSES {
            let numbered = |&index: &usize| changes[index].iter().map(move |it| (index, it));
            let (copy, written) = splice_all(&text, kept.iter().flat_map(numbered).collect());
            let compiled = self.compile(topic, &sources.with(stage, copy), Goal::Experiment)?;
            let Err(errors) = compiled else { return Ok(Some(kept)) };
            let before = kept.len();
            for error in errors {
                let places = error.spans_in(stage).into_iter().map(|span| span.byte_start as usize);
                let holder = |at: usize| written.iter().find(|(_, bytes)| bytes.contains(&at));
                let Some((index, bytes)) = places.clone().find_map(holder) else { continue };
                kept.remove(index);
                // The compiler reports one use of a moved value at a time, so similar ones go too.
                if error.is("E0382") {
                    let moved = places.filter(|&at| at < bytes.start).max().unwrap_or(bytes.start);
                    let later = written.iter().filter(|(_, bytes)| bytes.start > moved);
                    let like = later.filter(|(other, _)| are_alike(*other, *index));
                    like.for_each(|(other, _)| _ = kept.remove(other));
                }
            }
            if kept.len() == before {
                break;
            }
        }
        Ok(None)
    }
}
