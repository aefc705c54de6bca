//! The lost games, and what the coach has found in them so far.

use std::{cmp::Reverse, collections::BTreeMap};

use parlour_coach::{Kind, Review};
use parlour_engine::{
    game::{Controller, Seats},
    record::Record,
    tree::GameTree,
};
use parlour_records::library::Loss;

use crate::puzzles::Theme;

/// The time for each position. It is less than a review's, since there are many games.
const MILLIS: u32 = 100;

/// One lost game.
pub struct LostGame {
    /// Its players, date and length.
    pub title: String,
    /// The loser is seated as the person.
    pub record: Record,
    pub review: Review,
}

impl LostGame {
    pub fn new(Loss { title, setup, moves, loser }: Loss) -> Self {
        let mut seats = Seats([Controller::Computer(setup.game.strongest()); 2]);
        seats.0[setup.seat(loser).index()] = Controller::Person;
        let record = Record { seats, ..Record::new(GameTree::replay(setup, &moves).0) };
        Self { title, record, review: Review::of_loss(setup, moves, loser, MILLIS) }
    }

    fn kind(&self) -> Option<Kind> {
        Some(self.review.losing_move()?.reason.as_ref()?.kind())
    }
}

/// Each kind of mistake that decided any of the games, and how many, the commonest first.
pub fn kinds(games: &[LostGame]) -> Vec<(Kind, usize)> {
    let mut counts = BTreeMap::<Kind, usize>::new();
    for kind in games.iter().filter_map(LostGame::kind) {
        *counts.entry(kind).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// The index of the latest game that this kind of mistake decided.
pub fn example(games: &[LostGame], kind: Kind) -> Option<usize> {
    games.iter().position(|game| game.kind() == Some(kind))
}

/// The puzzles in which one punishes a kind of mistake, and so learns to see it coming. Any puzzle
/// is practice in finding a win.
pub const fn theme(kind: Kind) -> Option<Theme> {
    match kind {
        Kind::MissedWin => None,
        Kind::ThreatLeft => Some(Theme::OpenFour),
        Kind::Fork => Some(Theme::Fork),
        Kind::PairExposed => Some(Theme::Captures),
        Kind::Attack => Some(Theme::Forcing),
        Kind::MissedLine => Some(Theme::Quiet),
        Kind::Pounced => Some(Theme::Ambush),
        Kind::Trapped => Some(Theme::Trap),
        Kind::RanOut => Some(Theme::Starve),
    }
}
