//! Where each term is explained, for the search in `docs/book-extras.js`.

use std::collections::BTreeMap;

use anyhow::Result;
use maud::html;

use crate::page::Page;

const GLOSSARY: &str = "docs/notes/glossary.md";

/// A hidden element that lists, for each term, the sections that a search should show first.
pub fn element(pages: &[Page]) -> Result<String> {
    let glossary = pages.iter().filter(|page| page.path == GLOSSARY);
    let mut terms: BTreeMap<_, _> = glossary.flat_map(entries).collect();
    // A term that the glossary lacks is defined where it first stands in italics.
    for page in pages {
        for (term, anchor) in &page.terms {
            terms.entry(term.clone()).or_insert(vec![address(&format!("{}#{anchor}", page.path))]);
        }
    }
    Ok(html! { div hidden data-terms=(serde_json::to_string(&terms)?) {} }.into_string())
}

/// Each term of the glossary, with the sections that its entry links to, and then the entry.
fn entries(glossary: &Page) -> impl Iterator<Item = (String, Vec<String>)> {
    glossary.text.split("\n## ").skip(1).filter_map(|text| {
        let term = text.lines().next()?.to_lowercase();
        let entry = Page::parse(GLOSSARY, &format!("## {text}"));
        let links = entry.links.iter().map(|it| format!("notes/{}", it.1).replace("notes/../", ""));
        let mut sections = Vec::from_iter(links.map(|link| address(&link)));
        sections.push(address(&format!("{GLOSSARY}#{}", entry.anchors.first()?)));
        Some((term, sections))
    })
}

/// What the book calls a section such as `docs/notes/maze.md#one-step`.
fn address(section: &str) -> String {
    section.trim_start_matches("docs/").replace("README.md", "index.md").replace(".md", ".html")
}
