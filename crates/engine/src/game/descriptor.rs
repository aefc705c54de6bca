//! How a game describes itself.

use super::{
    grid::Grid,
    learner::Learner,
    options::{OptionSpec, Options},
    position::Position,
    side::Seat,
};

/// A game's rules and options, and which of Parlour's features it has. It has a ladder if its
/// option for the level lists rungs.
pub struct Descriptor {
    /// Its name in links, protocols and stored items.
    pub id: &'static str,
    /// Its name on the page.
    pub name: &'static str,
    /// What it is, in a few words under that name.
    pub tagline: &'static str,
    /// Its aim, in one sentence.
    pub aim: &'static str,
    /// Its rules, in a few sentences that the computer could say.
    pub rules: &'static str,
    /// Its options, in the order of the panel and of links.
    pub options: &'static [OptionSpec],
    /// Whether analysis gives the exact value of every move.
    pub solved: bool,
    /// How many forced opening moves the program makes, whoever starts, under these options.
    pub placed: fn(&Options) -> usize,
    /// Its starting position, under these options and with the first player in this seat.
    pub start: fn(&Options, Seat) -> Box<dyn Position>,
    /// The places of its board, under these options.
    pub grid: fn(&Options) -> Grid,
    /// Makes an empty memory for its level that learns, if it has one.
    pub learner: Option<fn() -> Box<dyn Learner>>,
    /// Whether it has lessons.
    pub has_lessons: bool,
    /// Whether it has a set of puzzles.
    pub has_puzzles: bool,
    /// Whether Eliza knows more of it than this descriptor says.
    pub has_talk: bool,
}
