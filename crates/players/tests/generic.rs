//! The player of a game that has no engine of its own, on Rows, whose turns do not alternate.

use parlour_engine::game::{
    Game, Goal, Outcome, Pace, Player, Position, Rng, Setup, Step, Task, Value,
};

/// Who wins with best play, by trying everything.
fn exhaust(position: &dyn Position) -> Outcome {
    let merit =
        |outcome: &Outcome| outcome.winner().map_or(1, |w| 2 * u8::from(w == position.to_move()));
    let outcomes = position.legal_moves().into_iter().map(|m| exhaust(&*after(position, &m)));
    position.outcome().or_else(|| outcomes.max_by_key(merit)).unwrap()
}

fn after(position: &dyn Position, notation: &str) -> Box<dyn Position> {
    let mut next = position.boxed();
    next.play_written(notation).unwrap();
    next
}

fn start(diagonals: &str) -> Box<dyn Position> {
    Setup::new(Game::Rows, Game::Rows.default_options().with("diagonals", diagonals)).start()
}

fn outcome(value: Value, mover: Player) -> Outcome {
    match value {
        Value::Win(_) => Outcome::Win(mover),
        Value::Loss(_) => Outcome::Win(mover.other()),
        Value::Estimate(_) => Outcome::Draw,
    }
}

#[test]
fn every_value_is_what_trying_everything_gives() {
    let (mut player, mut rng) = (parlour_players::thinker(Game::Rows), Rng::new(1));
    for game in 0..12 {
        let mut position = start(["on", "off"][game % 2]);
        while let Some(notation) = rng.pick(&position.legal_moves()) {
            position.play_written(notation).unwrap();
            if !(1..=6).contains(&position.legal_moves().len()) {
                continue;
            }
            let all = player.think(&*position, Task::new(Goal::Analyse(9), 0)).lines;
            assert_eq!(all.len(), position.legal_moves().len());
            let play = Task::new(Goal::Play(Game::Rows.strongest()), game as u64);
            let chosen = player.think(&*position, play).lines;
            assert_eq!(outcome(chosen[0].value, position.to_move()), exhaust(&*position));
            for line in all.iter().chain(&chosen) {
                let expected = exhaust(&*after(&*position, &line.moves[0]));
                assert_eq!(outcome(line.value, position.to_move()), expected);
            }
        }
    }
}

#[test]
fn the_empty_board_is_solved_in_few_nodes_however_often_it_pauses() {
    let (mut player, start) = (parlour_players::thinker(Game::Rows), start("on"));
    let task = Task::new(Goal::Play(Game::Rows.strongest()), 3);
    let unbroken = player.think(&*start, task);
    assert!(unbroken.depth == 9 && unbroken.nodes < 50_000, "{unbroken:?}");
    player.start(&*start, task);
    while player.run(&mut || Pace::Pause) != Step::Done {}
    assert_eq!(player.report(), unbroken);
}
