//! A recording as calls inside calls.

use crate::{Call, Event, Recording, Step};

/// One call, with all that happened inside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub call: Call,
    /// `None` if it has not returned, or gave nothing that can be shown.
    pub result: Option<String>,
    /// The steps that it took itself.
    pub steps: Vec<Step>,
    /// The calls that it made itself.
    pub inside: Vec<Frame>,
    /// The index of its call among the events.
    pub began: usize,
    /// The index of its return, if the recording has that.
    pub ended: Option<usize>,
}

impl Recording {
    /// The outermost calls.
    pub fn frames(&self) -> Vec<Frame> {
        let (mut outermost, mut open) = (Vec::new(), Vec::<Frame>::new());
        let mut close = |open: &mut Vec<Frame>, result, ended| {
            let closed = open.pop().map(|frame| Frame { result, ended, ..frame });
            open.last_mut().map_or(&mut outermost, |caller| &mut caller.inside).extend(closed);
        };
        for (index, event) in self.events.iter().cloned().enumerate() {
            match event {
                Event::Call(call) => {
                    let (result, steps, inside, ended) = Default::default();
                    open.push(Frame { call, result, steps, inside, began: index, ended });
                }
                Event::Step(step) => _ = open.last_mut().map(|frame| frame.steps.push(step)),
                Event::Return(result) => close(&mut open, result, Some(index)),
            }
        }
        while !open.is_empty() {
            close(&mut open, None, None);
        }
        outermost
    }
}

impl Frame {
    /// This call and every call under it, in the order that they end: the innermost first.
    pub fn all(&self) -> Vec<&Frame> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(frame) = waiting.pop() {
            all.push(frame);
            waiting.extend(&frame.inside);
        }
        all.reverse();
        all
    }
}
