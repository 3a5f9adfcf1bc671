//! The figures of the notes, each one moment of a real run of a reference program.
//!
//! On GitHub a figure is an SVG file in `docs/figures/`. The [book](crate::book)
//! puts the run's whole page in its place.

mod draw;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use viewer::{Kind, Run, Story};

use draw::Panel::{self, Calls, Frames, Puzzle, Tree};

pub const FIGURES: &[Figure] = &[
    Figure {
        name: "hanoi-3",
        command: "hanoi solve 3",
        moment: Cue { kind: Kind::Step, words: "disk 1", skip: 2 },
        rows: &[&[Puzzle, Calls], &[Tree]],
    },
    Figure {
        name: "hanoi-frames",
        command: "hanoi solve 4 --method explicit-stack",
        moment: Cue { kind: Kind::Step, words: "disk 1", skip: 0 },
        rows: &[&[Puzzle], &[Calls, Frames]],
    },
    Figure {
        name: "stack-tour",
        command: "stack demo",
        moment: Cue { kind: Kind::Step, words: "Enter(D)", skip: 0 },
        rows: &[&[Tree, Calls]],
    },
    Figure {
        name: "warmup-fib",
        command: "warmup demo memo",
        moment: Cue { kind: Kind::Call, words: "fib(n=2)", skip: 2 },
        rows: &[&[Tree, Calls]],
    },
    Figure {
        name: "maze-backtrack",
        command: "maze solve --exit 4,2",
        moment: Cue { kind: Kind::Step, words: "visit (2, 1)", skip: 0 },
        rows: &[&[Puzzle, Calls]],
    },
    Figure {
        name: "tictactoe-minimax",
        command: "tictactoe analyse XOX/.O./X..",
        moment: Cue { kind: Kind::Return, words: "XOX/.O./X..", skip: 0 },
        rows: &[&[Tree]],
    },
    Figure {
        name: "tictactoe-alpha-beta",
        command: "tictactoe analyse XOX/.O./X.. --method alpha-beta",
        moment: Cue { kind: Kind::Return, words: "XOX/.O./X..", skip: 0 },
        rows: &[&[Tree]],
    },
    Figure {
        name: "sudoku-undo",
        command: "sudoku solve three.txt --method fill",
        moment: Cue { kind: Kind::Undo, words: "erase", skip: 0 },
        rows: &[&[Puzzle, Tree]],
    },
];

/// How to draw `docs/figures/<name>.svg`.
pub struct Figure {
    pub name: &'static str,
    /// A topic and its program's arguments. A `.txt` file is one in `inputs/`.
    command: &'static str,
    moment: Cue,
    rows: &'static [&'static [Panel]],
}

/// A beat of this kind with these words in it, after skipping so many like it.
struct Cue {
    kind: Kind,
    words: &'static str,
    skip: usize,
}

impl Figure {
    pub fn path(&self) -> PathBuf {
        repository().join(format!("docs/figures/{}.svg", self.name))
    }

    /// Runs the reference program, and draws the chosen moment.
    pub fn svg(&self) -> Result<String> {
        let story = self.story()?;
        Ok(draw::svg(story.at(story.opening), self.rows))
    }

    /// The reference program's run, opening at the chosen moment.
    pub fn story(&self) -> Result<Story> {
        let (story, Cue { kind, words, skip }) = (Story::new(&self.run()?), &self.moment);
        let beats = (1..).zip(&story.beats);
        let mut cued = beats.filter(|(_, beat)| beat.kind == *kind && beat.text.contains(words));
        let (opening, _) = cued.nth(*skip).with_context(|| {
            format!("`{}` never reaches its cue: change FIGURES in {}", self.command, file!())
        })?;
        Ok(Story { title: self.command.into(), opening, ..story })
    }

    fn run(&self) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        let saved = folder.path().join("run.json");
        let (topic, arguments) = self.command.split_once(' ').unwrap_or((self.command, ""));
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        // Unlike `--package`, `--bin` builds what the topics share only once.
        cargo.args(["run", "--quiet", "--bin", &format!("{topic}-solution"), "--"]);
        cargo.args(arguments.split_whitespace().map(located)).arg("--save-run").arg(&saved);
        let output = cargo.current_dir(repository()).output().context("cannot start cargo")?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed:\n{errors}", self.command);
        // A figure shows an explicit stack beside the calls only if its command asks for one.
        let run: Run = serde_json::from_slice(&fs::read(saved)?)?;
        Ok(Run { companion: run.companion.filter(|_| self.command.contains("explicit")), ..run })
    }
}

fn located(argument: &str) -> String {
    let folder = if argument.ends_with(".txt") { "crates/upkeep/inputs/" } else { "" };
    format!("{folder}{argument}")
}

fn repository() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).expect("this crate is two folders down")
}
