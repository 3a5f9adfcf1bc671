//! `size DIR` on real folders.

use std::fs;
use std::path::Path;
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use check::Rng;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;
use warmup_kit::{Entry, Folder, Item};

const PROGRAM: &str = env!("CARGO_BIN_EXE_warmup-solution");

/// A scratch folder whose `home` holds 305 bytes.
fn scratch() -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir_all(scratch.path().join("home/my pets é")).unwrap();
    fs::write(scratch.path().join("home/.a"), [0; 5]).unwrap();
    fs::write(scratch.path().join("home/my pets é/cat.jpg"), [0; 300]).unwrap();
    scratch
}

fn size(scratch: &TempDir, arguments: &[&str]) -> Assert {
    Command::new(PROGRAM).current_dir(scratch).arg("size").args(arguments).assert()
}

/// Compares the exit code, standard output and standard error.
#[track_caller]
fn ends(run: Assert, code: i32, out: &str, error: &str) {
    let output = run.get_output();
    let got = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert_eq!((output.status.code(), &*got[0], &*got[1]), (Some(code), out, error));
}

fn json_of(run: Assert) -> Value {
    serde_json::from_slice(&run.success().get_output().stdout).unwrap()
}

#[test]
fn adds_up_a_real_folder() {
    let scratch = scratch();
    ends(size(&scratch, &["home"]), 0, "305 bytes in home\n", "");
    let got = json_of(size(&scratch, &["home", "--format", "json"]));
    assert_eq!(got, json!({ "path": "home", "bytes": 305, "skipped": [] }));
}

#[test]
fn refuses_what_is_not_a_folder() {
    let scratch = scratch();
    let missing = "error: there is no folder hme: check the spelling, or give `.`\n";
    ends(size(&scratch, &["hme"]), 1, "", missing);
    let file = "error: home/.a is a file: give the folder that it is in\n";
    ends(size(&scratch, &["home/.a"]), 1, "", file);
}

#[test]
fn a_folder_deleted_after_it_was_listed_is_unreadable() {
    let scratch = scratch();
    let entries = Folder::on_disk(scratch.path().join("home")).entries().unwrap();
    let [Entry::File(5), Entry::Folder(pets)] = &entries[..] else { panic!("{entries:?}") };
    fs::remove_dir_all(scratch.path().join("home")).unwrap();
    let mut skipped = Vec::new();
    assert_eq!((warmup_solution::files::size(pets, &mut skipped), skipped.len()), (0, 1));
}

#[test]
fn the_disk_and_the_memory_give_the_same_size() {
    for seed in 0..20 {
        let (mut rng, scratch) = (Rng::with_seed(seed), tempfile::tempdir().unwrap());
        let (mut folders, mut items, mut total) = (vec![String::new()], Vec::new(), 0);
        for name in 0..30 {
            let path = Path::new(&folders[rng.usize(..folders.len())]).join(name.to_string());
            let (real, path) = (scratch.path().join(&path), path.display().to_string());
            if rng.bool() {
                fs::create_dir(real).unwrap();
                folders.push(path.clone());
                items.push((path, Item::Folder));
            } else {
                let bytes = rng.u64(..5000);
                fs::File::create(real).unwrap().set_len(bytes).unwrap();
                items.push((path, Item::File(bytes)));
                total += bytes;
            }
        }
        for folder in [Folder::on_disk(scratch.path()), Folder::in_memory("", &items)] {
            assert_eq!(warmup_solution::files::size(&folder, &mut vec![]), total, "seed {seed}");
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;

    use pretty_assertions::assert_eq;

    use super::*;

    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    /// Runs `size` while the folder `locked` has this mode.
    ///
    /// No mode stops root, so root runs it as another user, from a copy within that user's reach.
    fn size_with(scratch: &TempDir, locked: &str, mode: u32, arguments: &[&str]) -> Assert {
        let mut command = Command::new(PROGRAM);
        if scratch.path().metadata().unwrap().uid() == 0 {
            // Written by this process, the copy could still be open in another test's child.
            let copy = scratch.path().join("program");
            Command::new("cp").arg(PROGRAM).arg(&copy).assert().success();
            Command::new("chmod").args(["-R", "a+rX"]).arg(scratch.path()).assert().success();
            command = Command::new(copy);
            command.uid(NOBODY).gid(NOBODY);
        }
        let locked = scratch.path().join(locked);
        set_mode(&locked, mode);
        let run = command.current_dir(scratch).arg("size").args(arguments).assert();
        set_mode(&locked, 0o755);
        run
    }

    #[test]
    fn carries_on_past_an_unreadable_folder() {
        let scratch = scratch();
        fs::write(scratch.path().join("home/z"), [0; 20]).unwrap();
        // With 0o444 the names can be read, and the sizes cannot.
        for mode in [0o000, 0o444] {
            ends(
                size_with(&scratch, "home/my pets é", mode, &["home"]),
                0,
                "25 bytes in home, not counting 1 unreadable folder\n",
                "warning: cannot read home/my pets é: permission denied\n",
            );
        }
        let got = json_of(size_with(&scratch, "home/my pets é", 0, &["home", "--format=json"]));
        let skipped = json!([{ "path": "home/my pets é", "reason": "permission denied" }]);
        assert_eq!(got, json!({ "path": "home", "bytes": 25, "skipped": skipped }));
    }

    #[test]
    fn gives_no_size_when_nothing_could_be_read() {
        let error =
            "error: cannot read home: permission denied; choose a folder that you can open\n";
        ends(size_with(&scratch(), "home", 0, &["home"]), 1, "", error);
    }

    #[test]
    fn follows_no_link_inside_the_folder() {
        let scratch = scratch();
        for (link, target) in [
            ("my pets é/up", ".."),
            ("here", "."),
            ("itself", "itself"),
            ("ping", "pong"),
            ("pong", "ping"),
            ("twice", ".a"),
            ("broken", "nowhere"),
        ] {
            symlink(target, scratch.path().join("home").join(link)).unwrap();
        }
        ends(size(&scratch, &["home"]), 0, "305 bytes in home\n", "");
        ends(size(&scratch, &["home/here"]), 0, "305 bytes in home/here\n", "");
        size(&scratch, &["home/itself"]).code(1).stdout("");
    }

    #[test]
    fn carries_on_past_a_path_too_long_for_the_system() {
        let scratch = scratch();
        let (deep, outer) = (scratch.path().join("home/deep"), scratch.path().join("outer"));
        fs::create_dir(&deep).unwrap();
        for _ in 0..30 {
            fs::create_dir(&outer).unwrap();
            fs::rename(&deep, outer.join("x".repeat(200))).unwrap();
            fs::rename(&outer, &deep).unwrap();
        }
        let expected = "305 bytes in home, not counting 1 unreadable folder\n";
        let run = size(&scratch, &["home"]).success();
        assert_eq!(String::from_utf8_lossy(&run.get_output().stdout), expected);
    }

    #[test]
    fn a_name_cannot_act_on_the_terminal() {
        let scratch = scratch();
        fs::create_dir(scratch.path().join("a\x1b[2J\nb")).unwrap();
        ends(size(&scratch, &["a\x1b[2J\nb"]), 0, "0 bytes in a?[2J?b\n", "");
    }
}
