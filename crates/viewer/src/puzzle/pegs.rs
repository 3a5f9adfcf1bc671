//! Pegs and their disks.

use trace::{Change, Step};

use super::picture::{COLUMN, Form, Layer, Picture, Puzzle, ROW, Redraw, Shape};

/// From one peg to the next.
const SPACING: i32 = 13 * COLUMN;

pub struct Pegs {
    names: Vec<String>,
    /// What is written on each disk, from the smallest to the largest.
    numbers: Vec<u32>,
    /// Each peg's disks from the bottom up, as places in `numbers`.
    towers: Vec<Vec<usize>>,
}

impl Pegs {
    pub fn new(names: &[String], numbers: &[u32], start: usize) -> Self {
        let mut towers = vec![Vec::new(); names.len()];
        if let Some(tower) = towers.get_mut(start) {
            tower.extend((0..numbers.len()).rev());
        }
        Self { names: names.into(), numbers: numbers.into(), towers }
    }

    fn floor(&self) -> i32 {
        ROW * (self.numbers.len() as i32 + 1)
    }

    fn piece(&self, peg: usize, level: usize) -> (usize, Shape) {
        let disk = self.towers[peg][level];
        let reach = 24 + 72 * (disk as i32 + 1) / self.numbers.len().max(3) as i32;
        let top = self.floor() - ROW * (level as i32 + 1);
        let rect = [middle(peg) - reach, top, 2 * reach, ROW - 2];
        (disk, Shape::new(Form::Disk, rect, self.numbers[disk]))
    }

    fn words(&self) -> String {
        let tower = |(name, disks): (&String, &Vec<usize>)| {
            format!("{name}: {:?}", Vec::from_iter(disks.iter().map(|&disk| self.numbers[disk])))
        };
        Vec::from_iter(self.names.iter().zip(&self.towers).map(tower)).join(" ")
    }
}

impl Puzzle for Pegs {
    fn start(&self) -> Redraw {
        let tower = |peg: usize| (0..self.towers[peg].len()).map(move |up| self.piece(peg, up));
        let pieces = (0..self.names.len()).flat_map(tower).collect();
        Redraw { pieces, rings: Vec::new(), words: self.words() }
    }

    fn picture(&self, start: Redraw) -> Picture {
        let (pegs, floor) = (0..self.names.len(), self.floor());
        let width = SPACING * pegs.len() as i32;
        let pole = |peg| [middle(peg) - 4, ROW / 2, 8, floor - ROW / 2];
        let foot = |peg| [middle(peg) - 8, floor + ROW / 2, 16, ROW];
        let layers = vec![
            Layer { form: Form::Pole, rects: pegs.clone().map(pole).collect() },
            Layer { form: Form::Floor, rects: vec![[0, floor, width, 8]] },
        ];
        let labels = pegs.map(|peg| Shape::new(Form::Name, foot(peg), &self.names[peg])).collect();
        Picture { view: [0, 0, width, floor + 3 * ROW / 2], layers, labels, start }
    }

    fn play(&mut self, step: &Step) -> Redraw {
        let mut pieces = Vec::new();
        for (from, to) in shifts(step).filter(|&(from, to)| from.max(to) < self.names.len()) {
            if let Some(disk) = self.towers[from].pop() {
                self.towers[to].push(disk);
                pieces.push(self.piece(to, self.towers[to].len() - 1));
            }
        }
        let rings = pieces.iter().map(|(_, disk)| disk.ring(step.kind)).collect();
        Redraw { pieces, rings, words: self.words() }
    }

    fn move_name(&self, step: &Step) -> Option<String> {
        let (from, to) = shifts(step).next()?;
        Some(format!("{}→{}", self.names.get(from)?, self.names.get(to)?))
    }
}

fn shifts(step: &Step) -> impl Iterator<Item = (usize, usize)> {
    step.changes.iter().filter_map(|change| match *change {
        Change::Shift { from, to } => Some((from, to)),
        _ => None,
    })
}

fn middle(peg: usize) -> i32 {
    SPACING * peg as i32 + SPACING / 2
}
