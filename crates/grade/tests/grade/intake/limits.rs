//! A bad archive costs its own student a review, and does nothing else.

use std::fs;

use pretty_assertions::assert_eq;

use super::*;
use crate::packing::{gzip, tar, under};

/// What is made of a student's archive, in a class whose other student is unharmed.
fn beside_a_classmate(name: &str, archive: Vec<u8>) -> Submission {
    let class = zip(files![name => archive, "zoe.zip" => zip(clean())]);
    let [(_, theirs), (_, classmates)] =
        read_all("class.zip", files!["class.zip" => class]).try_into().unwrap();
    assert_clean(&classmates);
    theirs
}

/// The start of a tar whose first entry claims this kind and size.
fn tar_header(kind: tar::EntryType, size: u64) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.set_path("big").unwrap();
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_cksum();
    header.as_bytes().into()
}

#[test]
fn a_zip_packed_with_deflate64_is_read() {
    // Short files are packed alike by both methods, so only each header's number differs.
    let mut archive = zip(clean());
    for at in 0..archive.len() {
        match archive[at..] {
            [b'P', b'K', 3, 4, ..] => archive[at + 8] = 9,
            [b'P', b'K', 1, 2, ..] => archive[at + 10] = 9,
            _ => {}
        }
    }
    assert_clean(&beside_a_classmate("ann.zip", archive));
}

#[test]
fn a_damaged_archive_is_flagged() {
    for (name, whole) in [("ann.zip", zip(clean())), ("ann.tgz", gzip(&tar(clean())))] {
        let cut = beside_a_classmate(name, whole[..whole.len() / 2].into());
        assert_flagged(&cut, &format!("Could not read {name}: the archive is damaged"));
    }
    assert_flagged(&beside_a_classmate("ann.zip", Vec::new()), "not a zip");
    assert_flagged(&beside_a_classmate("ann.7z", "7z".into()), "not a zip");
}

#[test]
fn a_file_larger_than_its_zip_says_is_refused() {
    let mut archive = zip(files![TOWERS => vec![b' '; 100_000]]);
    let directory = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    archive[directory + 24..][..4].copy_from_slice(&10_u32.to_le_bytes());
    let submission = beside_a_classmate("ann.zip", archive);
    assert_eq!(sources(&submission), []);
    assert_flagged(&submission, "damaged");
}

#[test]
fn a_huge_stage_file_costs_only_itself() {
    let submission = hand_in(files![TOWERS => vec![b' '; (1 << 20) + 1], VEC_STACK => STACK_TEXT]);
    assert_eq!(sources(&submission), files![VEC_STACK => STACK_TEXT]);
    assert_flagged(&submission, "limit of 1 MiB");
}

#[test]
fn a_huge_tar_is_refused_before_it_is_unpacked() {
    let huge = gzip(&tar_header(tar::EntryType::Regular, 5 << 30));
    assert_flagged(&beside_a_classmate("ann.tgz", huge), "limit of 4 GiB");

    let long_name = [tar_header(tar::EntryType::GNULongName, 1 << 30), vec![b'a'; 2 << 20]];
    assert_flagged(&beside_a_classmate("ann.tgz", gzip(&long_name.concat())), "name is too long");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |times| (1..times).fold(zip(clean()), |inner, _| zip(files!["in.zip" => inner]));
    assert_clean(&beside_a_classmate("ann.zip", nested(4)));
    assert_flagged(&beside_a_classmate("ann.zip", nested(5)), "limit of 5 nested archives");
    let deep = zip(under(&"a/".repeat(1000), clean()));
    assert_flagged(&beside_a_classmate("ann.zip", deep), "limit of 32 nested folders");
}

#[test]
fn copies_have_a_limit() {
    let copies = (0..600).map(|n| (format!("towers-{n}.rs"), n.to_string().into())).collect();
    assert_flagged(&hand_in(copies), "limit of 500");
}

#[test]
fn no_name_in_an_archive_is_ever_written_to() {
    let climbing = files!["../../towers.rs" => TOWERS_TEXT, "/vec_stack.rs" => STACK_TEXT];
    let class = files!["ann.zip" => zip(climbing), "bob/../ann/towers.rs" => "Bob's"];
    let (class, folder) = open("class.zip", files!["class.zip" => zip(class)]);
    let class = class.unwrap();
    assert_clean(&class.read(&class.students()[0]).unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read_dir(folder.path().join("scratch")).unwrap().count(), 0);
}

#[test]
fn a_link_in_an_archive_is_not_followed() {
    let mut archive = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(tar::EntryType::Symlink);
    header.set_size(0);
    archive.append_link(&mut header, TOWERS, "../../../zoe/towers.rs").unwrap();
    let submission = beside_a_classmate("ann.tar", archive.into_inner().unwrap());
    assert_eq!(sources(&submission), []);
    assert_flagged(&submission, "links are not followed");
}

#[cfg(unix)]
#[test]
fn a_link_in_a_checkout_is_not_followed() {
    let (class, folder) = open("c", [under("c/zoe/", clean()), files!["c/ann/" => ""]].concat());
    std::os::unix::fs::symlink("../zoe/exercises", folder.path().join("c/ann/exercises")).unwrap();
    let class = class.unwrap();
    let submission = class.read(&class.students()[0]).unwrap();
    assert_eq!(sources(&submission), []);
    assert_flagged(&submission, "links are not followed");
}

#[test]
fn the_machines_own_fault_is_an_error_and_no_note() {
    let class = zip(files!["ann.zip" => zip(clean()), "bob.zip" => zip(clean())]);
    let (class, folder) = open("class.zip", files!["class.zip" => class]);
    fs::remove_dir(folder.path().join("scratch")).unwrap();
    let class = class.unwrap();
    let error = class.read(&class.students()[0]).unwrap_err();
    assert_eq!(error.to_string(), "cannot read the work of ann");
}
