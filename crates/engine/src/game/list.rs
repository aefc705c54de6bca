//! The one list of games.
//!
//! Whatever depends on the game is either read from its [`Descriptor`] or chosen by an exhaustive
//! `match` on [`Game`]. So a new variant does not compile until every crate has said what it does.

use std::{collections::BTreeMap, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    descriptor::Descriptor,
    level::{Level, RUNGS},
    options::{BadValue, OptionSpec, Options, Values},
};

/// One of the games. It is written as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// Queen moves on a shrinking board.
    Pounce,
    /// Pente and its family.
    Pentet,
    /// A mancala of four pits.
    Pancet,
    /// A small game that only tests play.
    #[cfg(feature = "test-game")]
    Rows,
}

impl Game {
    /// Every game, in the order of the tabs. The first is the one that a newcomer meets.
    pub const ALL: &[Self] = &[
        Self::Pounce,
        Self::Pentet,
        Self::Pancet,
        #[cfg(feature = "test-game")]
        Self::Rows,
    ];

    /// How it describes itself.
    pub const fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Pounce => &crate::pounce::DESCRIPTOR,
            Self::Pentet => &crate::pentet::DESCRIPTOR,
            Self::Pancet => &crate::pancet::DESCRIPTOR,
            #[cfg(feature = "test-game")]
            Self::Rows => &crate::rows::DESCRIPTOR,
        }
    }

    /// The game with this id, in any case.
    pub fn find(text: &str) -> Result<Self, BadValue> {
        let found = Self::ALL.iter().find(|game| game.id.eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| BadValue {
            name: "game",
            text: text.into(),
            allowed: Self::ALL.iter().map(|game| game.id).collect(),
        })
    }

    /// Each option that any game has, once, with the rare ones last. Games that share an option's
    /// name share its meaning, so a link or a runner may set it before the game is known.
    pub fn every_option() -> Vec<&'static OptionSpec> {
        let mut found: Vec<&OptionSpec> = Vec::new();
        for spec in Self::ALL.iter().flat_map(|game| game.options) {
            if found.iter().all(|other| other.id != spec.id) {
                found.push(spec);
            }
        }
        found.sort_by_key(|spec| spec.is_rare);
        found
    }

    /// Reads what [`Options::written`] wrote. An option that is not given has its default.
    pub fn read_options(self, written: &BTreeMap<String, String>) -> Result<Options, BadValue> {
        let mut options = self.default_options();
        written.iter().try_for_each(|(id, value)| options.set(id, value)).map(|()| options)
    }

    /// The options that a newcomer gets.
    pub fn default_options(self) -> Options {
        Options::defaults(self.options)
    }

    /// Its named levels and the number of its rungs.
    fn ladder(self) -> (&'static [Level], usize) {
        let found = self.options.iter().find_map(|spec| match spec.values {
            Values::Levels(named, rungs) => Some((named, rungs)),
            _ => None,
        });
        found.unwrap_or_default()
    }

    /// Its named levels, weakest first.
    pub fn levels(self) -> &'static [Level] {
        self.ladder().0
    }

    /// The rungs of its ladder, weakest first. None if it has no ladder.
    pub fn rungs(self) -> &'static [Level] {
        &RUNGS[..self.ladder().1]
    }

    /// The level with this id: a named one, a rung, or Adaptive.
    pub fn level(self, id: &str) -> Option<Level> {
        self.options.iter().flat_map(|spec| spec.values.levels()).find(|level| level.id == id)
    }

    /// Its strongest named level.
    pub fn strongest(self) -> Level {
        *self.levels().last().expect("every game has levels")
    }
}

impl Deref for Game {
    type Target = Descriptor;

    fn deref(&self) -> &Descriptor {
        self.descriptor()
    }
}

/// Every level of every game. Two games may each have one with the same id.
fn every_level() -> impl Iterator<Item = Level> {
    Game::ALL.iter().flat_map(|game| game.options).flat_map(|spec| spec.values.levels())
}

/// A level travels as its index among every game's, so only between the parts of one build.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        every_level().position(|level| level == *self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = Option::<usize>::deserialize(deserializer)?;
        index.and_then(|index| every_level().nth(index)).ok_or(de::Error::custom("no such level"))
    }
}
