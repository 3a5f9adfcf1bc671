use check::{Diagnosis, check};
use trace::Counts;
use warmup::trees::{evaluate, height, postfix};
use warmup_kit::Expr;

use super::recursion::{WRONG_BASE_CASE, WRONG_STEP, same};

const SIDES_SWAPPED: Diagnosis = Diagnosis::new(
    "left and right swapped",
    "The first expression in a pattern is the left side, and the second is the right.",
);

const LEVEL_NOT_COUNTED: Diagnosis = Diagnosis::new(
    "level not counted",
    "An operator is a level of its own, on top of the taller of its two sides.",
);

const NOT_THE_TALLER: Diagnosis = Diagnosis::new(
    "taller side not chosen",
    "The two sides stand next to each other, so only the taller one counts. \
     It may be either: ask both, and take the larger answer.",
);

/// Expressions in postfix, smallest first.
const SMALL: [&str; 7] =
    ["7", "2 3 +", "7 2 -", "2 3 *", "1 2 + 3 *", "9 5 1 - -", "1 2 + 3 4 * -"];

/// An expression, and all that is known of it.
#[derive(Clone)]
pub struct Known {
    expr: Expr,
    value: i64,
    levels: usize,
    text: String,
    sides: Option<Box<[Known; 2]>>,
}

/// Builds an expression from its postfix text, judging each part before the whole.
fn build(text: &str, judge: fn(&Known)) -> Counts {
    let mut parts: Vec<Known> = Vec::new();
    for word in text.split(' ') {
        let known = match word.parse() {
            Ok(value) => Known {
                expr: Expr::Number(value),
                value,
                levels: 1,
                text: word.into(),
                sides: None,
            },
            Err(_) => {
                let [b, a] = [(); 2].map(|()| parts.pop().expect("an operator has two sides"));
                joined(a, b, word)
            }
        };
        judge(&known);
        parts.push(known);
    }
    trace::counts()
}

fn joined(a: Known, b: Known, sign: &str) -> Known {
    let (expr, value) = match sign {
        "+" => (a.expr.clone() + b.expr.clone(), a.value + b.value),
        "-" => (a.expr.clone() - b.expr.clone(), a.value - b.value),
        _ => (a.expr.clone() * b.expr.clone(), a.value * b.value),
    };
    let (levels, text) = (a.levels.max(b.levels) + 1, [&a.text, &b.text, sign].join(" "));
    Known { expr, value, levels, text, sides: Some(Box::new([a, b])) }
}

fn random_postfix(numbers: usize) -> String {
    let mut rng = check::rng();
    let mut parts: Vec<String> = (0..numbers).map(|_| rng.u8(..20).to_string()).collect();
    while parts.len() > 1 {
        let at = rng.usize(1..parts.len());
        let right = parts.remove(at);
        parts[at - 1] += &format!(" {right} {}", ["+", "-", "*"][rng.usize(..3)]);
    }
    parts.concat()
}

pub fn judge_value(known: &Known) {
    check::trying(format!("evaluate of {:?}", known.expr));
    let got = evaluate(&known.expr);
    let diagnosis = match known.expr {
        Expr::Number(_) => WRONG_BASE_CASE,
        Expr::Subtract(..) if got == -known.value => SIDES_SWAPPED,
        _ => WRONG_STEP,
    };
    same(known.value, got, diagnosis);
}

pub fn judge_height(known: &Known) {
    check::trying(format!("height of {:?}", known.expr));
    let got = height(&known.expr);
    let diagnosis = match known.sides.as_deref() {
        None => WRONG_BASE_CASE,
        Some([a, b]) if a.levels == b.levels && got == a.levels => LEVEL_NOT_COUNTED,
        Some([a, b]) if got == a.levels.min(b.levels) + 1 => NOT_THE_TALLER,
        Some([a, b]) if [0, 1].map(|own| a.levels + b.levels + own).contains(&got) => {
            NOT_THE_TALLER
        }
        Some(_) => WRONG_STEP,
    };
    same(known.levels, got, diagnosis);
}

pub fn judge_postfix(known: &Known) {
    check::trying(format!("postfix of {:?}", known.expr));
    let got = postfix(&known.expr);
    if let Some([a, b]) = known.sides.as_deref()
        && got.starts_with(&format!("{} {} ", b.text, a.text))
        && a.text != b.text
    {
        same(&known.text, &got, SIDES_SWAPPED);
    }
    check::same_text(&known.text, &got);
}

/// Random expressions of up to 12 numbers, whose values cannot overflow.
pub fn judge_random_trees(trees: usize, judge: fn(&Known)) {
    (0..trees).for_each(|tree| _ = build(&random_postfix(3 + tree * 10 / trees), judge));
    check::recursive(build("1 2 + 3 4 * -", judge), build("1 2 + 3 * 4 - 5 + 6 * 7 - 8 +", judge));
}

fn climb(judge: fn(&Known)) {
    SMALL.into_iter().for_each(|text| _ = build(text, judge));
    judge_random_trees(10, judge);
}

#[check]
fn evaluates() {
    climb(judge_value);
}

#[check]
fn measures_the_height() {
    climb(judge_height);
}

#[check]
fn writes_postfix() {
    climb(judge_postfix);
}
