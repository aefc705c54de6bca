//! The choices on the control panel, and their names in links and messages.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Level, Seat, Setup, quoted},
    games::Game,
};

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    /// Always you.
    You,
    /// Always the computer.
    Computer,
    /// In turn, the computer starting.
    Alternate,
    /// Whoever lost the last game; you, in the very first.
    Loser,
}

impl First {
    /// Who starts when there is no earlier game to go by.
    pub(super) const fn opener(self) -> Seat {
        match self {
            Self::You | Self::Loser => Seat::You,
            Self::Computer | Self::Alternate => Seat::Computer,
        }
    }
}

/// The sign on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// The options of one game. They take effect at New Game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// How the computer plays.
    pub level: Level,
    /// Who moves first.
    pub first: First,
    /// Your mark.
    pub side: Mark,
    /// Lines on a side of the board.
    pub size: u8,
    /// Whether Tournament Rules apply.
    pub tournament: bool,
    /// Whether a second person takes the computer's seat.
    pub two_players: bool,
    /// Whether the learner gives up a position that it knows is lost.
    pub resign: bool,
}

/// One of the options, by the name that it has in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// `first`
    First,
    /// `side`
    Side,
    /// `level`
    Level,
    /// `size`
    Size,
    /// `tournament`
    Tournament,
    /// `players`
    Players,
    /// `resign`
    Resign,
}

const FIRSTS: [(&str, First); 4] = [
    ("you", First::You),
    ("computer", First::Computer),
    ("alternate", First::Alternate),
    ("loser", First::Loser),
];
const SIDES: [(&str, Mark); 2] = [("x", Mark::X), ("o", Mark::O)];
const SIZES: [(&str, u8); 2] = [("21", 21), ("19", 19)];
const PLAYERS: [(&str, bool); 2] = [("1", false), ("2", true)];
/// A switch. A host page may send `true` or `false` instead; see [`choose`].
pub(super) const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

impl Key {
    /// Every option.
    pub const ALL: [Self; 7] = [
        Self::First,
        Self::Side,
        Self::Level,
        Self::Size,
        Self::Tournament,
        Self::Players,
        Self::Resign,
    ];

    /// Its name in a link.
    pub const fn id(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Side => "side",
            Self::Level => "level",
            Self::Size => "size",
            Self::Tournament => "tournament",
            Self::Players => "players",
            Self::Resign => "resign",
        }
    }

    /// Whether it makes a difference to `game`.
    pub fn applies_to(self, game: Game) -> bool {
        let facts = game.facts();
        match self {
            Self::First | Self::Level | Self::Players => true,
            Self::Side => facts.marked,
            Self::Size | Self::Tournament => facts.sized,
            Self::Resign => facts.levels.contains(&Level::Learner),
        }
    }
}

/// The value called `text`, in any case, or a sentence that lists the names that `key` takes.
pub(super) fn choose<T: Copy>(
    key: &str,
    text: &str,
    named: &[(impl AsRef<str>, T)],
) -> Result<T, String> {
    let wanted = match text.trim().to_ascii_lowercase().as_str() {
        "true" => "on".into(),
        "false" => "off".into(),
        other => other.to_owned(),
    };
    let found = named.iter().find(|(name, _)| name.as_ref() == wanted);
    found.map(|(_, value)| *value).ok_or_else(|| {
        let names: Vec<_> = named.iter().map(|(name, _)| name.as_ref()).collect();
        format!("{} is not a value of {key}, which takes {}.", quoted(text), names.join(", "))
    })
}

fn name_of<T: PartialEq>(value: T, named: &[(&str, T)]) -> String {
    named.iter().find(|(_, other)| *other == value).map_or("", |(name, _)| name).into()
}

impl Options {
    /// What a newcomer gets.
    pub fn usual(game: Game) -> Self {
        let (facts, setup) = (game.facts(), Setup::default());
        Self {
            level: facts.usual_level,
            first: if facts.loser_starts { First::Loser } else { First::You },
            side: Mark::X,
            size: setup.size,
            tournament: setup.tournament,
            two_players: false,
            resign: true,
        }
    }

    /// An option's value, as a link writes it.
    pub fn get(&self, key: Key) -> String {
        match key {
            Key::First => name_of(self.first, &FIRSTS),
            Key::Side => name_of(self.side, &SIDES),
            Key::Level => self.level.id(),
            Key::Size => name_of(self.size, &SIZES),
            Key::Tournament => name_of(self.tournament, &SWITCH),
            Key::Players => name_of(self.two_players, &PLAYERS),
            Key::Resign => name_of(self.resign, &SWITCH),
        }
    }

    /// Sets an option from its written value. A bad value changes nothing, and is explained.
    pub(super) fn set(&mut self, game: Game, key: Key, text: &str) -> Result<(), String> {
        let id = key.id();
        match key {
            Key::First => self.first = choose(id, text, &FIRSTS)?,
            Key::Side => self.side = choose(id, text, &SIDES)?,
            Key::Level => {
                let levels: Vec<_> = game.facts().levels.iter().map(|&l| (l.id(), l)).collect();
                self.level = choose(id, text, &levels)?;
            }
            Key::Size => self.size = choose(id, text, &SIZES)?,
            Key::Tournament => self.tournament = choose(id, text, &SWITCH)?,
            Key::Players => self.two_players = choose(id, text, &PLAYERS)?,
            Key::Resign => self.resign = choose(id, text, &SWITCH)?,
        }
        Ok(())
    }

    /// Checks options that came from storage.
    pub(super) fn check(&self, game: Game) -> Result<(), String> {
        let mut scratch = *self;
        Key::ALL.into_iter().try_for_each(|key| scratch.set(game, key, &self.get(key)))
    }

    /// The starting position that these options give when `starter` moves first.
    pub(super) const fn setup(&self, starter: Seat) -> Setup {
        Setup { size: self.size, tournament: self.tournament, starter }
    }

    /// The mark on the pieces of `seat`.
    pub const fn mark(&self, seat: Seat) -> Mark {
        match (self.side, seat) {
            (Mark::X, Seat::You) | (Mark::O, Seat::Computer) => Mark::X,
            _ => Mark::O,
        }
    }

    /// Whether a person chooses the moves of `seat`.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.two_players || seat == Seat::You
    }

    /// What to call `seat`.
    pub const fn name(&self, seat: Seat) -> &'static str {
        match (self.two_players, seat) {
            (true, Seat::You) => "Green",
            (true, Seat::Computer) => "Red",
            (false, Seat::You) => "You",
            (false, Seat::Computer) => "Computer",
        }
    }
}
