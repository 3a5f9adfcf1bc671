//! Puzzles with a known number of solutions, and ways to make more from them.

use check::Rng;
use sudoku_kit::{BLANK, Cell, Grid};

/// Each with its number of solutions, simplest first.
const TABLE: [(&str, usize); 12] = [
    // Nothing to choose.
    ("572341869146895273938627415319278654257164938684539721721983546493756182865412397", 1),
    ("26341758949825631775.839426127965834639148275845372961376524198582791643914683752", 1),
    ("49315267865287.1931.8369425314928567786435219529617384845296731961743852237581946", 1),
    // A dead end at once, and one that comes only after a digit is written.
    ("34125687925.7913649783.4215124639587583147926697528431732465198419872653865913742", 0),
    ("692..385.7.4526.39385.79264143795682278631495956284371521367948437918526869452713", 0),
    // The first blank's smallest candidate is wrong; then its largest.
    (".342.6579.92357486576984123248195637761438952953762814325641798419873265687529341", 1),
    ("2134.678.8457.1263679328154124579638596183427738264915367915842951842376482637591", 1),
    ("3.2175.695164892379.7.23.51278391546135264978694758123821537694769842315453916782", 2),
    // Larger ones.
    ("5.21467.98672.9145941.5832...851.96215692.8.4.2968....61587249328.49.617794361258", 3),
    (".38425769..5.16..4.2...83.12.71.98355.9834.2.3812574.68.3..1542..4972...612543978", 0),
    ("9182435..342..78..6.7.8924.1....47..2...316....6.92...89.37.1.572..154...61428937", 7),
    (".2.16...9....27.54.74.9..3.536..19...4..76..57..835462.8..52.4.45.6..7282.748359.", 1),
];

/// Some cell always has one candidate, yet in reading order it takes two million tries.
const NO_GUESSES: &str =
    "..8.......2..............47....3..5.4...98....761..3.4.3...167.5.......19...82...";

/// A puzzle, and how many solutions it has.
pub type Known = (Grid, usize);

fn grid(text: &str) -> Grid {
    text.parse().expect("the table is well formed")
}

fn known(rows: &[(&str, usize)]) -> Vec<Known> {
    rows.iter().map(|&(text, count)| (grid(text), count)).collect()
}

pub fn small() -> Vec<Known> {
    known(&TABLE[..8])
}

pub fn large() -> Vec<Known> {
    known(&TABLE[8..])
}

pub fn no_guesses() -> Grid {
    grid(NO_GUESSES)
}

/// A solved grid with each of its cells rubbed out in turn.
pub fn with_one_blank() -> impl Iterator<Item = Grid> {
    let solved = grid(TABLE[0].0);
    Cell::all().map(move |gone| Grid::from_fn(|at| if at == gone { BLANK } else { solved.get(at) }))
}

/// A random solved grid with so many cells rubbed out.
pub fn with_blanks(blanks: usize) -> Grid {
    let solved = disguised(&grid(TABLE[0].0));
    let mut gone: Vec<bool> = (0..81).map(|index| index < blanks).collect();
    check::rng().shuffle(&mut gone);
    Grid::from_fn(|at| if gone[at.row * 9 + at.column] { BLANK } else { solved.get(at) })
}

/// The same puzzle with its digits renamed and its lines shuffled. It has as many solutions.
pub fn disguised(puzzle: &Grid) -> Grid {
    let mut rng = check::rng();
    let mut names = [BLANK, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut names[1..]);
    let (rows, columns, flipped) = (lines(&mut rng), lines(&mut rng), rng.bool());
    Grid::from_fn(|at| {
        let (down, across) = if flipped { (at.column, at.row) } else { (at.row, at.column) };
        names[usize::from(puzzle.get(Cell { row: rows[down], column: columns[across] }))]
    })
}

/// 0 to 8 in an order that keeps each box together.
fn lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    rng.shuffle(&mut bands);
    bands.concat()
}
