//! Chooses a function's inputs from many, and writes them out as a table.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use check::Rng;
use check::table::{LOOP_ALLOWED, SIZES, Size};
use syllabus::extras::ASK;

use super::chance;
use super::kind::Values;
use super::read::Function;
use super::survey::{Answered, Survey};

/// At most so many inputs are all the small ones, and so many more are tried by chance.
const SMALL: usize = 300;
const DRAWN: usize = 4_000;

/// Of those, each of the two tables takes so many rows, or so many bytes.
const TAKEN: usize = 160;
const BYTES: usize = 14_000;

/// A row is long if it is much larger than the smallest that takes the reference as deep,
/// or so many calls deep.
const DEEP: usize = 9;

/// Who gets a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Visible,
    Hidden,
    Nobody,
}

pub struct Table<'a> {
    function: &'a Function,
    /// The smallest first.
    rows: Vec<(Answered, Size, Home)>,
    /// How many inputs the reference gave no answer for.
    pub left_out: usize,
}

impl<'a> Table<'a> {
    /// `written` are the numbers in the solution.
    pub fn new(function: &'a Function, written: &[i128], survey: &Survey) -> Result<Self> {
        let Function { name, line, arguments, conditions, .. } = function;
        let all = |of, most| {
            (0..=120)
                .map(|size| arguments.up_to(size, of, false))
                .take_while(|all| all.len() <= most)
                .last()
        };
        let (small, edges) = (
            all(Values::Plain, SMALL).unwrap_or_default(),
            all(Values::Edges, SMALL / 2).unwrap_or_default(),
        );
        let mut rng = Rng::with_seed(marks::Digest::of([name]).number());
        let drawn = (0..DRAWN).map(|_| chance::input(arguments, written, &mut rng));
        let mut inputs =
            Vec::from_iter(BTreeSet::from_iter(drawn.chain(small.clone()).chain(edges.clone())));
        inputs.sort_by_cached_key(|it| (weight(it), !small.contains(it), it.len()));
        let calls = |name: &str, inputs: &[String]| {
            Vec::from_iter(inputs.iter().map(|it| format!("{name}{it}")))
        };
        for (line, _) in conditions {
            let name = format!("require_{line}");
            let met = survey
                .answers(&calls(&name, &inputs))?
                .into_iter()
                .filter(|it| it.answer == "true");
            inputs = met.map(|it| it.call[name.len()..].into()).collect();
        }
        let answered = survey.answers(&calls(name, &inputs))?;
        ensure!(
            answered.iter().any(|it| it.answer != answered[0].answer),
            "line {line}: `{name}` gave no two different answers on {} inputs; fix it, or say with \
             `//@` lines what its arguments can be",
            inputs.len()
        );

        let is_small = |it: &Answered| small.iter().any(|own| *own == it.call[name.len()..]);
        let deepest = answered.iter().map(|it| it.depth).max().unwrap_or(0).min(DEEP);
        let first =
            |depth| answered.iter().find(|it| it.depth >= depth).map_or(0, |it| weight(&it.call));
        let half = answered.iter().position(|it| it.depth > deepest / 2 + 1).unwrap_or(0);
        let recurses = function.remarks.iter().all(|it| it != LOOP_ALLOWED);
        ensure!(
            half > 0 || !recurses,
            "line {line}: `{name}` goes no deeper on larger inputs; if it need not recurse, put \
             `//@ {LOOP_ALLOWED}` above it"
        );
        let size = |at, it: &Answered| match weight(&it.call) {
            _ if at < half && is_small(it) => Size::Small,
            _ if is_small(it) && it.calls < 1000 && it.depth < 5 * DEEP => Size::Larger,
            weight if recurses && weight <= first(it.depth.min(deepest)) + 3 && it.calls < 1000 => {
                Size::Larger
            }
            _ => Size::Long,
        };
        let is_edge = |it: &Answered| edges.iter().any(|own| *own == it.call[name.len()..]);
        let home = |it| if is_small(it) || is_edge(it) { Home::Visible } else { Home::Nobody };
        let rows = answered.iter().enumerate().map(|(at, it)| (it.clone(), size(at, it), home(it)));
        let mut table =
            Self { function, rows: rows.collect(), left_out: inputs.len() - answered.len() };
        table.share_out(&mut rng);
        Ok(table)
    }

    /// Rows are taken from each sort in turn, so a rare answer is as well tried as a common one.
    fn share_out(&mut self, rng: &mut Rng) {
        let mut order =
            Vec::from_iter((0..self.rows.len()).filter(|&at| self.rows[at].2 == Home::Nobody));
        rng.shuffle(&mut order);
        let mut seen = BTreeMap::new();
        order.sort_by_cached_key(|&at| {
            let (Answered { call, answer, depth, .. }, size, _) = &self.rows[at];
            let answer = if answer.len() > 5 || answer.starts_with(char::is_numeric) {
                answer.len().ilog2().to_string()
            } else {
                answer.clone()
            };
            let sort = (
                answer,
                (*depth).min(DEEP + depth.max(&1).ilog2() as usize),
                call.len().ilog2(),
                *size,
            );
            *seen.entry(sort).and_modify(|times| *times += 1).or_insert(0_usize)
        });
        for (turn, home) in [Home::Visible, Home::Hidden].into_iter().enumerate() {
            let mut room = BYTES;
            for &at in order.iter().skip(turn).step_by(2).take(TAKEN) {
                let (Answered { call, answer, .. }, _, own) = &mut self.rows[at];
                if call.len() + answer.len() < room / 6 {
                    (*own, room) = (home, room - call.len() - answer.len());
                }
            }
        }
    }

    /// Makes these calls visible, and says how many were not.
    pub fn show(&mut self, calls: &BTreeSet<String>) -> usize {
        let new =
            self.rows.iter_mut().filter(|it| it.2 != Home::Visible && calls.contains(&it.0.call));
        new.map(|it| it.2 = Home::Visible).count()
    }

    pub fn text(&self, home: Home) -> String {
        let Function { name, remarks, .. } = self.function;
        let rows = self.rows.iter().filter(|row| row.2 == home);
        let on_paper = rows
            .clone()
            .filter(|it| (4..=9).contains(&it.0.calls) && it.0.call.len() < name.len() + 24);
        let asked = on_paper
            .filter(|it| it.0.depth > 3)
            .step_by(5)
            .take(8)
            .map(|it| format!("{name}{ASK}{}\n", it.0.call));
        let remarks = remarks.iter().map(|remark| format!("{name}: {remark}\n")).chain(asked);
        let mut text: String = remarks.filter(|_| home == Home::Visible).collect();
        for (size, word) in SIZES {
            text += &format!("{name}: {word}\n");
            // What nobody gets is tried in the hunt alone, where it comes last.
            let own = rows
                .clone()
                .filter(|row| size == if home == Home::Nobody { Size::Long } else { row.1 });
            text.extend(own.map(|(it, ..)| format!("{} → {}\n", it.call, it.answer)));
        }
        text
    }
}

/// How large an input looks: its letters and digits, and its items.
fn weight(input: &str) -> usize {
    input.replace(", ", ",").chars().filter(|sign| !"()[]-".contains(*sign)).count()
}
