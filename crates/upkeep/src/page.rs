//! A Markdown page, as its blocks, links and anchors.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

#[derive(Default)]
pub struct Page {
    /// From the top of the course, with `/` between its parts.
    pub path: String,
    pub text: String,
    pub blocks: Vec<Block>,
    /// Each link's line and target.
    pub links: Vec<(usize, String)>,
    pub anchors: Vec<String>,
    /// What stands in italics, as a term does where it is defined, and the anchor above it.
    pub terms: Vec<(String, String)>,
}

/// A fenced block.
pub struct Block {
    pub line: usize,
    pub fence: String,
    pub text: String,
}

/// Something untrue, and where it is said.
pub struct Fault {
    pub path: String,
    pub line: usize,
    pub problem: String,
}

impl Page {
    /// The README, if there is one, and every page under `docs/`.
    pub fn all(root: &Path) -> Result<Vec<Self>> {
        let docs = WalkDir::new(root.join("docs")).sort_by_file_name().into_iter().flatten();
        let mut pages = Vec::new();
        for file in docs.map(|entry| entry.into_path()).chain([root.join("README.md")]) {
            let path = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            if path.ends_with(".md") && !path.starts_with("docs/book/") && file.is_file() {
                pages.push(Self::parse(&path, &syllabus::read(&file)?));
            }
        }
        Ok(pages)
    }

    pub fn parse(path: &str, text: &str) -> Self {
        let mut page = Self { path: path.into(), text: text.into(), ..Self::default() };
        // The text since the latest heading or block began.
        let mut words = String::new();
        let mut fence = String::new();
        for (event, span) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
            let line = || text[..span.start].matches('\n').count() + 1;
            match event {
                Event::Text(piece) | Event::Code(piece) => words += &piece,
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&words),
                Event::Start(Tag::Emphasis) => {
                    let term = text[span.start + 1..span.end - 1].to_lowercase();
                    page.terms.extend(page.anchors.last().map(|anchor| (term, anchor.clone())));
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                    (words, fence) = (String::new(), name.to_string());
                }
                Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)) => words.clear(),
                Event::End(TagEnd::CodeBlock) => {
                    let (fence, text) = (std::mem::take(&mut fence), words.clone());
                    page.blocks.push(Block { line: line(), fence, text });
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push((line(), dest_url.to_string()));
                }
                _ => {}
            }
        }
        page
    }

    /// Names a heading as GitHub does, which numbers those that repeat.
    fn add_anchor(&mut self, heading: &str) {
        let mut plain = heading.to_lowercase().replace(' ', "-");
        plain.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let numbered = (1..).map(|repeat| format!("{plain}-{repeat}"));
        let mut names = [plain.clone()].into_iter().chain(numbered);
        self.anchors.extend(names.find(|name| !self.anchors.contains(name)));
    }

    pub fn fault(&self, line: usize, problem: impl Display) -> Fault {
        Fault { path: self.path.clone(), line, problem: format!("{problem:#}") }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path, self.line, self.problem)
    }
}
