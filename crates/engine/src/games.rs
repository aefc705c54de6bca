//! The list of games: what sets each apart, and where it starts.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Level, Position, Setup},
    pancet, pentet, pounce,
};

/// One of Parlour's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// Queen moves on a shrinking board.
    #[default]
    Pounce,
    /// Pente.
    Pentet,
    /// A four-pit mancala.
    Pancet,
}

/// What the table needs to know of a game beyond its rules.
#[derive(Debug)]
pub struct Facts {
    /// Its name on the page.
    pub name: &'static str,
    /// Its levels, weakest first.
    pub levels: &'static [Level],
    /// The level that a newcomer meets.
    pub usual_level: Level,
    /// Whether analysis gives the exact value of every move.
    pub solved: bool,
    /// Whether pieces are marked X and O.
    pub marked: bool,
    /// Whether it has a choice of board size, and Tournament Rules.
    pub sized: bool,
    /// Whether, unless told otherwise, the loser starts the next game.
    pub loser_starts: bool,
    /// How many forced opening moves the program makes, whoever starts.
    pub placed: usize,
    /// Words for a move that takes something, to come before the places that it takes from.
    pub taking: &'static str,
    /// The rules in a breath, for Eliza.
    pub rules: &'static str,
}

const POUNCE: Facts = Facts {
    name: "Pounce",
    levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Perfect],
    usual_level: Level::Easy,
    solved: true,
    marked: true,
    sized: false,
    loser_starts: false,
    placed: 0,
    taking: "pouncing on",
    rules: "We each place a piece, then move it like a chess queen. Every square we leave becomes \
            a block. Land on my piece, or leave me no move, and you win.",
};

const PENTET: Facts = Facts {
    name: "Pentet",
    levels: &[Level::Naive, Level::Smart, Level::Expert, Level::Master],
    usual_level: Level::Naive,
    solved: false,
    marked: true,
    sized: true,
    loser_starts: false,
    placed: 1,
    taking: "capturing",
    rules: "We take turns to place a stone. Close exactly two of mine between two of yours and \
            you capture the pair. Five in line wins, and so do five captures.",
};

const PANCET: Facts = Facts {
    name: "Pancet",
    levels: &[Level::Learner, Level::Perfect],
    usual_level: Level::Learner,
    solved: true,
    marked: false,
    sized: false,
    loser_starts: true,
    placed: 0,
    taking: "and a stone leaves the game from",
    rules: "Empty one of your two pits and sow its stones clockwise, one to a pit. A last stone \
            that lands in an empty pit leaves the game. Whoever has no stones on their turn loses.",
};

impl Game {
    /// Every game, in the order of the tabs.
    pub const ALL: [Self; 3] = [Self::Pounce, Self::Pentet, Self::Pancet];

    /// What sets it apart.
    pub const fn facts(self) -> &'static Facts {
        match self {
            Self::Pounce => &POUNCE,
            Self::Pentet => &PENTET,
            Self::Pancet => &PANCET,
        }
    }

    /// Its starting position.
    pub fn start(self, setup: Setup) -> Box<dyn Position> {
        match self {
            Self::Pounce => Box::new(pounce::Board::new()),
            Self::Pentet => Box::new(pentet::Board::new(setup)),
            Self::Pancet => Box::new(pancet::Board::new(setup)),
        }
    }

    /// The levels that a `Thinker` plays, weakest first. The learner needs a memory as well.
    pub fn engine_levels(self) -> &'static [Level] {
        let levels = self.facts().levels;
        levels.strip_prefix(&[Level::Learner]).unwrap_or(levels)
    }

    /// Its name in links and protocols.
    pub fn id(self) -> String {
        self.facts().name.to_ascii_lowercase()
    }

    /// Reads a name, in any case.
    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.facts().name.eq_ignore_ascii_case(text))
    }
}
