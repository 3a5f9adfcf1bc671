//! Which code may be experimented on.
//!
//! A changed run does things that its author never wrote: one edit turns `home.join("old")` into
//! `home`. With no `unsafe`, code can write, delete, start a program or connect only through
//! four modules of `std`, and it cannot reach them without naming them. This reads comments as
//! if they were code, so it errs on the safe side.

const OUTWARD: [&str; 4] = ["fs", "net", "os", "process"];

/// Why no changed copy of these files may run. Each comes as its path and its text.
pub fn objection(files: &[(String, String)]) -> Option<String> {
    let files: Vec<_> = files.iter().map(|(path, text)| (path, tokens(text))).collect();
    let names_one = files.iter().flat_map(|it| &it.1).any(|token| OUTWARD.contains(token));
    let reaches_out = |rest: &[&str]| match rest {
        ["include", "!", ..] | ["unsafe", "{", ..] | ["[" | ",", "path", "=", ..] => true,
        ["std", rest @ ..] => names_one && !stays_inside(rest),
        _ => false,
    };
    let (path, _) =
        files.iter().find(|(_, all)| (0..all.len()).any(|at| reaches_out(&all[at..])))?;
    Some(format!(
        "{path} may use files, programs or the network, so no changed copy of your code is run: \
         there is no search for a faulty line, and no test of whether your recursion does the work."
    ))
}

/// Whether the tokens after a `std` plainly lead to none of the four modules.
fn stays_inside(after: &[&str]) -> bool {
    let is_plain = |word: &str| is_word(word) && word != "self" && !OUTWARD.contains(&word);
    match after {
        [":", ":", "process", ":", ":", "exit" | "abort", ..] => true,
        [":", ":", "{", rest @ ..] => {
            let mut list = rest.iter().take_while(|token| **token != ";");
            list.all(|token| is_plain(token) || ":,{}".contains(token))
        }
        [":", ":", module, ..] => is_plain(module),
        _ => false,
    }
}

fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| c == '_' || c.is_alphanumeric())
}

/// Each word and each other sign. `r#fs` is `fs`.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| c != '_' && !c.is_alphanumeric()).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        match after.strip_prefix('#').filter(|_| token == "r") {
            Some(name) => rest = name,
            None => {
                tokens.push(token);
                rest = after.trim_start();
            }
        }
    }
    tokens
}
