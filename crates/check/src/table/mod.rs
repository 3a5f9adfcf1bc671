//! Checks that are data: a table of inputs, with the reference's answers.

pub(crate) mod questions;
mod rows;
mod tried;

use std::cell::RefCell;
use std::collections::HashMap;

pub use rows::{ANY_ORDER, LOOP_ALLOWED, Row, Rows, SIZES, Size};
use trace::{Call, Counts};

use crate::diagnosis::{EXCUSED, LOOP_NOT_RECURSION, WRONG_ANSWER};
use crate::judge::shape::went_deeper;
use crate::judge::trial;
use crate::{Diagnosis, Failure, Trial};

/// How many calls a long row is given.
pub const MOST_CALLS: u64 = 20_000;

/// A function that has rows.
#[doc(hidden)]
pub struct Table {
    pub module: &'static str,
    pub function: &'static str,
    pub text: &'static str,
    /// Reads the arguments, makes the call, and shows its result.
    pub run: fn(&mut &str) -> Option<String>,
}

inventory::collect!(Table);

thread_local! {
    static ANSWERS: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

/// Says that `ROWS` has a table for this function of the module `yours`: `table!(gcd(u64, u64))`.
/// A failure whose input is a call of it then gets the three questions.
#[macro_export]
macro_rules! table {
    ($function:ident($($type:ty),*)) => {
        $crate::inventory::submit!($crate::table::Table {
            module: module_path!(),
            function: stringify!($function),
            text: ROWS,
            run: |text| Some(format!("{:?}", yours::$function(
                $((<$type as ::trace::Readable>::read(text)?, ::trace::text::take(text, ",")).0),*
            ))),
        });
    };
}

/// A [`table!`], and a check by it. With no types, a second check that adds these `ROWS`.
#[macro_export]
macro_rules! problem {
    ($function:ident $types:tt) => {
        $crate::table!($function $types);
        $crate::problem!($function, "");
    };
    ($function:ident) => {
        $crate::problem!($function, ROWS);
    };
    ($function:ident, $more:expr) => {
        #[$crate::check]
        fn $function() {
            $crate::table::judge(stringify!($function), $more);
        }
    };
}

impl Table {
    pub(crate) fn find(stage: &str, function: &str) -> Option<&'static Self> {
        let is_its = |it: &&Self| it.module.rsplit("::").next() == Some(stage);
        inventory::iter::<Self>().filter(is_its).find(|it| it.function == function)
    }

    /// The table of a function in the stage that is being checked.
    pub fn of(function: &str) -> &'static Self {
        Self::find(&trial::stage().name, function).expect("the function has a table")
    }

    pub fn answer(&self, call: &str) -> String {
        (self.run)(&mut &call[self.function.len() + 1..]).expect("a row suits its function")
    }

    fn rows(&self, more: &'static str) -> Rows<'static> {
        let rows = Rows::of(self.function, &[self.text, more]);
        ANSWERS.set(rows.all.iter().map(|row| (row.call, row.answer)).collect());
        rows
    }
}

fn known(call: &Call) -> Option<String> {
    ANSWERS.with_borrow(|answers| answers.get(&*call.typed()).map(ToString::to_string))
}

/// Tries a function on its rows and on `more`.
#[doc(hidden)]
pub fn judge(function: &str, more: &'static str) {
    let table = Table::of(function);
    let rows = table.rows(more);
    let (mut small, mut is_shaped) = (Counts::default(), rows.remarks.contains(&LOOP_ALLOWED));
    for row in &rows.all {
        try_row(table, &rows, row, if is_shaped { EXCUSED } else { LOOP_NOT_RECURSION });
        let counts = trace::counts();
        if row.size == Size::Small {
            small.depth = small.depth.max(counts.depth);
            small.stack_bytes = small.stack_bytes.max(counts.stack_bytes);
        } else if !is_shaped && went_deeper(small, counts) {
            crate::recursive(small, counts);
            is_shaped = true;
        }
    }
    if !is_shaped {
        let row = rows.all.iter().rfind(|row| row.size != Size::Long).expect("a table has rows");
        try_row(table, &rows, row, EXCUSED);
        crate::recursive(small, small);
    }
}

/// Tries a function on the rows of its [`table!`](crate::table!), at the end of a written check.
pub fn also(function: &str) {
    let table = Table::of(function);
    let rows = table.rows("");
    rows.all.iter().for_each(|row| try_row(table, &rows, row, EXCUSED));
}

fn try_row(table: &Table, rows: &Rows, &Row { call, answer, size }: &Row, if_slow: Diagnosis) {
    let (is_ordered, mut trial) = (!rows.remarks.contains(&ANY_ORDER), Trial::new(call));
    if size == Size::Long {
        trial = trial.within_calls(MOST_CALLS).if_slow(if_slow).if_deep(EXCUSED);
    }
    if is_ordered { trial.expecting(known) } else { trial }.begin();
    let got = table.answer(call);
    if !rows.agree(answer, &got) {
        let odd_one = rows::odd_one(answer, &got).filter(|_| !is_ordered);
        let order = if is_ordered { "" } else { "in any order, " };
        let failure = Failure::new(WRONG_ANSWER).expected(format!("{order}{answer}")).got(got);
        failure.picture(odd_one.unwrap_or_default()).raise();
    }
}
