//! A handout's notes and manual, as pages that open from the disk.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use syllabus::disk::Files;

/// Turns each Markdown file under `docs/` into a page.
pub fn convert(files: &mut Files) {
    let paths = Vec::from_iter(files.keys().filter(|it| it.starts_with("docs/")).cloned());
    for path in paths.iter().filter(|it| it.ends_with(".md")) {
        let markdown = files.remove(path).unwrap_or_default();
        let page = page(path, &String::from_utf8_lossy(&markdown), &paths);
        files.insert(path.replace(".md", ".html"), page.into());
    }
}

/// The anchor that GitHub and mdBook give to a heading.
pub fn anchor(title: &str) -> String {
    let is_sign = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
    title.trim().to_lowercase().replace(' ', "-").replace(is_sign, "")
}

/// A link to what is not among `held` becomes plain words.
fn page(path: &str, markdown: &str, held: &[String]) -> String {
    let is_held = |url: &str| {
        let mut parts = Vec::from_iter(path.split('/'));
        parts.pop();
        let file = url.split('#').next().unwrap_or_default();
        file.split('/')
            .for_each(|part| if part == ".." { _ = parts.pop() } else { parts.push(part) });
        file.is_empty() || held.contains(&parts.join("/"))
    };
    let mut is_link = false;
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let events = events.filter_map(|(mut event, bytes)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(anchor(markdown[bytes].trim_start_matches('#')).into())
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains("://") => is_link = true,
            Event::Start(Tag::Link { dest_url, .. }) => {
                is_link = is_held(dest_url);
                *dest_url = dest_url.replace(".md", ".html").into();
            }
            _ => {}
        }
        (is_link || !matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link)))
            .then_some(event)
    });
    let mut body = String::new();
    html::push_html(&mut body, events);
    let title = markdown.lines().next().unwrap_or_default().replace(['#', '`', '<'], "");
    let top = "../".repeat(path.matches('/').count() - 1);
    let page = include_str!("../templates/page.html");
    page.replace("@TITLE@", title.trim()).replace("@TOP@", &top).replace("@BODY@", &body)
}
