//! Seeded inputs, larger than the checks use, with a second way to each answer.

use std::collections::HashMap;

use check::Rng;
use pretty_assertions::assert_eq;
use warmup_kit::Expr;
use warmup_solution::divide::{merge_sort, search};
use warmup_solution::memo::{fib, fib_memo};
use warmup_solution::numbers::{gcd, power};
use warmup_solution::trees::{evaluate, height, postfix};

fn on_many_seeds(test: fn(&mut Rng)) {
    for seed in 0..200 {
        println!("seed {seed}");
        test(&mut Rng::with_seed(seed));
    }
}

#[test]
fn power_gives_every_answer_that_fits() {
    on_many_seeds(|rng| {
        let base = rng.u64(..) >> rng.u32(..64);
        for (exponent, expected) in (0..64).map_while(|n| Some((n, base.checked_pow(n)?))) {
            assert_eq!(power(base, exponent), expected);
        }
    });
}

#[test]
fn the_memo_changes_no_answer() {
    let mut memo = HashMap::new();
    (0..=22).for_each(|n| assert_eq!(fib_memo(n, &mut memo), fib(n)));
    assert_eq!(fib_memo(90, &mut memo), 2_880_067_194_370_816_120);
}

#[test]
fn the_gcd_of_fibonacci_numbers_is_the_fibonacci_number_of_the_gcd() {
    on_many_seeds(|rng| {
        let nth = |n: u64| fib_memo(n.try_into().unwrap(), &mut HashMap::new());
        let (m, n) = (rng.u64(..=90), rng.u64(..=90));
        assert_eq!(gcd(nth(m), nth(n)), nth(gcd(m, n)));
    });
}

#[test]
fn sorting_and_searching_agree_with_the_library() {
    on_many_seeds(|rng| {
        let mut items: Vec<i32> = (0..rng.usize(..300)).map(|_| rng.i32(-99..99)).collect();
        let sorted = merge_sort(&items);
        items.sort_unstable();
        assert_eq!(sorted, items);
        for target in -100..100 {
            let expected = items.binary_search(&target).ok().map(|_| target);
            assert_eq!(search(&items, target).map(|index| items[index]), expected);
        }
    });
}

fn random_expr(rng: &mut Rng, levels: usize) -> Expr {
    if levels == 1 {
        return Expr::Number(rng.i64(-9..10));
    }
    let mut heights = [levels - 1, rng.usize(1..levels)];
    rng.shuffle(&mut heights);
    let [left, right] = heights.map(|levels| random_expr(rng, levels));
    match rng.u8(..3) {
        0 => left + right,
        1 => left - right,
        _ => left * right,
    }
}

#[test]
fn a_stack_machine_gets_the_same_value_from_the_postfix() {
    on_many_seeds(|rng| {
        let levels = rng.usize(1..=5);
        let expr = random_expr(rng, levels);
        let mut stack: Vec<i64> = Vec::new();
        for word in postfix(&expr).split(' ') {
            let value = word.parse().unwrap_or_else(|_| {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                match word {
                    "+" => left + right,
                    "-" => left - right,
                    _ => left * right,
                }
            });
            stack.push(value);
        }
        assert_eq!((stack, height(&expr)), (vec![evaluate(&expr)], levels));
    });
}
