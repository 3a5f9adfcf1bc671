//! Sorts the compiler's messages by the stage that they are about.

use crate::StageId;

/// The messages in `output` that begin with `level`, such as `error`, and point at code.
pub fn at_level<'a>(output: &'a str, level: &str) -> Vec<&'a str> {
    let messages = output.split_inclusive("\n\n");
    messages.filter(|message| message.starts_with(level) && file(message).is_some()).collect()
}

/// Whether a message points into a stage's files, or into its checks. The checks
/// stop compiling when a student changes a signature.
pub fn is_about(message: &str, stage: &StageId) -> bool {
    let Some(file) = file(message) else { return false };
    let checks = [format!("/{}/checks/", stage.topic), format!("/{}/hidden/", stage.topic)];
    StageId::owning(&file).as_ref() == Some(stage)
        || checks.iter().any(|folder| file.ends_with(&format!("{folder}{}.rs", stage.name)))
}

/// The errors about one stage. Where they lie in its checks, the compiler's own advice
/// is to change the checks, so they open with the real cure.
pub fn explained(errors: &[&str]) -> String {
    const CHANGED: &str = "\
The checks call your code as it was handed out, and a name, a type or a `pub`
in your file has changed. Put that back, and leave the checks as they are.
";
    let is_in_checks = |error: &&str| file(error).and_then(|file| StageId::owning(&file)).is_none();
    let cure = if errors.iter().all(is_in_checks) { CHANGED } else { "" };
    format!("{cure}{}", errors.concat())
}

/// Whether a compilation failed for want of disk, threads or a working linker.
pub fn blames_the_machine(output: &str) -> bool {
    let signs = ["os error", "No space left", "linker `", "linking with", "unexpectedly panicked"];
    at_level(output, "error").is_empty() && signs.iter().any(|sign| output.contains(sign))
}

fn file(message: &str) -> Option<String> {
    let place = message.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    Some(place.rsplitn(3, ':').last()?.replace('\\', "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_the_machines_fault_unless_the_code_says_so() {
        let full = "error: failed to write `lib.rmeta`: No space left on device (os error 28)\n";
        assert!(blames_the_machine(full));
        assert!(!blames_the_machine(&format!("{full} --> exercises/a/src/b.rs:1:1\n\n")));
    }
}
