//! Maze files as people have them.

use insta::assert_snapshot;
use maze_kit::Maze;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::program::{refusal, run, solved};

const CLEAN: &str = "#####\n#S..#\n#.#.#\n#..E#\n#####\n";
const TRAILER: &str = "4*7*2\n####*\n5*3*8\n\nstart: (0,0)\nend:   (2,0)\n";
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
#[case::spaced(" S . .\n # # #\n E . .\n", "", None)]
#[case::spaced_with_blank_floor("# # # # #\n# S # E #\n#       #\n# # # # #", "", Some(4))]
#[case::open_ground_is_not_spaced("S    \n     \n    E", "", Some(6))]
#[case::commas("S,0,0\n1,1,0\nE,0,0\n", "", Some(6))]
#[case::only_floor_beside_a_row_with_none("2 3\nS,1,E\n0,0,0\n", "", Some(4))]
#[case::size("3 3\nS#E\n.#.\n...\n", "", Some(6))]
#[case::size_over_two_columns("3 2\nS 0\n1 0\nE 0\n", "", Some(4))]
#[case::other_letters("3 4\nR . . .\n# # # .\nC . . .\n", "--start 0,0 --exit 2,0", Some(8))]
#[case::w_walls("4 5\nWWWWW\nS.W.E\nW...W\nWWWWW\n", "", Some(6))]
#[case::o_floor("XXXXX\nXAXBX\nXOXOX\nXOOOX\nXXXXX", "", Some(6))]
#[case::digits("11111\n1m1c1\n10001\n11111\n", "--start 1,1 --exit 1,3", Some(4))]
#[case::walls_of_0("101\n111", "--wall 0 --start 0,0 --exit 0,2", Some(4))]
#[case::walls_of_0_in_fields("1,1,\n0,0,\n1,1,", "--wall 0 --start 0,0 --exit 2,0", None)]
#[case::x_for_the_exit("S1X\n000", "--exit 0,2", Some(4))]
#[case::coordinates_above(
    "5 4\n1 1\n3 1\n1 1 1 1 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n",
    "--start 1,1 --exit 1,3",
    Some(4)
)]
#[case::words_below(TRAILER, "--wall # --start 0,0 --exit 2,0", Some(10))]
#[case::margins_are_no_floor("  S0 \n  11 \n  E0 \n", "", None)]
#[case::last_comma_is_no_cell("S,0,\n1,1,\nE,0,\n", "", None)]
fn a_layout_gives_its_moves(#[case] text: &str, #[case] flags: &str, #[case] moves: Option<u32>) {
    assert_eq!(solved(&format!("--method bfs {flags}"), text)["moves"], json!(moves));
}

#[test]
fn every_layout_of_a_maze_is_the_same_maze() {
    let maze = Maze::lecture();
    let symbols = [("#", "."), ("1", "0"), ("1.0", "0.0"), ("W", "."), ("X", "O"), ("#", " ")];
    let headers = ["", "5 7\n", "7,5\n\n", "5\n7\n", "5x7\n", "Maze of the week\n"];
    for (wall, floor) in symbols {
        for between in ["", " ", "  ", ",", ", ", ";", "\t", "\",\""] {
            if between.is_empty() && wall.len() > 1 {
                continue;
            }
            let cell = |symbol| match symbol {
                '#' => wall.into(),
                '.' => floor.into(),
                letter => String::from(letter),
            };
            let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(between) + "\n";
            let rows: String = maze.to_string().lines().map(row).collect();
            for text in headers.map(|header| format!("{header}{rows}")) {
                assert_eq!(text.parse(), Ok(maze.clone()), "\n{text}");
            }
        }
    }
}

/// Each text with its flags, and all that the program then writes to standard error.
fn remarks(files: &[(&str, &str)]) -> String {
    let remark = |&(text, flags): &(&str, &str)| {
        let run = run(&format!("solve - {flags}"), text);
        assert_eq!(run.succeeded, !run.out.is_empty(), "{text}");
        format!("{}\n{}\n", format!("{text:?} {flags}").trim_end(), run.errors)
    };
    files.iter().map(remark).collect()
}

#[test]
fn what_was_assumed_is_pointed_out() {
    let remarks = remarks(&[
        ("S#E\n   ", ""),
        ("   \nS#E", ""),
        ("S \n#\nE", ""),
        (" S\n #\n E", ""),
        ("S#E\n\n###", ""),
        ("S   #\n# # E", ""),
        ("S01E", "--wall 2"),
        ("S01E", ""),
        ("S,0\n\n0,E", ""),
        ("```\nS..E\n```", ""),
        (CLEAN, "--start 0,1"),
        ("+--+\n|SE|\n+--+", "--wall |-"),
    ]);
    assert_snapshot!(remarks);
}

#[test]
fn spaces_within_the_drawing_need_no_note() {
    let run = run("solve - --method bfs", "S#E  \n  \n###  \n   ");
    assert_eq!((run.succeeded, &*run.errors), (true, ""));
}

#[test]
fn a_refusal_names_the_cause_and_the_cure() {
    let thin_walls = "2 3\n - - - \n|S . .|\n - -   \n|F . .|\n - - - \n";
    let remarks = remarks(&[
        ("", ""),
        (" \n \n", ""),
        ("\n\nS..\n█*E", ""),
        ("S02\n11E", ""),
        ("S\t.\n..\n.E", "--wall *"),
        ("S.E\n\u{fffd}", ""),
        ("+--+\n|SE|\n+--+", ""),
        ("┌─┐\n S│\n│E│", "--wall #"),
        (thin_walls, ""),
        (thin_walls, "--wall |-"),
        ("\nS.\nEa", ""),
        ("\n..\n.E", ""),
        (TRAILER, "--wall #"),
        ("S.", ""),
        (CLEAN, "--exit border"),
        (CLEAN, "--exit 1,5"),
        ("4 4\nS#E\n.#.\n...", "--wall #"),
        ("S#E\n.#.\n...\n0 2", "--wall #"),
        ("  0 1 2\n0 S # E\n1 . . .", ""),
        ("S,-1,E\n0,0,0", ""),
        ("S 1 E\n0 1\n0 0 0\n0 0 0", ""),
        ("SFW\nFFW\nWFE", ""),
        (MAP, ""),
        (MAP, "--start 0,1 --exit 0,0"),
        (&MAP.replace('W', "?"), ""),
        (&MAP.replace("height 3", "height 4"), ""),
        (&MAP.replace("SW", "S"), ""),
        (&MAP.replace("width 4\n", ""), ""),
        (&MAP.replace("width 4", "width 2049"), ""),
    ]);
    assert_snapshot!(remarks);
}

#[test]
fn the_limit_is_2048_cells_a_side() {
    for (between, line, side) in [("", 1, "columns"), (",", 1, "columns"), ("\n", 2049, "rows")] {
        let corridor =
            |cells: usize| format!("S{between}{}E", format!(".{between}").repeat(cells - 2));
        assert_eq!(solved("", corridor(2048))["moves"], 2047);
        let expected = format!(
            "error: standard input: line {line}: the maze has more than 2048 {side}, \
             which is the limit; make it smaller\n"
        );
        assert_eq!(refusal("solve -", corridor(2049)), expected);
    }
    assert_snapshot!(
        refusal("solve -", vec![b'.'; 20 << 20]),
        @"error: standard input is too large: the limit is 2048 cells a side"
    );
}
