//! A second solver for `--html` and `--animate`, so that the call stack and the
//! explicit stack can be watched side by side.

use program::Console;
use trace::{Change, Step, StepKind};

use super::Stages;
use super::solve::Method;
use crate::{Event, Frame, Move, Peg, Spindle};

/// Names the solver that keeps the kind of stack that `method` lacks.
pub fn name<T, S: 'static, M>(
    method: Method,
    disks: u32,
    stages: &Stages<T, S, M>,
    console: &mut Console,
) {
    let Stages { stacks, three_stacks, explicit_stack, .. } = *stages;
    let (begin, end, temp) = (Peg::A, Peg::C, Peg::B);
    match method {
        Method::ExplicitStack => console.companion(move || {
            _ = three_stacks(&mut stacks(disks), disks, begin, end, temp, &mut shift);
        }),
        Method::Recursive | Method::ThreeStacks => console.companion(move || {
            let mut report = |event| match event {
                Event::Moved(step) => shift(step),
                Event::Pushed(frame) if method == Method::Recursive => {
                    let frame = in_the_lectures_words(frame);
                    show(format!("push {frame}"), Change::Push(frame));
                }
                Event::Popped(frame) if method == Method::Recursive => {
                    show(format!("pop {}", in_the_lectures_words(frame)), Change::Pop);
                }
                _ => event.trace(StepKind::Made),
            };
            _ = explicit_stack(&mut stacks(disks), disks, begin, end, temp, &mut report);
        }),
        Method::Iterator => {}
    }
}

/// A companion's moves only keep it in step, so they need no words.
fn shift(Move { from, to, .. }: Move<Peg>) {
    show(String::new(), Change::Shift { from: from.index(), to: to.index() });
}

fn show(text: String, change: Change) {
    trace::step(|| Step::new(StepKind::Made, text).with(change));
}

fn in_the_lectures_words(Frame { disks, begin, end, temp, resume }: Frame) -> String {
    let [start, goal, spare] = [begin, end, temp].map(|peg| Spindle::ALL[peg.index() % 3]);
    format!("disks={disks} start={start:?} goal={goal:?} spare={spare:?} {resume:?}")
}
