//! The `.map` files of the Moving AI benchmarks: a header, then a letter for each
//! cell's terrain.
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! ..T
//! @..
//! ```

use super::{Error, Meaning, Sheet};
use crate::LONGEST_SIDE;

/// `G` is ground and `S` is swamp, so a map marks no start and no exit. Water cannot be
/// entered from land.
pub fn legend(character: char) -> Option<Meaning> {
    match character.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Meaning::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Meaning::Wall),
        _ => None,
    }
}

/// The rows of a map, or `None` if the text does not begin as one.
pub fn sheet(text: &str) -> Result<Option<Sheet>, Error> {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    if !first_word.eq_ignore_ascii_case("type") {
        return Ok(None);
    }
    let mut lines = (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty());
    let (height, width) = header(&mut lines)?;

    let mut rows = Vec::new();
    for (line, row) in lines.by_ref().take(height) {
        let found = row.chars().count();
        if found != width {
            return Err(Error::MapWidth { line, width, found });
        }
        rows.push((line, row.into()));
    }
    let found = rows.len() + lines.count();
    if found != height {
        return Err(Error::MapHeight { height, found });
    }
    Sheet::new(rows).map(Some)
}

/// The height and the width.
fn header<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<(usize, usize), Error> {
    let (mut height, mut width, mut last) = (None, None, 0);
    for (line, text) in lines {
        let text = text.to_ascii_lowercase();
        let size = |number: &str, side| match number.parse() {
            Ok(size) if size <= LONGEST_SIDE as usize => Ok(Some(size)),
            Ok(_) => Err(Error::TooLarge { line, side }),
            Err(_) => Err(Error::MapHeader { line }),
        };
        match (&text.split_whitespace().take(3).collect::<Vec<_>>()[..], height, width) {
            (["type", ..], ..) => {}
            (["height", number], ..) => height = size(number, "rows")?,
            (["width", number], ..) => width = size(number, "columns")?,
            (["map"], Some(height), Some(width)) => return Ok((height, width)),
            _ => return Err(Error::MapHeader { line }),
        }
        last = line;
    }
    Err(Error::MapHeader { line: last + 1 })
}
