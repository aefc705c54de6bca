//! How Pentet describes itself.

use super::{Board, Rules, levels, rules, words};
use crate::game::{Descriptor, OptionSpec, options};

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
    placed: |options| usize::from(!Rules::of(options).opening.has_swap()),
    start: |options, _| Box::new(Board::new(Rules::of(options))),
    learner: None,
    has_lessons: true,
    has_puzzles: true,
    has_talk: true,
};
