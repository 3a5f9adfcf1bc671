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
    #[serde(default)]
    file: String,
    text: String,
}

/// What is said of an error.
pub struct Said {
    pub paragraphs: Vec<String>,
    /// Of the notes.
    pub section: String,
    /// Whether it rests on more than the compiler knew, so that its suggestion would mislead.
    pub knows_better: bool,
}

pub fn help(id: &StageId, text: &str, error: &Message) -> Said {
    let code = error.code.as_ref().map_or("", |it| &it.code);
    let mismatch =
        error.labels().into_iter().find(|it| it.1.contains("`, found ") && code == "E0308");
    let (place, words) =
        mismatch.map_or((error.place_in(id), error.text()), |it| (Some(it.0), it.1));
    let line = place.and_then(|it| it.text.first()).map_or("", |it| &it.text);
    let on_one_line = place.filter(|it| it.line_start == it.line_end);
    let signs =
        on_one_line.map(|it| line.chars().take(it.column_end - 1).skip(it.column_start - 1));
    let this = signs.map_or("…".into(), String::from_iter);
    let after = |text: &'_ str, start: &str| {
        text.split_once(start).and_then(|it| it.1.split('`').next()).unwrap_or("…").to_owned()
    };
    let filled = |text: &str| {
        (text.replace("{expected}", &after(words, "expected `")))
            .replace("{found}", &after(words, "found `"))
            .replace("{name}", after(&error.message, "`").trim_start_matches(['*', '&']))
            .replace("{this}", &this)
    };
    let line = format!(" {} ", habits::code_and_comment(line).0);
    let fits = |it: &&Entry| {
        it.code.as_ref().is_none_or(|own| own == code)
            && words.contains(&it.says)
            && line.contains(&filled(&it.line))
            && text.contains(&filled(&it.file))
    };

    // What `//` hides is often missed only some lines further on.
    let spans = error.spans_in(id);
    let is_near = |line| spans.iter().any(|it| (it.line_start - 1..=it.line_end).contains(&line));
    let explains = |line: u32| is_near(line as usize) || error.message.contains("delimiter");
    let floor = habits::divisions(text).into_iter().find(|(line, _)| explains(*line));
    let habit = HELP.python.iter().find(fits).map(|it| format!("From Python: {}", it.text));
    let python = habit.or(floor.map(|(_, words)| words));
    let rust = HELP.rust.iter().find(fits).filter(|_| python.is_none() || code == "E0277");
    let section = match code {
        "" => "syntax-errors".into(),
        "E0317" => "e0308".into(),
        "E0434" => "e0425".into(),
        code if HELP.rust.iter().any(|it| it.code.as_deref() == Some(code)) => code.to_lowercase(),
        _ => "reading-an-error".into(),
    };
    let paragraphs = rust.map(|it| filled(&it.text)).into_iter().chain(python).collect();
    Said { paragraphs, section, knows_better: rust.is_some_and(|it| !it.file.is_empty()) }
}
