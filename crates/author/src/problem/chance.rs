//! Inputs by chance, of the sorts that catch mistakes: edges, patterns and near misses.

use check::Rng;
use itertools::Itertools;

use super::kind::{Atom, Kind, Values, letter, tree};

const ODD_LETTERS: &[u8] = b"abzAB 0*#\0";
const LONG: [usize; 8] = [16, 20, 32, 33, 40, 64, 70, 300];

/// What the arguments of one input have in common.
struct Chance {
    rng: Rng,
    style: Style,
    /// Changes one item of a sequence, in the second of two twins.
    change: Option<Rng>,
    /// The last sequence that was made. The next is often like it, and a lone value from it.
    earlier: Vec<i128>,
}

#[derive(Clone, Copy)]
enum Style {
    Few,
    Small,
    Any,
    Edges,
}

/// An input, and the same with one item of a sequence changed.
pub fn twins(arguments: &Kind, rng: &mut Rng) -> [String; 2] {
    let style = [Style::Few, Style::Small, Style::Any, Style::Edges][rng.usize(..4)];
    let (same, change) = (rng.fork(), rng.fork());
    let chance = |change| Chance { rng: same.clone(), style, change, earlier: Vec::new() };
    [None, Some(change)].map(|change| chance(change).value(arguments))
}

impl Chance {
    fn value(&mut self, kind: &Kind) -> String {
        match kind {
            Kind::One(atom) => atom.shown(self.lone(atom)),
            Kind::Text(atom) => format!("{:?}", self.sequence(atom).iter().map(letter).join("")),
            Kind::Tree(atom) => {
                let (values, lean) = (self.shown(atom), self.rng.usize(..8));
                let mut top =
                    |count| [0, count - 1, count / 2, self.rng.usize(..count)][lean.min(3)];
                tree(&values, &mut top)
            }
            Kind::List(inner) => match &**inner {
                Kind::One(atom) => format!("[{}]", self.shown(atom).join(", ")),
                _ => format!("[{}]", (0..self.rng.u8(..6)).map(|_| self.value(inner)).join(", ")),
            },
            Kind::Maybe(_) if self.rng.u8(..4) == 0 => "None".into(),
            Kind::Maybe(inner) => format!("Some({})", self.value(inner)),
            Kind::Tuple(parts) => format!("({})", parts.iter().map(|it| self.value(it)).join(", ")),
        }
    }

    fn shown(&mut self, atom: &Atom) -> Vec<String> {
        self.sequence(atom).into_iter().map(|it| atom.shown(it)).collect()
    }

    /// A value that stands alone: often one of the last sequence, or a pattern of digits.
    fn lone(&mut self, atom: &Atom) -> i128 {
        let value = match self.rng.u8(..8) {
            0 => self.earlier.first().copied(),
            1 => self.earlier.last().copied(),
            2..4 => self.rng.choice(&self.earlier).copied(),
            _ => self.sequence(&Atom::Number(0..=9)).iter().join("").parse().ok(),
        };
        let value = value.filter(|it| atom.allows(*it) && !self.earlier.is_empty());
        value.unwrap_or_else(|| self.atom(atom))
    }

    fn atom(&mut self, atom: &Atom) -> i128 {
        let (rng, few) = (&mut self.rng, atom.few(Values::Plain));
        let value = match (atom, self.style) {
            (_, Style::Few) | (Atom::Bool, _) => few[rng.usize(..few.len().min(2))],
            (Atom::Letter(own), _) if !own.is_empty() => own[rng.usize(..own.len())] as i128,
            (Atom::Letter(_), Style::Small) => rng.char('a'..='d') as i128,
            (Atom::Letter(_), Style::Any) => rng.lowercase() as i128,
            (Atom::Letter(_), Style::Edges) => ODD_LETTERS[rng.usize(..ODD_LETTERS.len())].into(),
            (Atom::Number(range), Style::Small) => rng.i128((-9).max(*range.start()).min(20)..=20),
            (Atom::Number(range), Style::Any) if rng.bool() => rng.i128(range.clone()),
            (Atom::Number(range), Style::Any) => rng.i128(range.clone()) >> rng.u8(..64),
            (Atom::Number(_), Style::Edges) if rng.bool() => {
                rng.choice(atom.few(Values::Edges)).unwrap_or(0)
            }
            (Atom::Number(_), Style::Edges) => 10_i128.pow(rng.u32(..20)) + rng.i128(-1..=1),
        };
        if atom.allows(value) { value } else { few[rng.usize(..few.len())] }
    }

    /// Items that have a pattern, or are like the last sequence.
    fn sequence(&mut self, atom: &Atom) -> Vec<i128> {
        let is_long = self.rng.u8(..6) == 0;
        let length =
            if is_long { LONG[self.rng.usize(..LONG.len())] } else { self.rng.usize(..14) };
        let mut items = (0..length).map(|_| self.atom(atom)).collect_vec();
        let (mut like, rng) = (self.earlier.clone(), &mut self.rng);
        match rng.u8(..12) {
            0..2 if !like.is_empty() => {
                items = like.into_iter().filter(|_| rng.u8(..3) > 0).collect()
            }
            2..4 if !like.is_empty() => {
                items.iter().take(5).for_each(|&it| like.insert(rng.usize(..=like.len()), it));
                items = like;
            }
            4..6 if !like.is_empty() => {
                items = [&like[..rng.usize(..=like.len())], &items[..length.min(3)]].concat()
            }
            0 | 6 => items.sort(),
            1 => items.sort_by(|a, b| b.cmp(a)),
            2 | 7 => (0..length / 2).for_each(|at| items[length - 1 - at] = items[at]),
            3 => (1..length).for_each(|at| items[at] = items[0]),
            5 => (1..length).for_each(|at| items[at] = items[at - 1].saturating_add(1)),
            4 | 8 => items = items.into_iter().sorted().dedup().collect(),
            9 => items = items.into_iter().unique().collect(),
            _ => {}
        }
        items.retain(|it| atom.allows(*it));
        let other = self.atom(atom);
        if let Some(rng) = self.change.as_mut().filter(|_| items.len() > 1) {
            let at = rng.usize(1..items.len());
            let (one, next) = if rng.bool() { (at, at - 1) } else { (at - 1, at) };
            match rng.u8(..4) {
                0 => items.swap(one, next),
                1 => items[one] = items[next],
                2 => items[one] = other,
                _ => {}
            }
        }
        self.earlier = items.clone();
        items
    }
}
