//! Pegs and grids.

use maud::{Markup, html};
use trace::{Change, Look, Tile};
use viewer::{Grid, Kind, Moment, Puzzle};

use super::{Drawing, at, class, latest_kind};

pub const TILE: usize = 30;
/// The room for the numbers of rows and columns.
const AXIS: usize = 16;
const PEG_SPACING: usize = 130;
const DISK: usize = 22;

pub fn draw(moment: &Moment) -> Drawing {
    let changes = moment.beat().map_or(&[][..], |beat| &beat.changes);
    match &moment.story.puzzle {
        Some(Puzzle::Pegs { names, disks, .. }) => pegs(moment, changes, names, disks),
        Some(Puzzle::Grid(given)) => grid(moment, changes, given),
        None => Drawing { width: 0, height: 0, shapes: html! {} },
    }
}

fn pegs(moment: &Moment, changes: &[Change], names: &[String], numbers: &[u32]) -> Drawing {
    let disks = numbers.len();
    let (width, floor) = (PEG_SPACING * names.len(), DISK * disks + 18);
    let moved_onto =
        |peg| changes.iter().any(|c| matches!(c, Change::Shift { to, .. } if *to == peg));
    let shapes = html! {
        rect.peg y=(floor) width=(width) height="6" rx="3" {}
        @for (peg, (name, tower)) in names.iter().zip(&moment.pegs).enumerate() {
            @let x = PEG_SPACING * peg + PEG_SPACING / 2;
            rect.peg x=(x - 3) width="6" height=(floor + 3) rx="3" {}
            text.peg-name x=(x) y=(floor + 20) { (name) }
            @for (level, &size) in tower.iter().enumerate() {
                @let half = 15 + 46 * size / disks;
                g.disk.moved[level + 1 == tower.len() && moved_onto(peg)]
                    transform=(at(x, floor - DISK * (level + 1))) {
                    rect x={ "-" (half) } width=(2 * half) height=(DISK - 1) rx="9" {}
                    text y=(DISK / 2) { (numbers[size - 1]) }
                }
            }
        }
    };
    Drawing { width, height: floor + 30, shapes }
}

fn grid(moment: &Moment, changes: &[Change], grid: &Grid) -> Drawing {
    let (width, height) = (grid.columns * TILE, grid.rows() * TILE);
    let before = moment.story.at(moment.position.saturating_sub(1));
    let block = grid.block.map_or(width.max(height), |block| block * TILE);
    let across = (0..=height).step_by(block).map(|y| format!("M0 {y}H{width}"));
    let down = (0..=width).step_by(block).map(|x| format!("M{x} 0V{height}"));
    let shapes = html! {
        (tiles(grid, |index| moment.tile(grid, index)))
        path.blocks d={ "M0 0H" (width) "V" (height) "H0Z" (String::from_iter(across.chain(down))) } {}
        @for change in changes {
            @if let &Change::Paint { index, tile } = change {
                g.ring.(class(latest_kind(moment))) transform=(place(grid, index)) {
                    rect x="1" y="1" width="28" height="28" rx="3" {}
                    @if let (Kind::Undo, None, Some(erased)) =
                        (latest_kind(moment), tile.mark, before.tile(grid, index).mark) {
                        text x="15" y="15" { (erased) }
                        path d="M6 24 24 6" {}
                    }
                }
            }
        }
    };
    if grid.block == Some(1) {
        return Drawing { width, height, shapes };
    }
    let shapes = html! {
        g transform=(at(AXIS, AXIS)) {
            (shapes)
            @for row in 0..grid.rows() { text.axis x="-9" y=(row * TILE + 15) { (row) } }
            @for column in 0..grid.columns { text.axis x=(column * TILE + 15) y="-9" { (column) } }
        }
    };
    Drawing { width: width + AXIS, height: height + AXIS, shapes }
}

pub fn tiles(grid: &Grid, tile: impl Fn(usize) -> Tile) -> Markup {
    html! {
        @for index in 0..grid.columns * grid.rows() {
            @let Tile { mark, look } = tile(index);
            g.tile.(class(look)) transform=(place(grid, index)) {
                rect width=(TILE) height=(TILE) {}
                @match (mark, look) {
                    (Some(mark), _) => text x="15" y="15" { (mark) },
                    (None, Look::Chosen) => circle cx="15" cy="15" r="4.5" {},
                    (None, Look::Visited) => path d="M11 11l8 8m0-8-8 8" {},
                    (None, _) => {}
                }
            }
        }
    }
}

fn place(grid: &Grid, index: usize) -> String {
    at(index % grid.columns * TILE, index / grid.columns * TILE)
}
