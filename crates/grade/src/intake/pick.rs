//! Picks a submission's stage files and the helper modules that they declare.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use itertools::Itertools;
use marks::Note;
use syllabus::{Sources, StageId};

use super::budget::{Budget, SOURCE_BYTES, SOURCES, Trouble, past};
use super::declared;
use super::names::{Fit, Names, copy_number};
use super::search::{Contents, Found};
use super::text::{damage, decode};

/// The most paths that one note names.
const NAMED: usize = 30;
/// A package's own files, which are always ours.
const ROOTS: [&str; 4] = ["lib.rs", "main.rs", "program.rs", "build.rs"];

/// What one student handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub sources: Sources,
    /// Each guess made and each file ignored.
    pub notes: Vec<Note>,
}

struct Picker<'a> {
    files: &'a [Found],
    data: &'a [Found],
    names: &'a Names,
    budget: &'a Budget,
    submission: Submission,
    /// The paths that have been read, or tried.
    seen: BTreeSet<&'a str>,
    /// The stage file and the helpers whose modules are being looked for.
    ancestors: Vec<&'a str>,
    reads: usize,
}

/// One of the files that could fill a place in the course.
struct Copy<'a> {
    file: &'a Found,
    text: String,
    claim: Claim,
}

/// The files that could fill one place, each with how well its name fits.
type Claims<'a> = Vec<(&'a Found, Fit)>;

/// A helper, its place and its text.
type Kept<'a> = (&'a Found, String, String);

/// How good a copy's claim is. The best is last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Untouched,
    Elsewhere(Fit),
    /// Where Cargo would have compiled it.
    InPlace,
}

/// The sources among `contents`, with a note on everything else.
pub fn stages(contents: Contents, names: &Names, budget: &Budget) -> Result<Submission> {
    let Contents { rust: files, data, mut others, unreadable: notes } = contents;
    let submission = Submission { notes, ..Submission::default() };
    let (seen, ancestors) = Default::default();
    let mut picker =
        Picker { files: &files, data: &data, names, budget, submission, seen, ancestors, reads: 0 };

    let mut claims: BTreeMap<&StageId, Claims> = BTreeMap::new();
    let paths: BTreeSet<&str> = files.iter().map(|file| file.path.as_str()).collect();
    for file in &files {
        if let Some((id, fit)) = claim(file, &paths, names) {
            claims.entry(id).or_default().push((file, fit));
        }
    }
    for id in names.ids() {
        // Beside towers.rs, towers_helper.rs is something else.
        let claims = claims.remove(id).into_iter().flatten().max_set_by_key(|(_, fit)| *fit);
        picker.fill(id.file(), claims, Some(id))?;
    }

    let Picker { mut submission, seen, .. } = picker;
    let mut unplaced = Vec::new();
    others.extend(data.iter().map(|it| &it.path).filter(|it| !seen.contains(it.as_str())).cloned());
    for file in files.iter().filter(|file| !seen.contains(file.path.as_str())) {
        let is_ours = ROOTS.iter().any(|root| file.lies_at(root));
        if is_ours { &mut others } else { &mut unplaced }.push(file.path.clone());
    }
    if submission.sources.files().next().is_none() {
        submission.notes.push(Note::NothingFound);
    }
    let ignored = sum_up(&others, seen.into_iter().chain(unplaced.iter().map(String::as_str)));
    submission.notes.extend(shorten(unplaced).map(|(paths, more)| Note::Unplaced { paths, more }));
    submission.notes.extend(shorten(ignored).map(|(paths, more)| Note::Ignored { paths, more }));
    Ok(submission)
}

/// The stage that a file claims to be. What lies in `towers/` beside `towers.rs` is a helper.
fn claim<'a>(file: &Found, paths: &BTreeSet<&str>, names: &'a Names) -> Option<(&'a StageId, Fit)> {
    let mut folders = file.path.match_indices('/').map(|(slash, _)| &file.path[..slash]);
    let is_a_stages = |folder: &str| {
        names.is_stage(folder.rsplit('/').next().unwrap_or(folder))
            && paths.contains(format!("{folder}.rs").as_str())
    };
    if folders.any(is_a_stages) {
        return None;
    }
    let as_folder = || names.ids().find(|id| file.lies_at(&format!("{}/mod.rs", id.name)));
    names.stage(&file.name).or_else(|| Some((as_folder()?, Fit::Same)))
}

