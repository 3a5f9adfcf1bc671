//! Seeded properties: the solvers against each other, and the reader against any text.

use maze_kit::read::{Exit, Options, read};
use maze_kit::referee::follow;
use maze_kit::site::Site;
use maze_kit::{Cell, Event, Grid, Maze, Rng, Solver};
use maze_solution::neighbours::neighbours;
use maze_solution::{astar, backtrack, carve, dfs_stack, shortest};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{bool, collection, option, sample};

fn search(solve: Solver, maze: &Maze) -> (Option<Vec<Cell>>, Vec<Event>) {
    let mut events = Vec::new();
    (solve(maze, &mut |event| events.push(event)), events)
}

fn cell(rows: u32, columns: u32) -> impl Strategy<Value = Cell> {
    (0..rows, 0..columns).prop_map(|(row, column)| Cell::new(row, column))
}

fn maze() -> impl Strategy<Value = Maze> {
    (1..14_u32, 1..14_u32).prop_flat_map(|(rows, columns)| {
        let walls = collection::vec(bool::weighted(0.3), (rows * columns) as usize);
        let exits = collection::vec(cell(rows, columns), 1..3);
        (walls, cell(rows, columns), exits).prop_map(move |(walls, start, exits)| {
            let mut grid = Grid::new(rows, columns, false);
            grid.cells().zip(walls).for_each(|(cell, wall)| grid[cell] = wall);
            Maze::new(&grid, start, exits)
        })
    })
}

/// Any characters at all, or pieces of maze files in any order, or a map with a sound header.
fn text() -> impl Strategy<Value = String> {
    let pieces = |pieces: &'static [&str]| {
        collection::vec(sample::select(pieces), 0..24).prop_map(|pieces| pieces.concat())
    };
    prop_oneof![
        collection::vec(any::<char>(), 0..40).prop_map(String::from_iter),
        pieces(&["#", "█", "..", " ", "\u{a0}", "\n", "\r\n", "\r", "E", "é"]),
        pieces(&["1", "0", "2 2", ",", "\t", " ", "\n", "\n", "S", "E", "W", "maze", "é", "\""]),
        pieces(&["type ", "height ", "width ", "map", "2", "99999999999999999999", "\n", "S|-\t"]),
        pieces(&[".G\n", "T.\n", "\n", " "]).prop_map(|rows| {
            format!("type octile\nheight {}\nwidth 2\nmap\n{rows}", rows.matches('.').count())
        }),
    ]
}

fn options() -> impl Strategy<Value = Options> {
    let exit = prop_oneof![Just(Exit::Border), cell(3, 3).prop_map(Exit::At)];
    (option::weighted(0.8, cell(3, 3)), option::of(exit), option::of(Just("é".to_string())))
        .prop_map(|(start, exit, walls)| Options { start, exit, walls })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_stack_takes_the_steps_of_the_recursion(maze in maze()) {
        prop_assert_eq!(search(backtrack::solve, &maze), search(dfs_stack::solve, &maze));
    }

    #[test]
    fn all_agree_on_a_way_out_and_two_on_the_shortest(maze in maze()) {
        let solvers: [Solver; 3] = [backtrack::solve, shortest::solve, astar::solve];
        let [any, breadth, guided] = solvers.map(|solve| search(solve, &maze));
        for path in [&any.0, &breadth.0, &guided.0].into_iter().flatten() {
            prop_assert_eq!(follow(&maze, path), Ok(()));
        }
        let next = |&cell: &Cell| neighbours(&maze, cell);
        let peer = pathfinding::prelude::bfs(&maze.start(), next, |&cell| maze.is_exit(cell));
        let [any_cells, breadth_cells, guided_cells, fewest] =
            [any.0, breadth.0, guided.0, peer].map(|path| path.map(|path| path.len()));
        prop_assert_eq!([breadth_cells, guided_cells], [fewest; 2]);
        prop_assert!(any_cells.is_some() == fewest.is_some() && any_cells >= fewest);
        prop_assert!(guided.1.len() <= breadth.1.len());
    }

    #[test]
    fn a_carved_maze_has_one_path(rows in 3..24_u32, columns in 3..24_u32, seed: u64) {
        let mut site = Site::new(rows, columns);
        let (rows, columns) = site.rooms();
        carve::carve(rows, columns, &mut Rng::with_seed(seed), &mut |one, other| {
            site.join(one, other).unwrap();
        });
        let maze = site.finish().unwrap();
        let path = search(backtrack::solve, &maze).0.unwrap();
        prop_assert_eq!(Some(path), search(astar::solve, &maze).0);
    }

    #[test]
    fn a_printed_maze_reads_back(maze in maze()) {
        prop_assume!(!maze.is_exit(maze.start()));
        let again: Maze = maze.to_string().parse().unwrap();
        prop_assert_eq!(again.to_string(), maze.to_string());
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_text_is_a_maze_or_one_safe_line(text in text(), options in options()) {
        let lines = match read(&text, &options) {
            Ok(reading) => {
                let maze = &reading.maze;
                prop_assert!(maze.exits().iter().all(|&exit| maze.is_exit(exit)));
                let saved = format!("\n{}\n\n", text.replace("\r\n", "\n")).replace('\n', "\r\n");
                prop_assert_eq!(&read(&saved, &options).unwrap().maze, maze);
                reading.notes(&search(shortest::solve, maze).0.unwrap_or_default())
            }
            Err(error) => vec![error.to_string()],
        };
        prop_assert!(!lines.concat().contains(char::is_control), "{:?}", lines);
    }
}
