//! Players of fixed strength against Adaptive.

use std::io;

use parlour_app::rating::{Ladder, RatedGame, Verdict};
use parlour_engine::game::{Game, Outcome, Player, Rng};

use super::{
    contestant::Contestant,
    measurement::{Measurement, Observer},
    scripts,
};

/// Games that Adaptive has in which to find a player.
const WARM_UP: usize = 10;

/// The player's side in each game, over and over.
pub const ORDERS: [(&str, &[Player]); 3] = [
    ("in turn", &Player::BOTH),
    ("always first", &[Player::First]),
    ("always second", &[Player::Second]),
];

/// Reports how a beginner, each named level but the strongest, and the second rung from the top fare.
pub fn check_adaptive(
    game: Game,
    ladder: &Ladder,
    rng: &mut Rng,
    observe: &mut Observer,
) -> io::Result<()> {
    let named = game.levels().iter().filter(|&&level| level != game.strongest());
    let levels = named.chain(game.rungs().iter().nth_back(1));
    let players = scripts::beginner(game)
        .into_iter()
        .chain(levels.map(|&level| Contestant::level(game, level)));
    for mut player in players {
        let wins = ORDERS.map(|(_, sides)| wins(game, ladder, &mut player, sides, rng));
        observe(Measurement::AgainstAdaptive(player.name, wins))?;
    }
    Ok(())
}

/// A newcomer's wins in the hundred games that follow the warm-up.
pub fn wins(
    game: Game,
    ladder: &Ladder,
    player: &mut Contestant,
    sides: &[Player],
    rng: &mut Rng,
) -> usize {
    let mut games = Vec::new();
    for (time, &side) in (0..).zip(sides.iter().cycle().take(WARM_UP + 100)) {
        let moved_first = side == Player::First;
        let opponent = ladder.adaptive(&games, moved_first);
        let verdict = match player.play(&mut Contestant::level(game, opponent), game, side, rng) {
            Outcome::Win(winner) if winner == side => Verdict::Won,
            Outcome::Win(_) => Verdict::Lost,
            Outcome::Draw => Verdict::Drawn,
        };
        games.push(RatedGame { time, opponent, moved_first, verdict });
    }
    games[WARM_UP..].iter().filter(|game| game.verdict == Verdict::Won).count()
}
