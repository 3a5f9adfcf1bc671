//! Follows a search on its own map, so that it does not have to trust the solver.

use std::fmt;

use trace::{Change, Look, Step, StepKind, Tile};

use crate::{Cell, Event, Grid, Maze};

/// How a solver moves, which decides what is legal and how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// One trail that grows and shrinks, kept by the calls.
    Recursive,
    /// The same trail, kept on the solver's own stack.
    OwnStack,
    /// No trail: the search spreads, and each visit may be far from the last.
    Spreading,
}

/// A step of a search or of a path that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    NotFromStart(Cell),
    Outside(Cell),
    Wall(Cell),
    Jump {
        from: Cell,
        to: Cell,
    },
    Revisit(Cell),
    /// A dead end at a cell that is not the end of the trail.
    NotThere(Cell),
    ShortOfExit(Cell),
    EmptyPath,
}

/// The state of one search, as its reports tell it.
pub struct Referee<'a> {
    maze: &'a Maze,
    style: Style,
    visited: Grid<bool>,
    visits: usize,
    trail: Vec<Cell>,
}

impl<'a> Referee<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        trace::scene(|| maze.scene());
        Self { maze, style, visited: maze.grid(false), visits: 0, trail: Vec::new() }
    }

    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// How many cells have been visited.
    pub fn visits(&self) -> usize {
        self.visits
    }

    pub fn has_visited(&self, cell: Cell) -> bool {
        self.visited.get(cell) == Some(&true)
    }

    /// The visited cells that are not dead ends, beginning with the start.
    pub fn trail(&self) -> &[Cell] {
        &self.trail
    }

    /// Takes a step and shows it in the trace, or says what is wrong with it.
    pub fn see(&mut self, event: Event) -> Result<(), Foul> {
        if let Some(foul) = self.foul(event) {
            self.reject(event);
            return Err(foul);
        }
        trace::step(|| self.new_frontier(event.cell()).fold(self.step(event), Step::with));
        match event {
            Event::Visited(cell) => {
                self.visited[cell] = true;
                self.visits += 1;
                if self.style != Style::Spreading {
                    self.trail.push(cell);
                }
            }
            Event::DeadEnd(_) => _ = self.trail.pop(),
        }
        Ok(())
    }

    /// The rule that this step would break.
    pub fn foul(&self, event: Event) -> Option<Foul> {
        let here = self.trail.last().copied();
        match event {
            Event::Visited(cell) if self.visits == 0 && cell != self.maze.start() => {
                Some(Foul::NotFromStart(cell))
            }
            Event::Visited(cell) => foul_in_step(self.maze, &self.visited, here, cell),
            Event::DeadEnd(cell) => (here != Some(cell)).then_some(Foul::NotThere(cell)),
        }
    }

    /// Shows a step in the trace as wrong.
    pub fn reject(&self, event: Event) {
        trace::step(|| self.step(event).wrong());
    }

    /// Shows the solver's answer in the trace. If it is not a path, says how many of its cells are
    /// right, and what is wrong after them.
    pub fn finish(&self, path: &[Cell]) -> Result<(), (usize, Foul)> {
        let verdict = follow(self.maze, path);
        let drawn = |kind, text: String, cells: &[Cell]| {
            let changes = cells.iter().filter_map(|&cell| self.maze.paint(cell, Look::Chosen));
            Step { kind, text, changes: changes.collect() }
        };
        trace::step(|| match verdict {
            Ok(()) => drawn(StepKind::Made, format!("a path of length {}", path.len() - 1), path),
            Err((sound, foul)) => drawn(
                StepKind::Wrong,
                format!("the path {foul}"),
                path[sound..].get(..1).unwrap_or(&[]),
            ),
        });
        verdict
    }

    /// Shows the cells that a spreading search comes beside for the first time at `cell`.
    fn new_frontier(&self, cell: Cell) -> impl Iterator<Item = Change> {
        let goes_on = self.style == Style::Spreading && !self.maze.is_exit(cell);
        let was_seen = |next| self.has_visited(next) || around(next).any(|c| self.has_visited(c));
        around(cell).filter_map(move |next| {
            let index = self.visited.position(next)?;
            let joins = goes_on && !self.maze.is_wall(next) && !was_seen(next);
            joins.then_some(Change::Paint { index, tile: Tile::WAITING })
        })
    }

    fn step(&self, event: Event) -> Step {
        let (mut step, look, frame) = match event {
            Event::Visited(cell) => {
                let look =
                    if self.style == Style::Spreading { Look::Visited } else { Look::Chosen };
                let step = Step::new(StepKind::Made, format!("visit {cell}"));
                (step, look, Change::Push(cell.to_string()))
            }
            Event::DeadEnd(cell) => (
                Step::new(StepKind::Undone, format!("back out of {cell}")),
                Look::Visited,
                Change::Pop,
            ),
        };
        step.changes.extend(self.maze.paint(event.cell(), look));
        if self.style == Style::OwnStack { step.with(frame) } else { step }
    }
}

/// Walks a path. If it is not legal, says how many of its cells are right, and what is wrong after
/// them.
pub fn follow(maze: &Maze, path: &[Cell]) -> Result<(), (usize, Foul)> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err((0, Foul::EmptyPath));
    };
    if first != maze.start() {
        return Err((0, Foul::NotFromStart(first)));
    }
    let (mut trodden, mut here) = (maze.grid(false), None);
    for (sound, &cell) in path.iter().enumerate() {
        if let Some(foul) = foul_in_step(maze, &trodden, here, cell) {
            return Err((sound, foul));
        }
        (trodden[cell], here) = (true, Some(cell));
    }
    if maze.is_exit(last) { Ok(()) } else { Err((path.len() - 1, Foul::ShortOfExit(last))) }
}

/// The four cells that share a side with this one, of which some may be outside any maze.
fn around(Cell { row, column }: Cell) -> impl Iterator<Item = Cell> {
    let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let pairs = [(row, column + 1), (row + 1, column), (row, before), (above, column)];
    pairs.into_iter().map(|(row, column)| Cell::new(row, column))
}

fn foul_in_step(maze: &Maze, trodden: &Grid<bool>, from: Option<Cell>, to: Cell) -> Option<Foul> {
    match (trodden.get(to), from) {
        (None, _) => Some(Foul::Outside(to)),
        (Some(true), _) => Some(Foul::Revisit(to)),
        _ if maze.is_wall(to) => Some(Foul::Wall(to)),
        (_, Some(from)) if !from.is_beside(to) => Some(Foul::Jump { from, to }),
        _ => None,
    }
}

/// What follows "the path" or "the search" in a sentence.
impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotFromStart(cell) => write!(f, "begins at {cell}, which is not the start"),
            Self::Outside(cell) => write!(f, "leaves the maze, for {cell}"),
            Self::Wall(cell) => write!(f, "goes into the wall at {cell}"),
            Self::Jump { from, to } => write!(f, "jumps from {from} to {to}"),
            Self::Revisit(cell) => write!(f, "comes to {cell} a second time"),
            Self::NotThere(cell) => write!(f, "backs out of {cell}, where it is not standing"),
            Self::ShortOfExit(cell) => write!(f, "ends at {cell}, which is not an exit"),
            Self::EmptyPath => write!(f, "has no cells"),
        }
    }
}
