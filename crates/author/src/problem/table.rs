//! Chooses a function's inputs from many, and writes them out as a table.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, ensure};
use check::Rng;
use check::table::{LOOP_ALLOWED, SIZES, Size};
use itertools::Itertools;
use syllabus::extras::ASK;

use super::chance;
use super::kind::Values;
use super::read::Function;
use super::survey::{Answered, Survey};

/// At most so many inputs are all the small ones, and so many twins are drawn by chance.
const SMALL: usize = 300;
const DRAWN: usize = 3_000;

/// Of those, each of the two tables takes so many rows, or so many bytes.
const TAKEN: usize = 160;
const BYTES: [usize; 2] = [14_000, 40_000];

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

struct Row {
    run: Answered,
    size: Size,
    home: Home,
    /// One changed item changes the answer.
    is_near_miss: bool,
}

pub struct Table<'a> {
    function: &'a Function,
    /// The smallest first.
    rows: Vec<Row>,
    /// How many inputs the reference gave no answer for.
    pub left_out: usize,
}

impl<'a> Table<'a> {
    pub fn new(function: &'a Function, survey: &Survey) -> Result<Self> {
        let Function { name, line, arguments, conditions, remarks, .. } = function;
        let all = |of, most| {
            let sizes = (0..=120).map(|size| arguments.up_to(size, of, false));
            sizes.take_while(|all| all.len() <= most).last().unwrap_or_default()
        };
        let (small, edges) = (all(Values::Plain, SMALL), all(Values::Edges, SMALL / 2));
        let mut rng = Rng::with_seed(marks::Digest::of([name]).number());
        let drawn = (0..DRAWN).map(|_| chance::twins(arguments, &mut rng)).collect_vec();
        let inputs = small.iter().chain(&edges).chain(drawn.iter().flatten()).unique().cloned();
        let mut inputs = inputs.sorted_by_cached_key(|it| weight(it)).collect_vec();
        for (line, _) in conditions {
            let verdicts = survey.answers(&format!("require_{line}"), &inputs)?.into_iter();
            inputs = verdicts.filter(|it| it.answer == "true").map(|it| it.input).collect();
        }
        let runs = survey.answers(name, &inputs)?;
        ensure!(
            !runs.iter().map(|it| &it.answer).all_equal(),
            "line {line}: `{name}` gave no two different answers on {} inputs; fix it, or say with \
             `//@` lines what its arguments can be",
            inputs.len()
        );

        let deepest = runs.iter().map(|it| it.depth).max().unwrap_or(0).min(DEEP);
        let least =
            |depth| runs.iter().find(|it| it.depth >= depth).map_or(0, |it| weight(&it.input));
        let half = runs.iter().position(|it| it.depth > deepest / 2 + 1).unwrap_or(0);
        let recurses = !remarks.contains(&LOOP_ALLOWED.into());
        ensure!(
            half > 0 || !recurses,
            "line {line}: `{name}` goes no deeper on larger inputs; if it need not recurse, put \
             `//@ {LOOP_ALLOWED}` above it"
        );
        let answers: HashMap<_, _> = runs.iter().map(|it| (&it.input, &it.answer)).collect();
        let parted = drawn.iter().filter(|[one, other]| answers.get(one) != answers.get(other));
        let near_misses: HashSet<_> = parted.flatten().collect();
        let row = |(at, run): (usize, &Answered)| {
            let is_small = small.contains(&run.input);
            let is_near = recurses && weight(&run.input) <= least(run.depth.min(deepest)) + 3;
            let size = match run.calls < 1000 && run.depth < 5 * DEEP {
                _ if is_small && at < half => Size::Small,
                true if is_small || is_near => Size::Larger,
                _ => Size::Long,
            };
            let is_sure = is_small || edges.contains(&run.input);
            let home = if is_sure { Home::Visible } else { Home::Nobody };
            Row { run: run.clone(), size, home, is_near_miss: near_misses.contains(&run.input) }
        };
        let mut rows = runs.iter().enumerate().map(row).collect_vec();
        share_out(rows.iter_mut().filter(|it| it.home == Home::Nobody).collect(), &mut rng);
        Ok(Self { function, rows, left_out: inputs.len() - runs.len() })
    }

    /// Makes these calls visible, and says how many were not.
    pub fn show(&mut self, calls: &BTreeSet<String>) -> usize {
        let is_named = |it: &Row| calls.contains(&(self.function.name.clone() + &it.run.input));
        let new = self.rows.iter_mut().filter(|it| it.home != Home::Visible && is_named(it));
        new.map(|it| it.home = Home::Visible).count()
    }

    pub fn text(&self, home: Home) -> String {
        let (Function { name, remarks, .. }, mut text) = (self.function, String::new());
        let rows = self.rows.iter().filter(|row| row.home == home);
        if home == Home::Visible {
            let suits_paper = |it: &&Answered| it.depth > 3 && it.calls < 10 && it.input.len() < 24;
            let asked = rows.clone().map(|it| &it.run).filter(suits_paper).step_by(5).take(8);
            text.extend(remarks.iter().map(|remark| format!("{name}: {remark}\n")));
            text.extend(asked.map(|it| format!("{name}{ASK}{name}{}\n", it.input)));
        }
        // What nobody gets is tried in the hunt alone, where it comes last.
        let size_of = |row: &Row| if home == Home::Nobody { Size::Long } else { row.size };
        for (size, word) in SIZES {
            let own = rows.clone().filter(|row| size_of(row) == size).map(|row| &row.run);
            text += &format!("{name}: {word}\n");
            text.extend(own.map(|it| format!("{name}{} → {}\n", it.input, it.answer)));
        }
        text
    }
}

/// Takes rows from each sort in turn, so that a rare answer is tried as well as a common one.
fn share_out(mut rows: Vec<&mut Row>, rng: &mut Rng) {
    let mut seen = HashMap::new();
    rng.shuffle(&mut rows);
    rows.sort_by_cached_key(|row| {
        let Answered { input, answer, depth, .. } = &row.run;
        let word = answer.chars().next().filter(char::is_ascii_alphabetic);
        let depth = (*depth).min(DEEP + depth.max(&1).ilog2() as usize);
        let sort = (row.is_near_miss, word, answer.len().ilog2(), depth, input.len().ilog2());
        *seen.entry(sort).and_modify(|times| *times += 1).or_insert(0)
    });
    let mut rooms = BYTES;
    for (turn, row) in (0..2).cycle().zip(rows).take(2 * TAKEN) {
        let bytes = row.run.input.len() + row.run.answer.len();
        if bytes < rooms[turn] / 6 {
            (row.home, rooms[turn]) = ([Home::Visible, Home::Hidden][turn], rooms[turn] - bytes);
        }
    }
}

/// How large an input looks: its letters and digits, and its items.
fn weight(input: &str) -> usize {
    input.replace(", ", ",").chars().filter(|sign| !"()[]-".contains(*sign)).count()
}
