//! What can be wrong with a move in a lesson.

/// Why a move is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It does not go to the marked place.
    Elsewhere,
    /// It fails the challenge's own test, which has these words.
    Unfit(&'static str),
    /// It takes only so many stones.
    TakesTooFew(usize),
    /// The opponent takes something.
    Taken,
    /// It threatens nothing.
    NoThreat,
    /// The opponent holds out for longer than so many moves, the wrong one included.
    Defended(u8),
    /// The opponent wins, in this way: "by a pounce".
    Loses(&'static str),
}
