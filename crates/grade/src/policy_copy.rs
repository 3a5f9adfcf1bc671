//! The copy of the policy that a results folder keeps. People edit it, and no edit is lost.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use marks::{Digest, Policy};
use syllabus::disk::replace;

use crate::Results;

pub const COPY: &str = "policy.toml";

/// The text as it was copied in. In results of format 1, it is a digest of that text.
const COPIED: &str = ".policy";

/// The policy in the instructor's `own` file, with what was written about students in the copy.
/// Without such a file, the copy is the policy.
pub fn read(results: &Results, own: Option<&Path>, name: Option<&str>) -> Result<Policy> {
    let file = results.folder.join(COPY);
    let mut policy = Policy::read(own.or(file.exists().then_some(&file)), name)?;
    if let Some(own) = own.filter(|_| is_edited(results)) {
        let copy = Policy::read(Some(&file), name)?;
        let base = Policy::read(Some(&results.folder.join(COPIED)), name).ok();
        let base = base.filter(|it| !it.text.is_empty()).unwrap_or_else(|| policy.clone());
        ensure!(
            policy.absorb(&copy, &base),
            "{} has been edited, and disagrees with {}. Put what you want in the second, and delete the first",
            file.display(),
            own.display()
        );
    }
    Ok(policy)
}

/// Copies a policy in, unless the copy has been edited.
pub fn keep(results: &Results, text: &str) -> Result<()> {
    if text.is_empty() && !results.folder.join(COPY).exists() || is_edited(results) {
        return Ok(());
    }
    [COPY, COPIED].iter().try_for_each(|name| replace(&results.folder.join(name), text.as_bytes()))
}

fn is_edited(results: &Results) -> bool {
    let Ok(copy) = fs::read(results.folder.join(COPY)) else { return false };
    let copied = fs::read(results.folder.join(COPIED)).unwrap_or_default();
    copied != copy && copied != Digest::of([&copy]).to_string().as_bytes()
}
