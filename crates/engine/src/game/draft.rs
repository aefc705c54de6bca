//! A position while it is being set up. It may be impossible until it is checked.

use std::collections::BTreeMap;

use super::{
    layout::Layout,
    list::Game,
    options::Options,
    piece::{Impossible, Piece},
    position::{Notation, Position},
    setup::Setup,
    side::{Player, Seat},
};
use crate::{pancet, pentet, pounce};

/// The unchecked twin of a [`Layout`].
///
/// ```
/// use parlour_engine::game::{Draft, Game, Impossible, Piece, Seat, Setup};
///
/// let mut draft = Draft::empty(&Setup::new(Game::Pounce, Game::Pounce.default_options()));
/// draft.set("c3", Some(Piece::Of(Seat::Green)));
/// assert_eq!(draft.check(), Err(Impossible::MissingCat));
/// draft.set("a2", Some(Piece::Of(Seat::Red)));
/// assert_eq!(draft.check()?.layout.unwrap().to_string(), "c3-a2");
/// # Ok::<(), Impossible>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    game: Game,
    options: Options,
    /// By the standard spelling of each place that is not empty.
    pieces: BTreeMap<Notation, Piece>,
    /// Who is to move.
    pub to_move: Seat,
    /// The stones credited to each [`Seat`]. Only Pentet heeds them.
    pub captures: [u8; 2],
}

impl Draft {
    /// An empty board of `setup`'s game, with its starter to move.
    pub const fn empty(setup: &Setup) -> Self {
        let &Setup { game, options, starter, .. } = setup;
        Self { game, options, pieces: BTreeMap::new(), to_move: starter, captures: [0; 2] }
    }

    /// A position of a game that began with `setup`.
    pub fn of(setup: &Setup, position: &dyn Position) -> Self {
        let mut draft = Self { to_move: setup.seat(position.to_move()), ..Self::empty(setup) };
        match setup.game {
            Game::Pounce => {
                let board: &pounce::Board = position.typed();
                for square in pounce::Square::all() {
                    let cat = Player::BOTH.into_iter().find(|&it| board.piece(it) == Some(square));
                    let block = board.is_block(square).then_some(Piece::Block);
                    draft.set(
                        &square.to_string(),
                        cat.map(|it| Piece::Of(setup.seat(it))).or(block),
                    );
                }
            }
            Game::Pentet => {
                let board: &pentet::Board = position.typed();
                let seat = |colour| setup.seat(board.holder(colour));
                for (point, colour) in board.stones() {
                    draft.set(&point.to_string(), Some(Piece::Of(seat(colour))));
                }
                for colour in pentet::Colour::BOTH {
                    draft.captures[seat(colour).index()] = board.taken(colour);
                }
                // In a swap opening, one player lays stones of both colours.
                draft.to_move = seat(board.turn());
            }
            Game::Pancet => {
                let pattern = position.typed::<pancet::Board>().pattern();
                for pit in pancet::Pit::ALL {
                    draft.set(&pit.to_string(), Some(Piece::Stones(pattern.stones(pit))));
                }
            }
            #[cfg(feature = "test-game")]
            Game::Rows => {}
        }
        draft
    }

    /// Its game and options, with the side to move as the starter.
    pub const fn setup(&self) -> Setup {
        Setup { game: self.game, options: self.options, starter: self.to_move, layout: None }
    }

    /// What stands on a place. A pit always has [`Piece::Stones`], if only 0.
    pub fn get(&self, place: &str) -> Option<Piece> {
        let piece = self.pieces.get(&self.setup().grid().spell(place)?).copied();
        piece.or(Some(Piece::Stones(0)).filter(|&none| self.takes(none)))
    }

    /// Whether the game has such a piece.
    pub const fn takes(&self, piece: Piece) -> bool {
        matches!(
            (self.game, piece),
            (Game::Pounce, Piece::Of(_) | Piece::Block)
                | (Game::Pentet, Piece::Of(_))
                | (Game::Pancet, Piece::Stones(_))
        )
    }

    /// Puts a piece on a place, or empties it. A seat's second cat moves its first, and a pit holds
    /// no more stones than the game has. A place or a piece that the game lacks changes nothing.
    pub fn set(&mut self, place: &str, piece: Option<Piece>) {
        let Some(place) = self.setup().grid().spell(place) else { return };
        match piece {
            Some(piece) if !self.takes(piece) => None,
            None | Some(Piece::Stones(0)) => self.pieces.remove(&place),
            Some(Piece::Stones(stones)) => {
                self.pieces.insert(place, Piece::Stones(stones.min(pancet::STONES)))
            }
            Some(piece) => {
                if self.game == Game::Pounce && piece != Piece::Block {
                    self.pieces.retain(|_, other| *other != piece);
                }
                self.pieces.insert(place, piece)
            }
        };
    }

    /// Each place that is not empty, and what stands on it.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Piece)> {
        self.pieces.iter().map(|(place, &piece)| (place.as_str(), piece))
    }

    fn layout(&self) -> Option<Layout> {
        Layout::unchecked(self.game, &self.pieces, self.to_move, self.captures)
    }

    /// The start of a game from this position.
    pub fn check(&self) -> Result<Setup, Impossible> {
        let layout = self.layout().ok_or(Impossible::NotOffered)?;
        layout.check(&self.options).map(|()| Setup { layout: Some(layout), ..self.setup() })
    }

    /// Its start, to be drawn and described even if it is impossible. It is not to be searched.
    pub fn unchecked(&self) -> Setup {
        Setup { layout: self.layout(), ..self.setup() }
    }

    /// The same pieces under other options, but for those that are then off the board.
    #[must_use]
    pub fn under(&self, options: Options) -> Self {
        let mut draft = Self { options, pieces: BTreeMap::new(), ..*self };
        self.pieces().for_each(|(place, piece)| draft.set(place, Some(piece)));
        draft
    }
}
