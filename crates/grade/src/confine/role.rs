//! What a confined process is for.

use std::path::Path;

use verdict::Toolchain;

/// What a process is there to do, which decides what it may reach.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Role<'a> {
    /// Compiles a student's files, which lie in `folder`.
    CompileStages { toolchain: &'a Toolchain, folder: &'a Path },
    /// Compiles and links the checks into `folder`. No macro of the student's is expanded.
    CompileChecks { toolchain: &'a Toolchain, reads: [&'a Path; 2], folder: &'a Path },
    /// Runs a check, and so the student's code.
    Check { snapshots: &'a Path },
}

/// How much of a folder a confined process may see, when it runs as another user.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Access {
    Nothing,
    /// It may reach what it can name inside.
    Passage,
    Everything,
}
