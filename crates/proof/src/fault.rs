//! Why a claim does not hold.

use std::fmt;

use parlour_engine::pentet::Point;

/// What is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub cause: Cause,
    /// The moves, passes and parts that lead there, the last first.
    trail: Vec<String>,
}

/// What is wrong with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A stone is put on a point that is taken, or off the board.
    NotEmpty(Point),
    /// A claim's moves are not the start of a game with the first player to move.
    NotAnOpening,
    /// A move that should end the game does not.
    NoWin(Point),
    /// A reply wins for the defender.
    DefenderWins(Point),
    /// The defender is to move, and can make five.
    DefenderHasFour,
    /// A reply is not listed, and cannot be ignored.
    Unanswered(Point),
    /// There is no earlier part with this index.
    NoSuchPart(usize),
    /// A part does nothing but name another.
    EmptyPart,
    /// A part is used in a position that is not its own with extra stones of the defender.
    OtherPosition,
    /// A part's zone has no room for an extra stone, which is here in the part's own position.
    NoRoom(Point),
    /// The solver gives no win for a step that is left to it.
    NotFound,
    /// The game can take so many moves, which is more than is claimed.
    TooLong(usize),
    /// The game can last until the board is full.
    MayBeDrawn,
}

impl Fault {
    /// The same fault, seen from before `step`.
    pub(crate) fn after(mut self, step: impl fmt::Display) -> Self {
        self.trail.push(step.to_string());
        self
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, trail: Vec::new() }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotEmpty(point) => write!(f, "{point} is not an empty point of the board"),
            Self::NotAnOpening => {
                write!(f, "the moves do not start a game and leave the first player to move")
            }
            Self::NoWin(point) => write!(f, "{point} does not end the game"),
            Self::DefenderWins(point) => write!(f, "the second player wins with {point}"),
            Self::DefenderHasFour => write!(f, "the second player can make five"),
            Self::Unanswered(point) => {
                write!(f, "the reply {point} has no answer, and cannot be ignored")
            }
            Self::NoSuchPart(index) => write!(f, "there is no earlier part {index}"),
            Self::EmptyPart => write!(f, "the part only names another"),
            Self::OtherPosition => write!(f, "the part is about another position"),
            Self::NoRoom(point) => write!(f, "the part cannot ignore a stone on {point}"),
            Self::NotFound => write!(f, "the solver finds no win within the proof's nodes"),
            Self::TooLong(moves) => write!(f, "the game can take {moves} moves"),
            Self::MayBeDrawn => write!(f, "the game can last until the board is full"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.trail.is_empty() {
            let steps: Vec<_> = self.trail.iter().rev().map(String::as_str).collect();
            write!(f, "after {}, ", steps.join(" "))?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Fault {}
