//! What a solution shows, and the words for it.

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
    /// Its name on the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fork => "Fork",
            Self::OpenFour => "Open four",
            Self::Forcing => "Run of threats",
            Self::Captures => "Winning by captures",
            Self::Clearance => "Capture opens a line",
            Self::Sacrifice => "Sacrifice",
            Self::Counter => "Counter-attack",
            Self::Quiet => "Quiet move",
            Self::Trap => "Trap",
            Self::Ambush => "Ambush",
            Self::Wall => "Wall",
            Self::Discard => "Lose a stone",
            Self::Starve => "Starve",
        }
    }

    /// What to look for, as a first hint.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::Fork => "Somewhere on the way, one stone makes threats in two lines.",
            Self::OpenFour => "Work towards four in line with both ends free.",
            Self::Forcing => "Give Red no rest: threaten to win with every move.",
            Self::Captures => "Count your pairs. The fifth wins.",
            Self::Clearance => "A stone is in the way of your five, and it can be taken.",
            Self::Sacrifice => "You can afford to lose a pair.",
            Self::Counter => "When Red threatens to win, answer with a threat of your own.",
            Self::Quiet => "The win begins with a move that seems to threaten little.",
            Self::Trap => "Leave Red with no move at all.",
            Self::Ambush => "Leave Red only squares on which you can pounce.",
            Self::Wall => "Let the blocks part you, with more room on your side.",
            Self::Discard => "It can pay to send a stone out of the game.",
            Self::Starve => "Watch how many stones you hand to the other side.",
        }
    }
}
