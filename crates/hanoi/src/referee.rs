//! Follows a game on its own board, so that it does not have to trust the solver.

use std::fmt;

use trace::{Change, Scene, Step, StepKind};

use crate::{Disk, Move, Peg};

/// The moves of a taller tower cannot be counted in a `u64`.
pub const MOST_DISKS: u32 = 64;

/// How pegs and disks are named.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// L, M and R, and the smallest disk is 1.
    Lecture,
    /// A, B and C, and the largest disk is 1.
    Article,
    /// This many pegs from A on, and the smallest disk is 1.
    Pegs(usize),
}

/// The position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    notation: Notation,
    /// The notation of the trace.
    traced: Notation,
    /// The peg that each disk is on, from the smallest disk. An index here is a disk's size.
    places: Vec<Peg>,
}

impl Board {
    /// A new game, with every disk on `start`.
    pub fn new(notation: Notation, disks: u32, start: Peg) -> Self {
        let board = Self { notation, traced: notation, places: vec![start; disks as usize] };
        trace::scene(|| board.scene(start));
        board
    }

    /// Makes the trace of a game that starts on A use A, B and C, as the article's solvers do.
    pub fn trace_in_letters(&mut self) {
        self.traced = Notation::Pegs(3);
        trace::scene(|| self.as_traced().scene(Peg::A));
    }

    /// A position in the lecture's notation, if these are three legal piles of all the disks.
    pub fn of_piles(piles: &[Vec<Disk>; 3]) -> Option<Self> {
        let disks = piles.concat().len() as u32;
        let place = |disk| piles.iter().position(|pile| pile.contains(&disk)).map(Peg);
        let places = (1..=disks).map(place).collect::<Option<_>>()?;
        let legal = piles.iter().all(|pile| pile.is_sorted_by(|below, above| below > above));
        let board = Self { notation: Notation::Lecture, traced: Notation::Lecture, places };
        (legal && disks <= MOST_DISKS).then_some(board)
    }

    /// Makes a move and shows it in the trace, or says what is wrong with it.
    pub fn play(&mut self, step: Move<Peg>) -> Result<(), String> {
        self.play_as(step, |_| StepKind::Made)
    }

    /// As [`play`](Self::play), for a solver that is bringing every disk to the last peg.
    ///
    /// On three pegs the shortest way is unique, and the trace shows any other move as wrong:
    /// a solver may leave that way long before it breaks a rule.
    pub fn play_to_solve(&mut self, step: Move<Peg>) -> Result<(), String> {
        self.play_as(step, |board| {
            let strays =
                board.pegs().len() == 3 && board.best_move(board.disks(), Peg::C) != Some(step);
            if strays { StepKind::Wrong } else { StepKind::Made }
        })
    }

    fn play_as(&mut self, step: Move<Peg>, kind: impl Fn(&Self) -> StepKind) -> Result<(), String> {
        let Some(size) = self.legal(step) else { return Err(self.reject(step)) };
        trace::step(|| self.step(kind(self), step));
        self.places[size] = step.to;
        Ok(())
    }

    /// Shows a move in the trace as wrong, and tells what it would do.
    pub fn reject(&self, step: Move<Peg>) -> String {
        trace::step(|| self.step(StepKind::Wrong, step));
        let (from, to) = (self.label(step.from), self.label(step.to));
        let effect = match (self.top(step.from), self.top(step.to)) {
            _ if !self.has(step.from) || !self.has(step.to) => "but there is no such peg".into(),
            (None, _) => format!("but {from} is empty"),
            (Some(top), _) if top != step.disk => format!("but the top disk of {from} is {top}"),
            _ if step.from == step.to => "where it already is".into(),
            (_, None) => format!("onto the empty {to}"),
            (_, Some(onto)) if self.legal(step).is_some() => format!("onto disk {onto}"),
            (_, Some(onto)) => format!("onto the smaller disk {onto}"),
        };
        let key = if self.traced == self.notation { "" } else { " (L, M, R are pegs A, B, C)" };
        format!("{}, {effect}{key}", self.describe(step))
    }

