//! What one line of a file holds.

use super::BadText;
use crate::BLANK;

/// What a spreadsheet may put between its fields.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What a spreadsheet's row of nine empty fields is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum EmptyFields {
    Nothing,
    Blanks,
}

/// A title such as `Grid 01` opens with a word. `O03020600` and `xx3x2x6xx` do not,
/// and a line that is nearly a row or a whole puzzle is never skipped.
pub fn is_title(text: &str) -> bool {
    let text = uncommented(text).trim_start_matches(|c: char| !c.is_alphanumeric() && c != '.');
    let mut word = text.chars().take_while(|c| c.is_alphabetic());
    let rest = text.trim_start_matches(|c| value(c).is_none());
    word.any(|letter| !"xXoOlI".contains(letter))
        && text.split(SEPARATORS).filter(|field| field.trim().parse::<u8>().is_ok()).count() < 3
        && rest.chars().filter_map(value).count() < 40
        && !cells(0, rest, EmptyFields::Nothing).is_ok_and(|cells| matches!(cells.len(), 8 | 9))
}

fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

/// The digits and blanks of one line, without whatever is drawn between them.
pub fn cells(line: usize, text: &str, empty_fields: EmptyFields) -> Result<Vec<u8>, BadText> {
    let text = without_remarks(uncommented(text));
    if is_rule(text) && !(empty_fields == EmptyFields::Blanks && fields(text).is_some()) {
        return Ok(Vec::new());
    }
    if let Some(row) = fields(text) {
        return Ok(row);
    }
    let mut cells = Vec::new();
    for (position, character) in (1..).zip(text.chars()) {
        match character {
            '…' => cells.extend([BLANK; 3]),
            _ if is_spacing(character) => {}
            _ => cells.push(value(character).ok_or(BadText::Unknown {
                line,
                position,
                character,
            })?),
        }
    }
    Ok(cells)
}

/// A line that begins with a whole puzzle, up to its end. A rating, a count or the solution may
/// follow, but a second puzzle is not skipped.
fn without_remarks(text: &str) -> &str {
    let is_cell = |character| value(character).is_some() || character == '…';
    let width = |run: &str| run.chars().map(|c| if c == '…' { 3 } else { 1 }).sum::<usize>();
    let rest = text.trim_start_matches(is_spacing).trim_start_matches(is_cell);
    let first = &text[..text.len() - rest.len()];
    let is_puzzle = |run: &str| width(run) > 40 && run.contains(['0', '.', '_', '…']);
    let is_whole = width(first.trim_start_matches(is_spacing)) == 81
        && !rest.starts_with(char::is_alphanumeric)
        && !rest.split(|character| !is_cell(character)).any(is_puzzle);
    if is_whole { first } else { text }
}

/// Nothing, or a border. Its corners may be dots, as in `.---+---.`
fn is_rule(text: &str) -> bool {
    let has_corners = ["--", "==", "~~"].iter().any(|stroke| text.contains(stroke));
    let is_drawn = |c| is_spacing(c) || "-+=*`".contains(c) || has_corners && r"./\~".contains(c);
    text.chars().all(is_drawn) && text.matches('.').count() <= 4
}

/// A row or a whole puzzle from a spreadsheet. Its empty fields are blanks.
fn fields(text: &str) -> Option<Vec<u8>> {
    let field = |field: &str| match field.trim().trim_matches(['"', '\'', ' ']) {
        "" => Some(BLANK),
        // A program may write a digit as `5.0` or `5e+00`.
        field if field.len() > 2 && field.contains(['.', 'e', 'E']) => {
            value(field.parse::<f64>().ok()?.to_string().parse().ok()?)
        }
        field => value(field.parse().ok()?),
    };
    SEPARATORS.into_iter().find_map(|comma| {
        let row: Vec<u8> = text.split(comma).map(field).collect::<Option<_>>()?;
        matches!(row.len(), 9 | 81).then_some(row)
    })
}

fn value(character: char) -> Option<u8> {
    match character {
        '1'..='9' => Some(character as u8 - b'0'),
        '0' | '.' | '_' => Some(BLANK),
        _ => None,
    }
}

fn is_spacing(character: char) -> bool {
    let is_box_drawing = ('─'..='╿').contains(&character);
    character.is_whitespace() || is_box_drawing || "|!¦:,;[]\"'\u{feff}".contains(character)
}
