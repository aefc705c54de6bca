//! Every level from positions that were set up, and in Gomoku on 15×15.

use std::collections::HashMap;

use parlour_engine::{
    game::{
        Draft, Game, Goal, Level, Outcome, Piece, Player, Position, Rng, Seat, Setup, Task, Value,
    },
    pentet::{Point, Variant, levels},
};
use parlour_players::thinker;

fn every_level(game: Game) -> impl Iterator<Item = Level> {
    game.levels().iter().chain(game.rungs()).copied()
}

fn task(goal: Goal, seed: u64) -> Task {
    Task { nodes: Some(2000), traced: true, ..Task::new(goal, seed) }
}

/// A sound position, made by so many random strokes.
fn random(usual: Setup, strokes: usize, rng: &mut Rng) -> Setup {
    let places: Vec<_> = usual.grid().places().collect();
    loop {
        let mut draft = Draft::empty(&usual);
        draft.to_move = *rng.pick(&Seat::BOTH).unwrap();
        for _ in 0..strokes {
            let [green, red] = Seat::BOTH.map(Piece::Of);
            let pieces = [green, red, Piece::Block, Piece::Stones(rng.below(9) as u8)];
            draft.set(rng.pick(&places).unwrap(), rng.pick(&pieces).copied());
        }
        if let Ok(setup) = draft.check() {
            return setup;
        }
    }
}

fn usual(game: Game) -> Setup {
    Setup::new(game, game.default_options())
}

#[test]
fn every_level_plays_and_analyses_from_a_set_up_position() {
    let rng = &mut Rng::new(1);
    let mut setups = Vec::new();
    for (variant, strokes) in Variant::ALL.into_iter().zip([0, 3, 40, 500].into_iter().cycle()) {
        let options = Game::Pentet.default_options().with("variant", variant.id);
        setups.push(random(Setup::new(Game::Pentet, options), strokes, rng));
    }
    for game in [Game::Pounce, Game::Pancet] {
        setups.extend([8, 20, 60].map(|strokes| random(usual(game), strokes, rng)));
    }
    for setup in setups {
        let mut player = thinker(setup.game);
        for goal in every_level(setup.game).map(Goal::Play).chain([Goal::Analyse(3)]) {
            let lines = player.think(&*setup.start(), task(goal, 1)).lines;
            let are_legal = lines.iter().all(|line| setup.after(&line.moves).is_ok());
            assert!(are_legal && !lines.is_empty(), "{goal:?} from {setup:?}: {lines:?}");
        }
    }
}

/// Whether the player to move can force a win in so many plies, by trying everything.
fn wins_within(
    position: &dyn Position,
    plies: u16,
    known: &mut HashMap<(String, u16), bool>,
) -> bool {
    let key = (position.describe(["1", "2"]) + &format!("{:?}", position.to_move()), plies);
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let wins =
        plies > 0 && nexts(position).iter().any(|next| loses_within(&**next, plies - 1, known));
    *known.entry(key).or_insert(wins)
}

/// In Pounce and Pancet, whoever has no move has lost.
fn loses_within(
    position: &dyn Position,
    plies: u16,
    known: &mut HashMap<(String, u16), bool>,
) -> bool {
    nexts(position).iter().all(|next| plies > 0 && wins_within(&**next, plies - 1, known))
}

fn nexts(position: &dyn Position) -> Vec<Box<dyn Position>> {
    let after = |notation: &String| {
        let mut next = position.boxed();
        next.play_written(notation).unwrap();
        next
    };
    position.legal_moves().iter().map(after).collect()
}

#[test]
fn from_set_up_positions_the_solvers_agree_with_a_plain_full_search() {
    let rng = &mut Rng::new(2);
    for (game, strokes) in [(Game::Pounce, 90), (Game::Pancet, 10)] {
        let (mut player, mut longest) = (thinker(game), 0);
        let known = &mut HashMap::new();
        for _ in 0..40 {
            let setup = random(usual(game), strokes, rng);
            for line in player.think(&*setup.start(), Task::new(Goal::Analyse(25), 0)).lines {
                let next = setup.after(&line.moves[..1]).unwrap();
                let (plies, ends): (_, fn(&dyn Position, _, &mut _) -> _) = match line.value {
                    Value::Win(plies) => (plies, loses_within),
                    Value::Loss(plies) => (plies, wins_within),
                    Value::Estimate(_) => panic!("{setup:?} is not solved"),
                };
                let is_sooner = plies > 2 && ends(&*next, plies - 3, known);
                assert!(ends(&*next, plies - 1, known) && !is_sooner, "{line:?} from {setup:?}");
                longest = longest.max(plies);
            }
        }
        assert!(longest >= 7, "{game:?}: {longest}");
    }
}

fn small_gomoku() -> Setup {
    Setup::new(
        Game::Pentet,
        Game::Pentet.default_options().with("variant", "gomoku").with("size", "15"),
    )
}

#[test]
fn on_15_lines_every_level_opens_away_from_the_edge() {
    let mut player = thinker(Game::Pentet);
    for (level, seed) in
        every_level(Game::Pentet).flat_map(|level| (0..3).map(move |seed| (level, seed)))
    {
        let line = &player.think(&*small_gomoku().start(), task(Goal::Play(level), seed)).lines[0];
        let distance = Point::read(&line.moves[0]).unwrap().distance(Point::new(7, 7));
        assert!(distance <= 4, "{}: {line:?}", level.name);
    }
}

#[test]
fn on_15_lines_master_beats_the_lower_rungs_from_either_side() {
    let mut player = thinker(Game::Pentet);
    for (&rung, master) in Game::Pentet.rungs()[..8].iter().zip(Player::BOTH.into_iter().cycle()) {
        let mut position = small_gomoku().start();
        while position.outcome().is_none() {
            let level = if position.to_move() == master { levels::MASTER } else { rung };
            let line = &player.think(&*position, task(Goal::Play(level), 1)).lines[0];
            position.play_written(&line.moves[0]).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(master)), "{}", rung.name);
    }
}