    /// On three pegs, the next move of the shortest way to bring the smallest `disks` to `goal`.
    pub fn best_move(&self, disks: u32, goal: Peg) -> Option<Move<Peg>> {
        self.errands(disks, goal).last().map(|(size, from, to)| Move {
            disk: self.number(size),
            from,
            to,
        })
    }

    /// On three pegs, the fewest moves that bring every disk to `goal`.
    pub fn distance(&self, goal: Peg) -> u64 {
        self.errands(self.disks(), goal).map(|(size, ..)| 1 << size).sum()
    }

    /// From the largest disk down, each that is not where the larger ones need it to be.
    fn errands(&self, disks: u32, mut target: Peg) -> impl Iterator<Item = (usize, Peg, Peg)> {
        let smallest = self.places.iter().enumerate().take(disks as usize);
        smallest.rev().filter_map(move |(size, &from)| {
            let to = target;
            (from != to).then(|| {
                target = Peg(3 - from.0 - to.0);
                (size, from, to)
            })
        })
    }

    pub fn disks(&self) -> u32 {
        self.places.len() as u32
    }

    pub fn pegs(&self) -> impl ExactSizeIterator<Item = Peg> + use<> {
        let count = if let Notation::Pegs(count) = self.notation { count } else { 3 };
        (0..count).map(Peg)
    }

    /// The disks on a peg, from the bottom up.
    pub fn pile(&self, peg: Peg) -> Vec<Disk> {
        let sizes = (0..self.places.len()).rev().filter(|&size| self.places[size] == peg);
        sizes.map(|size| self.number(size)).collect()
    }

    pub fn label(&self, peg: Peg) -> char {
        let labels: &[u8] =
            if self.notation == Notation::Lecture { b"LMR" } else { b"ABCDEFGHIJKLMNOPQRSTUVWXYZ" };
        labels.get(peg.0).map_or('?', |&label| label.into())
    }

    /// `disk 1 from L to R`
    pub fn describe(&self, Move { disk, from, to }: Move<Peg>) -> String {
        format!("disk {disk} from {} to {}", self.label(from), self.label(to))
    }

    /// The size of the disk that `step` moves, if the rules allow it.
    fn legal(&self, Move { disk, from, to }: Move<Peg>) -> Option<usize> {
        let size = self.places.iter().position(|&peg| peg == from)?;
        let is_blocked = self.places[..=size].contains(&to);
        (disk == self.number(size) && self.has(to) && !is_blocked).then_some(size)
    }

    fn has(&self, peg: Peg) -> bool {
        peg.0 < self.pegs().len()
    }

    fn top(&self, peg: Peg) -> Option<Disk> {
        self.pile(peg).pop()
    }

    fn number(&self, size: usize) -> Disk {
        let size = size as u32;
        if self.notation == Notation::Article { self.disks() - size } else { size + 1 }
    }

    fn as_traced(&self) -> Self {
        Self { notation: self.traced, ..self.clone() }
    }

    fn scene(&self, start: Peg) -> Scene {
        let names = self.pegs().map(|peg| self.label(peg).into()).collect();
        let disks = (0..self.places.len()).map(|size| self.number(size)).collect();
        Scene::Pegs { names, disks, start: start.0 }
    }

    fn step(&self, kind: StepKind, step: Move<Peg>) -> Step {
        let told = Step::new(kind, format!("move {}", self.as_traced().describe(step)));
        let can_be_drawn = self.top(step.from).is_some() && self.has(step.to);
        if can_be_drawn {
            told.with(Change::Shift { from: step.from.0, to: step.to.0 })
        } else {
            told
        }
    }
}

/// A line for each peg, or with `{:#}` all on one.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let piles: Vec<_> =
            self.pegs().map(|peg| format!("{}: {:?}", self.label(peg), self.pile(peg))).collect();
        f.write_str(&piles.join(if f.alternate() { "  " } else { "\n" }))
    }
}
