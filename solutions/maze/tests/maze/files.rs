//! Maze files as people have them.

use maze_kit::Maze;
use rstest::rstest;

use crate::program::{refusal, run, solved};

const CLEAN: &str = "#####\n#S..#\n#.#.#\n#..E#\n#####\n";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.TG.\n.@S.\n..SW\n";

#[test]
fn every_symbol_has_its_meaning_in_either_case() {
    for (plain, others) in [('#', "+@Xx%█"), ('.', " -_\u{a0}"), ('S', "sAa"), ('E', "eBbGgFf")] {
        for other in others.chars() {
            let maze: Maze = CLEAN.replace(plain, &other.to_string()).parse().unwrap();
            assert_eq!(format!("{maze}\n"), CLEAN, "{other:?} for {plain:?}");
        }
    }
}

#[rstest]
#[case(CLEAN, "", 4)]
#[case(MAP, "--start 0,0 --exit 0,3 --method bfs", 7)]
fn the_way_a_file_was_saved_changes_nothing(
    #[case] text: &str,
    #[case] flags: &str,
    #[case] moves: u32,
) {
    let clean = solved(flags, text);
    assert_eq!(clean["moves"], moves);
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replacen('\n', "\r\n", 2),
        text.replace('\n', " \n"),
        text.to_lowercase(),
        text.trim_end().into(),
        format!("\u{feff}{text}"),
        format!("\r\n\n{text}\n\r\n"),
        format!(" \n{text}   \n"),
    ];
    for bytes in saved.map(String::into_bytes).into_iter().chain([wide]) {
        assert_eq!(solved(flags, &*bytes), clean, "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[rstest]
#[case::trimmed_row("S#E\n\n###", "", 4)]
#[case::short_row("S#E\n.\n###", "", 4)]
#[case::stray_spaces_are_no_row("  \nS#E\n.#.\n...\n ", "--start 1,0", 5)]
#[case::nearest_exit("E...S.E", "", 2)]
#[case::no_markers("-@-\n---", "--start 0,0 --exit (0,2)", 4)]
#[case::flags_over_markers("S.S.E.E", "--start 0,2 --exit 0,6", 4)]
#[case::more_walls("S*E\n.#.\n...", "--wall *", 6)]
#[case::a_floor_as_wall("S-E\n...", "--wall -", 4)]
#[case::digits("010\n000", "--wall 1 --start 0,0 --exit 0,2", 4)]
#[case::border("#####\n#S...\n#####", "--exit border", 3)]
#[case::border_with_spaces_around("      \n ##### \n #S... \n ##### ", "--exit border", 3)]
#[case::border_is_not_the_way_in("###\nS..\n###", "--exit border", 2)]
fn a_drawing_gives_its_moves(#[case] text: &str, #[case] flags: &str, #[case] moves: u32) {
    assert_eq!(solved(&format!("--method bfs {flags}"), text)["moves"], moves);
}

#[rstest]
#[case("S#E\n   ", "", "beyond the last drawn row, at (1, 0)")]
#[case("   \nS#E", "", "beyond the first drawn row, at (0, 0)")]
#[case("S \n#\nE", "", "beyond the last drawn column, at (0, 1)")]
#[case(" S\n #\n E", "", "beyond the first drawn column, at (0, 0)")]
#[case("S#E\n\n###", "", "across an empty line, at (1, 0)")]
#[case("S . #\n# . E", "", "every second column")]
#[case("S01E", "--wall 2", "['0', '1'] taken as floor")]
fn floor_that_was_assumed_is_pointed_out(
    #[case] text: &str,
    #[case] flags: &str,
    #[case] note: &str,
) {
    let run = run(&format!("solve - {flags}"), text);
    assert!(run.out.starts_with("Path to exit: [") && run.errors.contains(note), "{}", run.errors);
}

#[test]
fn spaces_within_the_drawing_need_no_note() {
    let run = run("solve - --method bfs", "S#E  \n  \n###  \n   ");
    assert_eq!((run.succeeded, &*run.errors), (true, ""));
}

#[rstest]
#[case("", "", &["there is no maze"])]
#[case(" \n \n", "", &["there is no maze"])]
#[case("\n\nS..\n█*E", "", &["line 4, column 2", "--wall '*'", "--wall '█'"])]
#[case("S\tE", "--wall *", &["line 1, column 2", "tab"])]
#[case("S.E\n\u{fffd}", "", &["line 2, column 1", "UTF-8"])]
#[case("+--+\n|SE|\n+--+", "", &["line 2, column 1", "thin walls"])]
#[case("\nS.\nEa", "", &["line 3, column 2", "line 2, column 1", "--start 0,0 or --start 1,1"])]
#[case("\n..\n.E", "", &["lines 2 to 3", "no start", "--start"])]
#[case("S.", "", &["no exit", "--exit border"])]
#[case(CLEAN, "--exit border", &["no opening"])]
#[case(CLEAN, "--start 0,1", &["--start 0,1 is the wall at line 1, column 2"])]
#[case(CLEAN, "--exit 1,5", &["--exit 1,5 is outside", "column from 0 to 4"])]
#[case(MAP, "", &["lines 5 to 7", "no start"])]
#[case(&MAP.replace('W', "?"), "", &["line 7, column 4", "--wall '?'"])]
#[case(&MAP.replace("height 3", "height 4"), "", &["height 4", "is 3"])]
#[case(&MAP.replace("SW", "S"), "", &["line 7", "width 4", "is 3"])]
#[case(&MAP.replace("width 4\n", ""), "", &["line 3", "`width N`"])]
#[case(&MAP.replace("width 4", "width 2049"), "", &["line 3", "more than 2048 columns"])]
fn a_refusal_names_the_cause_and_the_cure(
    #[case] text: &str,
    #[case] flags: &str,
    #[case] words: &[&str],
) {
    let line = refusal(&format!("solve - {flags}"), text);
    assert!(words.iter().all(|words| line.contains(words)), "{line}");
}

#[test]
fn the_limit_is_2048_cells_a_side() {
    for (between, side) in [("", "columns"), ("\n", "rows")] {
        let corridor =
            |cells: usize| format!("S{between}{}E", format!(".{between}").repeat(cells - 2));
        assert_eq!(solved("", corridor(2048))["moves"], 2047);
        assert!(refusal("solve -", corridor(2049)).contains(&format!("more than 2048 {side}")));
    }
    assert!(refusal("solve -", vec![b'.'; 20 << 20]).contains("the limit is 2048 cells a side"));
}
