//! What a solution shows.

use serde::{Deserialize, Serialize};

/// An idea that a solution shows. It is written as its name in kebab case: `open-four`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Pentet: one stone makes a four or an open three in each of two lines.
    Fork,
    /// Pentet: the last move but one makes four in line with both ends free.
    OpenFour,
    /// Pentet: three or more moves in a row threaten to win at once, from the first to the last.
    Forcing,
    /// Pentet: the win is by five pairs.
    Captures,
    /// Pentet: the five runs through a point that a capture emptied.
    Clearance,
    /// Pentet: the defence takes a pair, and loses all the same.
    Sacrifice,
    /// Pentet: a move stops a threat to win at once, and makes one.
    Counter,
    /// The first move makes no four, open three or capture; in Pounce, no safe move leaves the
    /// opponent more safe replies.
    Quiet,
    /// Pounce: the opponent is left with no move.
    Trap,
    /// Pounce: the opponent must step into a pounce.
    Ambush,
    /// Pounce: the blocks part the pieces, two or more moves before the end.
    Wall,
    /// Pancet: the first move takes a stone out of the game.
    Discard,
    /// Pancet: it does not.
    Starve,
}

impl Theme {
    /// How it is written.
    pub fn id(self) -> String {
        serde_json::from_value(serde_json::json!(self)).expect("a theme is written as text")
    }

    /// The theme with this id.
    pub fn read(id: &str) -> Option<Self> {
        serde_json::from_value(id.into()).ok()
    }
}
