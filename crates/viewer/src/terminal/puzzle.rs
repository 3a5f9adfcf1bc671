//! Pegs and grids in characters.

use std::ops::Range;

use trace::{Change, Look};

use super::line::{Ink, Line};
use crate::{Grid, Kind, Moment, Puzzle};

/// The puzzle in at most about `width` by `height` characters.
pub fn picture(moment: &Moment, width: usize, height: usize) -> Vec<Line> {
    match &moment.story.puzzle {
        Some(Puzzle::Pegs { names, disks, .. }) => pegs(moment, names, disks, width, height),
        Some(Puzzle::Grid(grid)) => tiles(moment, grid, width, height),
        None => Vec::new(),
    }
}

fn latest_changes<'a>(moment: &Moment<'a>) -> (&'a [Change], Ink) {
    match moment.beat() {
        Some(beat) if beat.kind == Kind::Wrong => (&beat.changes, Ink::Wrong),
        Some(beat) => (&beat.changes, Ink::Latest),
        None => (&[], Ink::Plain),
    }
}

fn pegs(
    moment: &Moment,
    names: &[String],
    numbers: &[u32],
    width: usize,
    height: usize,
) -> Vec<Line> {
    let disks = numbers.len();
    let (changes, latest) = latest_changes(moment);
    let moved_onto =
        |peg| changes.iter().any(|c| matches!(c, Change::Shift { to, .. } if *to == peg));
    // How far the largest disk reaches to each side of its number.
    let reach = (width / names.len().max(1) / 2).saturating_sub(1).clamp(1, disks.max(2));
    let column = 2 * reach + 2;
    let levels = (disks + 1).min(height.saturating_sub(2));

    let level_line = |level: usize| {
        moment.pegs.iter().enumerate().fold(Line::default(), |line, (peg, tower)| {
            // Where a tower is too tall to draw, its top is what matters.
            let level = level + tower.len().saturating_sub(levels);
            let Some(&size) = tower.get(level) else {
                return line.then(Ink::Faint, format!("{:^column$}", "│"));
            };
            // Half blocks keep twice as many sizes apart.
            let halves = (2 * reach.min(disks) * size).div_ceil(disks);
            let (side, [left, right]) =
                ("█".repeat(halves / 2), [["", ""], ["▐", "▌"]][halves % 2]);
            let disk = numbers[size - 1];
            let ink =
                if level + 1 == tower.len() && moved_onto(peg) { latest } else { Ink::Chosen };
            line.then(ink, format!("{:^column$}", format!("{left}{side}{disk}{side}{right}")))
        })
    };
    let floor = Line::new(Ink::Faint, "▔".repeat(column * names.len() - 1));
    let names: String = names.iter().map(|name| format!("{name:^column$}")).collect();
    (0..levels).rev().map(level_line).chain([floor, Line::new(Ink::Strong, names)]).collect()
}

fn tiles(moment: &Moment, grid: &Grid, width: usize, height: usize) -> Vec<Line> {
    let (changes, latest) = latest_changes(moment);
    let is_latest =
        |at| changes.iter().any(|c| matches!(c, Change::Paint { index, .. } if *index == at));
    let went_wrong = matches!(latest, Ink::Wrong);
    let focus = moment.focus.unwrap_or(0);
    let columns = view_around(focus % grid.columns, grid.columns, width.saturating_sub(2) / 2);
    let rows = view_around(focus / grid.columns, grid.rows(), height.saturating_sub(2));
    let starts_block =
        |line, first| line > first && grid.block.is_some_and(|block| line % block == 0);
    let rule = |left: &str, cross: &str, right: &str| {
        let cell = |c| {
            if starts_block(c, columns.start) { format!("{cross}──") } else { "──".into() }
        };
        Line::new(
            Ink::Faint,
            format!("{left}{}{right}", columns.clone().map(cell).collect::<String>()),
        )
    };

    let mut lines = vec![rule("┌", "┬", "┐")];
    for row in rows.clone() {
        if starts_block(row, rows.start) {
            lines.push(rule("├", "┼", "┤"));
        }
        let mut line = Line::new(Ink::Faint, "│");
        for column in columns.clone() {
            if starts_block(column, columns.start) {
                line = line.then(Ink::Faint, "│");
            }
            let index = row * grid.columns + column;
            let tile = moment.tile(grid, index);
            let (ink, unmarked) = match tile.look {
                Look::Wall => (Ink::Faint, "██"),
                Look::Empty => (Ink::Faint, "· "),
                Look::Given => (Ink::Strong, "  "),
                Look::Chosen => (Ink::Chosen, "● "),
                Look::Visited => (Ink::Faint, "× "),
            };
            let text = match tile.mark {
                _ if went_wrong && is_latest(index) => format!("{}✗", tile.mark.unwrap_or(' ')),
                Some(mark) => format!("{mark} "),
                None => unmarked.into(),
            };
            line = line.then(if is_latest(index) { latest } else { ink }, text);
        }
        lines.push(line.then(Ink::Faint, "│"));
    }
    lines.push(rule("└", "┴", "┘"));
    lines
}

/// As many of `lines` as there is `room` for. The view moves in strides, so that it seldom moves.
fn view_around(focus: usize, lines: usize, room: usize) -> Range<usize> {
    let (size, stride) = (lines.min(room), (room / 3).max(1));
    let first = ((focus / stride).saturating_sub(1) * stride).min(lines - size);
    first..first + size
}
