//! A player's rating, game by game.

use super::{glicko::Rating, ladder::Ladder, rated::RatedGame};

/// Each game is a rating period, and so is each day between games. In milliseconds.
const DAY: f64 = 86_400_000.0;
/// How far a level's true strength against a person is taken to be from its measured one.
const LEVEL_DEVIATION: f64 = 50.0;
/// No rating falls below this, however many games are lost.
const FLOOR: f64 = 100.0;

impl Ladder {
    /// The games against a level of known strength, each with that strength.
    pub(super) fn rated(&self, games: &[RatedGame]) -> Vec<(RatedGame, f64)> {
        let strength = |game: &RatedGame| {
            Some((*game, self.strength(game.opponent)?.against(game.moved_first)))
        };
        games.iter().filter_map(strength).collect()
    }

    /// The rating after each game. One against a level that has no strength here is left out.
    pub fn history(&self, games: &[RatedGame]) -> Vec<(RatedGame, Rating)> {
        let mut history = Vec::new();
        for (game, opponent) in self.rated(games) {
            let opponent = Rating::measured(opponent, LEVEL_DEVIATION);
            let rating = self.rested(history.last(), game.time).after(&[(opponent, game.score())]);
            history.push((game, Rating { value: rating.value.max(FLOOR), ..rating }));
        }
        history
    }

    /// The rating at the time `now`. It grows less sure for as long as no game is played.
    pub fn current(&self, games: &[RatedGame], now: u64) -> Rating {
        self.rested(self.history(games).last(), now)
    }

    pub(super) fn rested(&self, last: Option<&(RatedGame, Rating)>, now: u64) -> Rating {
        match last {
            Some((game, rating)) => rating.after_rest(now.saturating_sub(game.time) as f64 / DAY),
            None => Rating::unknown(self.newcomer()),
        }
    }
}
