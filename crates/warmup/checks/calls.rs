//! What the calls of a run show.

use std::collections::HashSet;

use check::{Diagnosis, Failure};
use trace::Frame;

/// The most calls, or levels, that halving may take on a large input, given what the same code
/// took on one of half as many halvings. It is a ratio because traced helpers are counted too.
pub fn halving_allows(for_small: u64) -> u64 {
    (3 * for_small).max(24)
}

/// Ends the check for a right answer that took `made` calls, naming one that was repeated.
pub fn too_many(diagnosis: Diagnosis, expected: &str, made: u64) -> ! {
    let (calls, mut seen) = (check::calls(), HashSet::new());
    let is_work = |frame: &&Frame| frame.call.is_whole() && !frame.inside.is_empty();
    let again = calls.iter().flat_map(Frame::all).filter(is_work).find(|it| !seen.insert(&it.call));
    let remark = again.map(|frame| format!("{} was calculated more than once", frame.call));
    Failure::new(diagnosis)
        .expected(expected)
        .got(format!("the right answer, after {made} calls"))
        .picture(remark.unwrap_or_default())
        .raise()
}
