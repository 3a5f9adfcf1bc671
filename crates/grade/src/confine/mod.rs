//! Keeps students' code, and the compiler that reads it, away from all that is not theirs.

#[cfg(target_os = "linux")]
mod folder;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod syscalls;

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use check::harness::Limits;
use serde::{Deserialize, Serialize};
use syllabus::{Course, Toolchain};

#[cfg(not(target_os = "linux"))]
use elsewhere as system;
#[cfg(target_os = "linux")]
use linux as system;

/// What stands between a student's code and the machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Confinement {
    /// Landlock hides the files, seccomp the network and processes, and rlimits cap the rest.
    Landlock,
    /// As above, but files are hidden by their permissions: root runs the grader, and the
    /// student's code is compiled and run as `nobody`, one student at a time.
    OtherUser,
    Unconfined,
}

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

impl Confinement {
    pub(crate) fn usual_unless(unconfined: bool) -> Result<Self> {
        if unconfined { Ok(Self::Unconfined) } else { Self::landlock() }
    }

    /// The usual confinement, or why this machine lacks it.
    pub fn landlock() -> Result<Self> {
        system::has_landlock().map(|()| Self::Landlock).map_err(|reason| {
            anyhow!(
                "students' code cannot be confined here: {reason}.\n\
                 Grade in a Linux container, as docs/instructors.md shows, or pass --unconfined \
                 to run their code with all your own rights."
            )
        })
    }

    /// The confinement for a container without Landlock, or what to mend first.
    pub fn other_user(course: &Course) -> Result<Self> {
        system::can_change_user(&course.root).map(|()| Self::OtherUser)
    }

    /// Arranges that `command` starts confined. Call it before setting any variable.
    pub(crate) fn apply(self, command: &mut Command, role: Role, limits: Limits) -> io::Result<()> {
        match self {
            Self::Unconfined => Ok(()),
            _ => system::confine(self, command, role, limits),
        }
    }

    /// Sets the permissions of one of the grader's scratch folders.
    pub(crate) fn grant(self, folder: &Path, access: Access) -> io::Result<()> {
        system::grant(folder, if self == Self::Unconfined { Access::Nothing } else { access })
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::*;

    pub fn has_landlock() -> Result<()> {
        Err(anyhow!("it takes Linux, and this is {}", std::env::consts::OS))
    }

    pub fn can_change_user(_: &Path) -> Result<()> {
        has_landlock()
    }

    pub fn confine(_: Confinement, _: &mut Command, _: Role, _: Limits) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn grant(_: &Path, _: Access) -> io::Result<()> {
        Ok(())
    }
}
