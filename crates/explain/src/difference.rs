//! What a changed file changes.

use check::harness::Fix;
use similar::{Algorithm, capture_diff_slices};

/// The lines from the first that differs to the last.
pub fn difference(before: &str, after: &str) -> Option<Fix> {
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
