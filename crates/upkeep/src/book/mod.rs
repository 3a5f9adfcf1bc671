//! What a chapter needs changed on its way from GitHub's Markdown into the book.

mod example;
mod terms;

use std::io;

use anyhow::{Context, Result};
use maud::{Markup, html};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use serde_json::Value;
use syllabus::Course;
use syllabus::code::{Splice, spliced};
use verdict::{Builder, Checker, Toolchain};

use crate::figures::{FIGURES, Figure};
use crate::page::Page;

/// Reads the book from mdBook, and writes it back enlivened.
pub fn preprocess(course: &Course) -> Result<()> {
    let (_context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    let items = book["items"].as_array_mut().context("the book needs mdBook 0.5 or later")?;
    let mut chapters: Vec<_> = items.iter_mut().filter_map(|it| it.get_mut("Chapter")).collect();
    let page = |chapter: &&mut Value| {
        let [path, text] = ["path", "content"].map(|key| chapter[key].as_str().unwrap_or_default());
        Page::parse(&format!("docs/{}", path.replace('\\', "/")), text)
    };
    let pages: Vec<Page> = chapters.iter().map(page).collect();
    let terms = terms::element(&pages)?;
    let (toolchain, scratch) = (Toolchain::build(course)?, tempfile::tempdir()?);
    let mut checker = Checker::new(Builder::new(course, &toolchain, scratch.path()));
    for (chapter, page) in chapters.iter_mut().zip(&pages) {
        let page = with_examples(page, |code| example::page(&mut checker, code))?;
        chapter["content"] = format!("{}\n\n{terms}\n", enliven(&page)?).into();
    }
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

/// Folds under each example that runs the page that `step_through` makes of its code.
pub fn with_examples(
    page: &Page,
    mut step_through: impl FnMut(&str) -> Result<String>,
) -> Result<Page> {
    let mut lines: Vec<String> = page.text.lines().map(String::from).collect();
    for block in page.blocks.iter().filter(|block| block.fence == "rust") {
        let closing_fence = &mut lines[block.line + block.text.lines().count()];
        let margin = closing_fence.trim_end_matches('`').to_string();
        let folded = html! {
            details.run {
                summary { "Step through it" }
                iframe title="The example, step by step" data-page=(step_through(&block.text)?) {}
            }
        };
        *closing_fence += &format!("\n\n{margin}{}\n", on_one_line(folded));
    }
    Ok(Page::parse(&page.path, &lines.join("\n")))
}

/// Puts the page of its run in each figure's place, and fixes the links that would break:
/// the book calls a `README.md` `index.md`, and holds nothing from outside `docs/`.
pub fn enliven(Page { path, text: markdown, .. }: &Page) -> Result<String> {
    let leaves_the_book = |url: &str| url.matches("../").count() >= path.matches('/').count();
    let mut splices = Vec::new();
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let source = &markdown[range.clone()];
        let words = || source.split_once('[').and_then(|(_, rest)| Some(rest.rsplit_once("](")?.0));
        let replacement = match event {
            Event::Start(Tag::Image { dest_url, .. }) => frame(&dest_url, words().unwrap_or(""))?,
            Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                if leaves_the_book(&dest_url) {
                    words().map(String::from)
                } else if dest_url.contains("README.md") && !dest_url.contains("://") {
                    let index = dest_url.replace("README.md", "index.md");
                    words().map(|words| format!("[{words}]({index})"))
                } else {
                    None
                }
            }
            _ => None,
        };
        splices.extend(replacement.map(|text| Splice::new(range, text)));
    }
    Ok(spliced(markdown, &splices))
}

/// The live page for the image at `url`, if that is a figure. On paper the image stays.
fn frame(url: &str, description: &str) -> Result<Option<String>> {
    let is_named = |figure: &&Figure| url.ends_with(&format!("figures/{}.svg", figure.name));
    let Some(figure) = FIGURES.iter().find(is_named) else { return Ok(None) };
    let frame = html! {
        figure.run {
            iframe title=(description) srcdoc=(figure.story()?.page()) {}
            img src=(url) alt=(description);
        }
    };
    Ok(Some(on_one_line(frame)))
}

/// A blank line would end the HTML, and Markdown would take over.
fn on_one_line(html: Markup) -> String {
    html.into_string().replace('\r', "").replace('\n', "&#10;")
}
