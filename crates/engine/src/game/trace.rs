//! The top of a search's tree, as the search itself recorded it.

use serde::{Deserialize, Serialize};

use super::{position::Notation, value::Value};

/// How a move was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// By rules of thumb, with no look-ahead.
    #[default]
    ByEye,
    /// By looking a fixed way down every line that does not lose at once.
    FullWidth,
    /// By looking furthest down the likeliest lines.
    Selective,
    /// By solving the position.
    Solving,
    /// From a book of openings that were analysed beforehand.
    Book,
}

/// What a move is worth to the player who makes it. Plies are counted from the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// Just this.
    Exactly(Value),
    /// No more than this. One reply showed as much, and any after it were cut off.
    AtMost(Value),
    /// No less than this, which was enough to refute the move before.
    AtLeast(Value),
    /// So many points, by rules of thumb.
    Points(i32),
    /// It was given no value.
    Unknown,
}

/// A move that was looked at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// The move.
    pub notation: Notation,
    /// What was found.
    pub worth: Worth,
    /// The positions visited under it, the last time that it was searched.
    pub nodes: u64,
    /// The replies that were looked at.
    pub replies: Branches,
}

/// The moves that were looked at in one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branches {
    /// The best of them, the very best first.
    pub listed: Vec<Branch>,
    /// How many more there were.
    pub unlisted: usize,
}

/// How a search came to its move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// Its kind.
    pub method: Method,
    /// The moves at the root, its choice first.
    pub moves: Branches,
}

impl Trace {
    /// How many moves are listed in one position, at each ply from the root. None goes deeper.
    pub const WIDTHS: [usize; 3] = [16, 8, 5];
}

impl Branches {
    /// Lists as many of `moves` as there is room for, `ply` plies from the root.
    pub fn new<M>(ply: usize, moves: Vec<M>, branch: impl FnMut(M) -> Branch) -> Self {
        let width = Trace::WIDTHS.get(ply).copied().unwrap_or(0);
        let unlisted = moves.len().saturating_sub(width);
        Self { listed: moves.into_iter().take(width).map(branch).collect(), unlisted }
    }
}

impl Branch {
    /// A move under which nothing was searched.
    pub fn leaf(notation: &impl ToString, worth: Worth) -> Self {
        Self { notation: notation.to_string(), worth, nodes: 0, replies: Branches::default() }
    }
}
