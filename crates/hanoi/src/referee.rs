//! Follows a game on a board of its own, so that no solver is taken at its word.

use std::fmt;

use trace::{Change, Scene, Step, StepKind};

use crate::{Disk, Move, Peg};

/// A peg is a set of disks in one `u64`.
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
    disks: u32,
    /// Bit 0 is the smallest disk, so a peg's top disk is its lowest bit.
    pegs: Vec<u64>,
}

impl Board {
    /// A new game, with every disk on `start`.
    pub fn new(notation: Notation, disks: u32, start: Peg) -> Self {
        let mut pegs = vec![0; if let Notation::Pegs(count) = notation { count } else { 3 }];
        pegs[start.0] = (0..disks).map(|size| 1 << size).sum();
        let board = Self { notation, traced: notation, disks, pegs };
        trace::scene(|| board.scene(start));
        board
    }

    /// Has the trace of a game that starts on A say A, B and C, as the article's solvers do.
    pub fn trace_in_letters(&mut self) {
        self.traced = Notation::Pegs(3);
        trace::scene(|| self.as_traced().scene(Peg::A));
    }

    /// A position in the lecture's notation, if these are three legal piles of all the disks.
    pub fn of_piles(piles: &[Vec<Disk>; 3]) -> Option<Self> {
        let mut all = piles.concat();
        all.sort();
        let disks = all.len() as u32;
        let whole = disks <= MOST_DISKS && all.into_iter().eq(1..=disks);
        let legal = piles.iter().all(|pile| pile.is_sorted_by(|below, above| below > above));
        let bits = |pile: &Vec<Disk>| pile.iter().map(|disk| 1_u64 << (disk - 1)).sum();
        (whole && legal).then(|| Self {
            notation: Notation::Lecture,
            traced: Notation::Lecture,
            disks,
            pegs: piles.iter().map(bits).collect(),
        })
    }

    /// Makes a move and shows it in the trace, or says what is wrong with it.
    #[inline(always)]
    pub fn play(&mut self, step: Move<Peg>) -> Result<(), String> {
        let Some(bit) = self.legal(step) else { return Err(self.reject(step)) };
        trace::step(|| self.step(StepKind::Made, step));
        self.pegs[step.from.0] ^= bit;
        self.pegs[step.to.0] ^= bit;
        Ok(())
    }

    /// Shows a move in the trace as wrong, and tells what it would do.
    #[cold]
    pub fn reject(&self, step: Move<Peg>) -> String {
        trace::step(|| self.step(StepKind::Wrong, step));
        let (from, to) = (self.label(step.from), self.label(step.to));
        let effect = match (self.top(step.from), self.top(step.to)) {
            _ if step.from.0.max(step.to.0) >= self.pegs.len() => "but there is no such peg".into(),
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
        self.errands(self.disks, goal).map(|(size, ..)| 1 << size).sum()
    }

    /// From the largest disk down, each that is not where the larger ones need it to be.
    fn errands(&self, disks: u32, mut target: Peg) -> impl Iterator<Item = (u32, Peg, Peg)> {
        (0..disks).rev().filter_map(move |size| {
            let from = Peg(self.pegs.iter().position(|peg| peg >> size & 1 == 1)?);
            let to = target;
            (from != to).then(|| {
                target = Peg(3 - from.0 - to.0);
                (size, from, to)
            })
        })
    }

    pub fn disks(&self) -> u32 {
        self.disks
    }

    pub fn pegs(&self) -> impl ExactSizeIterator<Item = Peg> + use<> {
        (0..self.pegs.len()).map(Peg)
    }

    /// The disks on a peg, from the bottom up.
    pub fn pile(&self, peg: Peg) -> Vec<Disk> {
        let sizes = (0..self.disks).rev().filter(|size| self.pegs[peg.0] >> size & 1 == 1);
        sizes.map(|size| self.number(size)).collect()
    }

    #[inline]
    pub fn label(&self, peg: Peg) -> char {
        let labels: &[u8] =
            if self.notation == Notation::Lecture { b"LMR" } else { b"ABCDEFGHIJKLMNOPQRSTUVWXYZ" };
        labels.get(peg.0).map_or('?', |&label| label.into())
    }

    /// `disk 1 from L to R`
    pub fn describe(&self, Move { disk, from, to }: Move<Peg>) -> String {
        format!("disk {disk} from {} to {}", self.label(from), self.label(to))
    }

    /// The bit of the disk that `step` moves, if the rules allow it.
    #[inline]
    fn legal(&self, step: Move<Peg>) -> Option<u64> {
        let (from, to) = (*self.pegs.get(step.from.0)?, *self.pegs.get(step.to.0)?);
        let size = from.trailing_zeros();
        (size < to.trailing_zeros() && step.disk == self.number(size)).then(|| 1 << size)
    }

    fn top(&self, peg: Peg) -> Option<Disk> {
        self.pegs
            .get(peg.0)
            .filter(|&&bits| bits != 0)
            .map(|bits| self.number(bits.trailing_zeros()))
    }

    #[inline]
    fn number(&self, size: u32) -> Disk {
        if self.notation == Notation::Article { self.disks - size } else { size + 1 }
    }

    fn as_traced(&self) -> Self {
        Self { notation: self.traced, ..self.clone() }
    }

    fn scene(&self, start: Peg) -> Scene {
        let names = self.pegs().map(|peg| self.label(peg).into()).collect();
        let disks = (0..self.disks).map(|size| self.number(size)).collect();
        Scene::Pegs { names, disks, start: start.0 }
    }

    fn step(&self, kind: StepKind, step: Move<Peg>) -> Step {
        let told = Step::new(kind, format!("move {}", self.as_traced().describe(step)));
        let can_be_drawn = self.top(step.from).is_some() && step.to.0 < self.pegs.len();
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
