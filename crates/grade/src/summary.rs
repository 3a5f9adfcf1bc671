//! What is stored about a whole class.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use itertools::{Itertools, izip};
use marks::{Assignment, Digest, Grade, StudentId, Symptom, Task};
use serde::{Deserialize, Serialize};

use crate::Shard;

/// What a run sets out to do. It is stored first, so that the seed outlives an interruption.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub assignment: Assignment,
    /// Of the ids of the whole class, in all shards.
    pub class: Digest,
    pub shard: Option<Shard>,
    /// Those who are graded in this folder.
    #[serde(default)]
    pub students: Vec<StudentId>,
    /// The instructor's own policy file, and their folder of problems.
    pub policy: Option<PathBuf>,
    pub problems: Option<PathBuf>,
}

/// What a finished run found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub plan: Plan,
    /// In the order of the students' ids.
    pub grades: Vec<Grade>,
    /// The files of the download that belong to no student.
    pub ignored: Vec<String>,
    pub identical: Vec<Identical>,
}

/// Students who handed in the same files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identical {
    pub students: Vec<StudentId>,
    /// As `<topic>/<stage>.rs`.
    pub files: Vec<String>,
}

/// The students whose function first fails on the same input, with the same result.
pub struct Group<'a> {
    pub task: &'a Task,
    pub members: Vec<(&'a Grade, &'a Symptom)>,
}

impl Summary {
    /// The largest first.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let (tasks, mut groups) = (&self.plan.assignment.stages, BTreeMap::new());
        for grade in &self.grades {
            for (at, task, stage) in izip!(0.., tasks, &grade.stages) {
                for symptom @ Symptom { function, input, result, .. } in &stage.symptoms {
                    let group = groups.entry((at, function, input, result));
                    let group = group.or_insert(Group { task, members: Vec::new() });
                    group.members.push((grade, symptom));
                }
            }
        }
        groups.into_values().sorted_by_key(|group| Reverse(group.members.len())).collect()
    }
}
