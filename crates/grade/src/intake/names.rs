//! Reads a file's name as people and platforms change it.

use syllabus::{Course, StageId};

/// The stages that a file may be.
pub struct Names(pub Course);

/// How well a file's name fits a module's. The best is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// `ann_towers_final.rs`
    Mentions,
    /// `towers.rs`, `Towers.RS`, `towers-1.rs`, `towers (2).rs.txt`, `towers copy.rs`
    Same,
}

/// The name of a Rust file, taken apart.
#[derive(Default)]
pub struct RustName {
    words: Vec<String>,
    /// The words run together, so that `VecStack` is `vec_stack`.
    letters: String,
}

impl Names {
    pub fn ids(&self) -> impl Iterator<Item = &StageId> {
        self.0.stages().map(|stage| &stage.id)
    }

    pub fn is_topic(&self, name: &str) -> bool {
        self.ids().any(|id| id.topic.eq_ignore_ascii_case(name))
    }

    pub fn is_stage(&self, name: &str) -> bool {
        self.ids().any(|id| id.name.eq_ignore_ascii_case(name))
    }

    /// The stage that a name fits best: `bag_kinds.rs` is not `bag`.
    pub fn stage(&self, name: &RustName) -> Option<(&StageId, Fit)> {
        let fitting = |fit| {
            let fitting = self.ids().filter(|id| name.fits(&id.name, fit));
            Some((fitting.max_by_key(|id| id.name.len())?, fit))
        };
        let exact = self.ids().find(|id| id.name == name.letters).map(|id| (id, Fit::Same));
        exact.or_else(|| fitting(Fit::Same)).or_else(|| fitting(Fit::Mentions))
    }
}

impl RustName {
    /// `None` unless it ends in `.rs`, or in the `.txt` that an editor put after that.
    pub fn parse(file: &str) -> Option<Self> {
        let file = file.to_lowercase();
        let is_rust = file.ends_with(".rs") || file.ends_with(".txt") && file.contains(".rs");
        if !is_rust {
            return None;
        }
        let stem = file.trim_end_matches(".txt").replace(".rs", " ");
        let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<String> = words.map(String::from).collect();
        Some(Self { letters: words.concat(), words })
    }

    /// Whether this is the file of `module`, at least as surely as `fit`.
    pub fn fits(&self, module: &str, fit: Fit) -> bool {
        if fit == Fit::Mentions {
            return format!("_{}_", self.words.join("_")).contains(&format!("_{module}_"));
        }
        let mut letters = self.letters.chars();
        let mut wanted = module.chars().filter(|c| c.is_alphanumeric());
        wanted.all(|c| letters.next() == Some(c.to_ascii_lowercase()))
            && is_mark_of_a_copy(letters.as_str())
    }
}

/// Nothing, a number, the word that Finder and Explorer add, or the UUID that Canvas does.
fn is_mark_of_a_copy(mark: &str) -> bool {
    let is_uuid = mark.len() == 32 && mark.chars().all(|c| c.is_ascii_hexdigit());
    is_uuid || mark.trim_start_matches("copy").chars().all(|c| c.is_ascii_digit())
}

/// The highest `-2` or ` (2)` in a path. A higher one was saved or sent later.
pub fn copy_number(path: &str) -> u32 {
    let number =
        |stem: &str| stem.trim_end_matches(')').rsplit_once(['-', '(', ' '])?.1.parse().ok();
    path.split('/').filter_map(|part| part.split('.').find_map(number)).max().unwrap_or(0)
}
