use check::Rng;
use pretty_assertions::assert_eq;
use sudoku_kit::Grid;
use sudoku_kit::read::{BadText, puzzles};

use crate::{PUZZLE, SOLUTION, rows};

fn read(text: &str) -> Result<Vec<(usize, String)>, BadText> {
    Ok(puzzles(text)?.iter().map(|puzzle| (puzzle.line, format!("{:#}", puzzle.grid))).collect())
}

fn spaced(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

/// The puzzle with borders round its boxes, as in an `.ss` file.
fn boxed(top: &str, bar: &str, rule: &str, bottom: &str) -> String {
    let rows = rows(|row| ["", &row[..3], &row[3..6], &row[6..], ""].join(bar), "\n");
    let bands: Vec<String> =
        Vec::from_iter(rows.lines()).chunks(3).map(|it| it.join("\n")).collect();
    format!("{top}\n{}\n{bottom}", bands.join(&format!("\n{rule}\n")))
}

#[test]
fn a_puzzle_may_be_written_in_many_ways() {
    let grid: Grid = PUZZLE.parse().expect("a grid");
    for (line, text) in [
        (1, PUZZLE.replace('.', "0")),
        (1, PUZZLE.replace('.', "_")),
        (1, PUZZLE.replace("...", "…")),
        (1, format!("\u{feff}  {PUZZLE}\u{a0} # from 1 May\r\n\r\n")),
        (3, format!("\"Puzzles of 2024\"\n\n\"{PUZZLE}\"")),
        (1, rows(str::to_string, "\r\n")),
        (1, rows(str::to_string, "\r")),
        (1, rows(str::to_string, "\n\n")),
        (2, format!("Grid 01\n{}", rows(|row| row.replace('.', "0"), "\n"))),
        (1, rows(|row| spaced(row, "\t"), "\n")),
        (1, rows(|row| spaced(row, ";"), "\n")),
        (2, format!("[\n{}]", rows(|row| format!("[{}]", spaced(row, ", ")), ",\n"))),
        (1, rows(|row| format!("│{}│", spaced(row, "│")), "\n├─┼─┤\n")),
        (1, rows(|row| spaced(row, ",").replace('.', ""), "\r\n")),
        (1, rows(|row| spaced(row, "\t").replace('.', ""), "\n")),
        (2, format!("```text\n{grid}\n```")),
        (1, grid.to_string()),
        (1, format!("{PUZZLE}:1:{SOLUTION}")),
        (1, format!("{PUZZLE}:0")),
        (2, format!("quizzes,solutions\n{PUZZLE},{SOLUTION}")),
        (1, format!("{PUZZLE}  11.9/1.2/1.2")),
        (1, format!("{PUZZLE}\t7")),
        (1, format!("\"{PUZZLE}\",\"hard, from 1 May\"")),
        (1, rows(|row| format!("\"{}\"", spaced(row, "\",\"")).replace('.', ""), "\r\n")),
        (1, rows(|row| spaced(row, ",").replace('.', "") + ",", "\r\n")),
        (1, rows(|row| spaced(&row.replace('.', "0"), ".0,") + ".0", "\n")),
        (1, spaced(PUZZLE, ",").replace('.', "")),
        (2, boxed("*-----------*", "|", "|---+---+---|", "*-----------*")),
        (2, boxed(".---.---.---.", "|", ":---+---+---:", "'---'---'---'")),
        (2, boxed("/-----------\\", ":", "+===+===+===+", "\\-----------/")),
        (2, boxed("", "!", "---!---!---", "")),
    ] {
        assert_eq!(read(&text), Ok(vec![(line, PUZZLE.into())]), "{text}");
    }
}

#[test]
fn one_file_may_mix_both_forms() {
    let nine = rows(str::to_string, "\n");
    let found = read(&format!("{nine}{nine}========\n{PUZZLE}\nGrid 4\n{nine}"));
    assert_eq!(found, Ok([1, 10, 20, 22].map(|line| (line, PUZZLE.into())).to_vec()));
}

#[test]
fn a_row_of_empty_fields_is_blank_if_a_puzzle_needs_it() {
    let csv = rows(|row| spaced(row, ",").replace('.', ""), "\n");
    assert_eq!(read(&format!("{csv},,,,,,,,\n")), Ok(vec![(1, PUZZLE.into())]));
    let (_, rest) = csv.split_once('\n').expect("nine lines");
    assert_eq!(read(&format!(",,,,,,,,\n{rest}")), Ok(vec![(1, ".".repeat(9) + &PUZZLE[9..])]));
}

#[test]
fn the_puzzle_that_lacks_rows_is_the_one_named() {
    let nine = rows(str::to_string, "\n");
    for (between, rows) in
        ["\n", "=====\n"].into_iter().flat_map(|gap| (1..9).map(move |n| (gap, n)))
    {
        let text = [&nine, &nine[..10 * rows], &nine, &nine].join(between);
        assert_eq!(read(&text), Err(BadText::Short { line: 11, rows }), "{text}");
    }
    let airy = nine.replace('\n', "\n\n");
    assert_eq!(read(&(airy + &nine[..50])), Err(BadText::Short { line: 19, rows: 5 }));
}

#[test]
fn a_slip_is_refused_with_its_line() {
    let nine = rows(str::to_string, "\n");
    let unknown = |line, position, character| BadText::Unknown { line, position, character };
    for (text, reason) in [
        ("# nothing\n\n".into(), BadText::NoPuzzle),
        (format!("{PUZZLE}\n{}", &PUZZLE[1..]), BadText::Width { line: 2, cells: 80 }),
        (format!("{PUZZLE},{PUZZLE}"), BadText::Width { line: 1, cells: 162 }),
        (format!("{PUZZLE}\nq{}", &PUZZLE[1..]), unknown(2, 1, 'q')),
        (format!("{PUZZLE}\n{}", PUZZLE.replace('.', "x")), unknown(2, 1, 'x')),
        (format!("N/A{}", &nine[1..]), unknown(1, 1, 'N')),
        (format!("row {nine}"), unknown(1, 1, 'r')),
        (nine.replace('.', "O"), unknown(1, 1, 'O')),
        (nine.replace('.', "-"), unknown(1, 1, '-')),
        (nine.replace('.', " "), BadText::Width { line: 1, cells: 4 }),
        (nine[..50].into(), BadText::Short { line: 1, rows: 5 }),
        (format!("{}Grid 2\n{nine}", &nine[..70]), BadText::Short { line: 1, rows: 7 }),
        (format!("{}\n{nine}\n{nine}", &nine[..80]), BadText::Short { line: 1, rows: 8 }),
    ] {
        assert_eq!(read(&text), Err(reason), "{text}");
    }
    assert_eq!(nine.repeat(2).parse::<Grid>(), Err(BadText::SeveralPuzzles));
}

#[test]
fn any_text_is_refused_or_read_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2_000 {
        let pieces = [PUZZLE, &PUZZLE[..9], &PUZZLE[..rng.usize(..81)], "\n", "\n", "\r", "#", "…"];
        let piece = |_| match pieces.get(rng.usize(..=pieces.len())) {
            Some(piece) => piece.to_string(),
            None => rng.char(..).to_string(),
        };
        let text: String = (0..6).map(piece).collect();
        match puzzles(&text) {
            Ok(all) => all
                .iter()
                .for_each(|it| assert_eq!(it.grid.to_string().parse(), Ok(it.grid.clone()))),
            Err(reason) => assert_eq!(reason.to_string().lines().count(), 1, "{text:?}"),
        }
    }
}

#[test]
fn one_stray_character_never_loses_or_changes_a_puzzle() {
    let mut rng = Rng::with_seed(2);
    let clean = format!("{PUZZLE}\n{}{PUZZLE}\n", rows(str::to_string, "\n"));
    for _ in 0..3_000 {
        let stray = if rng.bool() { rng.char(' '..='~') } else { rng.char(..) };
        let mut text = clean.clone();
        text.insert(rng.usize(..=clean.len()), stray);
        // A # may turn a whole puzzle into a comment, as it is meant to.
        if let (Ok(found), false) = (read(&text), stray == '#') {
            assert!(found.len() == 3 && found.iter().all(|(_, grid)| grid == PUZZLE), "{text}");
        }
    }
}
