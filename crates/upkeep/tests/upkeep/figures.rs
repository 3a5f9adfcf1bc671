//! The figures are current, and the book changes only what it must.

use std::fs;

use crate::rules::Page;
use pretty_assertions::assert_eq;
use upkeep::book::{enliven, with_examples};
use upkeep::figures::FIGURES;

#[test]
fn every_figure_shows_what_its_program_does_today() {
    for figure in FIGURES {
        let drawn = fs::read_to_string(figure.path()).unwrap_or_default().replace('\r', "");
        assert!(
            drawn == figure.svg().unwrap(),
            "docs/figures/{}.svg is out of date: redraw it with `cargo run -p upkeep -- figures`",
            figure.name
        );
    }
}

#[test]
fn the_book_mends_the_links_that_it_would_break() {
    for (chapter, before, after) in [
        ("notes/maze.md", "See [`a.rs`](../../exercises/a.rs).", "See `a.rs`."),
        ("viewer.md", "[the top](../README.md)", "the top"),
        ("notes/maze.md", "[the manual](../README.md#a)", "[the manual](../index.md#a)"),
        (
            "notes/maze.md",
            "[it](../viewer.md) ![it](photo.png)",
            "[it](../viewer.md) ![it](photo.png)",
        ),
        ("viewer.md", "`![a](figures/hanoi-3.svg)`", "`![a](figures/hanoi-3.svg)`"),
    ] {
        assert_eq!(enliven(&Page::parse(&format!("docs/{chapter}"), before)).unwrap(), after);
    }
}

#[test]
fn an_example_that_runs_gets_its_page_even_in_a_list() {
    let text = "1. Why?\n\n   ```rust\n   a < b\n   ```\n\n```rust,compile_fail\nc\n```";
    let page = with_examples(&Page::parse("docs/a.md", text), |code| Ok(code.into())).unwrap();
    let folded = "<details class=\"run\"><summary>Step through it</summary>\
        <iframe title=\"The example, step by step\" data-page=\"a &lt; b&#10;\"></iframe></details>";
    assert_eq!(
        enliven(&page).unwrap(),
        text.replace("```\n\n", &format!("```\n\n   {folded}\n\n\n"))
    );
}
