use super::rated::Verdict;
use super::{Ladder, RatedGame, Rating, Strength, glicko::expected_score};
use parlour_engine::game::{Game, Level, Rng};

const DAY: u64 = 86_400_000;

/// Sixteen rungs, 150 points apart from 400 up, each with this edge.
fn even_ladder(edge: f64) -> Ladder {
    let strength = |n: usize| Strength { rating: 400.0 + 150.0 * n as f64, edge };
    let rungs = Game::Pentet.rungs().iter().enumerate().map(|(n, &rung)| (rung, strength(n)));
    Ladder::new(Game::Pentet, rungs.collect()).unwrap()
}

fn game(time: u64, rung: usize, verdict: Verdict) -> RatedGame {
    RatedGame { time, opponent: Game::Pentet.rungs()[rung - 1], moved_first: true, verdict }
}

/// Adds games against Adaptive by a player of this true rating, and counts the wins.
fn play(
    ladder: &Ladder,
    games: &mut Vec<RatedGame>,
    truth: f64,
    count: u64,
    rng: &mut Rng,
) -> usize {
    let mut wins = 0;
    for _ in 0..count {
        let moved_first = games.len().is_multiple_of(2);
        let opponent = ladder.adaptive(games, moved_first);
        let lead = truth - ladder.strength(opponent).unwrap().against(moved_first);
        let won = (rng.below(10_000) as f64) < 10_000.0 * expected_score(lead);
        let verdict = if won { Verdict::Won } else { Verdict::Lost };
        games.push(RatedGame { time: games.len() as u64, opponent, moved_first, verdict });
        wins += usize::from(won);
    }
    wins
}

#[test]
fn glickmans_worked_example_comes_out() {
    let games = [(1400.0, 30.0, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)]
        .map(|(value, deviation, score)| (Rating::measured(value, deviation), score));
    let rating = Rating::measured(1500.0, 200.0).after(&games);
    // The paper rounds as it goes, so its last digits are one off.
    assert!((rating.value - 1464.06).abs() < 0.01, "{rating:?}");
    assert!((rating.deviation - 151.52).abs() < 0.01, "{rating:?}");
    assert!((rating.volatility - 0.05999).abs() < 0.00001, "{rating:?}");
}

#[test]
fn every_ladder_is_measured_and_rises_whoever_moves_first() {
    assert_eq!(Ladder::of(Game::Pancet), None);
    for &game in Game::ALL.iter().filter(|game| !game.rungs().is_empty()) {
        let ladder = Ladder::of(game).unwrap();
        for first in [true, false] {
            let ratings = ladder.rungs().map(|(_, strength)| strength.against(first));
            assert!(ratings.is_sorted_by(|lower, higher| lower < higher), "{ladder}");
            assert!(ladder.adaptive(&[], first).rung() <= Some(2));
        }
        let places: Vec<_> =
            game.levels().iter().map(|&level| ladder.place(level).unwrap().rung()).collect();
        assert!(places.is_sorted_by(|lower, higher| lower < higher), "{places:?}");
        assert_eq!(places.last(), Some(&Some(game.rungs().len())));
        assert!(include_str!("ratings.txt").contains(&ladder.to_string()));
    }
}

#[test]
fn the_ladder_is_among_the_values_of_level_but_is_not_listed() {
    let (game, mut options) = (Game::Pentet, Game::Pentet.default_options());
    assert_eq!(
        (options.level().id, game.strongest().id, game.levels().len()),
        ("naive", "master", 4)
    );
    assert_eq!(options.with("level", "16").level().rung(), Some(16));
    assert_eq!(options.with("level", "Adaptive").level(), Level::ADAPTIVE);
    let spec = game.options.iter().find(|spec| spec.id == "level").unwrap();
    assert_eq!(spec.choices().iter().filter(|choice| choice.listed).count(), 4);
    assert_eq!(options.set("level", "17").unwrap_err().allowed.len(), 21);
    assert_eq!(options.set("level", "wizard").unwrap_err().allowed.len(), 4);
    assert_eq!((Game::Pancet.level("1"), Game::Pancet.level("adaptive")), (None, None));
}

