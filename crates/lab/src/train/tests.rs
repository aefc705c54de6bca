use std::{fs, path::PathBuf};

use parlour_engine::{
    game::{Goal, Rng, Task, Thinker, Value},
    pentet::{PlayRule, Point, Variant},
};
use parlour_players::master::{
    Searcher,
    learning::{TrainedNetwork, Weights},
};

use super::{
    TrainingPlan, descent,
    examples::{TrainingGame, logistic},
    game::{PROVEN, SelfPlayGame, empty_board},
    gradient::Trainer,
    selfplay,
    set_aside::SetAside,
    train,
};

const GAME: &str =
    "K10 L10 N10:80 M10:-90:L11 J9:400 L9:-500 H8:9999 A1:-9999 G7:9999 F6:-9999 L11:9999";

fn training_game() -> TrainingGame {
    TrainingGame::of(&SelfPlayGame::read(GAME, PlayRule::PENTE).unwrap(), PlayRule::PENTE)
}

/// Random weights that do not call every position level.
fn opinionated(seed: u64) -> Weights {
    let mut weights = descent::random_weights(&mut Rng::new(seed));
    weights.value.iter_mut().for_each(|[weight]| *weight *= 1000.0);
    weights
}

fn small_run(name: &str, rounds: usize) -> TrainingPlan {
    let folder: PathBuf =
        std::env::temp_dir().join(format!("parlour-{name}-{}", std::process::id()));
    TrainingPlan {
        folder,
        variant: Variant::PENTE,
        rounds,
        games: 1,
        nodes: 50,
        samples: 1,
        window: 1,
        rate: 1.0,
        avoid: Vec::new(),
        seed: 7,
    }
}

#[test]
fn a_game_is_written_as_it_was_read() {
    assert_eq!(SelfPlayGame::read(GAME, PlayRule::PENTE).unwrap().to_string(), GAME);
}

#[test]
fn examples_skip_wins_in_one_and_take_no_blame_for_a_slip() {
    let examples = training_game().examples;
    assert_eq!(examples.len(), 7);
    assert_eq!(examples[1].chance, logistic(-90.0 / 400.0));
    assert!(examples[2].chance > logistic(400.0 / 400.0) + 0.05);
    assert_eq!(examples[5].best, None);
}

fn opening(moves: &str) -> Vec<Vec<Point>> {
    vec![moves.split(' ').filter_map(Point::read).collect()]
}

fn set_aside(moves: &str) -> SetAside {
    SetAside::new(&opening(moves), PlayRule::PENTE)
}

#[test]
fn an_opening_that_is_set_aside_is_known_in_its_images_and_after_a_capture() {
    let game = SelfPlayGame::read("K10 L10 O10 M10 N10 K11", PlayRule::PENTE).unwrap();
    for (moves, is_reached) in [
        ("K10 L10 O10 M10", true),
        ("K10 K12 K14 K11", true),
        ("K10 L10 O10 J9", false),
        ("K10 K12 K14 K11 K13 J10", true),
        ("K10 L11 O10", false),
    ] {
        assert_eq!(set_aside(moves).is_reached_in(&game), is_reached, "{moves}");
    }
}

#[test]
fn no_game_reaches_an_opening_that_is_set_aside() {
    let beside_the_centre = |avoid: SetAside| {
        let play = |seed| {
            selfplay::play(
                &mut Searcher::default(),
                PlayRule::PENTE,
                1,
                &avoid,
                &mut Rng::new(seed),
            )
        };
        let games = (0..12).map(|seed| play(seed).unwrap());
        games.filter(|game| set_aside("K10 L10").is_reached_in(game)).count()
    };
    assert!(beside_the_centre(set_aside("")) > 0);
    assert_eq!(beside_the_centre(set_aside("K10 K9")), 0);
}

#[test]
fn a_run_that_must_avoid_every_game_is_refused() {
    let plan = TrainingPlan { avoid: opening("K10"), nodes: 1, ..small_run("no-games", 1) };
    let refusal = train(&plan, |_| Ok(())).unwrap_err().to_string();
    assert_eq!(refusal, "nearly every game reaches one of the openings to avoid");
    fs::remove_dir(plan.folder).unwrap();
}