impl<'a> Picker<'a> {
    /// Puts the best of `claims` at `place`, and then the files that go with it.
    fn fill(&mut self, place: String, claims: Claims<'a>, stage: Option<&StageId>) -> Result<()> {
        let in_topic = place.trim_start_matches("exercises/");
        let mut copies = Vec::new();
        for (file, fit) in claims {
            let Some(text) = self.read(file)? else { continue };
            if let Some(why) = damage(&text).filter(|_| stage.is_some()) {
                self.refuse(file, why);
                continue;
            }
            let claim = match stage {
                Some(id) if self.names.0.is_untouched(id, text.as_bytes()) => Claim::Untouched,
                _ if file.lies_at(in_topic) => Claim::InPlace,
                _ => Claim::Elsewhere(fit),
            };
            copies.push(Copy { file, text, claim });
        }
        copies.sort_by_key(|Copy { file, claim, .. }| {
            (*claim, copy_number(&file.path), Reverse(file.path.matches('/').count()))
        });
        let Some(best) = copies.pop() else { return Ok(()) };
        self.submission.notes.extend(best.placing(&place));
        self.submission.notes.extend(copies.iter().filter_map(|other| best.against(other)));

        self.submission.sources.insert(place.clone(), best.text.clone().into())?;
        // What lies in a stage's own folder stays as it is, however the stage reaches it.
        let (home, mut taken) = (best.file.home(&place), Vec::new());
        for file in self.files.iter().filter(|it| stage.is_some() && it.path != best.file.path) {
            if let Some(inside) = file.path.strip_prefix(&home) {
                taken.extend(self.keep(file, format!("{}/{inside}", folder_of(&place)))?);
            }
        }
        self.follow(best.file, &place, &best.text)?;
        taken.iter().try_for_each(|(file, place, text)| self.follow(file, place, text))
    }

    fn refuse(&mut self, file: &Found, why: &str) {
        self.submission.notes.push(Note::Unreadable { path: file.path.clone(), why: why.into() });
    }

    /// Puts a helper at `place`, if that is free and is one of the student's to fill.
    fn keep(&mut self, file: &'a Found, place: String) -> Result<Option<Kept<'a>>> {
        let is_taken = self.submission.sources.files().any(|(path, _)| path == place)
            || self.names.ids().any(|id| id.file() == place)
            || place.ends_with("/src/lib.rs");
        if is_taken || place.contains(':') {
            return Ok(None);
        }
        let Some(text) = self.read(file)? else { return Ok(None) };
        self.submission.sources.insert(place.clone(), text.clone().into())?;
        Ok(Some((file, place, text)))
    }

    /// Takes the files that `text` names, and the modules that it declares.
    fn follow(&mut self, file: &'a Found, place: &str, text: &str) -> Result<()> {
        self.ancestors.push(&file.path);
        for path in declared::paths(text) {
            self.fill_named(&path, file, place)?;
        }
        let folder = format!("{}/", folder_of(place));
        for module in declared::modules(text) {
            let ends = [format!("/{module}.rs"), format!("/{module}/mod.rs")];
            let is_it =
                |path: &str| path.starts_with(&folder) && ends.iter().any(|it| path.ends_with(it));
            if !self.submission.sources.files().any(|(path, _)| is_it(path)) {
                self.fill_helper(&module, file, place)?;
            }
        }
        self.ancestors.pop();
        Ok(())
    }

    /// Looks for a file where its path leads, and then by its name alone: uploads lose folders.
    fn fill_named(&mut self, path: &str, parent: &Found, parents_place: &str) -> Result<()> {
        let all = || self.files.iter().chain(self.data);
        let (exact, name) = (declared::resolve(&parent.path, path), path.rsplit('/').next());
        let file = all().find(|file| Some(&file.path) == exact.as_ref());
        let file = file.or_else(|| all().find(|it| name.is_some_and(|name| it.lies_at(name))));
        let Some(file) = file else { return Ok(()) };
        let topic = |place: &str| StageId::owning(place).map(|id| id.topic);
        let place =
            declared::resolve(parents_place, path).filter(|it| it.starts_with("exercises/"));
        let Some(place) = place.filter(|place| topic(place) == topic(parents_place)) else {
            self.refuse(file, "only files in the topic's src/ can be included");
            return Ok(());
        };
        let kept = self.keep(file, place)?;
        kept.map_or(Ok(()), |(file, place, text)| self.follow(file, &place, &text))
    }

    /// Looks for a module where Rust would, then beside its parent, then anywhere.
    fn fill_helper(&mut self, module: &str, parent: &Found, parents_place: &str) -> Result<()> {
        let home = parent.home(parents_place);
        let as_folder = format!("{module}/mod.rs");
        let named: Vec<&Found> = (self.files.iter())
            .filter(|file| file.name.fits(module, Fit::Same) || file.lies_at(&as_folder))
            .filter(|file| self.ancestors.len() < 10 && !self.ancestors.contains(&&*file.path))
            .collect();
        let exact = [format!("{home}{module}.rs"), format!("{home}{as_folder}")];
        let searches: [&dyn Fn(&Found) -> bool; 4] = [
            &|file| exact.contains(&file.path),
            &|file| file.path.starts_with(&home),
            &|file| file.folder() == parent.folder(),
            &|_| true,
        ];
        let found = searches.iter().map(|search| named.iter().filter(|file| search(file)));
        let mut claims = found.map(|files| files.map(|&file| (file, Fit::Same)).collect_vec());
        let claims = claims.find(|claims| !claims.is_empty()).unwrap_or_default();
        self.fill(format!("{}/{module}.rs", folder_of(parents_place)), claims, None)
    }

    /// A file's text, or a note on why not.
    fn read(&mut self, file: &'a Found) -> Result<Option<String>> {
        self.seen.insert(&file.path);
        self.reads += 1;
        let bytes = if self.reads > SOURCES + 1 {
            return Ok(None);
        } else if self.reads > SOURCES {
            Err(past(SOURCES, "stage files and helpers"))
        } else if file.bytes.size > SOURCE_BYTES {
            Err(past(SOURCE_BYTES >> 20, "MiB for a Rust file"))
        } else {
            file.bytes.read(self.budget)
        };
        match bytes {
            Ok(bytes) => return Ok(Some(decode(&bytes))),
            Err(Trouble::Theirs(why)) => self.refuse(file, &why),
            Err(Trouble::Ours(error)) => return Err(error),
        }
        Ok(None)
    }
}

impl Copy<'_> {
    /// What to say of putting this copy at `place`.
    fn placing(&self, place: &str) -> Option<Note> {
        let is_there = self.file.lies_at(place.trim_start_matches("exercises/"));
        let (path, place) = (self.file.path.clone(), place.into());
        match self.claim {
            Claim::Elsewhere(Fit::Mentions) => Some(Note::Guessed { path, place }),
            _ => (!is_there).then_some(Note::Placed { path, place }),
        }
    }

