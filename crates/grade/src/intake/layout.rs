//! Tells a class from one submission, and finds the students of a class.

use std::collections::BTreeMap;
use std::slice;

use super::budget::{Budget, DEPTH, Result, Trouble};
use super::names::{Fit, Names, RustName};
use super::platform::{self, GRADESCOPE_METADATA};
use super::tree::Node;
use super::{Student, canvas, search};

/// What an instructor keeps beside the submissions. Any other loose file is somebody's work.
const PAPERWORK: [&str; 10] =
    [".csv", ".tsv", ".xlsx", ".ods", ".toml", ".json", ".yml", ".md", ".html", ".txt"];

/// The students of a download, and the files in it that are nobody's.
pub struct Roll {
    pub students: Vec<Student>,
    pub ignored: Vec<String>,
}

/// What the top of a folder or an archive shows it to be.
enum Layout {
    Class(Roll),
    Submission,
    /// It has one folder or archive, and all depends on what is in that.
    Wrapper(Node),
}

/// Who is in `root`. `users` are the ids in the gradebook, if there is one.
pub fn roll(root: &Node, names: &Names, users: &[&str], budget: &mut Budget) -> Result<Roll> {
    let one = |node: &Node| {
        let owner = owners(slice::from_ref(node), users).pop().flatten();
        let student = owner.unwrap_or_else(|| Student::named_after(node.clone()));
        Roll { students: vec![student], ignored: Vec::new() }
    };
    if !root.opens() {
        return Ok(one(root));
    }
    let top = visible(root, budget)?;
    let (mut nodes, mut beside) = (top.clone(), Vec::new());
    for depth in 0..DEPTH {
        match layout(&nodes, names, users, budget)? {
            Layout::Class(mut roll) => {
                roll.ignored.append(&mut beside);
                return Ok(roll);
            }
            Layout::Submission if depth == 0 => return Ok(one(root)),
            Layout::Submission => break,
            Layout::Wrapper(inner) => {
                let others = nodes.iter().filter(|node| !node.opens());
                beside.extend(others.map(|node| node.name.clone()));
                nodes = match visible(&inner, budget) {
                    Ok(nodes) if !nodes.is_empty() => nodes,
                    Ok(_) | Err(Trouble::Theirs(_)) => break,
                    Err(trouble) => return Err(trouble),
                };
            }
        }
    }
    // One submission, wrapped. A folder around it is a class of one; an archive is its own.
    Ok(if root.is_folder() { by_name(&top, users) } else { one(root) })
}

fn visible(node: &Node, budget: &mut Budget) -> Result<Vec<Node>> {
    Ok(node.children(budget)?.into_iter().filter(|child| !child.is_litter()).collect())
}

fn layout(nodes: &[Node], names: &Names, users: &[&str], budget: &Budget) -> Result<Layout> {
    if let Some(metadata) = nodes.iter().find(|node| node.name == GRADESCOPE_METADATA) {
        let students = platform::gradescope(metadata, nodes, budget)?;
        return Ok(Layout::Class(Roll { students, ignored: Vec::new() }));
    }
    if nodes.iter().any(|node| node.name == "exercises" && node.is_folder()) {
        return Ok(Layout::Submission);
    }
    if nodes.is_empty() || owners(nodes, users).iter().flatten().count() * 2 > nodes.len() {
        return Ok(Layout::Class(by_name(nodes, users)));
    }

    // A stray stage file or a student called `maze` does not make a class one submission.
    let (own, foreign): (Vec<&Node>, Vec<&Node>) =
        nodes.iter().partition(|node| is_part_of_a_submission(node, names));
    let folders: Vec<&Node> = foreign.into_iter().filter(|node| node.opens()).collect();
    let mut with_work = folders.iter().filter(|node| holds_work(node, names, budget));
    Ok(match folders[..] {
        [] => Layout::Submission,
        _ if !own.is_empty() && with_work.nth(1).is_none() => Layout::Submission,
        [inner] => Layout::Wrapper(inner.clone()),
        _ => Layout::Class(by_name(nodes, users)),
    })
}

fn is_part_of_a_submission(node: &Node, names: &Names) -> bool {
    if node.opens() {
        let stem = node.stem();
        return matches!(stem, "src" | "exercises") || names.is_topic(stem) || names.is_stage(stem);
    }
    let name = RustName::parse(&node.name);
    name.is_some_and(|name| matches!(names.stage(&name), Some((_, Fit::Same))))
}

fn holds_work(node: &Node, names: &Names, budget: &Budget) -> bool {
    let contents = search::files(slice::from_ref(node), names, &mut budget.clone());
    let is_stage = |file: &search::Found| names.stage(&file.name).is_some();
    node.name != "target" && contents.is_ok_and(|contents| contents.rust.iter().any(is_stage))
}

/// Whose each node is, if a platform named it.
fn owners(nodes: &[Node], users: &[&str]) -> Vec<Option<Student>> {
    let both = nodes.iter().zip(canvas::owners(nodes, users));
    both.map(|(node, canvas)| platform::moodle(node).or(canvas)).collect()
}

/// Gives each node to the student that it names. `ann.zip` and `ann/` are both Ann's.
fn by_name(nodes: &[Node], users: &[&str]) -> Roll {
    let mut students: BTreeMap<_, Student> = BTreeMap::new();
    let mut ignored = Vec::new();
    for (node, owner) in nodes.iter().zip(owners(nodes, users)) {
        let is_paperwork = !node.opens()
            && RustName::parse(&node.name).is_none()
            && PAPERWORK.iter().any(|end| node.name.to_lowercase().ends_with(end));
        if owner.is_none() && is_paperwork {
            ignored.push(node.name.clone());
            continue;
        }
        let student = owner.unwrap_or_else(|| Student::named_after(node.clone()));
        let entry = students.entry((student.id.clone(), student.name.clone()));
        entry.and_modify(|known| known.add(student.clone())).or_insert(student);
    }
    Roll { students: students.into_values().collect(), ignored }
}
