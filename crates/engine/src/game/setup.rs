//! A game's start: which game it is, its options, and who moves first.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    grid::Grid,
    layout::Layout,
    list::Game,
    options::Options,
    piece::Impossible,
    position::{BadMove, Notation, Position, play_all},
    side::{Player, Seat},
};

/// All that fixes a starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game.
    pub game: Game,
    /// Values for that game's options.
    pub options: Options,
    /// The seat of [`Player::First`].
    pub starter: Seat,
    /// The position, if it was set up by hand. It must be sound under `options`: see [`Self::under`].
    pub layout: Option<Layout>,
}

impl Setup {
    /// The first game under these options.
    pub fn new(game: Game, options: Options) -> Self {
        Self { game, options, starter: options.first().opener(), layout: None }
    }

    /// The same start under other options, unless their rules make its layout impossible.
    pub fn under(&self, options: Options) -> Result<Self, Impossible> {
        self.layout.iter().try_for_each(|layout| layout.check(&options))?;
        Ok(Self { options, ..*self })
    }

    /// Whether both have the same rules, position and starter.
    pub fn same_start(&self, other: &Self) -> bool {
        (self.game, self.starter, self.layout) == (other.game, other.starter, other.layout)
            && self.options.same_rules(&other.options)
    }

    /// The places of its board.
    pub fn grid(&self) -> Grid {
        (self.game.grid)(&self.options)
    }

    /// The starting position, before any move that the program places.
    pub fn start(&self) -> Box<dyn Position> {
        match &self.layout {
            Some(layout) => layout.position(&self.options, self.starter),
            None => (self.game.start)(&self.options, self.starter),
        }
    }

    /// The position after these moves.
    pub fn after(&self, moves: &[impl AsRef<str>]) -> Result<Box<dyn Position>, BadMove> {
        let mut position = self.start();
        play_all(&mut *position, moves).map(|_| position)
    }

    /// The moves that the program makes before anyone chooses one.
    pub fn placed_moves(&self) -> Vec<Notation> {
        let mut position = self.start();
        let next = || position.play_written(position.legal_moves().first()?).ok();
        std::iter::from_fn(next).take(self.placed()).map(|played| played.notation).collect()
    }

    /// How many those are.
    pub fn placed(&self) -> usize {
        if self.layout.is_some() { 0 } else { (self.game.placed)(&self.options) }
    }

    /// What it is called: by its variant, if it has one.
    pub fn name(&self) -> &'static str {
        self.options.variant().map_or(self.game.name, |variant| variant.label)
    }

    /// The name of the pool in which its results are scored and rated: its game's id, with that of
    /// any variant.
    pub fn pool(&self) -> String {
        match self.options.variant() {
            Some(variant) => format!("{}/{}", self.game.id, variant.id),
            None => self.game.id.into(),
        }
    }

    /// Where `player` sits.
    pub const fn seat(&self, player: Player) -> Seat {
        match player {
            Player::First => self.starter,
            Player::Second => self.starter.other(),
        }
    }

    /// Who sits in `seat`.
    pub fn player(&self, seat: Seat) -> Player {
        if seat == self.starter { Player::First } else { Player::Second }
    }
}

/// A set-up as messages carry it.
#[derive(Serialize, Deserialize)]
struct Written {
    game: Game,
    options: BTreeMap<String, String>,
    starter: Seat,
    layout: Option<String>,
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let layout = self.layout.map(|layout| layout.to_string());
        Written { game: self.game, options: self.options.written(), starter: self.starter, layout }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { game, options, starter, layout } = Written::deserialize(deserializer)?;
        let options = game.read_options(&options).map_err(de::Error::custom)?;
        let layout = layout.map(|text| Layout::read(game, &options, &text)).transpose();
        Ok(Self { game, options, starter, layout: layout.map_err(de::Error::custom)? })
    }
}
