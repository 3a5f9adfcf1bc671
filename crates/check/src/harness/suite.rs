//! What a program of checks knows of itself.

use std::path::{Path, PathBuf};

/// An allocator that can be given a limit, on any system.
pub type Allocator = cap::Cap<std::alloc::System>;

/// What [`main!`](crate::main) knows about the topic being checked.
#[doc(hidden)]
pub struct Suite {
    pub topic: &'static str,
    pub stages: &'static str,
    /// `exercises/<topic>` or `solutions/<topic>`, as a full path.
    pub package: &'static str,
    pub allocator: &'static Allocator,
}

impl Suite {
    pub(super) fn course(&self) -> PathBuf {
        Path::new(self.package).ancestors().nth(2).map(PathBuf::from).unwrap_or_default()
    }

    pub(super) fn is_reference(&self) -> bool {
        Path::new(self.package).parent().is_some_and(|folder| folder.ends_with("solutions"))
    }
}
