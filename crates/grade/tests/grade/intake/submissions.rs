//! One student's files.

use pretty_assertions::assert_eq;

use super::*;
use crate::packing::{gzip, tar, under};

fn starter() -> String {
    COURSE.starter(&"hanoi/towers".parse().unwrap()).unwrap()
}

#[test]
fn a_clean_submission_needs_no_note() {
    let submission = hand_in(clean());
    assert_clean(&submission);
    assert_eq!(submission.notes, []);
}

#[test]
fn wrappers_and_archives_inside_archives_change_nothing() {
    for packed in [
        under("my work/recursion-lab/", clean()),
        under("solutions/", clean()),
        files!["inner.zip" => zip(clean())],
        files!["inner.TAR.GZ" => gzip(&tar(under("./lab/", clean())))],
        files!["inner.tar" => tar(files!["a/b.tgz" => gzip(&tar(clean()))])],
        files!["misnamed.tar.gz" => zip(clean())],
        files![r"exercises\hanoi\src\towers.rs" => TOWERS_TEXT, VEC_STACK => STACK_TEXT],
        files!["hanoi/src/towers.rs" => TOWERS_TEXT, "stack/src/vec_stack.rs" => STACK_TEXT],
        files![
            "hanoi.zip" => zip(files!["towers.rs" => TOWERS_TEXT]),
            "stack.zip" => zip(files!["vec_stack.rs" => STACK_TEXT]),
        ],
    ] {
        assert_clean(&hand_in(packed));
    }
}

#[test]
fn what_a_mac_adds_is_ignored() {
    let litter = files![
        "__MACOSX/lab/exercises/hanoi/src/._towers.rs" => "\0\x05\x16\x07",
        "lab/exercises/hanoi/src/._towers.rs" => "\0\x05\x16\x07",
        ".DS_Store" => "",
    ];
    let submission = hand_in([under("lab/", clean()), litter].concat());
    assert_clean(&submission);
    let ignored = "Ignored .DS_Store, __MACOSX/, lab/exercises/hanoi/src/._towers.rs.";
    assert_eq!(notes(&submission), [ignored]);
}

#[test]
fn a_renamed_copy_is_its_stage_and_the_guess_is_reported() {
    for name in [
        "towers.rs",
        "towers-1.rs",
        "towers (2).rs",
        "Towers.RS",
        "towers.rs.txt",
        "towers.rs (1).txt",
        "towers.rs.rs",
        "towers - Copy.rs",
        "towers copy 2.rs",
        "towers-0b1f6c1e-7d55-4a3c-9a57-1d2f3e4a5b6c.rs",
        "towers/mod.rs",
    ] {
        let submission = hand_in(files![name => TOWERS_TEXT, "VecStack.rs" => STACK_TEXT]);
        assert_clean(&submission);
        assert!(notes(&submission).contains(&format!("Took {name} as {TOWERS}.")));
    }
}

#[test]
fn a_name_that_only_mentions_a_stage_is_graded_and_flagged() {
    let submission = hand_in(files!["zoë_towers_final.rs" => TOWERS_TEXT, VEC_STACK => STACK_TEXT]);
    assert_eq!(sources(&submission), clean());
    assert_flagged(&submission, "Guessed from its name that zoë_towers_final.rs");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", TOWERS_TEXT.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [windows.into_bytes(), little, big] {
        assert_clean(&hand_in(files![TOWERS => saved, VEC_STACK => STACK_TEXT]));
    }
}

#[test]
fn a_comment_in_an_old_encoding_leaves_the_code_whole() {
    let submission = hand_in(files![TOWERS => *b"// Zo\xeb\nfn f() {}\n"]);
    assert_eq!(sources(&submission), files![TOWERS => "// Zo\u{fffd}\nfn f() {}\n"]);
}

#[test]
fn of_a_whole_checkout_only_the_students_work_is_taken() {
    let mut checkout = files![
        ".course/starters/hanoi/moves.rs" => "starter",
        ".git/HEAD" => "ref",
        "Cargo.toml" => "[patch]",
        "crates/hanoi/checks/moves.rs" => "an edited check",
        "crates/hanoi/checks/snapshots/a.snap" => "an edited snapshot",
        "docs/notes/hanoi.md" => "notes",
        "exercises/hanoi/build.rs" => "fn main() {}",
        "exercises/hanoi/src/lib.rs" => "pub mod towers;",
        "solutions/hanoi/hidden/moves.rs" => "a hidden check",
        "solutions/hanoi/src/moves.rs" => "the reference",
        "solutions/hanoi/src/towers.rs" => "the reference",
    ];
    checkout.extend((0..2000).map(|n| (format!("target/debug/{n}/moves.rs"), Vec::new())));
    let submission = hand_in([checkout, clean()].concat());
    assert_clean(&submission);
    assert_eq!(
        notes(&submission),
        ["Ignored .course/, .git/, Cargo.toml, crates/, docs/, solutions/, target/, \
          exercises/hanoi/build.rs, exercises/hanoi/src/lib.rs."]
    );
}

#[test]
fn the_courses_solutions_alone_are_nobodys_work() {
    let submission = hand_in(files!["solutions/hanoi/src/towers.rs" => TOWERS_TEXT]);
    assert_eq!(sources(&submission), []);
    assert_flagged(&submission, "Found no stage file");
}

