//! The checks that a program holds, and their names.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One function marked `#[check]`.
#[doc(hidden)]
pub struct Registered {
    pub path: &'static str,
    pub line: u32,
    pub run: fn(),
}

inventory::collect!(Registered);

/// A check's name: `[hidden::]<stage>::<function>[::<case>]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CheckId(pub(super) String);

impl CheckId {
    pub fn new(stage: &str, function: &str) -> Self {
        Self(format!("{stage}::{function}"))
    }

    /// Whether students are shown this check's name only.
    pub fn is_hidden(&self) -> bool {
        self.0.starts_with("hidden::")
    }

    /// The name of its stage, without the topic.
    pub fn stage(&self) -> &str {
        self.0.trim_start_matches("hidden::").split("::").next().unwrap_or_default()
    }

    /// The function that it is a case of. Marks go to functions, never to single
    /// cases, which a constant answer could pass.
    pub fn function(&self) -> Self {
        let parts = 2 + usize::from(self.is_hidden());
        Self(self.0.split("::").take(parts).collect::<Vec<_>>().join("::"))
    }

    /// Its function's name, as words.
    pub fn title(&self) -> String {
        self.function().0.rsplit("::").next().unwrap_or_default().replace('_', " ")
    }

    /// The cases of each function, in the order given.
    pub fn by_function(cases: &[Self]) -> Vec<&[Self]> {
        cases.chunk_by(|one, next| one.function() == next.function()).collect()
    }
}

impl Registered {
    /// Every check: the visible ones first, each file in the order written.
    pub(super) fn all() -> Vec<CheckId> {
        let mut all: Vec<_> = inventory::iter::<Self>().map(|check| (check.id(), check)).collect();
        all.sort_by_cached_key(|(id, check)| {
            (id.is_hidden(), id.stage().to_owned(), check.line, id.clone())
        });
        // A table's cases stay together, wherever a macro says that they stand.
        let functions: Vec<CheckId> = all.iter().map(|(id, _)| id.function()).collect();
        all.sort_by_cached_key(|(id, _)| functions.iter().position(|it| *it == id.function()));
        all.into_iter().map(|(id, _)| id).collect()
    }

    pub(super) fn find(id: &CheckId) -> Option<fn()> {
        inventory::iter::<Self>().find(|check| check.id() == *id).map(|check| check.run)
    }

    /// The visible checks are the crate `checks` or `given`, or the module `hidden::visible`.
    fn id(&self) -> CheckId {
        let visible = ["checks::", "hidden::visible::", "given::"];
        let name = visible.iter().find_map(|prefix| self.path.strip_prefix(prefix));
        CheckId(name.unwrap_or(self.path).into())
    }
}

impl fmt::Display for CheckId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
