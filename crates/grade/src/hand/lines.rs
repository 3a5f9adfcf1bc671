//! Finds the `MARK` lines that the instructor has added to a file.

use anyhow::{Context, Result};
use marks::{HandMark, Points};
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The marks in `copy` that are not in `original`. Other edits, a formatter's too, mean nothing.
pub fn marks_in(file: &str, original: &str, copy: &str) -> Result<Vec<HandMark>> {
    let [old, new] = [original, copy].map(|text| Vec::from_iter(text.lines().map(essence)));
    let (all_old, all_new) = (old.concat(), new.concat());
    let has_multiplied = |text: &str| all_new.matches(text).count() > all_old.matches(text).count();
    // A student's own line stays theirs if it is cut short, or if something is written after it.
    let theirs: Vec<String> = original.lines().flat_map(attempts).map(essence).collect();
    let is_added = |attempt: &&str| {
        let attempt = essence(attempt);
        let mut beginnings = theirs.iter().filter(|it| attempt.starts_with(*it));
        has_multiplied(&attempt) && beginnings.all(|it| has_multiplied(it))
    };
    let lines: Vec<&str> = copy.lines().collect();
    let mut marks = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, replaced, added) = change.as_tag_tuple();
        let (mut line, end) = (replaced.start, added.end);
        for at in added.filter(|_| tag != DiffTag::Equal) {
            let attempt = attempts(lines[at]).find(is_added);
            if attempt.is_none_or(|attempt| attempt != lines[at].trim()) {
                line = replaced.end.min(line + 1);
            }
            let Some(attempt) = attempt else { continue };
            // The comment lines that were added under it continue it.
            let below = lines[at + 1..end].iter().map(|it| it.trim());
            let rest = below.take_while(|it| it.starts_with("//") && attempts(it).next().is_none());
            let whole = rest.fold(attempt.to_owned(), |all, it| all + " " + it[2..].trim());
            // Alone on its line, it is about the code under it.
            let line = if attempt == lines[at].trim() { (line + 1).min(old.len()) } else { line };
            let cure = "write `// MARK -2: reason` or `// MARK: comment`";
            let refusal = || format!("{file}:{}: `{attempt}` is no mark; {cure}", at + 1);
            marks.push(parse(file, line, &whole).with_context(refusal)?);
        }
    }
    Ok(marks)
}

/// What is left of a line whatever an editor does to its spaces and its encoding.
fn essence(line: &str) -> String {
    line.chars().filter(char::is_ascii_graphic).collect()
}

/// Each end of a line that seems meant as a mark, however it is mistyped.
fn attempts(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let comments = line.match_indices(['/', '#']).map(|(at, _)| at);
    let comments = comments.filter(|&at| !line[..at].ends_with('/')).map(|at| &line[at..]);
    let is_meant = |comment: &&str| {
        let text = comment.trim_start_matches(['/', '*', '!', '#', ' ', '\t']);
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
        let points = rest.trim_start().strip_prefix(['+', '-', '−']).unwrap_or_default();
        let after = points.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
        let has_points = after.len() < points.len() && after.starts_with(':');
        let is_comment = comment.starts_with("//");
        word == "MARK" && (is_comment || rest.contains(':'))
            || is_comment && (word.eq_ignore_ascii_case("mark") || has_points)
    };
    [line].into_iter().chain(comments).filter(is_meant)
}

fn parse(file: &str, line: usize, comment: &str) -> Option<HandMark> {
    let rest = comment.strip_prefix("//")?.trim_start().strip_prefix("MARK")?;
    let (change, text) = rest.split_once(':').map(|(change, text)| (change.trim(), text.trim()))?;
    let points = |number: &str| Points::try_from(number.trim().parse::<f64>().ok()?).ok();
    let is_digit = |c: char| c.is_ascii_digit();
    let has_points = text.strip_prefix(['+', '-']).is_some_and(|it| it.starts_with(is_digit));
    let (given, taken) = match change.split_at_checked(1) {
        // In `// MARK: -2`, the points are on the wrong side of the colon.
        _ if change.is_empty() && has_points => return None,
        _ if change.is_empty() => (Points::ZERO, Points::ZERO),
        Some(("+", number)) => (points(number)?, Points::ZERO),
        Some(("-", number)) => (Points::ZERO, points(number)?),
        _ => return None,
    };
    let mark = HandMark { file: file.into(), line, given, taken, text: text.into() };
    (!text.is_empty()).then_some(mark)
}
