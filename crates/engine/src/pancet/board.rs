//! The rules: whose turn it is, what may be played, and who has lost.

use std::{collections::BTreeSet, sync::OnceLock};

use super::{Pattern, Pit, STONES, Sowing};
use crate::game::{Player, Seat};

/// A pattern and the seat to move: all that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn {
    pub pattern: Pattern,
    /// Whether the computer's seat is to move.
    pub computer: bool,
}

impl Turn {
    pub fn first(starter: Seat) -> Self {
        Self { pattern: Pattern::START, computer: starter == Seat::Red }
    }

    pub const fn seat(self) -> Seat {
        if self.computer { Seat::Red } else { Seat::Green }
    }

    pub fn moves(self) -> impl Iterator<Item = Pit> + Clone {
        Pit::of(self.seat()).into_iter().filter(move |&pit| self.pattern.stones(pit) > 0)
    }

    /// Whether the seat to move has lost.
    pub fn is_over(self) -> bool {
        self.moves().next().is_none()
    }

    /// Whether the computer's seat is to move, and has two moves.
    pub fn is_choice(self) -> bool {
        self.computer && self.moves().count() == 2
    }

    /// The turn after a legal move.
    pub fn after(self, pit: Pit) -> Self {
        Self { pattern: self.pattern.sow(pit).0, computer: !self.computer }
    }

    /// Every turn that can follow these, themselves included, in ascending order.
    pub fn reachable(from: &[Self]) -> Vec<Self> {
        let (mut found, mut open) = (BTreeSet::new(), from.to_vec());
        while let Some(turn) = open.pop() {
            if found.insert(turn) {
                open.extend(turn.moves().map(|pit| turn.after(pit)));
            }
        }
        found.into_iter().collect()
    }

    /// Every turn that can arise, whoever starts, in ascending order.
    pub fn all() -> &'static [Self] {
        static ALL: OnceLock<Vec<Turn>> = OnceLock::new();
        ALL.get_or_init(|| Self::reachable(&[Seat::Red, Seat::Green].map(Self::first)))
    }

    /// Every turn that can be set up, whether or not it can arise, in ascending order.
    pub fn possible() -> &'static [Self] {
        static POSSIBLE: OnceLock<Vec<Turn>> = OnceLock::new();
        POSSIBLE.get_or_init(|| {
            let base = u16::from(STONES) + 1;
            let pattern = |n: u16| Pattern([3, 2, 1, 0].map(|at| (n / base.pow(at) % base) as u8));
            let patterns = (0..base.pow(4)).map(pattern).filter(|it| it.total() <= STONES);
            patterns
                .flat_map(|pattern| [false, true].map(|computer| Self { pattern, computer }))
                .collect()
        })
    }

    /// The place of this turn in [`Turn::possible`].
    pub fn rank(self) -> usize {
        Self::possible().binary_search(&self).expect("no turn has more stones than the game")
    }

    /// The place of this turn in [`Turn::all`].
    pub fn index(self) -> usize {
        Self::all().binary_search(&self).expect("turns come only from legal moves")
    }
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The text names no pit.
    NotAPit(String),
    /// The game has ended.
    GameOver,
    /// The pit belongs to the side that is not to move.
    OtherSide(Pit),
    /// The pit has no stones.
    Empty(Pit),
}

/// A position of Pancet.
///
/// ```
/// use parlour_engine::{game::Seat, pancet::{Board, Pit}};
///
/// let mut board = Board::new(Seat::Red);
/// board.try_play(Pit::B)?;
/// assert_eq!(board.pattern().to_string(), "2033");
/// # Ok::<(), parlour_engine::pancet::Illegal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) turn: Turn,
    pub(super) starter: Seat,
}

impl Board {
    /// The start, with `starter` to move.
    pub fn new(starter: Seat) -> Self {
        Self { turn: Turn::first(starter), starter }
    }

    /// The stones in each pit.
    pub const fn pattern(&self) -> Pattern {
        self.turn.pattern
    }

    /// Whose turn it is. Once the game is over, this is the loser.
    pub const fn seat_to_move(&self) -> Seat {
        self.turn.seat()
    }

    /// Where the stones of `pit` would go.
    pub fn sowing(&self, pit: Pit) -> Sowing {
        self.pattern().sowing(pit)
    }

    /// Sows from `pit`, and returns the pit from which a stone left the game, if one did.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    pub fn try_play(&mut self, pit: Pit) -> Result<Option<Pit>, Illegal> {
        if self.turn.is_over() {
            Err(Illegal::GameOver)
        } else if pit.owner() != self.seat_to_move() {
            Err(Illegal::OtherSide(pit))
        } else if self.pattern().stones(pit) == 0 {
            Err(Illegal::Empty(pit))
        } else {
            let (_, left) = self.pattern().sow(pit);
            self.turn = self.turn.after(pit);
            Ok(left)
        }
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        if seat == self.starter { Player::First } else { Player::Second }
    }
}
