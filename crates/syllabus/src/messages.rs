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

fn file(message: &str) -> Option<String> {
    let place = message.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    Some(place.rsplitn(3, ':').last()?.replace('\\', "/"))
}
