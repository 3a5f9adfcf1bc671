//! The kinds of failure that fit any topic; a topic's checks add their own.
//!
//! Name and advice must be true of any code that can earn them. A guess belongs in a hint.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A kind of failure, and what to do about it.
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
    "Work this input out on paper. Then follow your code, and find where it does something else.",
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
    "A panic is Rust's uncaught exception. This one is in code that you did not write, \
     which could not use a value that it was given.",
);

pub const BELOW_ZERO: Diagnosis = Diagnosis::new(
    "panic",
    "The subtraction left the range of its type. An unsigned number, such as a `u64` or \
     a `usize`, cannot go below 0 as Python's numbers can.",
);

pub const REPEATS: Diagnosis = Diagnosis::new(
    "a call repeats itself",
    "A recursion ends only if each call is nearer than its caller to one that is answered \
     directly. Follow these calls through your code, and see where that fails.",
);

pub const TOO_DEEP: Diagnosis = Diagnosis::new(
    "recursion too deep",
    "Follow the arguments down. They must soon reach an input that is answered directly, \
     with no further call.",
);

pub const STACK_OVERFLOW: Diagnosis = Diagnosis::new(
    "stack overflow",
    "Each unfinished call takes room on the stack, and the room ran out. No traced function \
     was stopped on the way: put `#[trace::traced]` on a function to see its calls.",
);

/// Without the tools, a recursion through an untraced helper looks like this too.
pub const LOOP_NOT_RECURSION: Diagnosis = Diagnosis::new(
    "no recursion seen",
    "Your answers are right, as far as they were checked. But the task asks for a function that \
     calls itself on a smaller problem. This check cannot see into a helper that lacks \
     `#[trace::traced]`: add that, or run `cargo course check`, which can.",
);

/// The same, once the tools have looked into every helper.
pub const NO_RECURSION: Diagnosis = Diagnosis::new(
    "no recursion seen",
    "Your answers are right, as far as they were checked. But the task asks for a function that \
     calls itself on a smaller problem, so that a bigger input makes the calls go deeper.",
);

pub const IDLE_RECURSION: Diagnosis = Diagnosis::new(
    "the recursion does no work",
    "The task asks for an answer that is built from what the smaller calls do.",
);

pub const FORBIDDEN_CALL: Diagnosis =
    Diagnosis::new("a call that the task rules out", "The task is to write what that call does.");

pub const OTHER_MEANS: Diagnosis = Diagnosis::new(
    "not solved as the task asks",
    "Read the top of the file again: it says what to build the answer with.",
);

pub const DOES_NOT_COMPILE: Diagnosis = Diagnosis::new(
    "does not compile",
    "This check needs a function that has a compile error. The others were checked without it.",
);

pub const RECURSION_NOT_LOOP: Diagnosis = Diagnosis::new(
    "recursion where a loop was asked for",
    "A bigger input used more of the call stack. Keep the work still to do in a \
     variable or a stack of your own, and loop.",
);

pub const EXPONENTIAL: Diagnosis = Diagnosis::new(
    "too many calls",
    "The task can be done in far fewer. Read the calls, and look for work that is not needed.",
);

pub const ENDLESS_LOOP: Diagnosis = Diagnosis::new(
    "out of time",
    "Your code was still running at the time limit: it never ends on this input, \
     or does far more work than the task needs.",
);

pub const ENDLESS_PRINTING: Diagnosis = Diagnosis::new(
    "too much printing",
    "Your code was still printing at the limit. Printing is slow, so take the prints out, \
     and see whether it then ends.",
);

pub const ENDLESS_ALLOCATION: Diagnosis =
    Diagnosis::new("out of memory", "Your code asked for far more memory than this input needs.");

pub const EARLY_EXIT: Diagnosis = Diagnosis::new(
    "early exit",
    "The process ended before the check did. `process::exit` can do that, and so can a panic \
     inside a `drop` while another panic is under way.",
);

/// For an input that right code may be too slow or too deep for. The check ends there, and passes.
pub(crate) const EXCUSED: Diagnosis = Diagnosis::new("excused", "");

// An instructor's topic of format 1 may name these causes, which a run cannot tell apart.
#[doc(hidden)]
pub use {TOO_DEEP as NO_BASE_CASE, TOO_DEEP as NOT_SHRINKING, TOO_DEEP as SKIPPED_BASE_CASE};
