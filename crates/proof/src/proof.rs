//! What a proof is made of. Nothing here is trusted: it is all for the checker to judge.

use parlour_engine::{pentet::Point, symmetry::Symmetry};

/// The symmetry that moves nothing.
pub const IDENTITY: Symmetry = Symmetry::ALL[0];

/// Where a symmetry takes a point of a board of this size.
#[inline]
pub const fn image(point: Point, symmetry: Symmetry, size: u8) -> Point {
    let [column, row] = symmetry.on_board([point.column(), point.row()], size);
    Point::new(column, row)
}

/// Wins for the first player in Pente without Tournament Rules, with the moves that make them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Lines on a side of the board.
    pub size: u8,
    /// The most nodes that the solver needs for any one [`Step::Afresh`].
    pub nodes: u64,
    /// Each may use those before it.
    pub parts: Vec<Part>,
    /// What it sets out to prove.
    pub claims: Vec<Claim>,
}

/// That the first player wins after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The game so far. It leaves the first player to move.
    pub moves: Vec<Point>,
    /// The most moves that the whole game can take, counting those of both players.
    pub length: u16,
    /// How it is won.
    pub step: Step,
}

/// A win that other steps can use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Where it starts.
    pub layout: Layout,
    /// How it is won.
    pub step: Step,
}

/// A position with the attacker to move. It need not be one that a game can reach, since a proof
/// leaves out the defender's stones that it ignores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Each colour's stones.
    pub stones: [Vec<Point>; 2],
    /// The pairs that each colour has taken.
    pub pairs: [u8; 2],
}

/// How the attacker, who is to move, wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// By a move that ends the game.
    Win(Point),
    /// By a move that the defender replies to.
    Attack(Box<Attack>),
    /// As in the part with this index. The symmetry takes the present position to that part's,
    /// but for any stones of the defender that the part can ignore.
    Part(usize, Symmetry),
    /// As the solver finds when it is given this position.
    Afresh,
}

/// A move, and the win after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The move.
    pub point: Point,
    /// Replies that have a win of their own.
    pub replies: Vec<(Point, Step)>,
    /// The win if the defender passed. It serves for every reply that is not listed.
    pub others: Option<Step>,
}
