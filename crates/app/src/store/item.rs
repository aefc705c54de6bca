//! The kinds of thing that are stored, and their keys.

use parlour_engine::game::Game;

/// Something that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The preferences.
    Settings,
    /// What the person has met so far.
    Visits,
    /// The lessons that they have done.
    Lessons,
    /// Their goes at puzzles.
    Puzzles,
    /// The wins that they missed in their own games.
    MissedWins,
    /// Their scripts for Eliza.
    Scripts,
    /// The results of finished games.
    Score,
    /// A game's learner.
    Memory(Game),
    /// The working copies of this game.
    Boards(Game),
    /// The same, as the second release stored them.
    Games(Game),
    /// The same, all under one key, as the first release stored them.
    Sitting(Game),
}

impl Item {
    /// Those that the person has one of, whatever the game.
    pub const SHARED: [Self; 7] = [
        Self::Settings,
        Self::Visits,
        Self::Lessons,
        Self::Puzzles,
        Self::MissedWins,
        Self::Scripts,
        Self::Score,
    ];

    /// Its key. Further copies add a part that begins with `.` or `@`.
    pub fn key(self) -> String {
        match self {
            Self::Settings => "parlour.settings".into(),
            Self::Visits => "parlour.visits".into(),
            Self::Lessons => "parlour.lessons".into(),
            Self::Puzzles => "parlour.puzzles".into(),
            Self::MissedWins => "parlour.missed-wins".into(),
            Self::Scripts => "parlour.scripts".into(),
            Self::Score => "parlour.score".into(),
            Self::Memory(game) => format!("parlour.{}-memory", game.id),
            Self::Boards(game) => format!("parlour.board.{}", game.id),
            Self::Games(game) => format!("parlour.game.{}", game.id),
            Self::Sitting(game) => format!("parlour.{}", game.id),
        }
    }

    /// Whether `key` is one of its own.
    pub fn owns(self, key: &str) -> bool {
        key.strip_prefix(&self.key())
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '@']))
    }
}
