//! Takes out of a file just the functions that do not compile.

use check::diagnosis::DOES_NOT_COMPILE;
use syllabus::StageId;
use syllabus::code::{Item, Outline, Splice, line_at, spliced};

use super::Message;

/// `text` without the items that hold `errors`, each line where it was. `None` if its
/// braces do not pair up, or nothing can be done about these errors.
pub fn without_errors(
    stage: &StageId,
    text: &str,
    starter: &str,
    errors: &[Message],
) -> Option<String> {
    let places: Vec<usize> =
        errors.iter().filter_map(|it| Some(it.place_in(stage)?.byte_start as usize)).collect();
    let Some(outline) = Outline::of(text) else { return readable(stage, text, errors) };
    let given = Outline::of(starter)?;
    let hole = format!("{{ ::std::todo!({:?}) }}", DOES_NOT_COMPILE.name);
    let as_given = |item: &Item| Some(format!("{} {hole}", one_line(&starter[item.header()?])));
    let namesake = |item: &Item| given.functions().find(|it| it.is_namesake_of(item));

    let without_error = |at: &usize| {
        let item = outline.items.iter().rfind(|it| !it.is_nested && it.bytes.contains(at))?;
        let body = item.body.clone().filter(|body| body.contains(at) && text[body.clone()] != hole);
        let stub = namesake(item).and_then(as_given).unwrap_or_default();
        Some(body.map_or(Splice::new(item.bytes.clone(), stub), |body| Splice::new(body, &hole)))
    };
    let mut splices: Vec<Splice> = places.iter().filter_map(without_error).collect();
    // Errors that lie elsewhere come from a signature that is not as it was handed out.
    for item in given.functions().filter(|it| places.is_empty() && it.is_public) {
        match outline.functions().find(|it| it.is_namesake_of(item)) {
            Some(own) if own.is_public && own.types == item.types => {}
            Some(own) => splices.push(Splice::new(own.bytes.clone(), as_given(item)?)),
            None if item.owner.is_empty() => {
                splices.push(Splice::insert(text.len(), format!("\n{}", as_given(item)?)))
            }
            None => {}
        }
    }
    for Splice { bytes, text: new } in &mut splices {
        *new += &"\n".repeat(text[bytes.clone()].matches('\n').count());
    }
    Some(spliced(text, &splices)).filter(|salvaged| salvaged != text)
}

/// Python's `'text'`, a stray sign or a lone `(` keeps a file from being read at all. A `?` in
/// place of each such sign on the lines with errors is still an error, and can be read.
fn readable(stage: &StageId, text: &str, errors: &[Message]) -> Option<String> {
    let spans = errors.iter().flat_map(|error| error.spans_in(stage));
    let named: Vec<usize> = spans.map(|span| span.line_start).collect();
    let without = |signs: &str| {
        let line = |(number, line): (usize, &str)| match named.contains(&number) {
            true => line.replace(|sign: char| signs.contains(sign) || !sign.is_ascii(), "?"),
            false => line.into(),
        };
        let text: String = (1..).zip(text.split_inclusive('\n')).map(line).collect();
        Outline::of(&text).map(|_| text)
    };
    without("'`\\\"").or_else(|| without("'`\\\"()[]"))
}

/// A function's attributes and signature, without its comments.
fn one_line(header: &str) -> String {
    let code = header.lines().map(|line| line.split("//").next().unwrap_or_default());
    code.collect::<Vec<_>>().join(" ")
}

/// The line of the first function whose signature is not as it was handed out.
pub fn changed_line(text: &str, starter: &str) -> Option<u32> {
    let (own, given) = (Outline::of(text)?, Outline::of(starter)?);
    let is_changed = |own: &Item, given: &Item| {
        given.is_namesake_of(own) && (given.is_public && !own.is_public || given.types != own.types)
    };
    let changed = own.functions().find(|own| given.functions().any(|it| is_changed(own, it)))?;
    Some(line_at(text, changed.body.as_ref()?.start))
}
