//! Reads the names in a Canvas download: `<name>[_LATE]_<user id>_<attachment id>_<file>`.
//!
//! A group's name may end in a number and a file's may begin with one, so a name with three
//! numbers in a row has two readings. The rest of the download, or the gradebook, tells which.

use marks::{Address, Arrival, Attachment, Note};

use super::Student;
use super::tree::Node;

/// One way to take a name apart.
struct Reading<'a> {
    name: String,
    late: bool,
    /// An anonymous student's follows the name `anon`.
    user: &'a str,
    /// An entry that is no file, `text.html` or `link.html`, has none.
    attachment: Option<u64>,
    file: String,
}

/// The owner of each file that Canvas named. `users` are the gradebook's ids, if there is one.
pub fn owners(nodes: &[Node], users: &[&str]) -> Vec<Option<Student>> {
    let all: Vec<Vec<Reading>> = nodes.iter().map(|node| readings(&node.name)).collect();
    let (mut taken, mut owners) = (Vec::new(), vec![None; nodes.len()]);
    for (at, node) in nodes.iter().enumerate() {
        let (reading, doubt) = match &all[at][..] {
            [] => continue,
            [only] => (only, None),
            both => {
                let others = (0..all.len()).filter(|&other| other != at).map(|it| &all[it][..]);
                let (way, is_sure) = choose(both, &others.collect::<Vec<_>>(), users);
                (&both[way], (!is_sure).then_some(&both[1 - way]))
            }
        };
        // Names such as `hw_2024_10_ann.zip` have the same shape, but no real download has these.
        let is_renamed = |(other, stem): &(&Reading, &str)| {
            other.user == reading.user
                && (other.name != reading.name
                    || reading.shares_attachment(other) && *stem != node.stem())
        };
        if taken.iter().any(is_renamed) {
            return vec![None; nodes.len()];
        }
        taken.push((reading, node.stem()));
        let mut student = reading.student(node);
        let path = node.name.clone();
        student.notes.extend(doubt.map(|other| Note::WhoseFile { path, other: other.user.into() }));
        owners[at] = Some(student);
    }
    owners
}

/// None, one, or the plain reading and then the one in which a number ends the name.
fn readings(name: &str) -> Vec<Reading<'_>> {
    let parts: Vec<&str> = name.split('_').collect();
    let reading = |at: usize| {
        let (owner, [user, rest @ ..]) = parts.split_at_checked(at)? else { return None };
        let (attachment, file) = match rest {
            ["text.html" | "link.html"] => (None, rest),
            [attachment, file @ ..] if !file.is_empty() => (Some(id(attachment)?), file),
            _ => return None,
        };
        let name: Vec<&str> = owner.iter().copied().filter(|part| *part != "LATE").collect();
        let (late, name) = (name.len() < owner.len(), name.join("_"));
        let is_canvas = (id(user).is_some() || name == "anon") && name == name.to_lowercase();
        is_canvas.then(|| Reading { name, late, user, attachment, file: file.join("_") })
    };
    let Some((at, first)) = (1..parts.len()).find_map(|at| Some((at, reading(at)?))) else {
        return Vec::new();
    };
    let second = reading(at + 1).filter(|_| !first.late && first.name != "anon");
    [first].into_iter().chain(second).collect()
}

/// Which reading is likelier, and whether that is sure: there is evidence, and all of it agrees.
fn choose(both: &[Reading], others: &[&[Reading]], users: &[&str]) -> (usize, bool) {
    // Canvas has numbered far more files than people.
    let guess =
        usize::from(both[1].attachment.is_none() || both[1].attachment > both[0].attachment);
    let sure = || others.iter().filter(|it| it.len() == 1).map(|it| &it[0]);
    let alike = |way: usize| others.iter().filter(|it| it.len() == 2).map(move |it| &it[way]);
    let evidence: [&dyn Fn(usize) -> bool; 5] = [
        &|way| users.contains(&both[way].user),
        &|way| sure().any(|it| it.user == both[way].user && it.name == both[way].name),
        &|way| !sure().chain(alike(way)).any(|other| both[way].clashes(other)),
        &|way| sure().any(|other| both[way].is_uploaded_near(other)),
        // Several people called `team` are the groups `team_1` and `team_2`.
        &|way| {
            let is_namesake = |it: &Reading| it.name == both[0].name && it.user != both[0].user;
            way == 1 && guess == 1 && alike(0).any(is_namesake)
        },
    ];
    let favours = |way: usize| evidence.iter().any(|fits| fits(way) && !fits(1 - way));
    if favours(0) == favours(1) { (guess, false) } else { (usize::from(favours(1)), true) }
}

impl Reading<'_> {
    fn shares_attachment(&self, other: &Reading) -> bool {
        self.attachment.is_some() && self.attachment == other.attachment
    }

    /// A user has one name, and an attachment is one file.
    fn clashes(&self, other: &Reading) -> bool {
        self.shares_attachment(other) || self.user == other.user && self.name != other.name
    }

    /// Attachments are numbered in turn, so those of one assignment are close.
    fn is_uploaded_near(&self, other: &Reading) -> bool {
        let ids = self.attachment.zip(other.attachment);
        ids.is_some_and(|(ours, theirs)| ours.abs_diff(theirs) < ours.max(theirs) / 2)
    }

    fn student(&self, node: &Node) -> Student {
        let attachment = self.attachment.map(|id| Attachment { id, name: self.file.clone() });
        let (user, anonymous) = (self.user.into(), self.name == "anon");
        let address = Address::Canvas { user, anonymous, attachments: Vec::from_iter(attachment) };
        let student = Student::new(self.user, &self.name, node.renamed(&self.file));
        let arrival = if self.late { Arrival::Late } else { Arrival::OnTime };
        Student { arrival, address: Some(address), ..student }
    }
}

/// A number as Canvas writes one. The `01` of a date is none.
fn id(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number: &u64| number.to_string() == text)
}
