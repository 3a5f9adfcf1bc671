//! Rust blocks do what their pages say.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use super::{Fault, Page, shown};
use upkeep::page::Block;

struct Example<'a> {
    page: &'a Page,
    code: &'a Block,
    ending: Ending,
    output: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Runs,
    Crashes,
    DoesNotCompile,
}

pub fn faults(pages: &[Page]) -> Result<Vec<Fault>> {
    let (mut examples, mut faults) = (Vec::new(), Vec::new());
    for page in pages {
        for block in &page.blocks {
            faults.extend(
                gather(page, block, &mut examples).err().map(|e| page.fault(block.line, e)),
            );
        }
    }
    let scratch = tempfile::tempdir()?;
    let program = build(&examples, scratch.path())?;
    for example in &examples {
        let checked = match example.ending {
            Ending::DoesNotCompile => example.is_refused(scratch.path()),
            Ending::Runs | Ending::Crashes => example.runs(&program, scratch.path()),
        };
        faults.extend(checked.err().map(|error| example.page.fault(example.code.line, error)));
    }
    Ok(faults)
}

fn gather<'a>(page: &'a Page, block: &'a Block, examples: &mut Vec<Example<'a>>) -> Result<()> {
    let ending = match block.fence.as_str() {
        "rust" => Ending::Runs,
        "rust,should_panic" => Ending::Crashes,
        "rust,compile_fail" => Ending::DoesNotCompile,
        "rust,ignore" if !page.path.starts_with("docs/notes/") => return Ok(()),
        fence if fence.starts_with("rust") || fence == "rs" => {
            bail!("`{fence}` would go unchecked; see the fences in crates/upkeep/src/notes/mod.rs")
        }
        "output" => {
            let above = examples.last_mut().filter(|it| it.page.path == page.path);
            let example = above.filter(|example| example.output.is_none());
            example.context("this is the output of no `rust` block")?.output = Some(&block.text);
            return Ok(());
        }
        _ => return Ok(()),
    };
    examples.push(Example { page, code: block, ending, output: None });
    Ok(())
}

/// Makes one program of all the examples that compile. Its argument names the one to run.
fn build(examples: &[Example], folder: &Path) -> Result<PathBuf> {
    let (mut modules, mut arms) = (String::new(), String::new());
    for example in examples.iter().filter(|example| example.ending != Ending::DoesNotCompile) {
        let name = example.write(folder)?;
        modules += &format!("mod {name};\n");
        arms += &format!("Some({name:?}) => {name}::run_example(),\n");
    }
    let choice = format!("match std::env::args().nth(1).as_deref() {{ {arms} _ => panic!() }}");
    let main = format!("{modules} fn main() -> std::process::ExitCode {{ {choice} }}");
    fs::write(folder.join("examples.rs"), main)?;
    let built = rustc(folder, &["examples.rs"])?;
    ensure!(built.status.success(), "an example does not compile:\n{}", shown::printed(&built));
    Ok(folder.join("examples").with_extension(env::consts::EXE_EXTENSION))
}

fn rustc(folder: &Path, arguments: &[&str]) -> Result<Output> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(folder).args(["--edition=2024", "-Awarnings"]).args(arguments);
    rustc.output().context("cannot run rustc")
}

impl Example<'_> {
    fn name(&self) -> String {
        let page = self.page.path.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        format!("{page}_{}", self.code.line)
    }

    /// Writes a file whose lines have the page's numbers, and gives its name.
    fn write(&self, folder: &Path) -> Result<String> {
        let code = "\n".repeat(self.code.line) + &self.code.text;
        let code = if code.contains("fn main(") { code } else { format!("fn main() {{{code}}}") };
        let entry = "pub fn run_example() -> std::process::ExitCode \
                     { std::process::Termination::report(main()) }";
        fs::write(folder.join(self.name() + ".rs"), format!("{code}\n{entry}"))?;
        Ok(self.name())
    }

    fn runs(&self, program: &Path, folder: &Path) -> Result<()> {
        let mut command = Command::new(program);
        let run =
            command.arg(self.name()).current_dir(folder).env("RUST_BACKTRACE", "0").output()?;
        let printed = shown::printed(&run);
        match (self.ending, run.status.success()) {
            (Ending::Runs, false) => bail!("it crashes:\n{printed}"),
            (Ending::Crashes, true) => bail!("it does not crash"),
            _ => shown::compare(self.output.unwrap_or_default(), &printed),
        }
    }

    fn is_refused(&self, folder: &Path) -> Result<()> {
        let shown = self.output.context("show its error in an `output` block")?;
        let built = rustc(folder, &["--emit=metadata", &(self.write(folder)? + ".rs")])?;
        ensure!(!built.status.success(), "it compiles");
        let said = shown::printed(&built);
        let is_said = |line: &str| said.lines().any(|real| shown::fits(line.trim(), real.trim()));
        ensure!(shown.lines().all(is_said), "the compiler really says\n{said}");
        Ok(())
    }
}
