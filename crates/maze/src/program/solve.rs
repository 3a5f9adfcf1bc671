//! Reads a maze, runs a solver while the referee watches, and prints its path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use program::{Console, Context, Format, Result, anyhow, ensure};

use super::Stages;
use crate::read::{Exit, Options, Reading, read};
use crate::referee::{Referee, Style};
use crate::{Cell, LONGEST_SIDE, Maze};

/// More than the largest maze takes, at four bytes a cell.
const MOST_BYTES: u64 = 20 << 20;

/// Find a path from the start to an exit
#[derive(clap::Args)]
pub struct Solve {
    /// A drawing or a Moving AI map, or - for standard input [default: the lecture's maze]
    file: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Start here, whatever the file marks: a row and a column, counted from 0
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    start: Option<Cell>,
    /// End here, or at any opening in the border, whatever the file marks
    #[arg(long, value_name = "R,C|border", allow_hyphen_values = true)]
    exit: Option<Exit>,
    /// More characters that are walls; any unknown character is then floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Method {
    /// Backtracking, as in the lecture
    #[default]
    Recursive,
    /// The same path, at any depth
    ExplicitStack,
    /// A shortest path, breadth first
    Bfs,
    /// A shortest path, by A*
    Astar,
}

impl Solve {
    pub fn run(self, stages: &Stages, console: &mut Console) -> Result<()> {
        let options = Options { start: self.start, exit: self.exit, walls: self.wall };
        let reading = match &self.file {
            Some(file) => open(file, &options)?,
            None => read(&Maze::lecture().to_string(), &options)?,
        };
        let (solve, style) = match self.method {
            Method::Recursive => (stages.backtrack, Style::Recursive),
            Method::ExplicitStack => (stages.dfs_stack, Style::OwnStack),
            Method::Bfs => (stages.shortest, Style::Spreading),
            Method::Astar => (stages.astar, Style::Spreading),
        };
        // A correct trail never has more cells than the maze.
        if (reading.maze.rows() * reading.maze.columns()) as usize <= program::DEEPEST {
            console.if_too_deep = "that is more than the maze has cells, so mark each as visited";
        } else if style == Style::Recursive {
            console.if_too_deep = "each cell of the trail takes a call, and this one is too long; \
                                   --method explicit-stack finds the same path with no recursion";
        }

        let mut referee = Referee::new(&reading.maze, style);
        let path = solve(&reading.maze, &mut |event| {
            if let Err(foul) = referee.see(event) {
                console.stop(format!("the search {foul}"));
            }
        });
        if let Some(path) = &path {
            referee.finish(path).map_err(|(_, foul)| anyhow!("the solver's path {foul}"))?;
        }

        match (self.format, &path) {
            (Format::Text, Some(path)) => writeln!(console, "Path to exit: {path:?}"),
            (Format::Text, None) => writeln!(console, "No path to exit"),
            (Format::Json, _) => write_json(console, path.as_deref(), referee.visits()),
        }
        console.flush();
        for note in reading.notes(&path.unwrap_or_default()) {
            eprintln!("note: {note}");
        }
        Ok(())
    }
}

fn open(file: &Path, options: &Options) -> Result<Reading> {
    let is_piped = file == Path::new("-");
    let name = if is_piped { "standard input".into() } else { file.display().to_string() };
    let unreadable = || format!("cannot read {name}; name a maze file, or - for standard input");
    let source: Box<dyn Read> = if is_piped {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).with_context(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(
        (bytes.len() as u64) < MOST_BYTES,
        "{name} is too large: the limit is {LONGEST_SIDE} cells a side"
    );
    read(&encoding_rs::UTF_8.decode(&bytes).0, options).context(name)
}

/// Written cell by cell, since a path can have millions.
fn write_json(console: &mut Console, path: Option<&[Cell]>, visited: usize) {
    let moves = serde_json::json!(path.map(|path| path.len() - 1));
    write!(console, r#"{{"moves":{moves},"path":["#);
    for (index, Cell { row, column }) in path.unwrap_or_default().iter().enumerate() {
        let comma = if index > 0 { "," } else { "" };
        write!(console, "{comma}[{row},{column}]");
    }
    writeln!(console, r#"],"visited":{visited}}}"#);
}
