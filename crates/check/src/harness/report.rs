//! The one wording of a result, and how a terminal draws it. Print through `anstream`.

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};

use super::{CheckResult, Miss, StageResult, Status, Verdict};
use crate::diagnosis::{NO_RECURSION, NOT_WRITTEN, WRONG_ANSWER};
use crate::{Failure, Questions, Stage, StageId, Suspect};

pub const WIDTH: usize = 78;
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// All that is said of a failure, in order, for a terminal or a page to draw.
#[derive(Default)]
pub struct Wording<'a> {
    pub title: String,
    pub rows: Vec<(Row, &'a str)>,
    /// Paragraphs, with code between backticks.
    pub sentences: Vec<&'a str>,
    pub suspects: &'a [Suspect],
}

/// A piece of a failure's evidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Input,
    Expected,
    Got,
    Picture,
    Calls,
    Printed,
    Questions,
}

impl Row {
    pub fn label(self) -> &'static str {
        ["input", "expected", "got", "", "calls", "printed", ""][self as usize]
    }
}

impl Miss {
    pub fn wording(&self) -> Wording<'_> {
        // The first try's evidence is of another failure, and the second's could quote the reference.
        if let Some(diagnosis) = &self.on_reference {
            let (title, sentences) = (diagnosis.name.to_string(), vec![&*diagnosis.advice]);
            return Wording { title, sentences, ..Wording::default() };
        }
        let Failure { diagnosis, input, expected, got, picture, calls, .. } = &self.failure;
        let Failure { blame, facts, suspects, questions, .. } = &self.failure;
        let cause = blame.as_ref().map(|need| format!(", {need}")).unwrap_or_default();
        let mut rows = vec![
            (Row::Input, input),
            (Row::Expected, expected),
            (Row::Got, got),
            (Row::Picture, picture),
            (Row::Calls, calls),
            (Row::Printed, &self.printed),
        ];
        let mut sentences =
            Vec::from_iter(facts.iter().map(String::as_str).chain([&*diagnosis.advice]));
        match questions {
            _ if diagnosis.name == NO_RECURSION.name => rows.clear(),
            // They say more than the calls and the facts about them.
            Some(Questions { lines, table, lesson }) if !table.is_empty() => {
                rows.retain(|row| row.0 != Row::Calls);
                rows.extend([(Row::Questions, lines), (Row::Questions, table)]);
                sentences = vec![lesson];
            }
            Some(Questions { lines, lesson, .. }) => {
                rows.push((Row::Questions, lines));
                sentences.retain(|it| *it != WRONG_ANSWER.advice);
                sentences.push(lesson);
            }
            None => {}
        }
        let rows = rows.into_iter().map(|(row, text)| (row, text.trim_end_matches('\n')));
        let rows = rows.filter(|(_, text)| !text.is_empty()).collect();
        Wording { title: format!("{}{cause}", diagnosis.name), rows, sentences, suspects }
    }
}

/// One line of the list of stages.
pub fn stage_line(id: &StageId, status: &Status) -> String {
    let (style, mark, words) = match status {
        Status::Done => (GOOD, '✓', "done".into()),
        Status::Failing { passed, total } => (BAD, '✗', format!("{passed} of {total} checks pass")),
        Status::NotStarted => (FAINT, '·', "not started".into()),
        Status::Waiting(need) => (FAINT, '·', format!("waits for {need}")),
        Status::NotRun => (FAINT, '·', "not run: an earlier check ran out of time".into()),
        Status::DoesNotCompile => (BAD, '✗', "does not compile".into()),
    };
    format!("{style}{mark} {id:<24} {words}{style:#}")
}

/// One line of the list of a stage's checks.
pub fn check_line(CheckResult { check, verdict }: &CheckResult) -> String {
    let (style, mark, remark) = match verdict {
        Verdict::Passed => (GOOD, '✓', String::new()),
        Verdict::PassedOnReference => (GOOD, '✓', ", given correct earlier stages".into()),
        Verdict::Failed(miss) if *miss.diagnosis() == NOT_WRITTEN => {
            (FAINT, '·', format!(": {}", NOT_WRITTEN.name))
        }
        Verdict::Failed(miss) => (BAD, '✗', format!(": {}", plain(&miss.diagnosis().name))),
        Verdict::NotRun => (FAINT, '·', ": not run".into()),
    };
    let hidden = if check.is_hidden() { " (hidden)" } else { "" };
    format!("{style}{mark} {}{hidden}{remark}{style:#}", check.title())
}

/// Which of a stage's checks pass already, as a paragraph.
pub fn passing(result: &StageResult) -> String {
    let passed = result.checks.iter().filter(|it| it.verdict.is_pass());
    let titles: Vec<String> = passed.map(|it| it.check.title()).collect();
    let text = format!("{GOOD}✓{GOOD:#} Passing already: {}.", titles.join(", "));
    if titles.is_empty() { String::new() } else { paragraph(&text) + "\n" }
}

