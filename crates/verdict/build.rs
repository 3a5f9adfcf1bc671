//! Passes on how Cargo is set up to link, since the tools call rustc themselves.

use std::env::var;

fn main() {
    let flags = var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default().replace("-C\x1f", "-C");
    let flags = flags.split('\x1f').filter(|flag| flag.starts_with("-Clink")).map(String::from);
    let linker = var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}"));
    println!("cargo::rustc-env=LINKING={}", flags.chain(linker).collect::<Vec<_>>().join("\t"));
    println!("cargo::rerun-if-changed=build.rs");
}
