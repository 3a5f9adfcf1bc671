//! How much alpha-beta may search. A test holds these numbers true.

/// A board of `boards.txt`, the bounds, and the boards searched in the worst order of moves.
///
/// From the empty board a poor order costs more than a fault in the pruning does. Here it costs
/// less. The first two show a bound that is not handed on, and the others one that stops half way.
pub const BUDGETS: [(&str, (i32, i32), u64); 4] = [
    (".X./OXO/...", (-2, 2), 58),
    (".../XOX/...", (-2, 2), 274),
    (".../.O./.X.", (-2, -1), 155),
    (".../.O./.X.", (1, 2), 387),
];
