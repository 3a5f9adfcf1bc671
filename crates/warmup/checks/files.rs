use check::{Diagnosis, Failure, Trial, check};
use pretty_assertions::assert_eq;
use trace::Counts;
use warmup::files::size;
use warmup_kit::Folder;
use warmup_kit::Item::{self, File, Link, Locked};

use super::answers::{table, wrong};

const WITH_A_LINK: Diagnosis = Diagnosis::new(
    "a link changes the total",
    "The same folder with no link in it gave the right total. A link adds nothing, and every other \
     entry still counts.",
);

const WRONG_SKIPPED: Diagnosis = Diagnosis::new(
    "wrong list of skipped folders",
    "The total is right. But at the end, the list that the first call borrowed must also hold each \
     unreadable folder once, at any depth.",
);

/// A made-up disk. Each folder comes just before what it holds, and the first is `home`.
type Disk<'a> = [(&'a str, Item)];

const HOME: (&str, Item) = ("home", Item::Folder);

fn described(disk: &Disk) -> String {
    let describe = |(path, item): &(&str, Item)| match item {
        File(bytes) => format!("{path} ({bytes} bytes)"),
        Item::Folder => format!("{path}/"),
        Locked => format!("{path}/ (unreadable)"),
        Link(target) => format!("{path} (a link to {target})"),
    };
    disk.iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn bytes_in(folder: &str, disk: &Disk) -> u64 {
    let prefix = format!("{folder}/");
    let inside = disk.iter().filter(|(path, _)| path.starts_with(&prefix));
    inside.map(|(_, item)| if let File(bytes) = item { *bytes } else { 0 }).sum()
}

fn judge(disk: &Disk) -> Counts {
    let unlinked: Vec<_> = disk.iter().filter(|it| !matches!(it.1, Link(_))).cloned().collect();
    let has_a_link = unlinked.len() < disk.len();
    if has_a_link {
        judge(&unlinked);
    }

    let folders = disk.iter().filter(|it| matches!(it.1, Item::Folder | Locked));
    let sizes = folders.map(|(path, _)| (path.to_string(), bytes_in(path, disk).to_string()));
    let trial = Trial::new(format!("size of home, on a disk that has {}", described(disk)));
    trial.expecting(table("size", sizes.collect())).begin();
    let mut skipped = Vec::new();
    let got: u64 = size(&Folder::in_memory("home", disk), &mut skipped);
    let expected = bytes_in("home", disk);
    if got != expected && has_a_link {
        wrong(WITH_A_LINK, got, expected);
    }
    assert_eq!(got, expected);

    let mut locked: Vec<_> = disk.iter().filter(|it| it.1 == Locked).map(|it| it.0).collect();
    let mut reported: Vec<_> = skipped.iter().map(|it| it.path.to_string_lossy()).collect();
    locked.sort_unstable();
    reported.sort_unstable();
    if reported != locked {
        let failure = Failure::new(WRONG_SKIPPED).expected(format!("{locked:?} in skipped"));
        failure.got(format!("{reported:?}")).raise();
    }
    trace::counts()
}

/// Every check includes this, so that a loop earns no marks.
pub fn is_recursive() {
    let nested = |folders: usize| {
        let paths: Vec<_> = (0..=folders).map(|n| format!("home{}", "/in".repeat(n))).collect();
        let mut disk: Vec<_> = paths.iter().map(|path| (path.as_str(), Item::Folder)).collect();
        disk[folders].1 = File(folders as u64);
        judge(&disk)
    };
    check::recursive(nested(2), nested(6));
}

pub fn judge_random_disk(items: usize) {
    let mut rng = check::rng();
    let (mut disk, mut open) = (vec![("home".to_string(), Item::Folder)], vec!["home".to_string()]);
    for number in 1..=items {
        if open.len() > 1 && rng.u8(..3) == 0 {
            open.pop();
        }
        let (name, item) = match rng.u8(..8) {
            0 => ("link", Link(open[rng.usize(..open.len())].clone())),
            1 => ("locked", Locked),
            2..5 => ("folder", Item::Folder),
            _ => ("file", File(rng.u64(..1000))),
        };
        let path = format!("{}/{name}{number}", open[open.len() - 1]);
        open.extend((item == Item::Folder).then(|| path.clone()));
        disk.push((path, item));
    }
    judge(&disk.iter().map(|(path, item)| (path.as_str(), item.clone())).collect::<Vec<_>>());
}

#[check]
fn adds_up_every_file() {
    let disk = [
        HOME,
        ("home/a.txt", File(5)),
        ("home/b.txt", File(20)),
        ("home/pets", Item::Folder),
        ("home/pets/cat.jpg", File(300)),
        ("home/pets/old", Item::Folder),
        ("home/pets/old/dog.jpg", File(4000)),
        ("home/z.mp4", File(5_000_000_000)),
    ];
    for len in 1..=disk.len() {
        judge(&disk[..len]);
    }
    is_recursive();
}

#[check]
fn follows_no_link() {
    let (pets, cat) = (("home/pets", Item::Folder), ("home/pets/cat.jpg", File(300)));
    judge(&[HOME, pets, cat, ("home/best", Link("home/pets".into()))]);
    judge(&[HOME, ("home/again", Link("home".into())), ("home/a.txt", File(5))]);
    is_recursive();
}

#[check]
fn carries_on_past_an_unreadable_folder() {
    judge(&[("home", Locked)]);
    judge(&[HOME, ("home/a.txt", File(5)), ("home/diary", Locked), ("home/z.txt", File(20))]);
    judge(&[HOME, ("home/pets", Item::Folder), ("home/pets/vet", Locked), ("home/tax", Locked)]);
    judge(&[HOME, ("home/old", Item::Folder), ("home/old/tax", Locked), ("home/tax", Locked)]);
    is_recursive();
}

#[check]
fn random_folders() {
    (0..20).for_each(|round| judge_random_disk(3 + round / 4));
    is_recursive();
}
