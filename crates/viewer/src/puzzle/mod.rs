//! The one place where a puzzle is drawn.
//!
//! A drawing is nothing but boxes with text in them. The page, the figures and the terminal
//! put those boxes on their own kind of paper, and know neither pegs nor grids.

mod grid;
mod pegs;
pub mod picture;

use picture::Puzzle;
use trace::Scene;

pub(crate) fn of(scene: &Scene) -> Box<dyn Puzzle + '_> {
    match scene {
        Scene::Pegs { names, disks, start } => Box::new(pegs::Pegs::new(names, disks, *start)),
        Scene::Grid { columns, block, tiles } => Box::new(grid::Grid::new(*columns, *block, tiles)),
    }
}
