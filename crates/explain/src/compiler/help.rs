//! Picks the lines of `help.toml` that fit a compile error.

use std::sync::LazyLock;

use serde::Deserialize;
use syllabus::StageId;
use verdict::Message;

use crate::habits;

static HELP: LazyLock<Help> =
    LazyLock::new(|| toml::from_str(include_str!("help.toml")).expect("a test reads it"));

#[derive(Deserialize)]
struct Help {
    python: Vec<Entry>,
    rust: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    code: Option<String>,
    #[serde(default)]
    says: String,
    #[serde(default)]
    line: String,
    text: String,
}

/// Paragraphs on an error in `text`, and the section of the notes that goes with them.
pub fn help(id: &StageId, text: &str, error: &Message) -> (Vec<String>, String) {
    let (code, place) = (error.code.as_ref().map_or("", |it| &it.code), error.place_in(id));
    let line = place.and_then(|it| text.lines().nth(it.line_start - 1)).unwrap_or_default();
    let line = format!(" {} ", habits::code_and_comment(line).0);
    let fits = |it: &&Entry| {
        it.code.as_ref().is_none_or(|own| own == code)
            && error.text().contains(&it.says)
            && line.contains(&it.line)
    };
    let this = place.and_then(|it| text.get(it.byte_start as usize..it.byte_end as usize));
    let this = this.filter(|it| it.len() < 50 && !it.contains('\n')).unwrap_or("…");
    let after = |text: &'_ str, start: &str| {
        text.split_once(start).and_then(|it| it.1.split('`').next()).unwrap_or("…").to_owned()
    };
    let filled = |it: &Entry| {
        (it.text.replace("{expected}", &after(error.text(), "expected `")))
            .replace("{found}", &after(error.text(), "found `"))
            .replace("{name}", &format!("`{}`", after(&error.message, "`").trim_start_matches('*')))
            .replace("{this}", this)
    };

    // What `//` hides is often missed only some lines further on.
    let is_near = |line: u32| {
        error
            .spans_in(id)
            .iter()
            .any(|it| (it.line_start - 1..=it.line_end).contains(&(line as usize)))
    };
    let floor = habits::divisions(text)
        .into_iter()
        .find(|(line, _)| is_near(*line) || error.message.contains("delimiter"));
    let python = HELP
        .python
        .iter()
        .find(fits)
        .map(|it| format!("From Python: {}", it.text))
        .or(floor.map(|it| it.1));
    let rust =
        HELP.rust.iter().find(fits).map(filled).filter(|_| python.is_none() || code == "E0277");
    let section = match code {
        "" => "syntax-errors".into(),
        "E0317" => "e0308".into(),
        code if HELP.rust.iter().any(|it| it.code.as_deref() == Some(code)) => code.to_lowercase(),
        _ => "reading-an-error".into(),
    };
    (rust.into_iter().chain(python).collect(), section)
}
