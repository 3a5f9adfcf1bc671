//! The functions that the quiz asks about. This file is both what runs and what is
//! shown.
//!
//! A function is shown with a number in the place of `K.get()`, and may hold no
//! empty line. Its comment follows a wrong answer. To add one, list it in `bank.rs`
//! and `topics.toml` too.

use std::cell::Cell;

use trace::{Step, StepKind, traced};

thread_local! {
    /// The constant of the question that is being asked.
    pub static K: Cell<i32> = const { Cell::new(0) };
}

/// What is printed goes into the recording, under the call that printed it.
macro_rules! println {
    ($($text:tt)*) => { trace::step(|| Step::new(StepKind::Made, format!($($text)*))) };
}

/// The code after a call runs when that call has returned, so the newest call prints first.
#[traced]
pub fn climb(n: i32) {
    if n > 0 {
        climb(n - K.get());
        println!("{n}");
    }
}

/// Each call prints once on the way down and once on the way back, with its own `n`.
#[traced]
pub fn echo(n: i32) {
    if n > 0 {
        println!("{n}");
        echo(n - K.get());
        println!("{}", n * 10);
    }
}

/// A `return` ends one call. The calls that were waiting for it then continue.
#[traced]
pub fn sink(n: i32) {
    if n == K.get() {
        println!("stop");
        return;
    }
    sink(n - 1);
    println!("{n}");
}

/// The base case answers only its own caller, and each caller adds to that.
#[traced]
pub fn pile(n: i32) -> i32 {
    if n == 0 {
        return K.get();
    }
    pile(n - 1) + n
}

/// The call that finds the item returns it to its caller, and not to you.
#[traced]
pub fn seek(items: &[i32]) -> i32 {
    if items[0] > K.get() {
        return items[0];
    }
    10 + seek(&items[1..])
}

/// Each call has its own `total`, and the inner call's answer is not used.
#[traced]
pub fn keep(n: i32) -> i32 {
    let mut total = n;
    if n > 0 {
        _ = keep(n - 1);
        total += K.get();
    }
    total
}

/// A number is copied into a call. The caller never sees what that call does to its copy.
#[traced]
pub fn walk(n: i32, mut steps: i32) {
    steps += K.get();
    if n > 0 {
        walk(n - 1, steps);
    }
    println!("{steps}");
}

/// When a call returns, its caller's `last` still has the value that it had before.
#[traced]
pub fn peel(n: i32) -> i32 {
    let last = n % 10;
    if n < 10 {
        return last * K.get();
    }
    let rest = peel(n / 10);
    rest + last
}

/// Each call has its own `n`, but they all borrow the same list with `&mut`.
#[traced]
pub fn note(n: i32, seen: &mut Vec<i32>) {
    seen.push(n);
    if n > K.get() {
        note(n - 1, seen);
    }
    println!("{n} {}", seen.len());
}

/// The stack is shared, and each `top` belongs to one call, which keeps it while it waits.
#[traced]
pub fn drain(stack: &mut Vec<i32>) {
    if let Some(top) = stack.pop() {
        drain(stack);
        println!("{}", top + K.get());
    }
}

/// The answer is built on the way down, and comes back up unchanged.
#[traced]
pub fn carry(n: i32, so_far: i32) -> i32 {
    if n == 0 {
        return so_far;
    }
    carry(n - 1, so_far * K.get() + n)
}

/// Each call puts its own letter on both sides of the text that the calls below it made.
#[traced]
pub fn wrap(text: &str) -> String {
    if text.len() == 1 {
        return text.to_string();
    }
    let first = &text[..1];
    format!("{first}{}{first}", wrap(&text[1..]))
}

/// The first call ends, with all the calls inside it, before the second begins.
#[traced]
pub fn ruler(n: i32) {
    if n > 0 {
        ruler(n - 1);
        println!("{}", n * K.get());
        ruler(n - 1);
    }
}

/// Nothing is remembered: the same call is made again. Only one branch is open at a time.
#[traced]
pub fn fork(n: i32) -> i32 {
    if n <= 1 {
        return K.get();
    }
    fork(n - 1) + fork(n - 2)
}

/// Each call has its own loop. When an inner call returns, that loop continues where it was.
#[traced]
pub fn nest(n: i32) {
    for i in 0..n {
        nest(i);
        println!("{}", i + K.get());
    }
}

/// A `return` inside a loop ends that call's loop, so its other turns never run.
#[traced]
pub fn spend(n: i32) -> i32 {
    for coin in [K.get(), 1] {
        if coin <= n {
            return 1 + spend(n - coin);
        }
    }
    0
}

/// After a `false`, the caller makes the second call. After a `true`, `||` never makes it.
#[traced]
pub fn reach(n: i32) -> bool {
    if n <= 0 {
        return n == 0;
    }
    reach(n - 5) || reach(n - K.get())
}

/// Every `push` is undone, so each turn of a loop starts from the same path.
#[traced]
pub fn trail(n: i32, path: &mut Vec<i32>) {
    if n == 0 {
        println!("{}", path.len());
    }
    for step in [K.get(), 1] {
        if step <= n {
            path.push(step);
            trail(n - step, path);
            path.pop();
        }
    }
}

/// The levels take turns, and each chooses between only the two answers below it.
#[traced]
pub fn duel(scores: &[i32], high: bool) -> i32 {
    if scores.len() == 1 {
        return scores[0];
    }
    let half = scores.len() / 2;
    let left = duel(&scores[..half], !high);
    let right = duel(&scores[half..], !high);
    if high { left.max(right) } else { left.min(right) }
}

/// A base case stops only the calls that reach it exactly.
#[traced]
pub fn hop(n: i32) -> i32 {
    if n == 0 {
        return 0;
    }
    1 + hop(n - K.get())
}

/// Halving rounds down. If it misses the base case, it reaches 0 and stays there.
#[traced]
pub fn halve(n: i32) -> i32 {
    if n == K.get() {
        return 0;
    }
    1 + halve(n / 2)
}

/// Two numbers that come nearer may meet, or may pass each other.
#[traced]
pub fn meet(low: i32, high: i32) -> i32 {
    if low == high {
        return low;
    }
    meet(low + 1, high - K.get())
}

/// If `high` is `low + 1`, the middle is `low`. Then only one of the two calls makes progress.
#[traced]
pub fn narrow(low: i32, high: i32) -> i32 {
    if low == high {
        return low;
    }
    let middle = (low + high) / 2;
    if middle < K.get() { narrow(middle, high) } else { narrow(low, middle) }
}
