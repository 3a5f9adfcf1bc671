//! Decides whose row a submission belongs in, and says so when it cannot.

use unicode_normalization::UnicodeNormalization;

use super::Score;
use super::export::Person;

/// The rows that a submission goes with, by their places among the people.
pub enum Match {
    /// One person, or each member of a group.
    Sure(Vec<usize>),
    Either(Vec<usize>),
    Nobody,
}

/// The people of a gradebook, as they may be named elsewhere.
pub struct Roster(Vec<Known>);

struct Known {
    ids: Vec<String>,
    names: Vec<String>,
    groups: Vec<String>,
}

impl Roster {
    pub fn of(people: &[Person]) -> Self {
        let known = |person: &Person| {
            let logins = person.ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
            let ids = person.ids.iter().map(String::as_str).chain(logins).map(str::to_lowercase);
            let parts = person.name.split_once(',').or(person.name.rsplit_once(' '));
            let turned = parts.map(|(first, second)| letters(&format!("{second}{first}")));
            Known {
                ids: ids.collect(),
                names: turned.into_iter().chain([letters(&person.name)]).collect(),
                groups: person.groups.iter().map(|group| letters(group)).collect(),
            }
        };
        Self(people.iter().map(known).collect())
    }

    /// An id counts for more than a name, but never against one.
    pub fn find(&self, score: &Score) -> Match {
        let with = |wanted: String, field: fn(&Known) -> &Vec<String>| -> Vec<usize> {
            let has = |&at: &usize| !wanted.is_empty() && field(&self.0[at]).contains(&wanted);
            (0..self.0.len()).filter(has).collect()
        };
        let by_id = with(score.id.to_lowercase(), |known| &known.ids);
        let by_name = with(letters(&score.name), |known| &known.names);
        if let [&both] = by_id.iter().filter(|at| by_name.contains(at)).collect::<Vec<_>>()[..] {
            return Match::Sure(vec![both]);
        }
        // Moodle numbers a group's folder by the group, and that may be somebody's number too.
        let members = with(letters(&score.name), |known| &known.groups);
        if by_name.is_empty() && !members.is_empty() && score.id != score.name {
            return Match::Sure(members);
        }
        // Somebody of the same name, but with another id, may be another person.
        let is_vouched_for = !by_id.is_empty() || score.id == score.name;
        let mut either = [by_id, by_name].concat();
        either.sort_unstable();
        either.dedup();
        match either.len() {
            0 => Match::Nobody,
            1 if is_vouched_for => Match::Sure(either),
            _ => Match::Either(either),
        }
    }
}

/// A name without its case, accents, spaces and commas, which downloads and disks change.
fn letters(name: &str) -> String {
    name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
