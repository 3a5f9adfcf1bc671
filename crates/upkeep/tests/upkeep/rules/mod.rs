//! Holds `README.md` and every page under `docs/` true: run `cargo test -p upkeep`.
//!
//! Pages are plain Markdown. The word after a block's opening fence says what is checked.
//!
//! | Fence | What must hold |
//! |---|---|
//! | `rust` | It compiles on its own, with only `std`, and runs. Without a `fn main` it is put inside one. If it prints, an `output` block shows what. |
//! | `rust,should_panic` | The same, but it crashes. Its `output` is what it prints and then its standard error. |
//! | `rust,compile_fail` | It does not compile, and the compiler says each line of its `output`. Show the `error[E0382]: …` line alone: the rest varies between releases. |
//! | `rust,ignore` | Nothing. It is for fragments in the manual, and is refused in `docs/notes/`. |
//! | `output` | It belongs to the nearest `rust` block above. Prose or `<details>` may come between. |
//! | `console` | Each `$ ` line is run, and prints the lines under it: standard output, then standard error. |
//! | `text`, `sh`, others | Nothing. Use `text` for pseudocode and drawings, and `sh` for commands without their output. |
//!
//! In any shown output `…` stands for any text, of one line or many. Spaces at the ends of
//! lines do not count.
//!
//! A `console` block has no shell, but its words may be quoted. It knows two commands:
//!
//! - `$ cargo TOPIC ARGUMENTS`, the student's alias, is run on the reference. It may end with
//!   `< FILE`. A line under it that starts with `> ` is what the user types at that prompt.
//! - `$ cat FILE` makes the file from the lines under it. Each page has a folder of its own,
//!   empty at first, in which its commands run.
//!
//! And of the pages as a whole:
//!
//! - Relative links and images lead to a file, and an `#anchor` to a heading, as on GitHub.
//! - The handout's pages ([`HANDOUT`]) link only to one another.
//! - Each stage's `notes` in `stages.toml` is a heading, on a page that names the stage by its
//!   id, such as `hanoi/towers`.
//! - No page of the handout holds a solution's body, or three lines running of one.

pub mod commands;
pub mod examples;
pub mod links;
mod shown;
pub mod stages;

pub use upkeep::page::{Fault, Page};

/// The files and folders of `docs/` that a student is given.
pub const HANDOUT: [&str; 5] =
    ["docs/notes/", "docs/figures/", "docs/programs/", "docs/students.md", "docs/viewer.md"];

fn is_in_handout(path: &str) -> bool {
    HANDOUT.iter().any(|given| path.starts_with(given))
}
