//! How Pancet describes itself.

use super::{Board, Memory, Pit, words};
use crate::game::{Descriptor, Grid, Level, OptionSpec, options};

/// Learns from its losses.
pub const LEARNER: Level = Level { learns: true, ..Level::new("learner", "Learner") };
/// Never errs.
pub const PERFECT: Level = Level { pace: 450, ..Level::new("perfect", "Perfect") };

/// Pancet.
pub const DESCRIPTOR: Descriptor = Descriptor {
    id: "pancet",
    name: "Pancet",
    tagline: "sow the stones",
    aim: words::AIM,
    rules: words::RULES,
    options: &[
        options::LOSER_FIRST,
        OptionSpec::level(&[LEARNER, PERFECT]),
        options::PLAYERS,
        options::RESIGN,
    ],
    solved: true,
    placed: |_| 0,
    start: |_, starter| Box::new(Board::new(starter)),
    grid: |_| Grid {
        size: 2,
        name: |[column, row]| Pit::ALL[usize::from(2 * (1 - row) + column)].to_string(),
        read: |name| Pit::read(name).map(|pit| [pit as u8 % 2, 1 - pit as u8 / 2]),
    },
    learner: Some(|| Box::<Memory>::default()),
    has_lessons: true,
    has_puzzles: true,
    has_talk: true,
};
