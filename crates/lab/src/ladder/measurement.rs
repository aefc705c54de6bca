//! The figures that are reported as they come, and their targets.

use std::{io, ops::RangeInclusive};

use super::contestant::MatchScore;

/// How many games in a hundred a player should win against Adaptive.
pub const EVEN: RangeInclusive<f64> = 40.0..=60.0;

/// The result of one series of games.
pub enum Measurement {
    /// A match, and the percentage that its first contestant should score, if it has a target.
    Match(MatchScore, Option<RangeInclusive<f64>>),
    /// A player's name, and its wins in a hundred games under each of the `ORDERS`.
    AgainstAdaptive(&'static str, [usize; 3]),
}

/// Is told each result. An error from it ends the run.
pub type Observer<'a> = dyn FnMut(Measurement) -> io::Result<()> + 'a;

impl Measurement {
    /// Its target, if it lies outside it.
    pub fn missed_target(&self) -> Option<RangeInclusive<f64>> {
        let (percent, target) = match self {
            Self::Match(score, target) => (score.percent(), target.clone()?),
            // Only play in turn has a target: no rung can hold a strong player who always starts.
            Self::AgainstAdaptive(_, [in_turn, ..]) => (*in_turn as f64, EVEN),
        };
        (!target.contains(&percent)).then_some(target)
    }
}
