use std::collections::HashSet;

use pretty_assertions::assert_eq;
use tictactoe_kit::{BadBoard, Board, Player};

use crate::{board, every_board};

#[test]
fn exactly_the_boards_that_a_game_can_reach_are_read() {
    let text = |number: usize| -> String {
        (0..9).map(|cell| ['.', 'X', 'O'][number / 3_usize.pow(cell) % 3]).collect()
    };
    let read: HashSet<Board> = (0..19_683).filter_map(|number| text(number).parse().ok()).collect();
    assert!(read == every_board().collect(), "{} boards were read", read.len());
}

#[test]
fn a_board_may_be_typed_in_many_ways() {
    for text in ["xo..x....", "xO./.X./...", "X O _\r\n_ X _\r\n_ _ _\r\n", "x,o,-|-,x,-|-,-,-"] {
        assert_eq!(format!("{:?}", board(text)), "XO./.X./...", "{text:?}");
    }
}

#[test]
fn an_impossible_board_is_refused_with_the_reason() {
    for (text, reason) in [
        ("", BadBoard::Cells(0)),
        ("XO./.X./....", BadBoard::Cells(10)),
        ("X0./.../...", BadBoard::Unknown('0')),
        ("XX./.../...", BadBoard::Unfair { crosses: 2, noughts: 0 }),
        ("O../.../...", BadBoard::Unfair { crosses: 0, noughts: 1 }),
        ("XXX/OOO/...", BadBoard::BothWon),
        ("XXX/OO./O..", BadBoard::PlayedOn { winner: Player::X }),
        ("OOO/XX./XX.", BadBoard::PlayedOn { winner: Player::O }),
    ] {
        assert_eq!(text.parse::<Board>(), Err(reason), "{text}");
    }
}

#[test]
fn any_text_is_refused_or_read_mark_for_mark() {
    let mut rng = check::Rng::with_seed(9);
    let alphabet: Vec<char> = "XOxo...../ \n".chars().collect();
    let mut read = 0;
    for _ in 0..5_000 {
        let length = rng.usize(..16);
        let character = |_| {
            if rng.u8(..30) == 0 { rng.char(..) } else { alphabet[rng.usize(..alphabet.len())] }
        };
        let text: String = (0..length).map(character).collect();
        if let Ok(board) = text.parse::<Board>() {
            let typed = text.to_uppercase().replace(['/', ' ', '\n'], "");
            assert_eq!(format!("{board:?}").replace('/', ""), typed);
            read += 1;
        }
    }
    assert!(read > 100, "only {read} were boards");
}
