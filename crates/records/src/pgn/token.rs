//! What a line of a record is made of.

/// How a game's moves are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    Undecided,
    /// `1. K10 L9 2. N10`
    Turns,
    /// `1. K10 2. L9 3. N10`
    Stones,
}

impl Numbering {
    /// The number of the move after so many.
    pub const fn number(self, plies: usize) -> usize {
        match self {
            Self::Stones => plies + 1,
            _ => plies / 2 + 1,
        }
    }
}

/// A move number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub value: usize,
    /// Dots or a bracket after it: none may be a move that lost its letter, and three mark the
    /// second player's move.
    pub dots: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, and a value that is still escaped.
    Header(&'a str, &'a str),
    OpenHeader(&'a str),
    MoveNumber(MoveNumber),
    /// In its standard spelling.
    Result(&'static str),
    Colon,
    /// What stands between a forum's `[board]` and `[/board]`.
    ForumBoard(&'a str),
    /// A move, a slip of the finger, or prose.
    Word(&'a str),
}
