//! The referees catch what no right solver does.

use maze_kit::Event::{DeadEnd, Visited};
use maze_kit::referee::{Foul, Referee, Style};
use maze_kit::site::{Flaw, Site};
use maze_kit::{Cell, Maze};
use pretty_assertions::assert_eq;
use rstest::rstest;
use trace::{Change, Event, Limits, StepKind, Tile};

const fn at(row: u32, column: u32) -> Cell {
    Cell::new(row, column)
}

fn maze() -> Maze {
    "S.#\n..E".parse().unwrap()
}

#[rstest]
#[case(&[], 0, Foul::EmptyPath)]
#[case(&[at(1, 2)], 0, Foul::NotFromStart(at(1, 2)))]
#[case(&[at(0, 0), at(0, 1), at(0, 2), at(1, 2)], 2, Foul::Wall(at(0, 2)))]
#[case(&[at(0, 0), at(1, 0), at(2, 0)], 2, Foul::Outside(at(2, 0)))]
#[case(&[at(0, 0), at(1, 1), at(1, 2)], 1, Foul::Jump { from: at(0, 0), to: at(1, 1) })]
#[case(&[at(0, 0), at(0, 1), at(0, 0)], 2, Foul::Revisit(at(0, 0)))]
#[case(&[at(0, 0), at(0, 1)], 1, Foul::ShortOfExit(at(0, 1)))]
fn a_false_path_is_stopped_at_its_first_foul(
    #[case] path: &[Cell],
    #[case] sound: usize,
    #[case] foul: Foul,
) {
    let judge = || Referee::new(&maze(), Style::Spreading).finish(path);
    let (verdict, recording) = trace::record(Limits::default(), judge);
    assert_eq!(verdict, Ok(Err((sound, foul))));
    assert!(matches!(&recording.events[..], [Event::Step(step)] if step.kind == StepKind::Wrong));
}

#[test]
fn only_a_spreading_search_may_jump_and_only_a_trail_has_dead_ends() {
    let maze = maze();
    let second = |style, event| {
        let mut referee = Referee::new(&maze, style);
        referee.see(Visited(at(0, 0))).and_then(|()| referee.see(event))
    };
    let jump = Foul::Jump { from: at(0, 0), to: at(1, 1) };
    assert_eq!(second(Style::Spreading, Visited(at(1, 1))), Ok(()));
    assert_eq!(second(Style::OwnStack, Visited(at(1, 1))), Err(jump));
    assert_eq!(second(Style::Recursive, DeadEnd(at(0, 0))), Ok(()));
    assert_eq!(second(Style::Spreading, DeadEnd(at(0, 0))), Err(Foul::NotThere(at(0, 0))));
}

#[test]
fn a_spreading_search_shows_each_cell_joining_the_queue_once() {
    let maze = maze();
    let (_, recording) = trace::record(Limits::default(), || {
        let mut referee = Referee::new(&maze, Style::Spreading);
        for cell in [at(0, 0), at(0, 1), at(1, 0), at(1, 1), at(1, 2)] {
            referee.see(Visited(cell)).unwrap();
        }
    });
    let waiting = |change: &Change| match *change {
        Change::Paint { index, tile: Tile::WAITING } => Some(index),
        _ => None,
    };
    let joining = recording.events.iter().map(|event| match event {
        Event::Step(step) => step.changes.iter().filter_map(waiting).collect(),
        _ => Vec::new(),
    });
    assert_eq!(joining.collect::<Vec<_>>(), [vec![1, 3], vec![4], vec![], vec![5], vec![]]);
}

#[test]
fn a_site_takes_only_the_doors_of_a_perfect_maze() {
    let mut site = Site::new(5, 5);
    assert_eq!(site.join(at(0, 1), at(0, 2)), Err(Flaw::NoSuchRoom(at(0, 2))));
    assert_eq!(site.join(at(0, 0), at(1, 1)), Err(Flaw::NotBeside(at(0, 0), at(1, 1))));
    site.join(at(0, 0), at(0, 1)).unwrap();
    site.join(at(1, 0), at(1, 1)).unwrap();
    assert_eq!(site.finish(), Err(Flaw::CutOff(at(1, 0))));
    site.join(at(1, 1), at(0, 1)).unwrap();
    assert_eq!(site.join(at(0, 0), at(1, 0)), Err(Flaw::Loop(at(0, 0), at(1, 0))));
    assert_eq!(format!("{:?}", site.finish().unwrap()), "#####/#S..#/###.#/#..E#/#####");
}