/// What went wrong and where.
pub fn account(stage: &StageId, miss: &Miss) -> String {
    let title = plain(&miss.wording().title);
    format!("{BAD}{stage}: {title}{BAD:#}  {FAINT}({}){FAINT:#}\n{}", miss.case, evidence(miss))
}

/// All of an [`account`] but its title.
pub fn evidence(miss: &Miss) -> String {
    let Wording { rows, sentences, suspects, .. } = miss.wording();
    let mut text: String = rows.into_iter().map(|(row, value)| block(row, value)).collect();
    text.extend(sentences.into_iter().map(|sentence| paragraph(&plain(sentence))));
    for Suspect { place, text: code, evidence } in suspects {
        let code = lines(&code.replace('\t', "    ")).concat();
        text += &format!("\n{STRONG}{place}{STRONG:#}\n");
        text += &format!("{FAINT}{:>5} |{FAINT:#} {code}\n", place.line);
        text += &paragraph(&plain(evidence));
    }
    text
}

/// Where to look first: the line that is proved to be at fault, or that panicked, or the file.
pub fn place(stage: &StageId, Miss { failure, .. }: &Miss) -> String {
    let file = failure.blame.as_ref().unwrap_or(stage).file();
    let mut places = failure.suspects.iter().map(|suspect| &suspect.place).chain(&failure.place);
    places.find(|place| place.file == file).map_or(file, ToString::to_string)
}

/// The [`account`], where to find help, and last of all the file to open.
pub fn explanation(stage: &Stage, miss: &Miss) -> String {
    let Failure { blame, watchable, .. } = &miss.failure;
    let (mut text, place) = (account(&stage.id, miss), place(&stage.id, miss));
    text += &match blame {
        Some(need) => format!("\nCheck it with: cargo test -p {} {}", need.topic, need.name),
        None => format!("\nNotes: {}\nHint:  cargo course hint {}", stage.notes, stage.id),
    };
    if *watchable {
        text += &format!("\nWatch: cargo course check {} --html run.html", stage.id);
    }
    text + &format!("\n{STRONG}Open {place}{STRONG:#}\n")
}

/// The first few of the compiler's warnings.
pub fn warnings(all: &[String]) -> String {
    all.iter().take(3).map(|it| format!("\n{STRONG}warning{STRONG:#} at {}\n", plain(it))).collect()
}

pub fn paragraph(text: &str) -> String {
    wrap(text, WIDTH).into_iter().map(|line| line + "\n").collect()
}

/// Text that is safe to print: a control character cannot act on the terminal.
pub fn plain(text: &str) -> String {
    let is_safe = |c: char| !c.is_control() || c == '\n';
    let shown = |c: char| if is_safe(c) { c.to_string() } else { c.escape_default().to_string() };
    text.chars().map(shown).collect()
}

fn block(row: Row, value: &str) -> String {
    let lines = match row {
        Row::Questions => {
            let indented: String = lines(value).iter().map(|line| format!("  {line}\n")).collect();
            return format!("\n{indented}");
        }
        Row::Picture | Row::Calls => lines(value),
        Row::Printed => shorten(lines(value), 6),
        _ => shorten(wrap(&plain(value), WIDTH - 12), 4),
    };
    let labelled = [row.label()].into_iter().chain(std::iter::repeat("")).zip(lines);
    labelled.map(|(label, line)| format!("  {FAINT}{label:<9}{FAINT:#} {line}\n")).collect()
}

fn lines(text: &str) -> Vec<String> {
    let clip = |line: &str| match line.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    text.lines().map(|line| clip(&plain(line))).collect()
}

/// Keeps the first lines and the last, `room` in all.
pub fn shorten(mut lines: Vec<String>, room: usize) -> Vec<String> {
    if lines.len() > room {
        lines.splice(room - 2..lines.len() - 1, ["…".into()]);
    }
    lines
}

/// Breaks lines between words, and not inside `code` that fits on one. Runs of spaces
/// are kept, since one may be the mistake. Colours take no room.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let width_of = |text: &str| strip_str(text).map(|it| it.chars().count()).sum::<usize>();
    let mut wrapped = Vec::new();
    for mut rest in text.lines() {
        while width_of(rest) > width {
            let ends = rest.char_indices().map(|(end, _)| end).skip(1);
            let ends: Vec<usize> =
                ends.take_while(|&end| width_of(&rest[..end]) <= width).collect();
            let gaps = ends.iter().rev().filter(|&&end| rest[end..].starts_with(' '));
            let mut gaps = gaps.filter(|&&end| !rest[..end].trim().is_empty());
            let outside_code = gaps.clone().find(|&&end| rest[..end].matches('`').count() % 2 == 0);
            let Some(&end) = outside_code.or(gaps.next()).or(ends.last()) else { break };
            wrapped.push(rest[..end].into());
            rest = rest[end..].strip_prefix(' ').unwrap_or(&rest[end..]);
        }
        wrapped.push(rest.into());
    }
    wrapped
}
