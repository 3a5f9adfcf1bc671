//! Inputs by chance, of the sorts that catch mistakes: edges, patterns and near misses.

use check::Rng;

use super::kind::{Atom, EDGES, Kind, Values, letter, tree};

const ODD_LETTERS: &str = "abzAB 0*#\0";
const LONG: [usize; 8] = [16, 20, 32, 33, 40, 64, 70, 300];

/// What the arguments of one input have in common.
pub struct Chance<'a> {
    rng: &'a mut Rng,
    /// The numbers that are written in the solution.
    written: &'a [i128],
    style: Style,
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

pub fn input(arguments: &Kind, written: &[i128], rng: &mut Rng) -> String {
    let style = [Style::Few, Style::Small, Style::Any, Style::Edges][rng.usize(..4)];
    Chance { rng, written, style, earlier: Vec::new() }.value(arguments, false)
}

impl Chance<'_> {
    fn value(&mut self, kind: &Kind, is_item: bool) -> String {
        match kind {
            Kind::One(atom) => atom.shown(self.lone(atom)),
            Kind::Text(atom) => {
                format!(
                    "{:?}",
                    String::from_iter(self.sequence(atom, is_item).into_iter().map(letter))
                )
            }
            Kind::Tree(atom) => {
                let (values, lean) = (self.shown(atom, is_item), self.rng.usize(..8));
                tree(&values, &mut |count| {
                    *[0, count - 1, count / 2].get(lean).unwrap_or(&self.rng.usize(..count))
                })
            }
            Kind::List(inner) => {
                let items = match &**inner {
                    Kind::One(atom) => self.shown(atom, is_item),
                    inner => (0..self.length(true)).map(|_| self.value(inner, true)).collect(),
                };
                format!("[{}]", items.join(", "))
            }
            Kind::Maybe(_) if self.one_in(4) => "None".into(),
            Kind::Maybe(inner) => format!("Some({})", self.value(inner, is_item)),
            Kind::Tuple(parts) => {
                format!(
                    "({})",
                    Vec::from_iter(parts.iter().map(|it| self.value(it, is_item))).join(", ")
                )
            }
        }
    }

    fn shown(&mut self, atom: &Atom, is_item: bool) -> Vec<String> {
        self.sequence(atom, is_item).into_iter().map(|it| atom.shown(it)).collect()
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.rng.usize(..count) == 0
    }

    fn length(&mut self, is_item: bool) -> usize {
        match self.rng.usize(..10) {
            _ if is_item => self.rng.usize(..6),
            0 => LONG[self.rng.usize(..LONG.len())],
            _ => self.rng.usize(..14),
        }
    }

    /// A value that stands alone. A number is often a pattern of digits.
    fn lone(&mut self, atom: &Atom) -> i128 {
        let value = match self.rng.usize(..4) {
            0 => self.rng.choice(&self.earlier).copied(),
            1 => if self.one_in(2) { self.earlier.first() } else { self.earlier.last() }.copied(),
            2 | 3 if matches!(atom, Atom::Number { .. }) => {
                let digits = self.sequence(&Atom::Number { least: 0, most: 9 }, false);
                let number = digits
                    .iter()
                    .take(self.rng.usize(1..40))
                    .fold(0_i128, |n, it| n.saturating_mul(10) + it * i128::from(n < 1 << 99));
                Some(if self.one_in(2) && atom.allows(-number) { -number } else { number })
            }
            _ => None,
        };
        value.filter(|it| atom.allows(*it)).unwrap_or_else(|| self.atom(atom))
    }

    fn atom(&mut self, atom: &Atom) -> i128 {
        let (rng, few) = (&mut *self.rng, atom.few(Values::Plain));
        let value = match (atom, self.style) {
            (_, Style::Few) | (Atom::Bool, _) => few[rng.usize(..few.len().min(2))],
            (Atom::Letter(own), _) if !own.is_empty() => own[rng.usize(..own.len())] as i128,
            (Atom::Letter(_), Style::Small) => rng.char('a'..='d') as i128,
            (Atom::Letter(_), Style::Any) => rng.lowercase() as i128,
            (Atom::Letter(_), _) => ODD_LETTERS.as_bytes()[rng.usize(..ODD_LETTERS.len())].into(),
            (&Atom::Number { least, most }, Style::Small) => {
                rng.i128((-9).clamp(least, most)..=20.clamp(least, most))
            }
            (&Atom::Number { least, most }, Style::Any) => {
                rng.i128(least..=most) >> rng.choice([0, rng.clone().u32(..64)]).unwrap_or(0)
            }
            (&Atom::Number { least, most }, _) => {
                let power = 10_i128.pow(rng.u32(1..20));
                let others = Vec::from_iter(
                    EDGES.iter().chain(self.written).chain([&power]).filter(|it| atom.allows(**it)),
                );
                let edge =
                    [least, most, 0, rng.choice(others).copied().unwrap_or(0)][rng.usize(..4)];
                edge.saturating_add(rng.choice([0, 0, 0, 1, -1]).unwrap_or(0)).clamp(least, most)
            }
        };
        if atom.allows(value) { value } else { few[rng.usize(..few.len())] }
    }

    fn sequence(&mut self, atom: &Atom, is_item: bool) -> Vec<i128> {
        let mut items = Vec::from_iter((0..self.length(is_item)).map(|_| self.atom(atom)));
        let mut like = Vec::from_iter(self.earlier.iter().copied().filter(|it| atom.allows(*it)));
        match self.rng.usize(..12) {
            0..6 if !like.is_empty() => {
                // Some items fewer, some more, or another end.
                match self.rng.usize(..3) {
                    0 => like.retain(|_| !self.one_in(3)),
                    1 => items
                        .iter()
                        .take(5)
                        .for_each(|&it| like.insert(self.rng.usize(..=like.len()), it)),
                    _ => {
                        _ = like.splice(self.rng.usize(..=like.len()).., items.into_iter().take(3))
                    }
                }
                items = like;
            }
            0 | 6 => items.sort(),
            1 => items.sort_by(|a, b| b.cmp(a)),
            2 | 7 => {
                items = [
                    &items[..items.len().div_ceil(2)],
                    &Vec::from_iter(items[..items.len() / 2].iter().rev().copied()),
                ]
                .concat()
            }
            3 => items = items.iter().take(1).cycle().take(items.len()).copied().collect(),
            5 => {
                items = (items.first().copied().unwrap_or(0)..=i128::MAX)
                    .take(items.len())
                    .filter(|it| atom.allows(*it))
                    .collect()
            }
            pattern @ (4 | 8 | 9) => {
                items.sort();
                items.dedup();
                if pattern == 9 {
                    self.rng.shuffle(&mut items);
                }
            }
            _ => {}
        }
        if items.len() > 1 && self.one_in(2) {
            let at = self.rng.usize(1..items.len());
            match self.rng.usize(..3) {
                0 => items.swap(at - 1, at),
                1 => items[at - self.rng.usize(..2)] = items[at - self.rng.usize(..2)],
                _ => items[at - self.rng.usize(..2)] = self.atom(atom),
            }
        }
        self.earlier = items.clone();
        items
    }
}
