//! What passes between Parlour and a host page.

use parlour_engine::{
    game::{Game, Notation, Seat},
    record::Record,
};
use serde::Serialize;

use crate::link::Params;

/// A message from the host page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// `parlour:new`, with its values as a link would write them.
    New(Params),
    /// `parlour:move`, and its move if that is text.
    Move(Option<String>),
    /// `parlour:open`, and its record if that is text.
    Open(Option<String>),
    /// `parlour:new`, whose value of this name is no text, number, boolean or list of moves.
    Unwritable(String),
    /// A message of this type, which starts with `parlour:` but is none of Parlour's.
    Unknown(String),
}

/// A message to the host page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type")]
pub enum Message {
    /// How the game on the board stands.
    #[serde(rename = "parlour:state")]
    State(Standing),
    /// Why its message changed nothing.
    #[serde(rename = "parlour:error")]
    Error {
        /// The cause, in a sentence.
        message: String,
    },
    /// A puzzle is solved.
    #[serde(rename = "parlour:solved")]
    Solved {
        /// Its id.
        puzzle: String,
        /// Whether without a wrong move or a hint.
        clean: bool,
    },
}

/// A game as a host sees it. To a host, "you" is the person, or of two, Green.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// Which game it is.
    pub game: Game,
    /// The moves that lead to the position shown.
    pub moves: Vec<Notation>,
    /// `you` or `computer`, unless the game is over.
    pub turn: Option<&'static str>,
    /// `won`, `lost` or `draw`, once it is.
    pub result: Option<&'static str>,
}

impl Standing {
    /// That of the position shown.
    pub fn of(record: &Record) -> Self {
        let you = record.seats.person_against_computer().map_or(Seat::Green, |(person, _)| person);
        Self {
            game: record.game(),
            moves: record.tree.played(),
            turn: record.turn().map(|seat| if seat == you { "you" } else { "computer" }),
            result: record.finish().map(|finish| match finish.winner {
                Some(winner) if winner == you => "won",
                Some(_) => "lost",
                None => "draw",
            }),
        }
    }
}
