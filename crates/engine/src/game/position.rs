//! A position of any game, as the table and the protocols see it.

use std::{any::Any, fmt};

use serde::{Deserialize, Serialize};

/// A move as its game writes it: `c3`, `K10`, `D`.
pub type Notation = String;

/// A side, by the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Makes the first move.
    First,
    /// Answers it.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays with an entry for each player.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Who is to move after `plies` moves. Turns strictly alternate in every game.
    pub const fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}

/// A side, by where it sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The near side, in green.
    You,
    /// The far side, in red. A second person may sit here.
    Computer,
}

impl Seat {
    /// The seat opposite.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

/// How a finished game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody did.
    Draw,
}

/// All that fixes a starting position. A game ignores what it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Lines on a side of the board: 19 or 21.
    pub size: u8,
    /// Whether Tournament Rules apply.
    pub tournament: bool,
    /// The seat of [`Player::First`].
    pub starter: Seat,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 21, tournament: true, starter: Seat::Computer }
    }
}

impl Setup {
    /// Where `player` sits.
    pub const fn seat(self, player: Player) -> Seat {
        match player {
            Player::First => self.starter,
            Player::Second => self.starter.other(),
        }
    }

    /// Who sits in `seat`.
    pub fn player(self, seat: Seat) -> Player {
        if seat == self.starter { Player::First } else { Player::Second }
    }
}

/// A move that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move in its standard spelling.
    pub notation: Notation,
    /// The places from which it took a piece or stone out of the game.
    pub taken: Vec<Notation>,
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

/// Someone's text, fit to stand in a one-line message: quoted, short, with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = shown.by_ref().take(LONGEST).collect();
    format!("“{start}{}”", if shown.next().is_some() { "…" } else { "" })
}

/// The rules of a game, at one position.
pub trait Position: Any + Send {
    /// Whose turn it is, or would be had the game not ended.
    fn to_move(&self) -> Player;

    /// The result, once the board has decided it.
    fn outcome(&self) -> Option<Outcome>;

    /// How the game ended, to follow "You win" or "Draw": "by a pounce", "with five in line".
    fn ending(&self) -> Option<&'static str>;

    /// Every legal move; none once the game is over.
    fn legal_moves(&self) -> Vec<Notation>;

    /// Reads a move in either case, checks it and plays it. A refusal changes nothing.
    fn play_written(&mut self, text: &str) -> Result<Played, Refusal>;

    /// The position in sentences, for a screen reader. `names` are indexed by [`Player`].
    fn describe(&self, names: [&str; 2]) -> String;

    /// What a legal move does, in a few lower-case words: "blocks an open three".
    fn explain(&self, notation: &str) -> String;

    /// The number of move sequences of exactly this length.
    fn perft(&self, depth: u32) -> u64;

    /// A copy.
    fn boxed(&self) -> Box<dyn Position>;
}

impl dyn Position {
    /// The position as its own game's type.
    ///
    /// # Panics
    /// If it belongs to another game.
    pub fn typed<P: Position>(&self) -> &P {
        (self as &dyn Any).downcast_ref().expect("a position of the right game")
    }
}
