//! Which code is experimented on.

use rstest::rstest;

fn is_harmless(code: &str) -> bool {
    check::harmless::objection(&[("a.rs".into(), code.into())]).is_none()
}

#[rstest]
#[case("std::fs::remove_dir_all(home)")]
#[case("use std::{fmt, fs};")]
#[case("use std::{io::{Read}, process::Command};")]
#[case("use std::*; fs::write(a, b)")]
#[case("use std::{self as library}; library::net::TcpStream")]
#[case("use std as library; library::os::unix")]
#[case("::std :: /* hidden */ r#fs :: write(a, b)")]
#[case("std::r#fs::write(a, b)")]
#[case("macro_rules! of { ($m:ident) => { std::$m::write } } of!(fs)")]
#[case(r#"include!("../../other.rs");"#)]
#[case(r#"#[path = "../../other.rs"] mod other;"#)]
#[case("unsafe { unlink(name) }")]
fn code_that_can_reach_out_is_left_alone(#[case] code: &str) {
    assert!(!is_harmless(code));
}

#[rstest]
#[case("use std::collections::HashMap; let net = gross - tax;")]
#[case("use std::{cmp::max, fmt}; fn process(path: &[Cell]) {}")]
#[case("// The std library has this too.")]
#[case("let path = vec![start]; std::process::exit(0)")]
fn unlucky_names_stop_nothing(#[case] code: &str) {
    assert!(is_harmless(code));
}
