//! Adaptive's choice of a rung.
//!
//! It does not aim at the Glicko rating itself. That takes every even game as telling, so after a
//! low start it is sure of itself long before it has reached a strong player. Adaptive keeps an aim
//! of its own, by Kesten's staircase: the steps stay large for as long as the results all point one
//! way, and shrink each time that they turn.

use parlour_engine::game::Level;

use super::{glicko::expected_score, ladder::Ladder, rated::RatedGame};

/// The aim moves by this times the surprise of a result: at first 250 points for an even game won,
/// which is one or two rungs.
const FIRST_STEP: f64 = 500.0;
/// The step never shrinks below this, so that the aim follows a player who improves.
const LAST_STEP: f64 = 60.0;

impl Ladder {
    /// The rung against which the player of these games should win about half, in a game in which
    /// they move first, or second.
    pub fn adaptive(&self, games: &[RatedGame], moves_first: bool) -> Level {
        let aim = self.aim(games);
        self.nearest(|strength| strength.against(moves_first) - aim)
    }

    fn aim(&self, games: &[RatedGame]) -> f64 {
        // Beyond the ladder's ends the aim would pick nothing new, and be slow to come back.
        let all =
            || self.rungs().flat_map(|(_, rung)| [true, false].map(|first| rung.against(first)));
        let (lowest, highest) = (all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max));
        let (mut aim, mut turns, mut last_surprise) = (self.newcomer(), 0.0, 0.0);
        for (game, opponent) in self.rated(games) {
            let surprise = game.score() - expected_score(aim - opponent);
            if surprise * last_surprise < 0.0 {
                turns += 1.0;
            }
            let step = (FIRST_STEP / (1.0 + turns)).max(LAST_STEP);
            (aim, last_surprise) = ((aim + step * surprise).clamp(lowest, highest), surprise);
        }
        aim
    }
}
