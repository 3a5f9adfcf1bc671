//! Walks one submission for the files that may be the student's Rust.

use anyhow::Result;
use marks::Note;

use super::archive::{Bytes, Kind};
use super::budget::{Budget, DEPTH, Trouble, past};
use super::names::{Names, RustName};
use super::tree::Node;

/// Folders that hold what a tool built or the course gave. Checks bear the stages' names.
const NOT_THE_WORK: [&str; 8] =
    ["target", "crates", "checks", "hidden", "mistakes", "tests", "benches", "node_modules"];

/// A file, and where it lies in the submission.
pub struct Found {
    pub path: String,
    pub name: RustName,
    pub bytes: Bytes,
}

/// All that a submission holds.
#[derive(Default)]
pub struct Contents {
    pub rust: Vec<Found>,
    /// The other files that Rust could include.
    pub data: Vec<Found>,
    /// Every other file, and each folder that was not entered.
    pub others: Vec<String>,
    pub unreadable: Vec<Note>,
}

struct Search<'a> {
    names: &'a Names,
    budget: &'a mut Budget,
    contents: Contents,
}

/// Searches all that a student handed in. A lone folder or archive is left out of the paths.
pub fn files(roots: &[Node], names: &Names, budget: &mut Budget) -> Result<Contents> {
    let mut search = Search { names, budget, contents: Contents::default() };
    for root in roots {
        let is_lone = roots.len() == 1 && root.opens();
        search.visit(root, if is_lone { "" } else { &root.name })?;
    }
    Ok(search.contents)
}

impl Search<'_> {
    fn visit(&mut self, node: &Node, path: &str) -> Result<()> {
        if node.opens() {
            return self.enter(node, path);
        }
        let name = RustName::parse(&node.name);
        let (is_rust, name) = (name.is_some(), name.unwrap_or_default());
        let found = |bytes: &Bytes| Found { path: path.into(), name, bytes: bytes.clone() };
        match &node.kind {
            Kind::File(bytes) if is_rust => self.contents.rust.push(found(bytes)),
            Kind::File(bytes) if bytes.can_be_read() => self.contents.data.push(found(bytes)),
            Kind::Link if is_rust || !node.name.contains('.') => {
                self.refuse(path, "it is a link, and links are not followed".into());
            }
            _ => self.contents.others.push(path.into()),
        }
        Ok(())
    }

    fn enter(&mut self, node: &Node, path: &str) -> Result<()> {
        let children = match path.matches('/').count() {
            DEPTH.. => Err(past(DEPTH, "nested folders")),
            _ => node.children(self.budget),
        };
        let children = match children {
            Ok(children) => children,
            Err(Trouble::Ours(error)) => return Err(error),
            Err(Trouble::Theirs(why)) => {
                self.refuse(if path.is_empty() { &node.name } else { path }, why);
                return Ok(());
            }
        };
        let is_checkout = children.iter().any(|child| child.name == "exercises");
        for child in &children {
            let path = format!("{path}{}{}", if path.is_empty() { "" } else { "/" }, child.name);
            let is_revealed = is_checkout && child.name == "answers";
            if child.is_litter() || is_revealed || self.is_not_the_work(&path, child) {
                self.contents.others.push(path + if child.is_folder() { "/" } else { "" });
            } else {
                self.visit(child, &path)?;
            }
        }
        Ok(())
    }

    /// A student may well call a folder `solutions`; only the course's own has this shape.
    fn is_not_the_work(&self, path: &str, node: &Node) -> bool {
        match path.rsplit('/').collect::<Vec<_>>()[..] {
            ["src", topic, "solutions", ..] if self.names.is_topic(topic) => true,
            _ => !matches!(node.kind, Kind::File(_)) && NOT_THE_WORK.contains(&&*node.name),
        }
    }

    fn refuse(&mut self, path: &str, why: String) {
        self.contents.unreadable.push(Note::Unreadable { path: path.into(), why });
    }
}

impl Found {
    /// The folder that it lies in, with its `/`.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)]
    }

    /// Whether its path ends in these whole parts.
    pub fn lies_at(&self, end: &str) -> bool {
        self.path.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with('/'))
    }
}
