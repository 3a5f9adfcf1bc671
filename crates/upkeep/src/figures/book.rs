//! What a chapter needs changed on its way from GitHub's Markdown into the book.

use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use maud::html;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use serde_json::Value;

use super::FIGURES;

/// Reads the book from mdBook, and writes it back enlivened.
pub fn preprocess() -> Result<()> {
    let (_context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    enliven_all(&mut book["items"])?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn enliven_all(items: &mut Value) -> Result<()> {
    let items = items.as_array_mut().context("the book needs mdBook 0.5 or later")?;
    for chapter in items.iter_mut().filter_map(|item| item.get_mut("Chapter")) {
        if let (Some(path), Some(text)) = (chapter["path"].as_str(), chapter["content"].as_str()) {
            chapter["content"] = enliven(path.as_ref(), text)?.into();
        }
        enliven_all(&mut chapter["sub_items"])?;
    }
    Ok(())
}

/// Puts the page of its run in each figure's place, and mends the links that would break:
/// the book calls a `README.md` `index.md`, and holds nothing from outside `docs/`.
///
/// `chapter` is the path of the Markdown within `docs/`.
pub fn enliven(chapter: &Path, markdown: &str) -> Result<String> {
    let leaves_the_book = |url: &str| url.matches("../").count() >= chapter.iter().count();
    let (mut changed, mut copied) = (String::new(), 0);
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
        if let Some(replacement) = replacement.filter(|_| range.start >= copied) {
            changed += &markdown[copied..range.start];
            changed += &replacement;
            copied = range.end;
        }
    }
    Ok(changed + &markdown[copied..])
}

/// The live page for the image at `url`, if that is a figure. On paper the image stays.
fn frame(url: &str, description: &str) -> Result<Option<String>> {
    let figure =
        FIGURES.iter().find(|figure| url.ends_with(&format!("figures/{}.svg", figure.name)));
    let Some(figure) = figure else { return Ok(None) };
    let frame = html! {
        figure.run {
            iframe title=(description) srcdoc=(figure.story()?.page()) {}
            img src=(url) alt=(description);
        }
    };
    // A blank line would end the HTML, and Markdown would take over.
    Ok(Some(frame.into_string().replace('\r', "").replace('\n', "&#10;")))
}
