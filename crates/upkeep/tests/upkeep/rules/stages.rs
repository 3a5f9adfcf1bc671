//! The notes teach every stage, and give none away.

use anyhow::Result;
use syllabus::stub::{secrets, squeezed};
use syllabus::{Course, Stage};

use super::{Fault, Page, is_in_handout};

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
