//! Python's `//`, which Rust takes for a comment.

/// A line's code, with its texts emptied, and its comment.
pub fn code_and_comment(line: &str) -> (String, String) {
    let line = line.replace("'#'", "' '").split('"').step_by(2).collect::<Vec<_>>().join("\"\"");
    let (code, comment) = line.split_once("//").unwrap_or((&line, ""));
    (code.into(), comment.trim().into())
}

/// Each line on which `//` stands between an operand and more code, with what is true of it.
pub fn divisions(text: &str) -> Vec<(u32, String)> {
    let is_sign = |sign: char| sign != '_' && !sign.is_alphanumeric();
    let lines = Vec::from_iter(text.lines().map(code_and_comment));
    let is_operand = |word: &str| {
        word.parse::<u64>().is_ok()
            || lines.iter().any(|it| it.0.split(is_sign).any(|own| own == word))
    };
    let divides = |(code, comment): &(String, String)| {
        let words = Vec::from_iter(comment.split_whitespace());
        let is_sentence =
            words.windows(2).any(|it| !it[0].ends_with(is_sign) && !it[1].starts_with(is_sign));
        code.trim_end().ends_with(|sign| !is_sign(sign) || ")]".contains(sign))
            && !["true", "false", "None"].iter().any(|word| code.trim_end().ends_with(word))
            && comment.starts_with(|sign| !is_sign(sign) || sign == '(')
            && !is_sentence
            && comment.split(is_sign).find(|word| !word.is_empty()).is_some_and(is_operand)
    };
    let said = |(line, (_, comment)): (u32, &(String, String))| {
        let rule = "From Python: `a // b` is written `a / b`. In Rust `//` begins a comment";
        (line, format!("{rule}, so `{comment}` on line {line} is not read."))
    };
    (1..).zip(&lines).filter(|it| divides(it.1)).map(said).collect()
}
