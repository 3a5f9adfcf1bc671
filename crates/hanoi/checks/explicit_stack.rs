use check::{Diagnosis, Failure, check};
use hanoi::explicit_stack::solve;
use hanoi::three_stacks::Stacks;
use hanoi_kit::{Event, Frame, Peg, Resume};
use insta::assert_snapshot;
use trace::{Counts, StepKind};

use super::shortest::{JOBS, small_puzzles};
use super::three_stacks::{judge_ending, judge_errors, set_up};

const NEEDLESS_FRAME: Diagnosis = Diagnosis::new(
    "frame for a base case",
    "Only a call with two disks or more gets a frame. Move a single disk at once. For 0 disks, do \
     nothing.",
);

const NOT_A_STACK: Diagnosis = Diagnosis::new(
    "pushes and pops do not match",
    "The pushes and pops that were reported do not behave like a stack. Each push and pop must be \
     reported when it happens. A pop gives the frame that was pushed last, and at the end no frame \
     is left.",
);

const WRONG_FRAME: Diagnosis = Diagnosis::new(
    "wrong frame pushed",
    "A frame goes back on the stack only once, and its only change is to `AfterFirstCall`. Any \
     other frame is a call with fewer disks than the one just popped.",
);

const WRONG_PEAK: Diagnosis = Diagnosis::new(
    "wrong number of frames",
    "The moves are right. But each call of two disks or more has one frame, from its start \
     until its second call, and each push and pop is reported.",
);

/// What the checks ask of a solve, beyond the right moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// Each push or pop that is reported makes sense.
    Steps,
    /// Also, every frame is accounted for.
    Frames,
}

/// The student's stack of frames, as their reports tell it.
#[derive(Default)]
struct Reported {
    frames: Vec<Frame>,
    popped: Option<Frame>,
    peak: usize,
}

impl Reported {
    fn see(&mut self, event: Event) {
        let fail = |diagnosis, expected: String| -> ! {
            event.trace(StepKind::Wrong);
            let (Event::Pushed(frame) | Event::Popped(frame)) = event else { unreachable!() };
            let verb = if event == Event::Pushed(frame) { "push" } else { "pop" };
            Failure::new(diagnosis).expected(expected).got(format!("{verb} {frame}")).raise()
        };
        match (event, self.popped) {
            (Event::Pushed(frame), _) if frame.disks < 2 => fail(NEEDLESS_FRAME, "no frame".into()),
            (Event::Pushed(frame), Some(last)) if !follows(frame, last) => {
                fail(WRONG_FRAME, format!("a frame that follows from the last one popped:\n{last}"))
            }
            (Event::Pushed(frame), _) => self.frames.push(frame),
            (Event::Popped(frame), _) if self.frames.last() == Some(&frame) => {
                self.popped = self.frames.pop()
            }
            (Event::Popped(_), _) => fail(NOT_A_STACK, self.next_pop()),
            (Event::Moved(_), _) => {}
        }
        self.peak = self.peak.max(self.frames.len());
    }

    fn finish(&self, disks: u32) {
        if !self.frames.is_empty() {
            Failure::new(NOT_A_STACK).expected(self.next_pop()).got("the end").raise();
        }
        let peak = disks.saturating_sub(1) as usize;
        if self.peak != peak {
            Failure::new(WRONG_PEAK)
                .expected(format!("{peak} on the stack at its tallest"))
                .got(format!("{}, counted from the pushes and pops reported", self.peak))
                .raise();
        }
    }

    fn next_pop(&self) -> String {
        self.frames
            .last()
            .map_or("a push, because the stack is empty".into(), |top| format!("pop {top}"))
    }
}

/// Whether `frame` is the frame just popped moving on, or a smaller call.
fn follows(frame: Frame, popped: Frame) -> bool {
    let moved_on = Frame { resume: Resume::AfterFirstCall, ..popped };
    frame.disks < popped.disks || (frame == moved_on && popped != moved_on)
}

pub fn judge(total: u32, disks: u32, jobs: [usize; 3], watch: Watch) -> Counts {
    let pegs @ [begin, end, temp] = jobs.map(Peg);
    let (mut stacks, mut shortest) = set_up(total, disks, pegs);
    let mut reported = Reported::default();
    let result = solve(&mut stacks, disks, begin, end, temp, &mut |event| {
        reported.see(event);
        event.trace(StepKind::Made);
        if let Event::Moved(step) = event {
            shortest.see(step);
        }
    });
    let counts = trace::counts();
    judge_ending(&stacks, &shortest, result);
    if watch == Watch::Frames {
        reported.finish(disks);
    }
    counts
}

/// Every check includes this, or handing the work to the recursive solver would earn marks.
pub fn needs_no_call_stack() {
    check::iterative(judge(4, 4, JOBS[0], Watch::Steps), judge(8, 8, JOBS[0], Watch::Steps));
}

#[check]
fn solves_small_puzzles() {
    (0..=3).for_each(|disks| _ = judge(disks, disks, JOBS[0], Watch::Steps));
    needs_no_call_stack();
}

#[check]
fn keeps_a_frame_for_each_waiting_call() {
    (2..=6).for_each(|disks| _ = judge(disks, disks, JOBS[0], Watch::Frames));
    needs_no_call_stack();
}

#[check]
fn pushes_and_pops_as_the_article_does() {
    judge(2, 2, JOBS[0], Watch::Frames);
    needs_no_call_stack();
    check::trying(
        "three disks from A to C, where position 0 is BeforeFirstCall and 1 is AfterFirstCall",
    );
    let line = |Frame { disks, begin, end, temp, resume }| {
        format!("begin={begin} end={end} temp={temp} n={disks} position={}\n", resume as u8)
    };
    let mut text = String::new();
    _ = solve(&mut Stacks::new(3), 3, Peg::A, Peg::C, Peg::B, &mut |event| {
        text += &match event {
            Event::Pushed(frame) => format!("push {}", line(frame)),
            Event::Popped(frame) => format!("pop  {}", line(frame)),
            Event::Moved(step) => format!("move {} {} {}\n", step.disk, step.from, step.to),
        };
    });
    assert_snapshot!("article-frames-3", text);
}

#[check]
fn solves_between_any_pegs() {
    for (total, disks, jobs) in small_puzzles() {
        judge(total, disks, jobs, Watch::Steps);
    }
    needs_no_call_stack();
    judge_errors(|stacks, disks, [begin, end, temp]| {
        solve(stacks, disks, begin, end, temp, &mut |_| {})
    });
}
