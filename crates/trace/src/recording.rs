//! What a run leaves behind.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Scene, Step};

/// One run of traced code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The puzzle as it stood before the first step.
    pub scene: Option<Scene>,
    /// What happened, in order. A call that was cut short has no `Return`.
    pub events: Vec<Event>,
    /// Whether the run went on after the last event kept.
    pub truncated: bool,
    /// Totals for the whole run, truncated or not.
    pub counts: Counts,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Call(Call),
    /// The innermost open call ended, with its result if that can be shown.
    Return(Option<String>),
    Step(Step),
}

/// A call of a traced function.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Call {
    pub function: String,
    pub arguments: Vec<Argument>,
}

/// An argument as `{:?}` showed it when the call began.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Argument {
    pub name: String,
    pub value: String,
}

/// How much work a run did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub calls: u64,
    pub steps: u64,
    /// The most traced calls open at once.
    pub depth: usize,
    /// The most stack in use at any call or step. Unlike `depth`, this also
    /// grows with a recursion through functions that are not traced.
    pub stack_bytes: usize,
}

impl Recording {
    /// The calls that never returned, outermost first.
    pub fn open_calls(&self) -> Vec<&Call> {
        let mut open = Vec::new();
        for event in &self.events {
            match event {
                Event::Call(call) => open.push(call),
                Event::Return(_) => _ = open.pop(),
                Event::Step(_) => {}
            }
        }
        open
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<String> = (self.arguments.iter())
            .map(|Argument { name, value }| format!("{name}={value}"))
            .collect();
        write!(f, "{}({})", self.function, arguments.join(", "))
    }
}
