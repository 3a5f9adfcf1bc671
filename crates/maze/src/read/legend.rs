//! What the symbols of a drawing stand for.

/// What a symbol stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Exit,
}

/// Says what the symbols of one kind of file stand for.
pub type Legend = fn(char) -> Option<Meaning>;

/// The symbols that mean the same in every drawing.
pub fn usual(symbol: char) -> Option<Meaning> {
    match symbol.to_ascii_uppercase() {
        '#' | '+' | '@' | 'X' | '%' | '█' => Some(Meaning::Wall),
        ' ' | '.' | '-' | '_' => Some(Meaning::Floor),
        'S' | 'A' => Some(Meaning::Start),
        'E' | 'B' | 'G' | 'F' => Some(Meaning::Exit),
        _ => None,
    }
}

/// The symbols that have a meaning only where no usual one does their job, in capitals.
/// `has` tells whether the drawing has any of some symbols.
pub fn implied(has: impl Fn(&str) -> bool) -> Vec<(char, Meaning)> {
    let (wall, floor) = if has("#+@%█") {
        (None, None)
    } else if has("X") {
        (None, Some('O'))
    } else if has("W") {
        (Some('W'), None)
    } else {
        (Some('1').filter(|_| has("1")), Some('0'))
    };
    let floor = floor.filter(|_| !has(" .-_")).map(|floor| (floor, Meaning::Floor));
    wall.map(|wall| (wall, Meaning::Wall)).into_iter().chain(floor).collect()
}
