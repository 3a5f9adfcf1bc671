//! Writes the recording, for as long as there is room.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use crate::meter::{self, Mode, mode, set_mode, stack_address};
use crate::value::brief;
use crate::{Argument, Call, Event, Recording, Scene, Step, Visit};

/// A name, and its value as text if it has any.
type Shown = (&'static str, Option<String>);

/// The name of a `&mut` argument, and the address that it holds.
type Loan = (&'static str, usize);

#[derive(Default)]
struct Keeper {
    recording: Recording,
    /// How many more events and visits fit.
    room: usize,
    /// The calls that are kept and have not returned.
    open: Vec<Open>,
    /// How many of those were open when the room ran out.
    outlined: usize,
    /// How many calls are open that were not kept.
    skipped: usize,
}

struct Open {
    function: &'static str,
    loans: Vec<Loan>,
    /// The indexes of its last visit but one, and of its last.
    visits: [Option<usize>; 2],
}

thread_local! {
    static KEEPER: RefCell<Keeper> = RefCell::default();
    /// The functions that have been called from inside themselves.
    pub(crate) static RECURSIVE: RefCell<BTreeSet<&'static str>> = RefCell::default();
    static BASE_OF_STACK: Cell<usize> = const { Cell::new(0) };
}

pub(crate) fn note_base_of_stack() {
    BASE_OF_STACK.set(stack_address());
}

/// Gives the recording, and starts another with this much room.
pub(crate) fn take(room: usize) -> Recording {
    KEEPER.replace(Keeper { room, ..Keeper::default() }).recording
}

/// What has been recorded so far.
pub fn recorded() -> Recording {
    KEEPER.with_borrow(|keeper| Recording { counts: meter::counts(), ..keeper.recording.clone() })
}

/// The call that has just begun, if it is inside another of the same function.
pub(crate) fn inner_call(function: &str) -> Option<Call> {
    KEEPER.with_borrow(|Keeper { recording, open, .. }| {
        let is_inner = open.iter().filter(|call| call.function == function).count() > 1;
        match recording.events.last() {
            Some(Event::Call(call)) if is_inner && !recording.truncated => Some(call.clone()),
            _ => None,
        }
    })
}

/// Says at which of the events recorded the run first went wrong.
pub fn blame(event: usize) {
    KEEPER.with_borrow_mut(|keeper| keeper.recording.first_wrong = Some(event));
}

/// Says which puzzle the steps to come belong to.
pub fn scene(describe: impl FnOnce() -> Scene) {
    if mode() == Mode::Keeping && KEEPER.with_borrow(|keeper| keeper.room) > 0 {
        let scene = describe();
        KEEPER.with_borrow_mut(|keeper| keeper.recording.scene = Some(scene));
    }
}

/// Reports a step of the puzzle. `describe` runs only if the step is kept.
pub fn step(describe: impl FnOnce() -> Step) {
    if mode() != Mode::Off {
        meter::count_step();
        if take_room() {
            push(Event::Step(unwatched(describe)));
        }
    }
}

pub fn keep_call(function: &'static str, loans: &[Loan], arguments: &dyn Fn() -> Vec<Shown>) {
    if take_room() || mode() == Mode::Outlining && KEEPER.with_borrow_mut(Keeper::outlines_call) {
        let arguments = unwatched(arguments).into_iter().filter_map(argument).collect();
        push(Event::Call(Call { function: function.into(), arguments }));
        KEEPER.with_borrow_mut(|keeper| keeper.open(function, loans));
    }
}

pub fn keep_return(result: &dyn Fn() -> Option<String>) {
    take_room();
    if KEEPER.with_borrow_mut(Keeper::close) {
        push(Event::Return(unwatched(result).filter(|text| text != "()")));
    }
}

pub(crate) fn keep_visit(line: u32) {
    if take_room() {
        KEEPER.with_borrow_mut(|Keeper { recording, open, .. }| {
            if let Some(call) = open.last_mut() {
                call.visits = [call.visits[1], Some(recording.visits.len())];
            }
            let after = recording.events.len();
            recording.visits.push(Visit { after, line, locals: Vec::new() });
        });
    }
}

pub fn keep_local(name: &'static str, value: &dyn Fn() -> Option<String>) {
    if mode() == Mode::Keeping {
        let local = argument((name, unwatched(value)));
        KEEPER.with_borrow_mut(|keeper| {
            keeper.recording.visits.last_mut().map(|visit| visit.locals.extend(local))
        });
    }
}

/// A shadowed variable cannot be read, or changed, so it keeps the value last seen.
pub fn keep_shadowed(name: &'static str) {
    let last_seen = |Keeper { recording, open, .. }: &Keeper| {
        let [before, now] = open.last()?.visits;
        let named =
            |visit: usize| recording.visits[visit].locals.iter().filter(|it| it.name == name);
        Some(named(before?).nth(named(now?).count())?.value.clone())
    };
    keep_local(name, &|| KEEPER.with_borrow(last_seen).map(|it| brief(&format_args!("{it}"))));
}

impl Keeper {
    fn outlines_call(&mut self) -> bool {
        const MOST: usize = 2_000;
        let is_kept = self.skipped == 0
            && self.open.len() == self.outlined
            && self.recording.later.len() < MOST.min(self.recording.events.len() / 8);
        self.skipped += usize::from(!is_kept);
        is_kept
    }

    fn open(&mut self, function: &'static str, loans: &[Loan]) {
        if let Some(caller) = self.open.iter().rfind(|call| call.function == function) {
            RECURSIVE.with_borrow_mut(|all| _ = all.insert(function));
            // The stack grows down, so what the caller made lies under all that it was lent.
            let stack = stack_address()..BASE_OF_STACK.get();
            let is_local = |((_, theirs), (_, ours)): &(&Loan, &Loan)| {
                stack.contains(ours) && (ours < theirs || !stack.contains(theirs))
            };
            let relent = caller.loans.iter().zip(loans).find(is_local);
            let relent = relent.map(|(_, &(name, _))| (function, name));
            self.recording.relent = self.recording.relent.or(relent);
        }
        self.open.push(Open { function, loans: loans.into(), visits: [None; 2] });
    }

    /// Ends the innermost call, and says whether it was kept.
    fn close(&mut self) -> bool {
        if self.skipped > 0 {
            self.skipped -= 1;
            return false;
        }
        let was_kept = self.open.pop().is_some();
        self.outlined = self.outlined.min(self.open.len());
        was_kept
    }
}

/// Whether one more thing can be kept in full.
fn take_room() -> bool {
    mode() == Mode::Keeping
        && KEEPER.with_borrow_mut(|keeper| {
            if keeper.room == 0 {
                (keeper.recording.truncated, keeper.outlined) = (true, keeper.open.len());
                set_mode(if keeper.open.is_empty() { Mode::Counting } else { Mode::Outlining });
            }
            keeper.room = keeper.room.saturating_sub(1);
            !keeper.recording.truncated
        })
}

fn push(event: Event) {
    KEEPER.with_borrow_mut(|Keeper { recording, .. }| match recording.truncated {
        true => recording.later.push(event),
        false => recording.events.push(event),
    });
}

/// Describing runs `Debug` code, which may call traced functions itself.
fn unwatched<T>(describe: impl FnOnce() -> T) -> T {
    let mode = mode();
    set_mode(Mode::Off);
    let description = describe();
    set_mode(mode);
    description
}

fn argument((name, value): Shown) -> Option<Argument> {
    Some(Argument { name: name.into(), value: value? })
}
