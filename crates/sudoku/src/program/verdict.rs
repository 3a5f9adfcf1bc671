//! Runs a solver on one puzzle, and asks the referee to check what it found.

use program::{Result, bail};

use super::Stages;
use crate::Grid;
use crate::referee::{self, Flaw};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Method {
    /// The tightest cell first; it also proves that a solution is the only one
    #[default]
    FewestFirst,
    /// Plain backtracking, which stops at the first solution
    Fill,
}

/// The result for a puzzle.
pub enum Verdict {
    Unique(Grid),
    /// No second solution was looked for.
    Solved(Grid),
    Ambiguous(Grid, Grid),
    /// With the clash among its givens, if it is as plain as that.
    Contradictory(Option<Flaw>),
    GaveUp(u64),
}

impl Method {
    /// The verdict, and how many digits the solver tried.
    pub fn judge(self, stages: &Stages, puzzle: &Grid, most: u64) -> Result<(Verdict, u64)> {
        if let Some(clash) = referee::clash(puzzle) {
            return Ok((Verdict::Contradictory(Some(clash)), 0));
        }
        let mut copy = puzzle.clone();
        let (found, tries) = referee::within(most, || match self {
            Self::FewestFirst => (stages.solutions)(&mut copy, 2),
            Self::Fill => Vec::from_iter((stages.fill)(&mut copy).then_some(copy)),
        });
        let Some(found) = found else { return Ok((Verdict::GaveUp(most), tries)) };
        if let Some(flaw) = found.iter().find_map(|answer| referee::flaw(puzzle, answer)) {
            bail!("the solver's answer is wrong: {flaw}");
        }
        if let (Some(first), Self::FewestFirst) = (found.first(), self) {
            referee::show_solution(first);
        }
        let verdict = match (&found[..], self) {
            ([], _) => Verdict::Contradictory(None),
            ([first], Self::Fill) => Verdict::Solved(first.clone()),
            ([only], Self::FewestFirst) => Verdict::Unique(only.clone()),
            ([first, second, ..], _) if first == second => {
                bail!("the solver gave one answer twice")
            }
            ([first, second, ..], _) => Verdict::Ambiguous(first.clone(), second.clone()),
        };
        Ok((verdict, tries))
    }
}

impl Verdict {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Solved(_) => "solved",
            Self::Ambiguous(..) => "ambiguous",
            Self::Contradictory(_) => "contradictory",
            Self::GaveUp(_) => "unfinished",
        }
    }

    pub fn solutions(&self) -> Vec<&Grid> {
        match self {
            Self::Unique(grid) | Self::Solved(grid) => vec![grid],
            Self::Ambiguous(first, second) => vec![first, second],
            Self::Contradictory(_) | Self::GaveUp(_) => Vec::new(),
        }
    }

    /// The solution to print, or the reason why there is none.
    pub fn answer(&self) -> Result<&Grid, String> {
        Err(match self {
            Self::Unique(grid) | Self::Solved(grid) => return Ok(grid),
            Self::Ambiguous(a, b) => referee::differences(a, b)
                .map(|cell| format!("{cell} can be {} or {}", a.get(cell), b.get(cell)))
                .next()
                .unwrap_or_default(),
            Self::Contradictory(Some(clash)) => clash.to_string(),
            Self::Contradictory(None) => "every way to fill it in breaks a rule".into(),
            Self::GaveUp(most) => format!("{most} tries were not enough; raise --max-tries"),
        })
    }
}
