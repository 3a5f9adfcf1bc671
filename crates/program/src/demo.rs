//! The `demo` command: a topic's examples, a line each.

use std::fmt::Display;

use anyhow::Result;

use crate::console::{Console, Format};

/// Show each stage with an example
#[derive(clap::Args)]
pub struct Demo {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Where a demo's lines go.
pub struct Lines<'a> {
    console: &'a mut Console,
    /// Held back until the end, for JSON.
    held: Option<Vec<String>>,
}

impl Demo {
    /// Prints what `examples` says, as it comes or as `{"lines": [...]}`.
    pub fn run(
        self,
        console: &mut Console,
        examples: impl FnOnce(&mut Lines) -> Result<()>,
    ) -> Result<()> {
        let mut lines = Lines { console, held: (self.format == Format::Json).then(Vec::new) };
        examples(&mut lines)?;
        if let Some(held) = lines.held {
            writeln!(console, "{}", serde_json::json!({ "lines": held }));
        }
        Ok(())
    }
}

impl Lines<'_> {
    pub fn say(&mut self, line: impl Display) {
        match &mut self.held {
            Some(held) => held.push(line.to_string()),
            None => writeln!(self.console, "{line}"),
        }
    }
}
