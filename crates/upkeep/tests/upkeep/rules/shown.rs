//! Compares the output that a page shows with the real thing.

use std::process::Output;

use anyhow::{Result, ensure};

/// Standard output, and then standard error.
pub fn printed(run: &Output) -> String {
    String::from_utf8_lossy(&[&run.stdout[..], &run.stderr].concat()).into()
}

pub fn compare(shown: &str, real: &str) -> Result<()> {
    let start: Vec<&str> = real.lines().take(60).collect();
    ensure!(fits(&tidy(shown), &tidy(real)), "it really prints\n{}", start.join("\n"));
    Ok(())
}

/// Whether `real` is `shown` with some text in the place of each `…`.
pub fn fits(shown: &str, real: &str) -> bool {
    let pieces: Vec<&str> = shown.split('…').collect();
    let [first, middle @ .., last] = &pieces[..] else { return shown == real };
    let between = real.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between
        .and_then(|rest| {
            middle.iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))
        })
        .is_some()
}

fn tidy(text: &str) -> String {
    text.trim_matches('\n').trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}