#[test]
fn a_game_against_the_proof_teaches_that_the_first_player_wins() {
    let game = selfplay::against_proof(&mut Searcher::default(), &mut Rng::new(1));
    let scores: Vec<_> = game.0[1..].iter().map(|turn| turn.searched.unwrap().score).collect();
    assert_eq!(scores[..8], [[-PROVEN, PROVEN]; 4].concat());
}

#[test]
fn the_gradient_is_the_slope_of_the_error() {
    let (training_game, mut trainer) = (training_game(), Trainer::new());
    let mut backpropagate = |weights: &Weights| {
        let (errors, gradient) = trainer.backpropagate(weights, &[&training_game]);
        (errors.weighted(), gradient)
    };
    let weights = opinionated(1);
    for (layer, slopes) in backpropagate(&weights).1.layers().into_iter().enumerate() {
        let steepness = slopes.iter().map(|slope| slope * slope).sum::<f32>();
        let mut error_after = |step: f32| {
            let mut moved = weights.clone();
            let all = moved.layers().into_iter().nth(layer).unwrap();
            all.iter_mut().zip(&*slopes).for_each(|(w, slope)| *w += step * slope / steepness);
            backpropagate(&moved).0
        };
        let rise = (error_after(0.0005) - error_after(-0.0005)) / 0.001;
        assert!((rise - 1.0).abs() < 0.05, "layer {layer}: {rise}");
    }
}

#[test]
fn the_engine_values_a_position_as_the_trainer_does() {
    let weights = opinionated(2);
    let mut searcher = TrainedNetwork::new(&weights).searcher();
    let mut board = empty_board(PlayRule::PENTE);
    let game = SelfPlayGame::read("K10 L10 A1 M10 N10 K11:0", PlayRule::PENTE).unwrap();
    game.0[..5].iter().for_each(|turn| _ = board.play_unchecked(turn.played));
    // Before it has searched, the engine reports the network's own opinion.
    searcher.start(&board, Task::new(Goal::Analyse(1), 0));
    let Value::Estimate(score) = searcher.report().lines[0].value else { panic!("no estimate") };
    let mut training_game = TrainingGame::of(&game, PlayRule::PENTE);
    training_game.examples[0].chance = 1.0;
    let chance = (-descent::measure(&weights, &[&training_game]).value).exp();
    let expected = 400.0 * (chance / (1.0 - chance)).ln();
    assert!(
        expected.abs() > 100.0 && (expected - f64::from(score)).abs() < 10.0,
        "{expected} {score}"
    );
}

#[test]
fn a_run_taken_up_again_ends_as_one_that_never_stopped() {
    let weights = |plan: TrainingPlan, runs| {
        (0..runs).for_each(|_| train(&plan, |_| Ok(())).unwrap());
        let weights = fs::read(plan.folder.join("weights.bin")).unwrap();
        fs::remove_dir_all(plan.folder).unwrap();
        weights
    };
    let unbroken = weights(small_run("unbroken", 2), 1);
    assert!(unbroken == weights(small_run("broken", 1), 2));
    assert!(unbroken != descent::random_weights(&mut Rng::new(7)).write(PlayRule::PENTE));
}

#[test]
fn a_damaged_folder_is_named_and_left_alone() {
    let plan = small_run("damaged", 1);
    fs::create_dir_all(&plan.folder).unwrap();
    let refusal = || train(&plan, |_| Ok(())).unwrap_err().to_string();
    fs::write(plan.folder.join("weights.bin"), "junk").unwrap();
    assert!(refusal().contains("weights.bin: it does not hold weights"));
    fs::write(plan.folder.join("games-001.txt"), "K10\nK10 K10:5\n").unwrap();
    assert!(refusal().ends_with("games-001.txt: line 2: K10 is taken."));
    assert_eq!(fs::read(plan.folder.join("weights.bin")).unwrap(), b"junk");
    fs::remove_dir_all(&plan.folder).unwrap();
}

#[test]
fn a_run_goes_on_from_another_rules_weights_and_saves_them_as_its_own() {
    let mut plan = small_run("other-rule", 1);
    train(&plan, |_| Ok(())).unwrap();
    plan.variant = Variant::named_for(PlayRule::KERYO);
    train(&plan, |_| Ok(())).unwrap();
    let file = fs::read(plan.folder.join("weights.bin")).unwrap();
    assert!(Weights::read(&file, PlayRule::KERYO).is_ok());
    fs::remove_dir_all(plan.folder).unwrap();
}
