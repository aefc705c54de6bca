//! How Pentet describes itself.

use super::{Board, Point, Rules, levels, rules, words};
use crate::game::{Descriptor, Grid, OptionSpec, options};

/// Pentet.
pub const DESCRIPTOR: Descriptor = Descriptor {
    id: "pentet",
    name: "Pentet",
    tagline: "five in a row",
    aim: words::AIM,
    rules: words::RULES,
    options: &[
        options::FIRST,
        options::SIDE,
        OptionSpec::ladder(levels::ALL, levels::RUNGS),
        rules::VARIANT,
        rules::SIZE,
        rules::TOURNAMENT,
        options::PLAYERS,
    ],
    solved: false,
    placed: |options| usize::from(Rules::of(options).starts_on_centre()),
    start: |options, _| Box::new(Board::new(Rules::of(options))),
    grid: |options| Grid {
        size: Rules::of(options).size,
        name: |[column, row]| Point::new(column, row).to_string(),
        read: |name| Point::read(name).map(|point| [point.column(), point.row()]),
    },
    learner: None,
    has_lessons: true,
    has_puzzles: true,
    has_talk: true,
};
