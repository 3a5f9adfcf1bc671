//! Numbers from the On-Line Encyclopedia of Integer Sequences.

use hanoi_solution::legend::move_count;
use hanoi_solution::many_pegs::fewest_moves;
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{json, prints};

/// A001511: the disk of each move.
const DISKS: [u32; 32] = [
    1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5, 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 6,
];

/// A007664, from one disk.
const FOUR_PEGS: [u64; 48] = [
    1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289, 321, 385,
    449, 513, 577, 641, 705, 769, 897, 1025, 1153, 1281, 1409, 1537, 1665, 1793, 2049, 2305, 2561,
    2817, 3073, 3329, 3585, 3841, 4097, 4609, 5121, 5633,
];

/// A007665, from one disk.
const FIVE_PEGS: [u64; 49] = [
    1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111, 127, 143, 159,
    175, 191, 207, 223, 239, 255, 271, 287, 303, 319, 335, 351, 383, 415, 447, 479, 511, 543, 575,
    607, 639, 671, 703, 735, 767, 799,
];

#[test]
fn nth_finds_the_published_disks_and_the_lines_of_solve() {
    let solution = prints("solve 6 --format moves");
    for ((number, disk), line) in (1..).zip(DISKS).zip(solution.lines()) {
        assert!(line.starts_with(&format!("{disk} ")), "move {number} is {line}");
        assert_eq!(prints(&format!("nth 6 {number}")), format!("{line}\n"));
    }
}

#[test]
fn any_move_of_the_legend_is_found() {
    assert_eq!(move_count(64), 18_446_744_073_709_551_615);
    assert_eq!(prints("nth 64 1"), "1 L M\n");
    assert_eq!(prints("nth 64 9223372036854775808"), "64 L R\n");
    let last = "18446744073709551615";
    let expected = json!({ "disks": 64, "number": last, "disk": 1, "from": "M", "to": "R" });
    assert_eq!(json(&format!("nth 64 {last}")), expected);
}

#[test]
fn more_pegs_take_the_published_numbers_of_moves() {
    for (pegs, published) in [(4, &FOUR_PEGS[..]), (5, &FIVE_PEGS)] {
        for (disks, &moves) in (1..).zip(published) {
            assert_eq!(fewest_moves(disks, pegs), moves, "{disks} disks on {pegs} pegs");
            let solved = json(&format!("solve {disks} --pegs {pegs}"));
            assert_eq!(solved["count"], moves.to_string(), "{disks} disks on {pegs} pegs");
        }
    }
}
