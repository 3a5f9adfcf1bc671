//! A student in an input.

use std::collections::BTreeSet;

use marks::{Address, Arrival, Grade, Note, StudentId};

use super::tree::Node;

/// Somebody who handed in.
#[derive(Clone, Debug, Default)]
pub struct Student {
    pub id: StudentId,
    /// As the platform spells it. It may hold any character.
    pub name: String,
    pub arrival: Arrival,
    pub address: Option<Address>,
    pub(super) files: Vec<Node>,
    pub(super) notes: Vec<Note>,
}

impl Student {
    pub(super) fn new(id: &str, name: &str, file: Node) -> Self {
        Self { id: id.into(), name: name.into(), files: vec![file], ..Self::default() }
    }

    /// Their row, before it has any marks.
    pub fn blank(&self) -> Grade {
        Grade::blank(self.id.clone(), self.name.clone(), self.address.clone())
    }

    /// Takes in another file of the same student's.
    pub(super) fn add(&mut self, other: Self) {
        if other.arrival == Arrival::Late {
            self.arrival = Arrival::Late;
        }
        self.files.extend(other.files);
        self.notes.extend(other.notes);
        if let Some(Address::Canvas { attachments, .. }) = &mut self.address
            && let Some(Address::Canvas { attachments: more, .. }) = other.address
        {
            attachments.extend(more);
        }
    }

    pub(super) fn named_after(file: Node) -> Self {
        let name = file.stem().to_owned();
        Self::new(&name, &name, file)
    }
}

/// Sorts the students, and makes their ids differ even where letter case does not count.
pub(super) fn enrol(mut students: Vec<Student>) -> Vec<Student> {
    let mut taken = BTreeSet::new();
    for student in &mut students {
        let (wanted, mut number) = (student.id.clone(), 1);
        while !taken.insert(student.id.as_str().to_lowercase()) {
            number += 1;
            student.id = format!("{wanted}~{number}").into();
        }
    }
    students.sort_by(|one, other| one.id.cmp(&other.id));
    students
}
