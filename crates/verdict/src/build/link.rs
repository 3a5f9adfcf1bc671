//! The linker's command, as rustc prints it.

use std::io;
use std::process::{Command, Stdio};

/// Reads `NAME="value" "cc" "argument" …`. Whatever is misread only makes the link fail.
pub fn command(line: &str, prepare: impl Fn(&mut Command) -> io::Result<()>) -> Option<Command> {
    let (mut variables, mut words, mut rest) = (Vec::new(), Vec::new(), line);
    while let Some((before, _)) = rest.split_once('"') {
        rest = &rest[before.len()..];
        let text: String = trace::Readable::read(&mut rest)?;
        match before.rsplit(' ').next()?.strip_suffix('=') {
            Some(name) => variables.push((name, text)),
            None => words.push(text),
        }
    }
    let mut linker = Command::new(words.first()?);
    prepare(linker.args(&words[1..]).stdin(Stdio::null())).ok()?;
    linker.envs(variables);
    Some(linker)
}
