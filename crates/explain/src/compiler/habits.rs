//! Says how Rust writes what Python does, where a compile error lies on a Python habit.

use syllabus::StageId;
use verdict::Message;

/// Words that Rust lacks.
const WORDS: [(&str, &str); 7] = [
    ("is", "`x is None` is `x.is_none()`; `x is not None` is `x.is_some()`."),
    ("elif", "`elif` is written `else if`."),
    ("and", "`a and b` is written `a && b`."),
    ("or", "`a or b` is written `a || b`."),
    ("not", "`not a` is written `!a`."),
    ("True", "`True` and `False` are written `true` and `false`."),
    ("False", "`True` and `False` are written `true` and `false`."),
];

const FLOOR: &str = "`a // b` is written `a / b`, which drops the fraction. `//` begins a comment.";
const POWER: &str = "`a ** b` is written `a.pow(b)`, and `a ** 2` can be `a * a`.";
const COMMENT: &str = "a comment begins with `//`, not `#`.";
const LENGTH: &str = "`len(x)` is written `x.len()`.";
const SLICE: &str = "`x[a:b]` is written `&x[a..b]`, and either end may be left out.";
const LAST: &str = "`x[-1]` is written `x[x.len() - 1]`: an index is never negative.";
const OFFSET: &str =
    "an unsigned `n` takes a step that may be negative by `n.checked_add_signed(step)`.";
const STORE: &str = "`d[k] = v` on a `HashMap` is written `d.insert(k, v)`.";

pub fn translation(stage: &StageId, text: &str, error: &Message) -> Option<&'static str> {
    let line = error.place_in(stage)?.line_start;
    let line = without_texts(text.lines().nth(line.checked_sub(1)?)?);
    let code = line.split("//").next().unwrap_or_default();
    let said = |words: &[&str]| words.iter().any(|it| error.text().contains(it));
    let has_word = |word: &str| code.split([' ', '(', ')', ';', ',']).any(|it| it == word);
    let indexes = || code.split('[').skip(1).map(|rest| rest.split(']').next().unwrap_or(rest));
    let is_syntax = error.code.is_none();

    // What `//` hides is often missed only some lines further on.
    let mut named = error.spans_in(stage).into_iter().map(|span| span.line_start);
    let floor = named.any(|line| text.lines().take(line).skip(line.saturating_sub(2)).any(divides));
    let habits = [
        (floor || said(&["delimiter"]) && text.lines().any(divides), FLOOR),
        (
            is_syntax
                && code.match_indices('#').any(|(at, _)| !code[at + 1..].starts_with(['[', '!'])),
            COMMENT,
        ),
        (is_between_operands(code, "**") && said(&["dereferenced"]), POWER),
        (said(&["cannot find function `len`"]), LENGTH),
        (is_syntax && indexes().any(|index| index.replace("::", "").contains(':')), SLICE),
        (indexes().any(|index| index.starts_with('-')), LAST),
        (
            said(&[
                "usize: Neg",
                "`Neg` is not",
                "unary operator `-` to type `u",
                "`isize` to `usize`",
                "`i32` to `usize`",
            ]),
            OFFSET,
        ),
        (code.contains("] = ") && (said(&["HashMap"]) || is_a_map(text, code)), STORE),
    ];
    let is_lacking =
        |word: &str| has_word(word) && (is_syntax || error.message.contains(&format!("`{word}`")));
    let habit = habits.into_iter().find(|(is_there, _)| *is_there).map(|(_, habit)| habit);
    habit.or(WORDS.into_iter().find(|(word, _)| is_lacking(word)).map(|(_, habit)| habit))
}

/// Whether a `//` stands between two operands, with code and no sentence after it.
fn divides(line: &str) -> bool {
    let line = without_texts(line);
    let rest = line.split_once("//").map_or("", |(_, rest)| rest.trim());
    let is_code = rest.ends_with([';', ')', '{', '}', ',']) || rest.parse::<u64>().is_ok();
    is_code && is_between_operands(&line, "//")
}

fn is_between_operands(code: &str, operator: &str) -> bool {
    code.split_once(operator).is_some_and(|(left, right)| {
        left.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c))
            && right.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '(')
    })
}

/// Whether the name that `code` indexes is declared as a `HashMap`.
fn is_a_map(text: &str, code: &str) -> bool {
    let name = code.split('[').next().unwrap_or_default().trim();
    let forms = [": &mut HashMap", ": HashMap", " = HashMap"];
    forms.iter().any(|form| text.contains(&format!("{name}{form}")))
}

fn without_texts(line: &str) -> String {
    line.replace("'#'", "' '").split('"').step_by(2).collect::<Vec<_>>().join("\"\"")
}
