//! What other systems and later Cargos make of the libraries, done here to one topic's kit.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use insta::assert_snapshot;

use crate::sandbox::Sandbox;

/// As `winapi` does on Windows GNU: it links a library from a folder that only it knows.
const BUILD_SCRIPT: &str = r#"fn main() {
    let folder = std::env::var("OUT_DIR").unwrap();
    std::fs::write(format!("{folder}/libannounced.a"), "!<arch>\n").unwrap();
    println!("cargo::rustc-link-search=native={folder}");
    println!("cargo::rustc-link-lib=announced");
}"#;

/// As Cargo's `no-embed-metadata` does: the `.rlib` is useless without its `.rmeta`.
const COMPILER: &str = r#"#!/bin/sh
[ "$3" = foreign_kit ] || exec "$@"
RUSTC_BOOTSTRAP=1 exec "$@" -Zembed-metadata=no
"#;

#[test]
fn a_kit_may_lack_its_metadata_and_link_from_a_folder_of_its_own() {
    let sandbox = Sandbox::full_course();
    sandbox.passes("course new-topic foreign");
    sandbox.write("crates/foreign/build.rs", BUILD_SCRIPT);
    sandbox.write("../compiler", COMPILER);
    fs::set_permissions(sandbox.outside("compiler"), Permissions::from_mode(0o755)).unwrap();
    let solved = sandbox.read("solutions/foreign/src/foreign_digits.rs");
    sandbox.write("exercises/foreign/src/foreign_digits.rs", solved);

    let mut check = sandbox.command("course check foreign");
    check.env("RUSTC_WRAPPER", sandbox.outside("compiler"));
    assert_snapshot!(sandbox.run("course check", &mut check, true), @"✓ foreign/foreign_digits   done");
}
