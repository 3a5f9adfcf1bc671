//! The one judge of every problem: right answers, from a recursion.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;

use check::Trial;
use trace::{Call, Counts};

use super::inputs::Inputs;

thread_local! {
    /// Each call that has been tried, such as `stutter(35)`, with its right answer.
    static KNOWN: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// Tries `function` on every input, smallest first. `run` calls it, and `answer` finds the
/// right answer in some other way. An input of several arguments is a tuple.
pub fn judge<I: Debug, A: Debug + PartialEq>(
    function: &str,
    inputs: Inputs<I>,
    run: fn(&I) -> A,
    answer: fn(&I) -> A,
) {
    let deepest = |inputs: &[I]| {
        let mut most = Counts::default();
        for input in inputs {
            let call = typed(function, input);
            let expected = answer(input);
            remember(&call, &expected);
            Trial::new(&call).expecting(recall).begin();
            let got = run(input);
            check::same(&expected, &got);
            // It may be right in another order, and will come again in that one.
            remember(&call, &got);
            most.depth = most.depth.max(trace::counts().depth);
            most.stack_bytes = most.stack_bytes.max(trace::counts().stack_bytes);
        }
        most
    };
    check::recursive(deepest(&inputs.small), deepest(&inputs.large));
}

/// A call as it is typed. The brackets of a tuple are those of the call.
fn typed(function: &str, input: &dyn Debug) -> String {
    match format!("{input:?}") {
        tuple if tuple.starts_with('(') => format!("{function}{tuple}"),
        single => format!("{function}({single})"),
    }
}

fn remember(call: &str, answer: &dyn Debug) {
    KNOWN.with_borrow_mut(|known| known.insert(call.into(), format!("{answer:?}")));
}

fn recall(call: &Call) -> Option<String> {
    let values: Vec<&str> = call.arguments.iter().map(|argument| &*argument.value).collect();
    let call = format!("{}({})", call.function, values.join(", "));
    KNOWN.with_borrow(|known| known.get(&call).cloned())
}
