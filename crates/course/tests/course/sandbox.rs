//! A course to play in, outside the checkout.
//!
//! It is as awkward as a student's can be: Windows line ends, no git, and a folder with
//! spaces and accents. All sandboxes share one build folder, so they take turns.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use syllabus::Course;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const COURSE: &str = env!("CARGO_BIN_EXE_course");

pub struct Sandbox {
    pub root: PathBuf,
    pub scratch: TempDir,
    _turn: File,
}

/// A command that has ended, with all that it printed.
pub struct Ran {
    pub code: Option<i32>,
    pub text: String,
}

pub fn checkout() -> Course {
    Course::find(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap()
}

pub fn reference(stage: &str) -> String {
    let course = checkout();
    course.reference(&course.stage(stage).unwrap().id).unwrap()
}

/// The reference, with one text replaced.
pub fn edited(stage: &str, old: &str, new: &str) -> String {
    let source = reference(stage);
    assert!(source.contains(old), "{stage} no longer holds {old:?}");
    source.replacen(old, new, 1)
}

pub fn write_handout(out: &Path, choice: &[&str]) -> Ran {
    let mut command = Command::new(COURSE);
    run(command.current_dir(checkout().root).args(["handout", "--out"]).arg(out).args(choice))
}

pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| entry.into_path())
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
    Ran { code: output.status.code(), text }
}

impl Sandbox {
    /// A handout, unpacked from its zip.
    pub fn handout(choice: &[&str]) -> Self {
        Self::new(|scratch, root| {
            let zip = scratch.join("handout.zip");
            write_handout(&zip, choice).passes();
            zip::ZipArchive::new(File::open(zip).unwrap()).unwrap().extract(scratch).unwrap();
            fs::rename(scratch.join("recursion-lab"), root).unwrap();
        })
    }

    /// A hanoi handout with these stages solved.
    pub fn solved(stages: &[&str]) -> Self {
        let sandbox = Self::handout(&["--topic", "hanoi"]);
        stages.iter().for_each(|stage| sandbox.save(stage, &reference(stage)));
        sandbox
    }

    /// The full course, as an author has it.
    pub fn clone_of_checkout() -> Self {
        Self::new(|_, root| {
            let from = checkout().root;
            let parts =
                [".cargo", "Cargo.lock", "Cargo.toml", "crates", "docs", "exercises", "solutions"];
            for file in parts.iter().flat_map(|part| files(&from.join(part))) {
                let path = file.strip_prefix(&from).unwrap();
                if !path.iter().any(|part| part == "node_modules" || part == "book") {
                    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
                    fs::copy(&file, root.join(path)).unwrap();
                }
            }
        })
    }

    fn new(fill: impl FnOnce(&Path, &Path)) -> Self {
        let turn =
            File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandbox.lock")).unwrap();
        turn.lock().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().join("Récursion Lab");
        fill(scratch.path(), &root);

        let originals = checkout().root;
        for file in files(&root) {
            let Ok(text) = syllabus::read(&file) else { continue };
            fs::write(&file, text.replace('\n', "\r\n")).unwrap();
            // With its original's date, a crate is not built again for each sandbox.
            let path = file.strip_prefix(&root).unwrap();
            if path.starts_with("crates") {
                let date = fs::metadata(originals.join(path)).unwrap().modified().unwrap();
                File::options().write(true).open(&file).unwrap().set_modified(date).unwrap();
            }
        }
        Self { root, scratch, _turn: turn }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandbox"));
        command.env("CARGO_TERM_COLOR", "never").env("NO_COLOR", "1");
        command
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        run(&mut self.command(env!("CARGO"), arguments))
    }

    pub fn course(&self, arguments: &str) -> Ran {
        run(&mut self.command(COURSE, arguments))
    }

    pub fn save(&self, stage: &str, source: &str) {
        self.write(&checkout().stage(stage).unwrap().id.file(), source);
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
        fs::write(self.root.join(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        syllabus::read(&self.root.join(path)).unwrap()
    }
}

impl Ran {
    #[track_caller]
    pub fn passes(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(self.code.is_some_and(|code| code != 0), "{}", self.text);
        self
    }

    /// Runs of spaces and line breaks count as one space.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let text = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains(words), "no {words:?} in\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(!self.text.contains(words), "{words:?} in\n{}", self.text);
        self
    }
}
