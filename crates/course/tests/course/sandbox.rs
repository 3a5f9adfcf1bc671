//! A small course to play in, outside the checkout: today's tools and two topics of its own.
//!
//! It is as awkward as a student's can be: Windows line ends, no git, and a folder with
//! spaces and accents. All sandboxes share one build folder.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::SystemTime;

use syllabus::Course;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const COURSE: &str = env!("CARGO_BIN_EXE_course");

const TOOLS: [&str; 10] = [
    "author", "check", "course", "explain", "marks", "program", "syllabus", "trace", "verdict",
    "viewer",
];

/// Each holds a topic's files, under lines `=== <path>`. The first is all that `new-topic counting`
/// wrote in release 9e44fa6. It stands for instructors' own topics, so it never changes.
const TOPICS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released-topic.txt"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ladder-topic.txt"),
];

/// How the lines begin in which Cargo says what it is doing. They differ from run to run.
const PROGRESS: [&str; 6] =
    ["Blocking", "Compiling", "Executable", "Finished", "Locking", "Running"];

/// Files by their path in a course.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The zip of a handout with every stage.
pub static HANDOUT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let course = Sandbox::full_course();
    course.passes("course handout --out ../handout.zip");
    fs::read(course.outside("handout.zip")).unwrap()
});

pub struct Sandbox {
    pub root: PathBuf,
    scratch: TempDir,
    transcript: RefCell<String>,
}

pub fn checkout() -> Course {
    Course::find(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap()
}

/// Every file in a folder but those that can be built again.
pub fn files(folder: &Path) -> Files {
    let is_source = |name: &std::ffi::OsStr| name != "target" && name != "node_modules";
    let entries = WalkDir::new(folder).into_iter().filter_entry(|it| is_source(it.file_name()));
    let files = entries.map(Result::unwrap).filter(|entry| !entry.file_type().is_dir());
    let path =
        |file: &Path| file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (path(file.path()), fs::read(file.path()).unwrap())).collect()
}

/// A line of output, without the time that libtest adds to its summary.
fn without_time(line: &str) -> String {
    format!("{}\n", line.split_once("; finished in").map_or(line, |(summary, _)| summary))
}

fn topic_files() -> BTreeMap<String, String> {
    let all = TOPICS.map(|file| syllabus::read(file.as_ref()).unwrap()).concat();
    let files = all.split("=== ").filter_map(|file| file.split_once('\n'));
    files.map(|(path, text)| (path.into(), text.into())).collect()
}

/// The student's file for a stage, given by its name.
pub fn file_of(stage: &str) -> String {
    let topic = if stage == "counting_digits" { "counting" } else { "ladder" };
    format!("exercises/{topic}/src/{stage}.rs")
}

/// A stage solved, as a student would have it.
pub fn reference(stage: &str) -> String {
    let solution = &topic_files()[&file_of(stage).replace("exercises", "solutions")];
    solution.split_inclusive('\n').filter(|line| !line.contains(" SOLUTION")).collect()
}

impl Sandbox {
    /// The course as its author has it.
    pub fn full_course() -> Self {
        let (sandbox, from) = (Self::empty(), checkout().root);
        for path in [".cargo/config.toml", "Cargo.lock", "Cargo.toml"] {
            sandbox.write(path, fs::read(from.join(path)).unwrap());
        }
        for folder in TOOLS.map(|tool| format!("crates/{tool}")) {
            for (path, bytes) in files(&from.join(&folder)) {
                sandbox.write(&format!("{folder}/{path}"), bytes);
            }
        }
        sandbox.edit(".cargo/config.toml", "[alias]", "[alias]\nladder = 'run -p ladder'");
        sandbox.add_topics();
        sandbox.passes("course stubs");
        // The released topic stays as it was made, without anything that `stubs` adds today.
        for folder in ["crates", "exercises", "solutions"] {
            fs::remove_dir_all(sandbox.root.join(folder).join("counting")).unwrap();
        }
        sandbox.add_topics();
        sandbox.weathered()
    }

    fn add_topics(&self) {
        topic_files().iter().for_each(|(path, text)| self.write(path, text));
    }