#[test]
fn a_history_follows_the_results_and_leaves_out_unmeasured_levels() {
    let ladder = even_ladder(0.0);
    let games = [game(1, 2, Verdict::Won), game(2, 4, Verdict::Drawn), game(3, 3, Verdict::Lost)];
    let history = ladder.history(&games);
    let [won, drawn, lost] = [0, 1, 2].map(|index| history[index].1);
    assert!(550.0 < won.value && won.value < drawn.value && lost.value < drawn.value);
    assert!(won.deviation > drawn.deviation && drawn.deviation > lost.deviation);
    let unmeasured = RatedGame { opponent: Level::ADAPTIVE, ..games[0] };
    assert_eq!(ladder.history(&[games[0], unmeasured, games[1], games[2]]), history);
}

#[test]
fn a_win_is_worth_more_and_adaptive_is_kinder_to_whoever_moves_second() {
    let ladder = even_ladder(150.0);
    let first = game(0, 6, Verdict::Won);
    let second = RatedGame { moved_first: false, ..first };
    assert!(ladder.current(&[second], 0).value > ladder.current(&[first], 0).value);
    assert_eq!([true, false].map(|first| ladder.adaptive(&[], first).id), ["3", "1"]);
}

#[test]
fn a_rating_settles_with_play_and_grows_provisional_again_with_years_of_rest() {
    let (ladder, mut games) = (even_ladder(0.0), Vec::new());
    assert_eq!(ladder.current(&games, 0), Rating::unknown(550.0));
    play(&ladder, &mut games, 900.0, 40, &mut Rng::new(1));
    let [past, now, later, never] =
        [0, 39, 365 * DAY, u64::MAX].map(|time| ladder.current(&games, time));
    assert!(!now.is_provisional() && later.is_provisional(), "{now:?} {later:?}");
    assert_eq!((past, later.value, never.deviation), (now, now.value, 350.0));
}

#[test]
fn endless_wins_or_losses_leave_a_sane_rating_and_a_quick_way_back() {
    let ladder = even_ladder(100.0);
    for (rung, verdict, turn) in
        [(1, Verdict::Lost, Verdict::Won), (16, Verdict::Won, Verdict::Lost)]
    {
        let mut games: Vec<_> = (0..2000).map(|time| game(time, rung, verdict)).collect();
        let sane =
            |(_, r): &(_, Rating)| (100.0..4500.0).contains(&r.value) && r.deviation <= 350.0;
        assert!(ladder.history(&games).iter().all(sane));
        assert_eq!(ladder.adaptive(&games, true).rung(), Some(rung));
        games.extend((2000..2003).map(|time| game(time, rung, turn)));
        assert_ne!(ladder.adaptive(&games, true).rung(), Some(rung));
    }
}

#[test]
fn adaptive_finds_any_player_in_ten_games_and_follows_one_who_improves() {
    let (ladder, mut rng) = (even_ladder(100.0), Rng::new(2));
    for truth in [500.0, 1000.0, 1500.0, 2000.0, 2400.0] {
        let mut games = Vec::new();
        play(&ladder, &mut games, truth, 10, &mut rng);
        let wins = play(&ladder, &mut games, truth, 100, &mut rng);
        assert!((40..=60).contains(&wins), "{wins} wins at {truth}");
        let rating = ladder.current(&games, 0);
        assert!((rating.value - truth).abs() < 2.0 * rating.deviation, "{rating:?} at {truth}");
        let wins = play(&ladder, &mut games, truth + 200.0, 100, &mut rng);
        assert!((40..=60).contains(&wins), "{wins} wins on improving from {truth}");
    }
}
