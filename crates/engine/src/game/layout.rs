//! A position that was set up by hand, as a game's start, and its text.
//!
//! A layout speaks of the side to move and the other side, so it is as sound from either seat.

use std::{collections::BTreeMap, fmt};

use serde::{Serialize, Serializer};

use super::{
    list::Game,
    options::Options,
    piece::{Impossible, Piece},
    position::{Notation, Position},
    side::Seat,
};
use crate::{pancet, pentet, pounce, text::quoted};

/// A position that a game can start from. [`Player::First`](super::Player) is to move in it.
///
/// Its text is safe in a URL. It is read by [`Self::read`], which needs the rules to check it.
///
/// | Game | Example | Parts |
/// |---|---|---|
/// | Pentet | `K10L10-K9-2-0` | The mover's stones, the other's, and the stones that each has captured |
/// | Pounce | `c3-a1-b2b3` | The mover's cat, the other's, and the blocks |
/// | Pancet | `2033` | Each pit in the order of sowing, the mover's two first |
///
/// ```
/// use parlour_engine::game::{Game, Layout, Setup};
///
/// let options = Game::Pounce.default_options();
/// let layout = Layout::read(Game::Pounce, &options, "a1-e4-a2b2c1")?;
/// let setup = Setup { layout: Some(layout), ..Setup::new(Game::Pounce, options) };
/// assert_eq!(setup.start().legal_moves(), ["b1"]);
/// # Ok::<(), parlour_engine::game::BadLayout>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout(OfGame);

#[derive(Clone, Copy, PartialEq, Eq)]
enum OfGame {
    Pounce(pounce::Layout),
    Pentet(pentet::Layout),
    Pancet(pancet::Layout),
}

/// Why a text is no layout. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLayout {
    /// It does not have the form of this example.
    Form(&'static str),
    /// It names this, which is no place on the board.
    NoSuchPlace(String),
    /// It puts two things on this place.
    Twice(Notation),
    /// No game can start from it.
    Impossible(Impossible),
}

impl fmt::Display for BadLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form(example) => write!(f, "A position of this game is written like {example}."),
            Self::NoSuchPlace(text) => {
                write!(f, "The position has {}, which is not on the board.", quoted(text))
            }
            Self::Twice(place) => write!(f, "The position has {place} twice."),
            Self::Impossible(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for BadLayout {}

impl Layout {
    /// Reads a layout's text, in either case, and checks it under `options`. Parts at the end that
    /// would be empty or 0 may be left out.
    pub fn read(game: Game, options: &Options, text: &str) -> Result<Self, BadLayout> {
        const SIDES: [Piece; 2] = [Piece::Of(Seat::Green), Piece::Of(Seat::Red)];
        let (grid, mut parts) = ((game.grid)(options), text.trim().split('-'));
        let mut pieces = BTreeMap::new();
        let mut put = |piece, most: usize, example| {
            for (count, name) in (1..).zip(names(parts.next().unwrap_or_default())) {
                let place = grid.spell(name).ok_or_else(|| BadLayout::NoSuchPlace(name.into()))?;
                if count > most {
                    return Err(BadLayout::Form(example));
                } else if pieces.insert(place.clone(), piece).is_some() {
                    return Err(BadLayout::Twice(place));
                }
            }
            Ok(())
        };
        let (layout, example) = match game {
            Game::Pounce => {
                let example = "c3-a1-b2b3";
                SIDES.into_iter().try_for_each(|cat| put(cat, 1, example))?;
                put(Piece::Block, usize::MAX, example)?;
                (Self::unchecked(game, &pieces, Seat::Green, [0; 2]), example)
            }
            Game::Pentet => {
                let example = "K10L10-K9-2-0";
                SIDES.into_iter().try_for_each(|stone| put(stone, usize::MAX, example))?;
                let [own, other] = [(); 2].map(|()| parts.next().unwrap_or("0").parse().ok());
                let captures = own.zip(other).map(<[u8; 2]>::from);
                (captures.and_then(|it| Self::unchecked(game, &pieces, Seat::Green, it)), example)
            }
            Game::Pancet => {
                let layout = parts.next().and_then(pancet::Layout::read);
                (layout.map(|layout| Self(OfGame::Pancet(layout))), "2033")
            }
            #[cfg(feature = "test-game")]
            Game::Rows => return Err(BadLayout::Impossible(Impossible::NotOffered)),
        };
        let is_whole = parts.next().is_none() && !text.trim().is_empty();
        let layout = layout.filter(|_| is_whole).ok_or(BadLayout::Form(example))?;
        layout.check(options).map(|()| layout).map_err(BadLayout::Impossible)
    }

    /// These pieces, and the stones credited to each seat, unless the game has no layouts.
    pub(super) fn unchecked(
        game: Game,
        pieces: &BTreeMap<Notation, Piece>,
        to_move: Seat,
        captures: [u8; 2],
    ) -> Option<Self> {
        Some(Self(match game {
            Game::Pounce => OfGame::Pounce(pounce::Layout::of(pieces, to_move)),
            Game::Pentet => OfGame::Pentet(pentet::Layout::of(pieces, to_move, captures)),
            Game::Pancet => OfGame::Pancet(pancet::Layout::of(pieces, to_move)),
            #[cfg(feature = "test-game")]
            Game::Rows => return None,
        }))
    }

    pub(super) fn check(&self, options: &Options) -> Result<(), Impossible> {
        match &self.0 {
            OfGame::Pounce(layout) => layout.check(),
            OfGame::Pentet(layout) => layout.check(pentet::Rules::of(options)),
            OfGame::Pancet(layout) => layout.check(),
        }
    }

    /// The position, with the side to move in the seat `starter`.
    pub(super) fn position(&self, options: &Options, starter: Seat) -> Box<dyn Position> {
        match &self.0 {
            OfGame::Pounce(layout) => Box::new(layout.board()),
            OfGame::Pentet(layout) => Box::new(layout.board(pentet::Rules::of(options))),
            OfGame::Pancet(layout) => Box::new(layout.board(starter)),
        }
    }
}

/// The names in a run such as `K10L9`. Each starts at a letter.
fn names(mut run: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = run.char_indices().skip(1).find(|(_, c)| c.is_ascii_alphabetic());
        let name;
        (name, run) = run.split_at(next.map_or(run.len(), |(at, _)| at));
        (!name.is_empty()).then_some(name)
    })
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            OfGame::Pounce(layout) => layout.fmt(f),
            OfGame::Pentet(layout) => layout.fmt(f),
            OfGame::Pancet(layout) => layout.fmt(f),
        }
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
