use basics::structs::Player;
use check::{check, same, same_text, trying};

pub fn judge_new(name: &str) {
    trying(format!("Player::new({name:?}), and then its name and points"));
    let player = Player::new(name.to_string());
    same((name, 0), (&player.name, player.points));
}

pub fn judge_win(before: u32, won: u32) {
    trying(format!("win({won}) for a player on {before}, and then its points"));
    let mut player = Player { name: "Kim".to_string(), points: before };
    player.win(won);
    same(before + won, player.points);
}

pub fn judge_text(name: &str, points: u32, expected: &str) {
    trying(format!("printing Player {{ name: {name:?}, points: {points} }}"));
    same_text(expected, &Player { name: name.to_string(), points }.to_string());
}

#[check]
fn starts_with_nothing() {
    judge_new("Kim");
    judge_new("Sam");
}

#[check]
fn wins_add_up() {
    judge_win(0, 3);
    judge_win(3, 4);
}

#[check]
fn prints() {
    judge_text("Kim", 3, "Kim has 3 points");
    judge_text("Sam", 1, "Sam has 1 point");
    judge_text("Sam", 0, "Sam has 0 points");
}
