//! How Rows describes itself.

use super::{Board, Square, words};
use crate::game::{
    Descriptor, Grid, Level, OptionSpec,
    options::{self, Values},
};

const DIAGONALS: OptionSpec = OptionSpec {
    is_rule: true,
    default: 1,
    ..OptionSpec::new("diagonals", "Diagonals", Values::Switch)
};

/// Rows.
pub const DESCRIPTOR: Descriptor = Descriptor {
    id: "rows",
    name: "Rows",
    tagline: "three in a row",
    aim: words::AIM,
    rules: words::RULES,
    options: &[
        options::FIRST,
        options::SIDE,
        OptionSpec::level(&[Level::new("perfect", "Perfect")]),
        DIAGONALS,
        options::PLAYERS,
    ],
    solved: true,
    placed: |_| 0,
    start: |options, _| Box::new(Board::new(options.is_on(DIAGONALS.id))),
    grid: |_| Grid {
        size: 3,
        name: |[column, row]| Square::new(column, row).expect("a square of the grid").to_string(),
        read: |name| Square::read(name).map(|square| [square.column(), square.row()]),
    },
    learner: None,
    has_lessons: false,
    has_puzzles: false,
    has_talk: false,
};
