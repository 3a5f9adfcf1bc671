use check::{Trial, check};
use pretty_assertions::assert_eq;
use trace::Counts;
use warmup::trees::{evaluate, height, postfix};
use warmup_kit::Expr;

use super::answers::{base_case, table};

const SIGNS: [&str; 3] = ["+", "-", "*"];

/// An expression, and all that is known of it.
#[derive(Clone)]
pub struct Known {
    expr: Expr,
    value: i64,
    levels: usize,
    text: String,
    sides: Vec<Known>,
}

impl Known {
    fn number(value: i64) -> Self {
        Self { expr: Expr::Number(value), value, levels: 1, text: value.to_string(), sides: vec![] }
    }

    fn joined(a: Self, sign: &str, b: Self) -> Self {
        let (expr, value) = match sign {
            "+" => (a.expr.clone() + b.expr.clone(), a.value + b.value),
            "-" => (a.expr.clone() - b.expr.clone(), a.value - b.value),
            _ => (a.expr.clone() * b.expr.clone(), a.value * b.value),
        };
        let (levels, text) = (a.levels.max(b.levels) + 1, [&a.text, &b.text, sign].join(" "));
        Self { expr, value, levels, text, sides: vec![a, b] }
    }

    /// Names the input, and says what `function` should give for it and for its two sides.
    fn trying(&self, function: &'static str, answer: fn(&Self) -> String) {
        let parts = self.sides.iter().chain([self]);
        let rows = parts.map(|part| (format!("{:?}", part.expr), answer(part))).collect();
        let trial = Trial::new(format!("{function} of {:?}", self.expr));
        trial.expecting(table(function, rows)).begin();
    }
}

/// Builds an expression from its postfix text, judging each part before the whole.
fn build(text: &str, judge: fn(&Known)) -> Counts {
    let mut parts: Vec<Known> = Vec::new();
    for word in text.split(' ') {
        let known = word.parse().map(Known::number).unwrap_or_else(|_| {
            let [b, a] = [(); 2].map(|()| parts.pop().expect("an operator has two sides"));
            Known::joined(a, word, b)
        });
        judge(&known);
        parts.push(known);
    }
    trace::counts()
}

/// Every expression that has these numbers in this order.
fn every_tree(numbers: &[i64]) -> Vec<Known> {
    if let [number] = numbers {
        return vec![Known::number(*number)];
    }
    let mut trees = Vec::new();
    for cut in 1..numbers.len() {
        for left in every_tree(&numbers[..cut]) {
            for right in every_tree(&numbers[cut..]) {
                trees.extend(SIGNS.map(|sign| Known::joined(left.clone(), sign, right.clone())));
            }
        }
    }
    trees
}

fn random_postfix(numbers: usize) -> String {
    let mut rng = check::rng();
    let mut parts: Vec<String> = (0..numbers).map(|_| rng.i8(-5..20).to_string()).collect();
    while parts.len() > 1 {
        let at = rng.usize(1..parts.len());
        let right = parts.remove(at);
        parts[at - 1] += &format!(" {right} {}", SIGNS[rng.usize(..3)]);
    }
    parts.concat()
}

pub fn judge_value(known: &Known) {
    known.trying("evaluate", |part| part.value.to_string());
    assert_eq!(evaluate(&known.expr), known.value);
}

pub fn judge_height(known: &Known) {
    known.trying("height", |part| part.levels.to_string());
    assert_eq!(height(&known.expr), known.levels);
}

pub fn judge_postfix(known: &Known) {
    known.trying("postfix", |part| format!("{:?}", part.text));
    check::same_text(&known.text, &postfix(&known.expr));
}

/// Random expressions of up to 12 numbers, whose values cannot overflow.
pub fn judge_random_trees(trees: usize, judge: fn(&Known)) {
    for tree in 0..trees {
        build(&random_postfix(3 + tree * 10 / trees), judge);
    }
    check::recursive(build("1 2 + 3 4 * -", judge), build("1 2 + 3 * 4 - 5 + 6 * 7 - 8 +", judge));
}

fn judge_small_trees(judge: fn(&Known)) {
    for len in 2..=4 {
        every_tree(&[7, 2, 3, 5][..len]).iter().for_each(judge);
    }
}

#[check]
fn evaluates() {
    base_case("evaluate of 7", || evaluate(&Expr::Number(7)), 7);
    judge_small_trees(judge_value);
    judge_random_trees(10, judge_value);
    build(&format!("-1 {} -", i64::MIN), judge_value);
    build("3000000000 3000000001 * 1 - 0 *", judge_value);
}

#[check]
fn measures_the_height() {
    base_case("height of 7", || height(&Expr::Number(7)), 1);
    judge_small_trees(judge_height);
    judge_random_trees(10, judge_height);
}

#[check]
fn writes_postfix() {
    base_case("postfix of 7", || postfix(&Expr::Number(7)), "7".into());
    judge_small_trees(judge_postfix);
    judge_random_trees(10, judge_postfix);
}
