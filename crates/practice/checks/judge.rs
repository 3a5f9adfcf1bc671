//! The one judge of every problem: right answers, from a recursion.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;

use check::diagnosis::WRONG_ANSWER;
use check::{Failure, Trial};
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
    judge_by(|expected, got| check::same(expected, got), function, inputs, run, answer);
}

/// The same, for a list of texts whose order does not matter.
pub fn judge_in_any_order<I: Debug>(
    function: &str,
    inputs: Inputs<I>,
    run: fn(&I) -> Vec<String>,
    answer: fn(&I) -> Vec<String>,
) {
    judge_by(|expected, got| same_texts(expected, got), function, inputs, run, answer);
}

fn judge_by<I: Debug, A: Debug>(
    compare: fn(&A, &A),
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
            compare(&expected, &got);
            // It may be right in another order, and will come again in that one.
            remember(&call, &got);
            most.depth = most.depth.max(trace::counts().depth);
            most.stack_bytes = most.stack_bytes.max(trace::counts().stack_bytes);
        }
        most
    };
    check::recursive(deepest(&inputs.small), deepest(&inputs.large));
}

/// Fails with the first text that comes too seldom or too often.
fn same_texts(expected: &[String], got: &[String]) {
    let mut times: BTreeMap<&String, (u32, u32)> = BTreeMap::new();
    expected.iter().for_each(|text| times.entry(text).or_default().0 += 1);
    got.iter().for_each(|text| times.entry(text).or_default().1 += 1);
    if let Some((text, times)) = times.iter().find(|(_, (wanted, found))| wanted != found) {
        let fault = match times {
            (_, 0) => "is missing",
            (0, _) => "does not belong",
            _ => "comes too often",
        };
        Failure::new(WRONG_ANSWER)
            .expected(format!("in any order, {expected:?}"))
            .got(format!("{got:?}"))
            .picture(format!("{text:?} {fault}"))
            .raise();
    }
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
