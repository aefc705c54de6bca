//! The rules: placements, queen moves, blocks, and the two ways to win.

use super::{Square, Squares};
use crate::game::{Outcome, Player};

/// A position.
///
/// ```
/// # use parlour_engine::pounce::{Board, Ending, Square};
/// let mut board = Board::new();
/// for name in ["a1", "e5", "e5"] {
///     board.try_play(Square::read(name).unwrap()).unwrap();
/// }
/// assert_eq!(board.ending_kind(), Some(Ending::Pounce));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Squares with neither a block nor a piece.
    empty: Squares,
    pieces: [Option<Square>; 2],
    plies: u8,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The winner moved onto the loser.
    Pounce,
    /// The loser had no move.
    Trap,
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The text names no square.
    NotASquare(String),
    /// Somebody has won.
    GameOver,
    /// A placement on the opponent.
    Occupied(Square),
    /// The mover's own square.
    StandingStill(Square),
    /// The square is a block.
    OnABlock(Square),
    /// The second square is not in a row, column or diagonal with the first, the mover's.
    NotInLine(Square, Square),
    /// The second square is a block on the way to the first.
    BehindABlock(Square, Square),
    /// The opponent, on the second square, stands on the way to the first.
    BehindTheOpponent(Square, Square),
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// The empty board.
    pub const fn new() -> Self {
        Self { empty: Squares::ALL, pieces: [None; 2], plies: 0 }
    }

    /// A position that was set up, with the first player to move. While a piece is missing, it
    /// counts as one in which the pieces are still being placed.
    pub(super) fn set_up(pieces: [Option<Square>; 2], blocks: Squares) -> Self {
        let empty = pieces
            .into_iter()
            .flatten()
            .fold(Squares::ALL - blocks, |empty, square| empty - Squares::of(square));
        Self { empty, pieces, plies: if pieces.contains(&None) { 0 } else { 2 } }
    }

    /// Where a player's piece stands: nowhere before it is placed, or after it is pounced on.
    pub const fn piece(&self, player: Player) -> Option<Square> {
        self.pieces[player.index()]
    }

    /// Whether a piece has left `square`.
    pub fn is_block(&self, square: Square) -> bool {
        !self.empty.contains(square) && !self.pieces.contains(&Some(square))
    }

    /// Whose turn it is, or would be had the game not ended.
    pub const fn to_move(&self) -> Player {
        Player::after(self.plies as usize)
    }

    /// Whether the next move puts a piece on the board.
    pub const fn is_placing(&self) -> bool {
        self.plies < 2
    }

    /// The squares that the player to move may go to; none once the game is over.
    pub fn moves(&self) -> Squares {
        let mover = self.to_move();
        match (self.piece(mover), self.piece(mover.other())) {
            (Some(from), Some(prey)) => {
                self.empty.seen_from(from) & (self.empty | Squares::of(prey))
            }
            _ if self.is_placing() => self.empty,
            _ => Squares::NONE,
        }
    }

    /// How the game was won, if it has been.
    pub fn ending_kind(&self) -> Option<Ending> {
        let standing = self.piece(self.to_move()).is_some();
        self.moves().is_empty().then_some(if standing { Ending::Trap } else { Ending::Pounce })
    }

    /// The result, once there is one. Whoever made the last move has won.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending_kind().map(|_| Outcome::Win(self.to_move().other()))
    }

    /// Places or moves the piece of the player to move.
    ///
    /// # Errors
    /// If `to` is not among [`Self::moves`]. The board is then unchanged.
    pub fn try_play(&mut self, to: Square) -> Result<(), Illegal> {
        if !self.moves().contains(to) {
            return Err(self.objection(to));
        }
        *self = self.after(to);
        Ok(())
    }

    /// The position after a move that is known to be legal.
    #[must_use]
    pub fn after(mut self, to: Square) -> Self {
        self.pieces = self.pieces.map(|piece| piece.filter(|&square| square != to));
        self.pieces[self.to_move().index()] = Some(to);
        self.empty = self.empty - Squares::of(to);
        self.plies += 1;
        self
    }

    /// The squares with neither a block nor a piece.
    pub const fn empty(&self) -> Squares {
        self.empty
    }

    /// Whether the player to move can land on the opponent.
    pub fn can_pounce(&self) -> bool {
        self.piece(self.to_move().other()).is_some_and(|prey| self.moves().contains(prey))
    }

    /// What is wrong with a move that is known to be illegal.
    fn objection(&self, to: Square) -> Illegal {
        if self.moves().is_empty() {
            return Illegal::GameOver;
        }
        let Some(from) = self.piece(self.to_move()) else { return Illegal::Occupied(to) };
        if to == from {
            return Illegal::StandingStill(to);
        }
        if self.is_block(to) {
            return Illegal::OnABlock(to);
        }
        if !Squares::ALL.seen_from(from).contains(to) {
            return Illegal::NotInLine(from, to);
        }
        let (right, up) = (to.column().cmp(&from.column()) as i8, to.row().cmp(&from.row()) as i8);
        let mut way = std::iter::successors(from.offset(right, up), |at| at.offset(right, up));
        match way.find(|&square| !self.empty.contains(square)).unwrap_or(to) {
            block if self.is_block(block) => Illegal::BehindABlock(to, block),
            opponent => Illegal::BehindTheOpponent(to, opponent),
        }
    }
}
