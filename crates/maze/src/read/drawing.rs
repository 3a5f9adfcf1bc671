//! From the text of a drawing to its rows of cells.

use super::cells::{self, Layout};
use super::{Error, Place, Sheet, captions};
use crate::{Cell, LONGEST_SIDE};

/// The rows of a drawing, and a note for each thing that was assumed in finding them.
/// `walls` are the characters that the user named.
pub fn sheet(text: &str, walls: &str) -> Result<(Sheet, Vec<String>), Error> {
    let first_line = 1 + text.bytes().take_while(|&byte| byte == b'\n').count();
    let lines = within_the_limit(text.trim_matches('\n'), first_line)?;
    if captions::are_numbered(&lines) {
        return Err(Error::Numbered);
    }
    let parts = captions::parts(&lines, walls);
    let (above, body) = (&lines[..parts.rows.start], &lines[parts.rows.clone()]);
    let top = first_line + parts.rows.start;

    let mut notes = Vec::new();
    if let Some((place, character)) = thin_wall(body, top) {
        if !walls.contains(character) || parts.doubtful.is_some() {
            return Err(Error::ThinWalls { place, character });
        }
        notes.push("each character is taken as a cell, so moves count characters".into());
    }
    let (layout, rows) = cells::split(body, top, walls)?;
    let sheet = Sheet::new(rows)?;

    let fits = |columns: u32| captions::give_size(above, sheet.rows() as usize, columns as usize);
    let has_size = fits(sheet.columns()) || fits(sheet.drawn_width());
    if let Some(at) = parts.doubtful.filter(|_| !has_size) {
        return Err(Error::NotARow { line: first_line + at });
    }
    let (first, last) = sheet.lines();
    if last - first >= sheet.rows() as usize {
        notes
            .push(format!("lines {first} to {last} are taken as one maze, without the empty ones"));
    }
    if parts.captions.len() > usize::from(has_size) {
        notes.push(format!("the maze is lines {first} to {last}; the rest is ignored"));
    }
    if matches!(layout, Layout::Columns { .. }) {
        notes.push("the spaces between the drawing's columns are not counted as cells".into());
    }
    Ok((sheet, notes))
}

/// The lines, unless there is far more than any maze could take, however it is written.
fn within_the_limit(text: &str, first_line: usize) -> Result<Vec<&str>, Error> {
    let side = LONGEST_SIDE as usize;
    let lines: Vec<&str> = text.lines().take(2 * side).collect();
    if lines.len() == 2 * side {
        return Err(Error::TooLarge { line: first_line + side, side: "rows" });
    }
    match lines.iter().position(|line| line.len() > 32 * side) {
        Some(at) => Err(Error::TooLarge { line: first_line + at, side: "columns" }),
        None => Ok(lines),
    }
}

/// The first stroke of a wall that lies between cells, as in `+--+` over `|  |`.
fn thin_wall(lines: &[&str], first_line: usize) -> Option<(Place, char)> {
    let has_dashes = lines.iter().any(|line| line.contains('-') || line.contains('_'));
    let is_stroke = |symbol: char| symbol == '|' && has_dashes || ('─'..='╿').contains(&symbol);
    (0..).zip(lines).find_map(|(row, line)| {
        let (column, symbol) = (0..).zip(line.chars()).find(|&(_, symbol)| is_stroke(symbol))?;
        Some((Place { line: first_line + row as usize, cell: Cell::new(row, column) }, symbol))
    })
}
