//! Files are written whole or not at all, and a write that fails is an error.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Stdio;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, file_of, files};

#[test]
fn a_failed_submit_leaves_the_last_zip_whole() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.passes("course submit");
    sandbox.edit(&file_of("total"), "//!", "//! Mine.");
    let before = files(&sandbox.root);
    // Without its signal, a limit on the size of files is a full disk.
    sandbox.write("../full.sh", "trap '' XFSZ; ulimit -f 1; exec \"$@\"");
    assert_snapshot!(sandbox.fails("sh ../full.sh course submit"));
    assert!(files(&sandbox.root) == before);
}

#[test]
fn a_write_follows_a_link_and_keeps_permissions() {
    let sandbox = Sandbox::solved(&[]);
    let (link, file) = (sandbox.root.join("submission.zip"), sandbox.outside("private.zip"));
    symlink("../private.zip", &link).unwrap();
    sandbox.passes("course submit");
    let zip = fs::read(&file).unwrap();

    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
    sandbox.passes("course submit");
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap().len(), zip.len());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_write_goes_into_a_pipe_and_does_not_replace_it() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.passes("mkfifo pipe.zip");
    let pipe = sandbox.root.join("pipe.zip");
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe).unwrap()
    });
    sandbox.passes("course submit --out pipe.zip");
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    assert!(reader.join().unwrap().starts_with(b"PK"));
}

#[test]
fn output_that_is_lost_is_an_error_unless_its_reader_has_left() {
    let sandbox = Sandbox::solved(&[]);
    for line in ["course hint", "course list"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        sandbox.run(&format!("{line} > /dev/full"), sandbox.command(line).stdout(full), false);
    }
    let (_, closed) = std::io::pipe().unwrap();
    sandbox.run(
        "course list | true",
        sandbox.command("course list").stdout(Stdio::from(closed)),
        true,
    );
    assert_snapshot!(sandbox.transcript());
}
