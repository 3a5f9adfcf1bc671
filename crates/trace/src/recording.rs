//! What a run leaves behind.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::value::short;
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
    /// An outline of what came after the last event: the returns of the calls then open,
    /// and the calls that those made themselves, with their returns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<Event>,
    /// The statements that ran, if the code had probes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub visits: Vec<Visit>,
    /// The index of the event at which a check saw the run first go wrong, if it could tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_wrong: Option<usize>,
    /// A function and a `&mut` argument of it, for which it lent its inner call a local variable.
    #[serde(skip)]
    pub relent: Option<(&'static str, &'static str)>,
}

/// The innermost open call is about to run a statement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// How many events came before.
    pub after: usize,
    pub line: u32,
    /// Oldest first. Of two with one name, the first is shadowed.
    pub locals: Vec<Argument>,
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
    /// How many events a page shows. A run with room for as many keeps longer values.
    pub const PAGE: usize = 25_000;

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

    /// The index among the events of the last such step, unless the recording is cut short.
    pub fn last_step(&self, is_wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        let is_such = |event: &Event| matches!(event, Event::Step(step) if is_wanted(step));
        self.events.iter().rposition(is_such).filter(|_| !self.truncated)
    }
}

impl Argument {
    /// The value, cut off to suit a terminal.
    pub fn short_value(&self) -> String {
        short(&self.value)
    }
}

impl Call {
    /// As it is typed, without the names of its arguments: `gcd(18, 12)`.
    pub fn typed(&self) -> String {
        let values: Vec<&str> = self.arguments.iter().map(|argument| &*argument.value).collect();
        format!("{}({})", self.function, values.join(", "))
    }

    /// A number, list or text among the arguments shown, by its position. A long one is cut
    /// short in the recording, and gives `None`.
    pub fn argument<T: DeserializeOwned>(&self, index: usize) -> Option<T> {
        serde_json::from_str(&self.arguments.get(index)?.value).ok()
    }

    /// Whether it shows arguments, and none of them is cut short.
    pub fn is_whole(&self) -> bool {
        !self.arguments.is_empty() && self.arguments.iter().all(|it| !it.value.ends_with('…'))
    }
}

/// `{}` keeps each value short, and `{:#}` shows all that was recorded.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = if f.alternate() { str::to_string } else { short };
        let named = |Argument { name, value }: &Argument| format!("{name}={}", shown(value));
        let arguments: Vec<String> = self.arguments.iter().map(named).collect();
        write!(f, "{}({})", self.function, arguments.join(", "))
    }
}
