//! The private copy of the course that marking works from.
//!
//! A copy holds no solution's library, can be opened to another user folder by folder,
//! and stays as it is if the course is edited during a run.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use marks::Confinement;
use syllabus::{Course, Stage};
use tempfile::TempDir;
use verdict::Toolchain;

use crate::assignment::{judging_files, topics_for};
use crate::confine::{Access, grant};

/// A temporary folder with the course and its libraries in it.
pub(crate) struct Scratch {
    pub course: Course,
    pub toolchain: Toolchain,
    confinement: Confinement,
    folder: TempDir,
}

impl Scratch {
    pub fn new(original: &Course, stages: &[&Stage], confinement: Confinement) -> Result<Self> {
        let folder = Self::private_folder()?;
        let topics = topics_for(original, stages).into_iter().cloned().collect();
        let original = &Course { topics, ..original.clone() };
        let course = Course { root: folder.path().join("course"), ..original.clone() };
        for file in judging_files(original, stages)? {
            let copy = course.root.join(&file);
            fs::create_dir_all(copy.parent().unwrap_or(&course.root))?;
            fs::copy(original.root.join(&file), &copy).with_context(|| no_room(&copy))?;
        }
        let libraries = folder.path().join("libraries");
        let toolchain = Toolchain::build_for_grading(original)?.copy_to(&libraries)?;

        grant(confinement, &libraries, Access::Everything)?;
        grant(confinement, &course.root, Access::Everything)?;
        grant(confinement, &course.root.join("solutions"), Access::Nothing)?;
        grant(confinement, folder.path(), Access::Passage)?;
        Ok(Self { course, toolchain, confinement, folder })
    }

    /// A new temporary folder that no other user can enter.
    pub fn private_folder() -> Result<TempDir> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder =
            TempDir::with_prefix_in("grade-", &parent).with_context(|| no_room(&parent))?;
        grant(Confinement::Unconfined, folder.path(), Access::Nothing)?;
        Ok(folder)
    }

    /// A folder for one job to compile in.
    pub fn desk(&self, job: usize) -> Result<PathBuf> {
        let desk = self.folder.path().join(format!("job-{job}"));
        fs::create_dir_all(&desk)?;
        grant(self.confinement, &desk, Access::Passage)?;
        Ok(desk)
    }
}

fn no_room(path: &Path) -> String {
    format!("cannot write in {}; point TMPDIR at a folder with room", path.display())
}
