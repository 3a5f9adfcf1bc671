//! Links lead somewhere.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Fault, Page, is_in_handout};

pub fn faults(pages: &[Page], root: &Path) -> Vec<Fault> {
    let mut faults = Vec::new();
    for page in pages {
        for (line, link) in page.links.iter().filter(|(_, link)| !link.contains(':')) {
            let followed = follow(page, link, pages, root).with_context(|| link.clone());
            faults.extend(followed.err().map(|error| page.fault(*line, error)));
        }
    }
    faults
}

fn follow(from: &Page, link: &str, pages: &[Page], root: &Path) -> Result<()> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { from.path.clone() } else { beside(&from.path, file)? };
    let page = pages.iter().find(|page| page.path == path);
    ensure!(page.is_some() || root.join(&path).exists(), "there is no {path}");
    ensure!(!is_in_handout(&from.path) || is_in_handout(&path), "the handout has no {path}");
    if let Some(page) = page.filter(|_| !anchor.is_empty()) {
        ensure!(page.anchors.iter().any(|it| it == anchor), "{path} has no such heading");
    }
    Ok(())
}

/// The path from the top of the course to a file that `page` links to.
fn beside(page: &str, file: &str) -> Result<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in file.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop().context("it leads out of the course")?,
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
