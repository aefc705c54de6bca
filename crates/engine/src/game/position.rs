//! A position of any game, as the page and the protocols see it.

use std::{any::Any, fmt};

use super::{
    name::Name,
    side::{Outcome, Player},
};
use crate::text::quoted;

/// A move as its game writes it: `c3`, `K10`, `D`.
pub type Notation = String;

/// The move by which players exchange sides, in any game that has one. A record names the players
/// by the sides that they end with.
pub const SWAP: &str = "swap";

/// A move that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move in its standard spelling.
    pub notation: Notation,
    /// The places from which it took a piece or stone out of the game.
    pub taken: Vec<Notation>,
    /// Those from which it lost one of the mover's own, to the other side's credit.
    pub lost: Vec<Notation>,
}

impl Played {
    /// A move that takes and loses nothing.
    pub const fn quiet(notation: Notation) -> Self {
        Self { notation, taken: Vec::new(), lost: Vec::new() }
    }

    /// Every place that it emptied.
    pub fn lifted(&self) -> impl Iterator<Item = &Notation> {
        self.taken.iter().chain(&self.lost)
    }
}

/// Why a move was refused, as a sentence that a player can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The rules of a game, at one position.
pub trait Position: Words + Any + Send {
    /// Who acts next, or would had the game not ended. It may be whoever acted last.
    fn to_move(&self) -> Player;

    /// The result, once the board has decided it.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move; none once the game is over.
    fn legal_moves(&self) -> Vec<Notation>;

    /// Reads a move in either case, checks it and plays it. A refusal changes nothing.
    fn play_written(&mut self, text: &str) -> Result<Played, Refusal>;

    /// A copy.
    fn boxed(&self) -> Box<dyn Position>;

    /// The number of move sequences of exactly this length.
    fn perft(&self, depth: u32) -> u64 {
        let count = |notation: &Notation| {
            let mut next = self.boxed();
            next.play_written(notation).expect("a listed move is legal");
            next.perft(depth - 1)
        };
        if depth == 0 { 1 } else { self.legal_moves().iter().map(count).sum() }
    }
}

/// A position in words. The status line, the screen reader and Eliza all take them from here.
pub trait Words {
    /// How the game ended, to follow "You win" or "Draw": "by a pounce", "with five in line".
    fn ending(&self) -> Option<&'static str>;

    /// The position in sentences. `names` are indexed by [`Player`].
    fn describe(&self, names: [&str; 2]) -> String;

    /// What is on the square, point or pit that `place` names. `owners` are words such as "yours",
    /// indexed by [`Player`].
    fn describe_place(&self, place: &str, owners: [&str; 2]) -> String;

    /// What a legal move does, in a few lower-case words: "blocks an open three".
    fn explain(&self, notation: &str) -> String;

    /// The move that has just led here, with what it took: "K10, capturing L10, M10".
    fn describe_move(&self, played: &Played) -> String {
        played.notation.clone()
    }

    /// The sentence that announces that move: "You play K10, capturing L10, M10."
    fn announce(&self, mover: Name, played: &Played) -> String {
        announce_play(mover, &self.describe_move(played))
    }

    /// A sentence of advice for the person to move.
    fn tip(&self) -> &'static str;

    /// The legal moves that are no place on the board, each with a label for its button.
    fn buttons(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }
}

/// The announcement of a move on the board, given its [description](Words::describe_move).
pub(crate) fn announce_play(mover: Name, described: &str) -> String {
    match mover {
        Name::You => format!("You play {described}."),
        _ => format!("{} plays {described}.", mover.label()),
    }
}

impl dyn Position {
    /// The position as its own game's type, if it is of that game.
    pub fn downcast<P: Position>(&self) -> Option<&P> {
        (self as &dyn Any).downcast_ref()
    }

    /// The position as its own game's type.
    ///
    /// # Panics
    /// If it belongs to another game.
    pub fn typed<P: Position>(&self) -> &P {
        self.downcast().expect("a position of the right game")
    }
}

/// The first illegal move of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Its number in the list, from 1.
    pub number: usize,
    /// As it was written.
    pub text: String,
    /// What is wrong with it.
    pub refusal: Refusal,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move {}, {}: {}", self.number, quoted(&self.text), self.refusal)
    }
}

impl std::error::Error for BadMove {}

/// Plays a list of moves, and returns them in their standard spelling.
///
/// # Errors
/// At the first illegal move. Those before it stay played.
pub fn play_all(
    position: &mut dyn Position,
    moves: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<Notation>, BadMove> {
    let mut played = Vec::new();
    for text in moves {
        let (number, text) = (played.len() + 1, text.as_ref());
        match position.play_written(text) {
            Ok(accepted) => played.push(accepted.notation),
            Err(refusal) => return Err(BadMove { number, text: text.into(), refusal }),
        }
    }
    Ok(played)
}
