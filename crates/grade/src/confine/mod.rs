//! Keeps students' code, and the compiler that reads it, away from all that is not theirs.

#[cfg(target_os = "linux")]
mod folder;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod syscalls;

mod role;

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use check::harness::Limits;
use marks::Confinement;
pub(crate) use role::{Access, Role};
use syllabus::Course;

#[cfg(not(target_os = "linux"))]
use elsewhere as system;
#[cfg(target_os = "linux")]
use linux as system;

pub(crate) fn usual_unless(unconfined: bool) -> Result<Confinement> {
    if unconfined { Ok(Confinement::Unconfined) } else { landlock() }
}

/// The usual confinement, or why this machine lacks it.
pub fn landlock() -> Result<Confinement> {
    let cure = "Grade in a Linux container, as docs/instructors.md shows, or pass --unconfined \
                to run their code with all your own rights.";
    let refusal = |reason| anyhow!("students' code cannot be confined here: {reason}.\n{cure}");
    system::has_landlock().map(|()| Confinement::Landlock).map_err(refusal)
}

/// The confinement for a container without Landlock, or what to fix first.
pub fn other_user(course: &Course) -> Result<Confinement> {
    system::can_change_user(&course.root).map(|()| Confinement::OtherUser)
}

/// Arranges that `command` starts confined. Call it before setting any variable.
pub(crate) fn apply(
    confinement: Confinement,
    command: &mut Command,
    role: Role,
    limits: Limits,
) -> io::Result<()> {
    match confinement {
        Confinement::Unconfined => Ok(()),
        _ => system::confine(confinement, command, role, limits),
    }
}

/// Sets the permissions of one of the grader's scratch folders.
pub(crate) fn grant(confinement: Confinement, folder: &Path, access: Access) -> io::Result<()> {
    let is_confined = confinement != Confinement::Unconfined;
    system::grant(folder, if is_confined { access } else { Access::Nothing })
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::*;

    pub fn has_landlock() -> Result<()> {
        Err(anyhow!("it needs Linux, and this is {}", std::env::consts::OS))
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
