//! What to ask about each function, and inputs for it that are small enough to trace on paper.

use check::Rng;
use explain::question::Ask::{self, Calls, Depth, Ends, Prints, Returns};

use super::functions::*;

/// A function's name, what is worth asking about it, and a way to call it.
pub type Entry = (&'static str, &'static [Ask], fn(&mut Rng));

pub const BANK: &[Entry] = &[
    ("climb", &[Prints, Calls], |rng| climb(rng.i32(5..=10))),
    ("echo", &[Prints], |rng| echo(rng.i32(5..=8))),
    ("sink", &[Prints], |rng| sink(K.get() + rng.i32(2..=4))),
    ("pile", &[Returns, Depth], |rng| _ = pile(rng.i32(2..=5))),
    ("seek", &[Returns], |rng| _ = seek(&[1, rng.i32(1..=6), rng.i32(1..=6), rng.i32(5..=9)])),
    ("keep", &[Returns], |rng| _ = keep(rng.i32(2..=5))),
    ("walk", &[Prints], |rng| walk(rng.i32(1..=3), rng.i32(0..=5))),
    ("peel", &[Returns], |rng| _ = peel(rng.i32(123..=987))),
    ("note", &[Prints], |rng| note(K.get() + rng.i32(1..=3), &mut Vec::new())),
    ("drain", &[Prints, Depth], |rng| drain(&mut digits(rng, 3))),
    ("carry", &[Returns], |rng| _ = carry(rng.i32(2..=3), rng.i32(0..=2))),
    ("wrap", &[Returns], |rng| _ = wrap(["cat", "dog", "frog", "owl", "mule"][rng.usize(..5)])),
    ("ruler", &[Prints, Calls, Depth], |rng| ruler(rng.i32(2..=3))),
    ("fork", &[Returns, Calls, Depth], |rng| _ = fork(rng.i32(3..=5))),
    ("nest", &[Prints, Calls], |rng| nest(rng.i32(2..=3))),
    ("spend", &[Returns, Calls], |rng| _ = spend(rng.i32(5..=11))),
    ("reach", &[Calls, Depth], |rng| _ = reach(rng.i32(6..=9))),
    ("trail", &[Prints, Calls, Depth], |rng| trail(K.get() + rng.i32(0..=1), &mut Vec::new())),
    ("duel", &[Returns], |rng| _ = duel(&digits(rng, 4), rng.bool())),
    ("hop", &[Ends], |rng| _ = hop(K.get() * rng.i32(2..=5) + rng.i32(0..=1))),
    ("halve", &[Ends], |rng| _ = halve(rng.i32(12..=40))),
    ("meet", &[Ends], |rng| _ = meet(1, (K.get() + 1) * rng.i32(2..=4) + rng.i32(1..=2))),
    ("narrow", &[Ends], |rng| _ = narrow(rng.i32(1..=4), rng.i32(6..=9))),
];

/// Some digits, all different.
fn digits(rng: &mut Rng, count: usize) -> Vec<i32> {
    let mut digits: Vec<i32> = (1..=9).collect();
    rng.shuffle(&mut digits);
    digits[..count].to_vec()
}
