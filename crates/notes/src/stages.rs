//! The notes teach every stage, and give none away.

use anyhow::Result;
use syllabus::{Course, Stage};

use crate::{Fault, Page, is_in_handout};

/// Below these lengths, without spaces, code is an idiom that any example may share.
const SHORTEST_BODY: usize = 24;
const SHORTEST_THREE_LINES: usize = 60;

/// The stages that their own section of the notes does not teach.
pub fn untaught(pages: &[Page], course: &Course) -> Vec<Fault> {
    let fault = |Stage { id, notes, .. }: &Stage| {
        let (path, anchor) = notes.split_once('#').unwrap_or((notes, ""));
        let problem = match pages.iter().find(|page| page.path == path) {
            None => format!("{id} needs this page"),
            Some(page) if !page.anchors.iter().any(|it| it == anchor) => {
                format!("{id} needs a heading for #{anchor}")
            }
            Some(page) if !page.text.contains(&id.to_string()) => format!("it never names {id}"),
            Some(_) => return None,
        };
        Some(Fault { path: path.into(), line: 1, problem })
    };
    course.stages().filter_map(fault).collect()
}

/// The pages of the handout that quote a solution.
pub fn given_away(pages: &[Page], course: &Course) -> Result<Vec<Fault>> {
    let given = pages.iter().filter(|page| is_in_handout(&page.path));
    let given: Vec<_> = given.map(|page| (page, squeezed(&page.text))).collect();
    let mut faults = Vec::new();
    for Stage { id, .. } in course.stages() {
        let secrets = secrets(&course.reference(id)?);
        for (page, text) in &given {
            let told = secrets.iter().find(|secret| text.contains(&squeezed(secret)));
            faults.extend(told.map(|code| page.fault(1, format!("it gives away {id}:\n{code}"))));
        }
    }
    Ok(faults)
}

/// Each marked part of a solution, and each run of three lines in one.
fn secrets(solution: &str) -> Vec<String> {
    let mut secrets = Vec::new();
    for rest in solution.split("// BEGIN SOLUTION").skip(1) {
        let body = rest.split("// END SOLUTION").next().unwrap_or(rest);
        let lines: Vec<&str> = body.lines().filter(|line| !line.trim().is_empty()).collect();
        let runs = lines.windows(3).map(|run| (run.join("\n"), SHORTEST_THREE_LINES));
        let all = runs.chain([(lines.join("\n"), SHORTEST_BODY)]);
        secrets.extend(all.filter(|(code, least)| squeezed(code).len() >= *least).map(|it| it.0));
    }
    secrets
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
