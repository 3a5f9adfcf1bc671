//! A grid of tiles, whole at any size.

use std::collections::{HashMap, HashSet};

use trace::{Change, Look, Step, StepKind, Tile};

use super::picture::{Form, Layer, Picture, Puzzle, ROW as TILE, Rect, Redraw, Shape};

/// A step that paints more tiles than this, such as a whole path, rings none of them.
const MOST_RINGS: usize = 3;
/// The most numbers along one side.
const MOST_NUMBERS: usize = 16;
/// A grid of more tiles than this is not put into words, and its marks are made to stand out.
const SMALL: usize = 21 * 21;
const MOST_IN_MINIATURE: usize = 9;

/// In a grid of more tiles than this, a wall is finer than a pixel. Walls are then drawn only
/// in the patches, of so many tiles a side, that the run comes to.
const HUGE: usize = 512 * 512;
const PATCH: usize = 32;

pub struct Grid<'a> {
    columns: usize,
    block: Option<usize>,
    /// As they were given.
    tiles: &'a [Tile],
    painted: HashMap<usize, Tile>,
}

impl<'a> Grid<'a> {
    pub fn new(columns: usize, block: Option<usize>, tiles: &'a [Tile]) -> Self {
        Self { columns: columns.max(1), block, tiles, painted: HashMap::new() }
    }

    fn tile(&self, index: usize) -> Tile {
        *self.painted.get(&index).unwrap_or(&self.tiles[index])
    }

    fn rows(&self) -> usize {
        self.tiles.len().div_ceil(self.columns)
    }

    /// A board's steps name a square by its index, and any other grid's by row and column.
    fn is_board(&self) -> bool {
        self.block == Some(1)
    }

    fn rect(&self, index: usize, length: usize) -> Rect {
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        [column * TILE, row * TILE, length as i32 * TILE, TILE]
    }

    /// A tile without a mark gets a dot or a cross, so that colour is never the only sign.
    fn shape(&self, index: usize, is_waiting: bool) -> Shape {
        let Tile { mark, look } = self.tile(index);
        let (form, unmarked) = match look {
            _ if mark.is_some() && self.tiles.len() > SMALL => (Form::Landmark, String::new()),
            _ if is_waiting => (Form::Frontier, "○".into()),
            Look::Empty if self.is_board() => (Form::Empty, index.to_string()),
            Look::Empty => (Form::Empty, String::new()),
            Look::Wall => (Form::Wall, String::new()),
            Look::Given => (Form::Given, String::new()),
            Look::Chosen if mark.is_some() => (Form::Chosen, String::new()),
            Look::Chosen => (Form::Trail, "•".into()),
            Look::Visited => (Form::Visited, "×".into()),
        };
        let [x, y, ..] = self.rect(index, 1);
        Shape::new(form, [x + 1, y + 1, TILE - 2, TILE - 2], mark.map_or(unmarked, String::from))
    }

    /// One box for each stretch of wall in a row.
    fn walls(&self) -> Vec<Rect> {
        let is_huge = self.tiles.len() > HUGE;
        let patch = |index: usize| (index / self.columns / PATCH, index % self.columns / PATCH);
        let reached: HashSet<_> = self.painted.keys().map(|&index| patch(index)).collect();
        let rows = self.tiles.chunks(self.columns);
        let (mut walls, mut index) = (Vec::new(), 0);
        for part in rows.flat_map(|row| row.chunks(if is_huge { PATCH } else { row.len() })) {
            if is_huge && !reached.contains(&patch(index)) {
                index += part.len();
                continue;
            }
            for stretch in part.chunk_by(|a, b| a.look == b.look) {
                if stretch[0].look == Look::Wall {
                    walls.push(self.rect(index, stretch.len()));
                }
                index += stretch.len();
            }
        }
        walls
    }

    /// A line before every so many tiles, and after the last if it is `closed`.
    fn lines(&self, every: usize, closed: bool) -> Vec<Rect> {
        let (width, height) = (self.columns as i32 * TILE, self.rows() as i32 * TILE);
        let places = |tiles| (0..tiles).step_by(every.max(1)).chain(closed.then_some(tiles));
        let across = places(self.rows()).map(|row| [0, row as i32 * TILE, width, 0]);
        let down = places(self.columns).map(|column| [column as i32 * TILE, 0, 0, height]);
        across.chain(down).collect()
    }

