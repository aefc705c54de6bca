//! How Pounce describes itself.

use super::{Board, Square, levels, words};
use crate::game::{Descriptor, Grid, OptionSpec, options};

/// Pounce.
pub const DESCRIPTOR: Descriptor = Descriptor {
    id: "pounce",
    name: "Pounce",
    tagline: "catch the cat",
    aim: words::AIM,
    rules: words::RULES,
    options: &[
        options::FIRST,
        options::SIDE,
        OptionSpec::ladder(levels::ALL, levels::RUNGS),
        options::PLAYERS,
    ],
    solved: true,
    placed: |_| 0,
    start: |_, _| Box::new(Board::new()),
    grid: |_| Grid {
        size: Square::SIDE,
        name: |[column, row]| Square::new(column, row).expect("a square of the grid").to_string(),
        read: |name| Square::read(name).map(|square| [square.column(), square.row()]),
    },
    learner: None,
    has_lessons: true,
    has_puzzles: true,
    has_talk: true,
};