    /// What to say of preferring this copy to `other`.
    fn against(&self, other: &Self) -> Option<Note> {
        let unwritten = |copy: &Self| copy.text.matches("todo!").count();
        let is_plain = other.claim < self.claim
            && (other.claim == Claim::Untouched || unwritten(other) >= unwritten(self));
        let differs = other.text != self.text;
        let (used, other) = (self.file.path.clone(), other.file.path.clone());
        differs.then_some(match is_plain {
            true => Note::Superseded { used, other },
            false => Note::Rival { used, other },
        })
    }
}

impl Found {
    /// The folder in the submission, with its `/`, that holds the modules of this file at `place`.
    fn home(&self, place: &str) -> String {
        match folder_of(place).rsplit('/').next().filter(|_| !self.lies_at("mod.rs")) {
            Some(name) => format!("{}{name}/", self.folder()),
            None => self.folder().into(),
        }
    }
}

/// Where the modules of the file at `place` belong.
fn folder_of(place: &str) -> &str {
    place.strip_suffix("/mod.rs").unwrap_or(place.trim_end_matches(".rs"))
}

/// The ignored paths, with a folder in place of all that is in it, if none of that is `noted`.
fn sum_up<'a>(ignored: &[String], noted: impl Iterator<Item = &'a str>) -> Vec<String> {
    fn folders(path: &str) -> impl Iterator<Item = &str> {
        path.match_indices('/').map(|(slash, _)| &path[..=slash])
    }
    let kept: BTreeSet<&str> = noted.flat_map(folders).collect();
    let whole = |path| folders(path).find(|folder| !kept.contains(folder)).unwrap_or(path);
    let summed: BTreeSet<&str> =
        ignored.iter().map(|path| if kept.is_empty() { path } else { whole(path) }).collect();
    summed.into_iter().map(String::from).collect()
}

/// The paths that a note names, nearest the top first, and how many it leaves out.
fn shorten(mut paths: Vec<String>) -> Option<(Vec<String>, usize)> {
    paths.sort_by_key(|path| path.trim_end_matches('/').matches('/').count());
    let more = paths.len().saturating_sub(NAMED);
    paths.truncate(NAMED);
    (!paths.is_empty()).then_some((paths, more))
}
