//! Named mistakes. These fit any topic; a topic's checks add their own.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A kind of mistake, and what to do about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// A few words. The mistake catalogue and stored results refer to it by these.
    pub name: Cow<'static, str>,
    pub advice: Cow<'static, str>,
}

impl Diagnosis {
    pub const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), advice: Cow::Borrowed(advice) }
    }
}

pub const NOT_WRITTEN: Diagnosis = Diagnosis::new(
    "not written yet",
    "Replace the `todo!()` with your code. The comment above says what to do.",
);

pub const PREREQUISITE: Diagnosis = Diagnosis::new(
    "unfinished prerequisite",
    "This stage calls your code from an earlier one. Finish that stage first.",
);

pub const WRONG_ANSWER: Diagnosis = Diagnosis::new(
    "wrong answer",
    "Work this input out on paper, then follow your code until the two part ways.",
);

pub const WRONG_TEXT: Diagnosis = Diagnosis::new(
    "wrong text",
    "The text must match exactly, down to spaces, commas and line ends.",
);

pub const PANIC: Diagnosis = Diagnosis::new(
    "panic",
    "A panic is Rust's uncaught exception. Find what this input does to the line named.",
);

/// A panic that names no line of the student's.
pub const PANIC_ELSEWHERE: Diagnosis = Diagnosis::new(
    "panic",
    "A panic is Rust's uncaught exception. This one came from inside a function that your \
     code called. Work out what you passed to it for this input.",
);

pub const NO_BASE_CASE: Diagnosis = Diagnosis::new(
    "no base case",
    "The problem shrinks to nothing and the function still calls itself. \
     Answer the smallest input directly, before any recursive call.",
);

pub const SKIPPED_BASE_CASE: Diagnosis = Diagnosis::new(
    "base case skipped",
    "You have a base case, since other inputs stop, but this one starts below it or \
     steps over it. Make the base case catch the very smallest input.",
);

pub const NOT_SHRINKING: Diagnosis = Diagnosis::new(
    "argument does not shrink",
    "The calls come no nearer to a base case. Give each recursive call a smaller problem.",
);

pub const TOO_DEEP: Diagnosis = Diagnosis::new(
    "recursion too deep",
    "The problem shrinks, but so slowly that the calls fill the stack. Take bigger steps.",
);

pub const STACK_OVERFLOW: Diagnosis = Diagnosis::new(
    "endless recursion",
    "The stack overflowed in a function that is not traced. Look for one that calls itself, \
     perhaps by accident. Put `#[trace::traced]` on it to see its calls.",
);

pub const LOOP_NOT_RECURSION: Diagnosis = Diagnosis::new(
    "loop where recursion was asked for",
    "A bigger input went no deeper. Solve it by calling the function on a smaller problem. \
     If a helper of yours does that already, put `#[trace::traced]` on the helper.",
);

pub const RECURSION_NOT_LOOP: Diagnosis = Diagnosis::new(
    "recursion where a loop was asked for",
    "A bigger input used more of the call stack. Keep the work still to do in a \
     variable or a stack of your own, and loop.",
);

pub const EXPONENTIAL: Diagnosis = Diagnosis::new(
    "exponential work",
    "The work multiplies as the input grows. Look for calls that repeat earlier ones, \
     or whose result you could know without making them.",
);

pub const ENDLESS_LOOP: Diagnosis = Diagnosis::new(
    "endless loop",
    "Your code was still running at the time limit. See that every turn of each loop \
     brings its end nearer.",
);

pub const ENDLESS_PRINTING: Diagnosis = Diagnosis::new(
    "endless printing",
    "Look for a loop that prints and never ends. If it does end, take the print out: \
     on a large input it is too slow.",
);

pub const ENDLESS_ALLOCATION: Diagnosis = Diagnosis::new(
    "endless allocation",
    "Your code ran out of memory. Look for a loop that keeps adding to a collection.",
);

pub const EARLY_EXIT: Diagnosis = Diagnosis::new(
    "early exit",
    "The process ended before the check did. Return from your function; \
     do not call `process::exit` or `abort`.",
);
