//! Help with the compiler's errors.

mod habits;

use std::collections::HashSet;

use rustfix::{CodeFix, Filter, get_suggestions_from_json};
use verdict::Checker;

use crate::Subject;

pub fn helped(checker: &Checker, Subject { id, written, errors, .. }: &Subject) -> String {
    let with_habit = |error| {
        let habit = habits::translation(id, &written.text(id), error);
        let habit = habit.map(|it| format!("\nFrom Python: {it}")).unwrap_or_default();
        format!("{}{habit}\n\n", checker.builder.worded(id, std::slice::from_ref(error)).trim_end())
    };
    errors.iter().map(with_habit).collect()
}

/// The stage's file, with the first change to it that each error suggests.
pub fn as_suggested(Subject { id, written, errors, .. }: &Subject) -> Option<String> {
    let json: String = errors.iter().flat_map(|error| serde_json::to_string(&error.0)).collect();
    let mut file = CodeFix::new(&written.text(id));
    for suggestion in get_suggestions_from_json(&json, &HashSet::new(), Filter::Everything).ok()? {
        let is_own = |it: &&rustfix::Solution| {
            it.replacements.iter().all(|it| it.snippet.file_name == id.file())
        };
        _ = suggestion.solutions.iter().find(is_own).map(|solution| file.apply_solution(solution));
    }
    file.finish().ok().filter(|_| file.modified())
}