#[test]
fn of_two_loose_copies_the_later_is_used_and_a_person_is_asked() {
    let submission = hand_in(files![
        "towers-10.rs" => TOWERS_TEXT,
        "towers-9.rs" => "older",
        "towers.rs" => "oldest",
        "vec_stack.rs" => STACK_TEXT,
    ]);
    assert_eq!(sources(&submission), clean());
    assert_flagged(&submission, "Used towers-10.rs, but towers-9.rs differs");
    assert_flagged(&submission, "Used towers-10.rs, but towers.rs differs");
}

#[test]
fn the_copy_that_cargo_compiles_beats_a_backup() {
    let backup =
        files!["exercises/hanoi/src/towers (2).rs" => "older", "vec_stack.rs" => STACK_TEXT];
    let submission = hand_in([clean(), backup].concat());
    assert_clean(&submission);
    let used = format!("Used {TOWERS}, and not exercises/hanoi/src/towers (2).rs, which differs.");
    assert_eq!(notes(&submission), [used]);
}

#[test]
fn work_anywhere_beats_an_untouched_starter() {
    let packed = files![TOWERS => starter(), "towers.rs" => TOWERS_TEXT, VEC_STACK => STACK_TEXT];
    assert_clean(&hand_in(packed));
}

#[test]
fn declared_helpers_are_taken_wherever_they_lie() {
    let towers = "pub(crate) mod helper;\n// mod old;\n#[cfg(test)]\nmod tests {}\n";
    let expected = files![
        TOWERS => towers,
        "exercises/hanoi/src/towers/helper.rs" => "mod moves ;",
        "exercises/hanoi/src/towers/helper/moves.rs" => "not the stage",
    ];
    let in_place = hand_in(expected.clone());
    assert_eq!((sources(&in_place), in_place.notes), (expected.clone(), vec![]));

    let loose = hand_in(files!["towers-1.rs" => towers, "helper-1.rs" => "", "old.rs" => ""]);
    let helper = "exercises/hanoi/src/towers/helper.rs";
    assert_eq!(sources(&loose), files![TOWERS => towers, helper => ""]);
    assert!(notes(&loose).contains(&format!("Took helper-1.rs as {helper}.")));
    assert_flagged(&loose, "declares the module: old.rs");
}

#[test]
fn a_helper_is_kept_however_the_stage_reaches_it() {
    for (towers, helpers) in [
        ("mod util { pub mod bits; }", &["towers/util/bits.rs"][..]),
        ("mod util;", &["towers/util/mod.rs", "towers/util/moves.rs"]),
        ("#[path = \"towers/maths.rs\"]\nmod bits;", &["towers/maths.rs"]),
        ("#[path = \"./util/maths.rs\"] mod bits;", &["util/maths.rs"]),
        (
            "include!(\"towers/table.rs\"); include!(\n\"table.rs\");",
            &["table.rs", "towers/table.rs"],
        ),
        ("const T: &str = include_str!(r\"towers/table.csv\");", &["towers/table.csv"]),
    ] {
        let helper = |path| (format!("exercises/hanoi/src/{path}"), b"// Helps.".into());
        let mut packed = [files![TOWERS => towers], helpers.iter().map(helper).collect()].concat();
        packed.sort();
        for archive in [zip(packed.clone()), tar(packed.clone())] {
            let submission = hand_in(files!["inner.zip" => archive]);
            assert_eq!((sources(&submission), submission.notes), (packed.clone(), vec![]));
        }
    }
}

#[test]
fn an_included_file_is_found_without_its_folder_and_never_outside_src() {
    let towers = "include!(\"towers/table.rs\"); include!(\"../up.rs\"); include!(\"lib.rs\");";
    let submission =
        hand_in(files!["towers.rs" => towers, "table.rs" => "", "up.rs" => "", "lib.rs" => ""]);
    let table = "exercises/hanoi/src/towers/table.rs";
    assert_eq!(sources(&submission), files![TOWERS => towers, table => ""]);
    assert_flagged(&submission, "up.rs: only files in the topic's src/");
}

#[test]
fn the_answers_handed_out_after_the_deadline_are_not_the_work() {
    let packed = files![TOWERS => starter(), "answers/hanoi/towers.rs" => TOWERS_TEXT];
    assert_eq!(sources(&hand_in(packed)), files![TOWERS => starter()]);
}

#[test]
fn each_stage_gets_its_own_helper_of_one_name() {
    let packed = files![
        "exercises/hanoi/src/moves.rs" => "mod util;",
        "exercises/hanoi/src/moves/util.rs" => "for moves",
        TOWERS => "mod util;",
        "exercises/hanoi/src/towers/util.rs" => "for towers",
    ];
    assert_eq!(sources(&hand_in(packed.clone())), packed);
}

#[test]
fn helpers_that_declare_each_other_come_to_an_end() {
    let submission =
        hand_in(files!["towers.rs" => "mod a;", "a.rs" => "mod b;", "b.rs" => "mod a;"]);
    assert_eq!(submission.sources.files().count(), 3);
}

#[test]
fn nothing_recognisable_is_for_a_person() {
    let submission = hand_in(files!["essay.pdf" => "%PDF", "homework.rs" => TOWERS_TEXT]);
    assert_flagged(&submission, "Found no stage file");
    assert_flagged(&submission, "homework.rs");
    assert!(notes(&submission).contains(&"Ignored essay.pdf.".into()));
}