    /// The margin that the numbers of rows and columns need, and the numbers. A large grid
    /// has fewer and larger ones, which can still be read when it is shrunk to fit.
    fn axes(&self) -> (i32, Vec<Shape>) {
        if self.is_board() {
            return (2, Vec::new());
        }
        let side = self.columns.max(self.rows());
        let round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let every = round.into_iter().find(|every| side <= every * MOST_NUMBERS).unwrap_or(1);
        let size = (side as i32 * TILE / 15).max(18);
        let margin = size * (side.ilog10() as i32 + 2) * 2 / 5;
        let along = |at: usize| at as i32 * TILE + (TILE - size) / 2;
        let number = |at, rect| Shape::new(Form::Axis, rect, at);
        let rows = (0..self.rows()).step_by(every);
        let rows = rows.map(|row| number(row, [-margin, along(row), margin, size]));
        let columns = (0..self.columns).step_by(every);
        let columns = columns.map(|column| number(column, [along(column), -size, size, size]));
        (margin.max(size), rows.chain(columns).collect())
    }

    fn spelt(&self, blank: char, between_rows: &str) -> String {
        let letter = |tile: Tile| match (tile.mark, tile.look) {
            (Some(mark), _) => mark,
            (None, Look::Wall) => '#',
            (None, Look::Chosen) => '*',
            (None, Look::Visited) => 'x',
            (None, Look::Empty | Look::Given) => blank,
        };
        let letters = Vec::from_iter((0..self.tiles.len()).map(|index| letter(self.tile(index))));
        Vec::from_iter(letters.chunks(self.columns).map(String::from_iter)).join(between_rows)
    }

    fn words(&self) -> String {
        if self.tiles.len() <= SMALL { self.spelt('.', " / ") } else { String::new() }
    }
}

impl Puzzle for Grid<'_> {
    fn start(&self) -> Redraw {
        let is_piece = |&index: &usize| {
            let Tile { mark, look } = self.tiles[index];
            mark.is_some() || self.is_board() || !matches!(look, Look::Empty | Look::Wall)
        };
        let pieces = (0..self.tiles.len()).filter(is_piece).map(|at| (at, self.shape(at, false)));
        Redraw { pieces: pieces.collect(), rings: Vec::new(), words: self.words() }
    }

    fn picture(&self, start: Redraw) -> Picture {
        let (margin, labels) = self.axes();
        let length = |tiles: usize| margin + tiles as i32 * TILE + margin / 2 + 1;
        let view = [-margin, -margin, length(self.columns), length(self.rows())];
        let layers = vec![
            Layer { form: Form::Line, rects: self.lines(1, false) },
            Layer { form: Form::Wall, rects: self.walls() },
            Layer { form: Form::Rule, rects: self.lines(self.block.unwrap_or(usize::MAX), true) },
        ];
        Picture { view, layers, labels, start }
    }

    fn play(&mut self, step: &Step) -> Redraw {
        let (mut pieces, mut rings) = (Vec::new(), Vec::new());
        for change in &step.changes {
            match *change {
                Change::Paint { index, .. } if index >= self.tiles.len() => {}
                Change::Paint { index, tile: Tile::WAITING } => {
                    pieces.push((index, self.shape(index, true)));
                }
                Change::Paint { index, tile } => {
                    let old = self.painted.insert(index, tile).unwrap_or(self.tiles[index]);
                    let shape = self.shape(index, false);
                    let is_erased = step.kind == StepKind::Undone && tile.mark.is_none();
                    let text = String::from_iter(old.mark.filter(|_| is_erased));
                    rings.push(Shape { text, ..shape.ring(step.kind) });
                    pieces.push((index, shape));
                }
                _ => {}
            }
        }
        if rings.len() > MOST_RINGS {
            rings.clear();
        }
        Redraw { pieces, rings, words: self.words() }
    }

    fn square_name(&self, index: usize) -> String {
        format!("({}, {})", index / self.columns, index % self.columns)
    }

    fn miniature(&self) -> Option<String> {
        (self.is_board() && self.tiles.len() <= MOST_IN_MINIATURE).then(|| self.spelt('·', "\n"))
    }
}