    /// A handout of every stage, with these solved.
    pub fn solved(stages: &[&str]) -> Self {
        let sandbox = Self::unpacked(&HANDOUT);
        stages.iter().for_each(|stage| sandbox.write(&file_of(stage), reference(stage)));
        sandbox
    }

    pub fn unpacked(zip: &[u8]) -> Self {
        let sandbox = Self::empty();
        zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(&sandbox.scratch).unwrap();
        fs::rename(sandbox.outside("recursion-lab"), &sandbox.root).unwrap();
        sandbox.weathered()
    }

    pub fn empty() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self {
            root: scratch.path().join("Récursion Lab"), scratch, transcript: RefCell::default()
        }
    }

    /// Gives every file Windows line ends, and each crate its original's date, so that Cargo
    /// does not build it again for each sandbox.
    fn weathered(self) -> Self {
        let date = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
        let topics = TOPICS.iter().filter_map(|file| date(file.as_ref())).max().unwrap();
        let originals = checkout().root;
        for path in files(&self.root).keys() {
            if let Ok(text) = syllabus::read(&self.root.join(path)) {
                self.write(path, text.replace('\n', "\r\n"));
            }
            if path.starts_with("crates/") {
                self.date(path, date(&originals.join(path)).unwrap_or(topics));
            }
        }
        self.transcript.take();
        self
    }

    /// A command line, in which `course` is the tool under test.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace().map(|word| match word {
            "course" => COURSE,
            "cargo" => env!("CARGO"),
            word => word,
        });
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandbox"));
        command.env("CARGO_TERM_COLOR", "never").env("NO_COLOR", "1");
        command
    }

    /// Runs a command, and gives what it printed. The transcript shows it as `line`.
    #[track_caller]
    pub fn run(&self, line: &str, command: &mut Command, should_pass: bool) -> String {
        // Cargo has one place for a topic's checks, and goes by dates to tell if they are ours.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = line.starts_with("cargo test").then(|| TURN.lock());
        if turn.is_some() {
            for path in files(&self.root).keys().filter(|path| path.starts_with("exercises/")) {
                self.date(path, SystemTime::now());
            }
        }
        let output = command.output().unwrap();
        drop(turn);

        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
            .replace(&*self.root.to_string_lossy(), "[lab]")
            .replace(&*self.scratch.path().to_string_lossy(), "[outside]");
        let text: String = text.lines().map(without_time).collect();
        let is_progress = |line: &str| {
            line.starts_with(' ') && PROGRESS.iter().any(|word| line.trim().starts_with(word))
        };
        let text: String = text.split_inclusive('\n').filter(|line| !is_progress(line)).collect();
        assert!(output.status.success() == should_pass, "{line}: {}\n{text}", output.status);
        let code = output.status.code().map_or("killed".into(), |code| format!("exit {code}"));
        *self.transcript.borrow_mut() += &format!("$ {line}\n{text}[{code}]\n\n");
        text
    }

    #[track_caller]
    pub fn passes(&self, line: &str) -> String {
        self.run(line, &mut self.command(line), true)
    }

    #[track_caller]
    pub fn fails(&self, line: &str) -> String {
        self.run(line, &mut self.command(line), false)
    }

    /// The commands run since the last call, with all that they printed.
    pub fn transcript(&self) -> String {
        self.transcript.take()
    }

    /// A path beside the course's folder, which commands know as `../<name>`.
    pub fn outside(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn read(&self, path: &str) -> String {
        syllabus::read(&self.root.join(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
        fs::write(self.root.join(path), bytes).unwrap();
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} does not hold {old:?}");
        self.write(path, text.replacen(old, new, 1));
    }

    /// Saves a stage as its reference, with one text replaced.
    #[track_caller]
    pub fn save_with(&self, stage: &str, old: &str, new: &str) {
        self.write(&file_of(stage), reference(stage));
        self.edit(&file_of(stage), old, new);
    }

    fn date(&self, path: &str, date: SystemTime) {
        File::options().write(true).open(self.root.join(path)).unwrap().set_modified(date).unwrap();
    }
}
