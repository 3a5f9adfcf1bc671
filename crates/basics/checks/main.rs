//! The checks of the `basics` topic: a module for each stage.

pub mod lending;
pub mod lists;
pub mod loops;
pub mod options;
pub mod structs;
pub mod values;

/// `gives!(seconds(2), 120)` names the call, makes it, and compares its answer.
macro_rules! gives {
    ($function:ident($($argument:expr),+), $expected:expr) => {{
        let arguments = [$(format!("{:?}", $argument)),+].join(", ");
        check::trying(format!("{}({arguments})", stringify!($function)));
        check::same($expected, $function($($argument),+));
    }};
}
pub(crate) use gives;

check::main!("basics");
