//! The kinds of failure that fit any topic; a topic's checks add their own.
//!
//! Name and advice must be true of any code that can earn them. A guess belongs in
//! a hint.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A kind of failure, and what to do about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    "This stage calls your code from an earlier stage. Finish that stage first.",
);

pub const WRONG_ANSWER: Diagnosis = Diagnosis::new(
    "wrong answer",
    "Solve this input on paper. Then follow your code, and find where it does something else.",
);

pub const WRONG_TEXT: Diagnosis = Diagnosis::new(
    "wrong text",
    "The text must match exactly, including spaces, commas and line ends.",
);

pub const PANIC: Diagnosis = Diagnosis::new(
    "panic",
    "A panic is like an uncaught exception in Python. Look at the line that is named, and find \
     what happens there with this input.",
);

/// A panic that names no line of the student's.
pub const PANIC_ELSEWHERE: Diagnosis = Diagnosis::new(
    "panic",
    "A panic is like an uncaught exception in Python. This one is in code that you did not write. \
     That code could not use a value that it was given.",
);

pub const BELOW_ZERO: Diagnosis = Diagnosis::new(
    "panic",
    "The result of the subtraction does not fit in its type. An unsigned number, such as a `u64` \
     or a `usize`, cannot go below 0 as Python's numbers can.",
);

pub const REPEATS: Diagnosis = Diagnosis::new(
    "a call repeats itself",
    "A recursion ends only if it makes progress: each call must be nearer to a base case than its \
     caller. Follow these calls through your code, and find where that is not true.",
);

pub const TOO_DEEP: Diagnosis = Diagnosis::new(
    "recursion too deep",
    "Follow the arguments from call to call. They must soon reach a base case: an input that is \
     answered at once, with no further call.",
);

pub const STACK_OVERFLOW: Diagnosis = Diagnosis::new(
    "stack overflow",
    "Each unfinished call takes space on the call stack, and the stack became full. No traced \
     function was stopped before that. Put `#[trace::traced]` on a function to see its calls.",
);

/// Without the tools, a recursion through an untraced helper looks like this too.
pub const LOOP_NOT_RECURSION: Diagnosis = Diagnosis::new(
    "no recursion seen",
    "Your answers are right, as far as they were checked. But the task asks for a function that \
     calls itself on a smaller problem. This check cannot see inside a helper that has no \
     `#[trace::traced]`. Add that, or run `cargo course check`, which can see inside every helper.",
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

pub const FORBIDDEN_CALL: Diagnosis = Diagnosis::new(
    "a call that the task rules out",
    "The task asks you to write the code for that job yourself.",
);

pub const OTHER_MEANS: Diagnosis = Diagnosis::new(
    "not solved as the task asks",
    "Read the top of the file again: it says what you must use to build the answer.",
);

pub const DOES_NOT_COMPILE: Diagnosis = Diagnosis::new(
    "does not compile",
    "This check needs a function that has a compile error. The others were checked without it.",
);

pub const RECURSION_NOT_LOOP: Diagnosis = Diagnosis::new(
    "recursion where a loop was asked for",
    "A bigger input used more of the call stack. Use a loop, and keep the remaining work in a \
     variable or in your own stack.",
);

pub const EXPONENTIAL: Diagnosis = Diagnosis::new(
    "too many calls",
    "The task can be done in far fewer calls. Read the calls, and look for work that is not \
     needed.",
);

pub const ENDLESS_LOOP: Diagnosis = Diagnosis::new(
    "out of time",
    "Your code was still running at the time limit: it never ends on this input, \
     or does far more work than the task needs.",
);

pub const ENDLESS_PRINTING: Diagnosis = Diagnosis::new(
    "too much printing",
    "Your code was still printing at the limit. Printing is slow, so remove the lines that print, \
     and see whether your code then ends.",
);

pub const ENDLESS_ALLOCATION: Diagnosis =
    Diagnosis::new("out of memory", "Your code asked for far more memory than this input needs.");

pub const EARLY_EXIT: Diagnosis = Diagnosis::new(
    "early exit",
    "The process ended before the check did. `process::exit` can do that, and so can a panic \
     inside a `drop` during another panic.",
);

/// For an input that right code may be too slow or too deep for. The check ends there, and passes.
pub(crate) const EXCUSED: Diagnosis = Diagnosis::new("excused", "");

// An instructor's topic of format 1 may name these causes, which a run cannot tell apart.
#[doc(hidden)]
pub use {TOO_DEEP as NO_BASE_CASE, TOO_DEEP as NOT_SHRINKING, TOO_DEEP as SKIPPED_BASE_CASE};
