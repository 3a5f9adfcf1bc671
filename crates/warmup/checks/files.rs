use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, Trial, check};
use trace::Counts;
use warmup::files::size;
use warmup_kit::Folder;
use warmup_kit::Item::{self, File, Link, Locked};

use super::recursion::explaining;

const NOT_ENTERED: Diagnosis = Diagnosis::new(
    "inner folder not counted",
    "A folder inside adds its own size. Call `size` on it, and add the answer to your total.",
);

const LINK_FOLLOWED: Diagnosis = Diagnosis::new(
    "link followed",
    "A link is not a smaller problem: it may lead to a folder that is counted anyway, \
     or back to where you are. Count it as 0.",
);

const GAVE_UP: Diagnosis = Diagnosis::new(
    "stopped by an unreadable folder",
    "`unwrap` and `expect` panic at an `Err`. Use `match`, and carry on without that folder.",
);

const NOT_REPORTED: Diagnosis = Diagnosis::new(
    "unreadable folder not reported",
    "Push each `Err`'s value onto `skipped`, once, and hand the same `skipped` to every call.",
);

/// How many items a failure draws.
const DRAWN: usize = 8;

/// A made-up disk. Each folder comes just before what it holds, and the first is `home`.
type Disk<'a> = [(&'a str, Item)];

const HOME: (&str, Item) = ("home", Item::Folder);

fn drawn(disk: &Disk) -> String {
    let line = |(path, item): &(&str, Item)| {
        let (indent, name) = ("  ".repeat(depth(path)), path.rsplit('/').next().unwrap_or(path));
        match item {
            File(bytes) => format!("{indent}{name}: {bytes} bytes\n"),
            Item::Folder => format!("{indent}{name}/\n"),
            Locked => format!("{indent}{name}/ (unreadable)\n"),
            Link(target) => format!("{indent}{name}: a link to {target}\n"),
        }
    };
    let more = if disk.len() > DRAWN { "  …" } else { "" };
    disk.iter().take(DRAWN).map(line).collect::<String>() + more
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}

fn bytes_down_to(deepest: usize, disk: &Disk) -> u64 {
    let near = disk.iter().filter(|(path, _)| depth(path) <= deepest);
    near.map(|(_, item)| if let File(bytes) = item { *bytes } else { 0 }).sum()
}

fn judge(disk: &Disk) -> Counts {
    let link = disk.iter().find_map(|(path, item)| match item {
        Link(target) => Some(format!(", where {path} is a link to {target}")),
        _ => None,
    });
    let trial = Trial::new(format!("size of home{}", link.as_deref().unwrap_or_default()));
    if link.is_some() { trial.if_deep(LINK_FOLLOWED) } else { trial }.begin();
    let (home, mut skipped) = (Folder::in_memory("home", disk), Vec::new());
    let got = explaining(&["Unreadable"], GAVE_UP, || size(&home, &mut skipped));

    let expected = bytes_down_to(usize::MAX, disk);
    if got != expected {
        let diagnosis = if got == bytes_down_to(1, disk) {
            NOT_ENTERED
        } else if got > expected && link.is_some() {
            LINK_FOLLOWED
        } else {
            WRONG_ANSWER
        };
        Failure::new(diagnosis).expected(expected).got(got).picture(drawn(disk)).raise();
    }

    let mut locked: Vec<_> = disk.iter().filter(|it| it.1 == Locked).map(|it| it.0).collect();
    let mut reported: Vec<_> = skipped.iter().map(|it| it.path.to_string_lossy()).collect();
    locked.sort_unstable();
    reported.sort_unstable();
    if reported != locked {
        let failure = Failure::new(NOT_REPORTED).expected(format!("{locked:?} in skipped"));
        failure.got(format!("{reported:?}")).picture(drawn(disk)).raise();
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
    (1..=disk.len()).for_each(|len| _ = judge(&disk[..len]));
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
    is_recursive();
}

#[check]
fn random_folders() {
    (0..20).for_each(|round| judge_random_disk(3 + round / 4));
    is_recursive();
}
