//! Decides whose row a submission belongs in, and says so when it cannot.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

use super::export::{Export, Person, Platform};

/// The rows that a submission goes with, by their places among the people.
pub enum Match {
    /// One person, or each member of a group.
    Sure(Vec<usize>),
    Either(Vec<usize>),
    Nobody,
}

/// The people of a gradebook, as they may be named elsewhere.
pub struct Roster<'a> {
    export: &'a Export,
    known: Vec<Known>,
    /// Each group's name, with its [`spellings`].
    groups: BTreeMap<&'a str, [String; 2]>,
}

struct Known {
    ids: Vec<String>,
    names: Vec<String>,
}

impl<'a> Roster<'a> {
    pub fn of(export: &'a Export) -> Self {
        let known = |person: &Person| {
            let logins = person.ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
            let ids = person.ids.iter().map(String::as_str).chain(logins).map(str::to_lowercase);
            let parts = person.name.split_once(',').or(person.name.rsplit_once(' '));
            let turned = parts.map(|(first, second)| letters(&format!("{second}{first}")));
            let names = turned.into_iter().chain([letters(&person.name)]);
            Known { ids: ids.collect(), names: names.collect() }
        };
        let names = export.people.iter().flat_map(|it| &it.groups).unique();
        let groups = names.map(|name| (name.as_str(), spellings(name)));
        Self { export, known: export.people.iter().map(known).collect(), groups: groups.collect() }
    }

    /// An id counts for more than a name, but never against one.
    pub fn find(&self, id: &str, name: &str) -> Match {
        let with = |wanted: String, field: fn(&Known) -> &Vec<String>| -> Vec<usize> {
            let has = |known| !wanted.is_empty() && field(known).contains(&wanted);
            self.known.iter().positions(has).collect()
        };
        let by_id = with(id.to_lowercase(), |known| &known.ids);
        let by_name = with(letters(name), |known| &known.names);
        let (groups, members) = self.groups_called(name);
        let both: Vec<usize> = by_id.iter().copied().filter(|at| by_name.contains(at)).collect();
        if both.len() == 1 {
            return Match::Sure(both);
        }
        // Moodle numbers a group's folder by the group, and that may be somebody's number too.
        let is_anothers = id == name && by_id.iter().any(|it| !members.contains(it));
        if by_name.is_empty() && groups > 0 && !is_anothers {
            return if groups == 1 { Match::Sure(members) } else { Match::Either(members) };
        }
        // Somebody of the same name, but with another id, may be another person.
        let is_vouched_for = id == name || by_id.iter().any(|&at| self.may_be(at, name));
        let either = chain!(by_id, by_name, members).sorted().dedup().collect_vec();
        match either.len() {
            0 => Match::Nobody,
            1 if is_vouched_for => Match::Sure(either),
            _ => Match::Either(either),
        }
    }

    /// How many groups a folder's name fits best, and all their members.
    fn groups_called(&self, name: &str) -> (usize, Vec<usize>) {
        let wanted = spellings(name);
        let fitting = |way: usize| -> Vec<&str> {
            let fitting = self.groups.iter().filter(|(_, it)| it[way] == wanted[way]);
            fitting.filter(|_| !wanted[way].is_empty()).map(|(name, _)| *name).collect()
        };
        let groups = (0..2).map(fitting).find(|groups| !groups.is_empty()).unwrap_or_default();
        let is_member = |person: &Person| person.groups.iter().any(|it| groups.contains(&&**it));
        (groups.len(), self.export.people.iter().positions(is_member).collect())
    }

    /// Whether a folder with this person's number is theirs, and not some group's.
    fn may_be(&self, at: usize, folder: &str) -> bool {
        let Person { name, title, .. } = &self.export.people[at];
        let mut words = name.split(' ').chain([title.as_str()]).map(letters);
        let is_there =
            |word: String| word.contains(char::is_alphabetic) && letters(folder).contains(&word);
        matches!(self.export.platform, Platform::Canvas { .. }) || words.any(is_there)
    }

    /// Before Moodle 4.1 each member has a copy of a group's work, named `<group>-<name>`.
    pub fn group_copied_to(&self, id: &str, folder: &str) -> Option<&'a str> {
        let person = self.export.people.iter().find(|it| it.ids[0] == id)?;
        let is_it = |group: &&String| {
            let is_named = |name| letters(folder) == letters(&format!("{group}{name}"));
            is_named(&person.name) || is_named(&person.title)
        };
        person.groups.iter().find(is_it).map(String::as_str)
    }
}

/// A name without its case, accents, spaces and commas, which downloads and disks change.
fn letters(name: &str) -> String {
    name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A group's name as Moodle names its folder; then only its letters, with its numbers kept apart.
fn spellings(group: &str) -> [String; 2] {
    let name = group.replace("amp;", "").replace('_', " ");
    let name: String = name.nfc().filter(|&c| !r#"&<>"`|':\/"#.contains(c)).collect();
    let numbers = name.split(|c: char| !c.is_numeric()).filter(|number| !number.is_empty());
    let loose = numbers.fold(letters(&name), |loose, number| format!("{loose} {number}"));
    [name.trim().into(), loose]
}
