//! `cargo bench -p maze-solution`: the program on large mazes, and then the searches beside
//! those of the `pathfinding` crate. Every time is the least CPU time of several runs.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use cpu_time::ThreadTime;
use maze_kit::site::Site;
use maze_kit::{Cell, Grid, Maze, Rng, Solver};
use maze_solution::neighbours::neighbours;
use maze_solution::{astar, carve, shortest};
use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Peer = fn(&Maze) -> Option<Vec<Cell>>;

const SIDE: u32 = 512;

fn main() -> Result<()> {
    // Linux counts a parent's peak memory in its child's, so the parent must still be small.
    large_mazes()?;
    beside_the_peer();
    Ok(())
}

/// The exit is walled in, so every search visits every open cell. On open ground the
/// depth-first trail grows to hold nearly all of them, which is its worst case.
fn large_mazes() -> Result<()> {
    println!("The whole program, visiting every cell (target: under 200 MB, level ns a cell)");
    println!(
        "{:<8} {:<15} {:>5} {:>8} {:>10} {:>6}",
        "maze", "method", "side", "ms", "ns a cell", "MB"
    );
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("maze.txt");
    for (name, draw) in [("carved", generated as fn(u32) -> Result<String>), ("open", open_ground)]
    {
        for side in [511, 1023, 2047] {
            fs::write(&file, draw(side)?.replace('E', ".") + &"#".repeat(side as usize) + "\nE")?;
            for method in ["explicit-stack", "bfs", "astar"] {
                let (time, bytes) = (0..3)
                    .map(|_| solve(&file, method))
                    .collect::<Result<Vec<_>>>()?
                    .into_iter()
                    .min()
                    .unwrap_or_default();
                let (ms, each) =
                    (time.as_secs_f64() * 1e3, time.as_nanos() / u128::from(side * side));
                let megabytes = bytes / 1_000_000;
                println!("{name:<8} {method:<15} {side:>5} {ms:>8.1} {each:>10} {megabytes:>6}");
            }
        }
    }
    Ok(())
}

/// Two rows short of a square, which leaves room for the walled-in exit.
fn generated(side: u32) -> Result<String> {
    let output = program().args(["generate", &format!("{}x{side}", side - 2)]).output()?;
    Ok(String::from_utf8(output.stdout)?)
}

fn open_ground(side: u32) -> Result<String> {
    let row = ".".repeat(side as usize) + "\n";
    Ok(row.repeat(side as usize - 2).replacen('.', "S", 1))
}

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_maze-solution"))
}

/// The CPU time and the peak memory of one run.
fn solve(file: &Path, method: &str) -> Result<(Duration, u64)> {
    let mut command = program();
    command.arg("solve").arg(file).args(["--method", method]).stdout(Stdio::null());
    let run = command.spawn()?.wait4()?;
    assert!(run.status.success(), "--method {method} failed");
    Ok((run.rusage.utime + run.rusage.stime, run.rusage.maxrss))
}

/// Both sides get the same maze, the same `neighbours` and the same `estimate`.
fn beside_the_peer() {
    let peer_bfs: Peer = |maze| {
        let next = |&cell: &Cell| neighbours(maze, cell);
        pathfinding::prelude::bfs(&maze.start(), next, |&cell| maze.is_exit(cell))
    };
    let peer_astar: Peer = |maze| {
        let next = |&cell: &Cell| neighbours(maze, cell).into_iter().map(|next| (next, 1));
        let estimate = |&cell: &Cell| astar::estimate(maze, cell);
        let found =
            pathfinding::prelude::astar(&maze.start(), next, estimate, |&cell| maze.is_exit(cell));
        found.map(|(path, _)| path)
    };
    let searches: [(&str, Solver, Peer); 2] =
        [("bfs", shortest::solve, peer_bfs), ("astar", astar::solve, peer_astar)];

    println!("\n{SIDE} by {SIDE}, corner to corner (target: at least 2 times as fast)");
    println!(
        "{:<8} {:<6} {:>6} {:>8} {:>15} {:>6}",
        "maze", "search", "moves", "ours ms", "pathfinding ms", "times"
    );
    for (name, maze) in [("narrow", carved(SIDE)), ("wide", wide())] {
        for (search, ours, peer) in searches {
            let (mut our_time, mut peer_time, mut moves) = (f64::MAX, f64::MAX, 0);
            for _ in 0..30 {
                let our_path =
                    timed(&mut our_time, || ours(&maze, &mut |event| _ = black_box(event)));
                let peer_path = timed(&mut peer_time, || peer(&maze));
                assert_eq!(our_path.len(), peer_path.len(), "both paths are shortest");
                moves = our_path.len() - 1;
            }
            let times = peer_time / our_time;
            println!(
                "{name:<8} {search:<6} {moves:>6} {our_time:>8.2} {peer_time:>15.2} {times:>6.2}"
            );
        }
    }
}

/// Runs a search, and lowers `least` to its milliseconds.
fn timed(least: &mut f64, search: impl FnOnce() -> Option<Vec<Cell>>) -> Vec<Cell> {
    let clock = ThreadTime::now();
    let path = search();
    *least = least.min(clock.elapsed().as_secs_f64() * 1e3);
    path.expect("a perfect maze has a way out")
}

fn carved(side: u32) -> Maze {
    let mut site = Site::new(side, side);
    let (rows, columns) = site.rooms();
    carve::carve(rows, columns, &mut Rng::with_seed(0), &mut |one, other| {
        site.join(one, other).expect("the reference carves well");
    });
    site.maze()
}

/// A maze with corridors 32 cells wide, in which many cells wait at once.
fn wide() -> Maze {
    let plan = carved(2 * SIDE.div_ceil(33) + 1);
    let on_plan = |at: u32| at / 33 * 2 + (at % 33).min(1);
    let mut walls = Grid::new(SIDE, SIDE, false);
    for cell in walls.cells() {
        walls[cell] = plan.is_wall(Cell::new(on_plan(cell.row), on_plan(cell.column)));
    }
    Maze::new(&walls, Cell::new(1, 1), vec![Cell::new(SIDE - 1, SIDE - 1)])
}
