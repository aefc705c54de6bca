//! Small seeded samples of what `parlour ladder` measures in full.

use parlour_app::rating::Ladder;
use parlour_engine::game::{Game, Player, Rng};

use super::{Measurement, adaptive, contestant::Contestant, measurement::EVEN, scripts};

#[test]
fn the_committed_ratings_foretell_new_matches() {
    let mut rng = Rng::new(101);
    for (game, highest) in [(Game::Pounce, 6), (Game::Pentet, 12)] {
        let rungs: Vec<_> = Ladder::of(game).unwrap().rungs().take(highest).collect();
        let (mut measured, pairs) = (0.0, 20);
        for pair in rungs.windows(2) {
            let [mut below, mut above] = [0, 1].map(|index| Contestant::level(game, pair[index].0));
            let percent = above.play_match(&mut below, game, pairs, &mut rng).percent();
            assert!(percent > 50.0, "{}: {} scores {percent}%", game.name, above.name);
            let lead = pair[1].1.rating - pair[0].1.rating;
            measured += percent - 100.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        }
        let mean_error = measured / (highest - 1) as f64;
        assert!(mean_error.abs() < 7.0, "{}: run `parlour ladder` again ({mean_error})", game.name);
    }
}

#[test]
fn the_lowest_rungs_lose_to_beginners_but_not_to_random_moves() {
    for (game, pairs) in [(Game::Pounce, 500), (Game::Pentet, 30)] {
        let mut missed = Vec::new();
        let mut note = |measurement: Measurement| {
            missed.push(measurement.missed_target());
            Ok(())
        };
        scripts::check_lowest_rung(game, pairs, &mut Rng::new(102), &mut note).unwrap();
        assert!(!missed.is_empty() && missed.iter().all(Option::is_none), "{game:?}: {missed:?}");
    }
}

#[test]
fn adaptive_gives_the_lowest_named_levels_even_games() {
    for game in [Game::Pounce, Game::Pentet] {
        let (ladder, mut player) =
            (Ladder::of(game).unwrap(), Contestant::level(game, game.levels()[0]));
        let wins = adaptive::wins(game, &ladder, &mut player, &[Player::First], &mut Rng::new(103));
        assert!(EVEN.contains(&(wins as f64)), "{}: {wins}", game.name);
    }
}
