//! The measured strengths of a game's levels, and the file that holds them.

use std::fmt;

use parlour_engine::game::{Game, Level};

/// A line for each level: its game, its id, its rating and its edge. `parlour ladder` writes it.
const RATINGS: &str = include_str!("ratings.txt");

/// How strong a level is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// Its rating, over games in which each side starts as often.
    pub rating: f64,
    /// What moving first is worth in a game against it, in rating points, to whoever does.
    pub edge: f64,
}

impl Strength {
    /// The rating at which it plays against someone who moves first, or second.
    pub fn against(self, first_mover: bool) -> f64 {
        if first_mover { self.rating - self.edge } else { self.rating + self.edge }
    }
}

/// The strengths of one game's rungs and named levels. It displays as its lines of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    game: Game,
    strengths: Vec<(Level, Strength)>,
}

impl Ladder {
    /// A game's ladder as it was last measured, if the game has one.
    pub fn of(game: Game) -> Option<Self> {
        let read = |line: &str| {
            let [id, level, rating, edge] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                return None;
            };
            let points = |text: &str| text.parse::<i32>().ok().map(f64::from);
            let strength = Strength { rating: points(rating)?, edge: points(edge)? };
            Some((game.level(level).filter(|_| id == game.id)?, strength))
        };
        Self::new(game, RATINGS.lines().filter_map(read).collect())
    }

    /// A ladder with these strengths. `None` unless the game has rungs, and each is among them.
    pub fn new(game: Game, strengths: Vec<(Level, Strength)>) -> Option<Self> {
        let ladder = Self { game, strengths };
        (!game.rungs().is_empty() && ladder.rungs().count() == game.rungs().len()).then_some(ladder)
    }

    /// The strength of a rung or a named level.
    pub fn strength(&self, level: Level) -> Option<Strength> {
        self.strengths.iter().find(|(other, _)| *other == level).map(|&(_, strength)| strength)
    }

    /// Each rung with its strength, weakest first.
    pub fn rungs(&self) -> impl Iterator<Item = (Level, Strength)> {
        self.game.rungs().iter().filter_map(|&rung| Some((rung, self.strength(rung)?)))
    }

    /// The rung that is closest in strength to a level.
    pub fn place(&self, level: Level) -> Option<Level> {
        let wanted = self.strength(level)?.rating;
        Some(self.nearest(|strength| strength.rating - wanted))
    }

    /// The rung for which `gap` is closest to zero.
    pub(super) fn nearest(&self, gap: impl Fn(Strength) -> f64) -> Level {
        let nearest = self.rungs().min_by(|a, b| gap(a.1).abs().total_cmp(&gap(b.1).abs()));
        nearest.expect("a ladder has rungs").0
    }

    /// The guess at a newcomer's strength: the second rung's, so that a first loss still leads to
    /// an easier game.
    pub(super) fn newcomer(&self) -> f64 {
        self.rungs().take(2).last().expect("a ladder has rungs").1.rating
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.strengths.iter().try_for_each(|(level, Strength { rating, edge })| {
            writeln!(f, "{} {:<7} {rating:>4.0} {edge:>4.0}", self.game.id, level.id)
        })
    }
}
