//! A trace is the record of the very search that chose the move.

use parlour_engine::{
    game::{
        Game, Goal, Level, Position, Report, Rng, Setup, Task, Value,
        trace::{Branch, Branches, Method, Trace, Worth},
    },
    pentet, pounce,
};

/// Positions from short random games, with Pentet's stones kept near the centre.
fn positions(game: Game, lengths: &[usize]) -> Vec<Box<dyn Position>> {
    let position = |&length: &usize| {
        let setup = Setup::new(game, game.default_options().with("tournament", "off"));
        let (mut position, mut rng) = (setup.start(), Rng::new(length as u64));
        let centre = pentet::Point::new(10, 10);
        for _ in 0..length {
            let mut moves = position.legal_moves();
            moves.retain(|text| {
                let mut next = position.boxed();
                let is_near = || pentet::Point::read(text).unwrap().distance(centre) < 4;
                next.play_written(text).is_ok()
                    && next.outcome().is_none()
                    && (game != Game::Pentet || is_near())
            });
            if let Some(text) = rng.pick(&moves) {
                position.play_written(text).unwrap();
            }
        }
        position
    };
    lengths.iter().map(position).collect()
}

fn think(game: Game, level: Level, position: &dyn Position) -> (Report, Trace) {
    let task = Task::new(Goal::Play(level), 3);
    let task = Task { nodes: (game == Game::Pentet).then_some(3000), ..task };
    let mut thinker = parlour_players::thinker(game);
    let report = thinker.think(position, Task { traced: true, ..task });
    assert_eq!(report, parlour_players::thinker(game).think(position, task), "{}", level.id);
    (report, thinker.trace().unwrap())
}

/// Checks that all moves are legal and within bounds, and that no node is counted twice.
fn check(branches: &Branches, position: &dyn Position, ply: usize) {
    assert!(branches.listed.len() <= Trace::WIDTHS.get(ply).copied().unwrap_or(0));
    assert!(branches.listed.len() + branches.unlisted <= position.legal_moves().len());
    for branch in &branches.listed {
        let mut next = position.boxed();
        next.play_written(&branch.notation).unwrap();
        assert!(branch.replies.listed.iter().map(|reply| reply.nodes).sum::<u64>() <= branch.nodes);
        check(&branch.replies, &*next, ply + 1);
    }
}

const fn value(branch: &Branch) -> Option<Value> {
    match branch.worth {
        Worth::Exactly(value) | Worth::AtMost(value) | Worth::AtLeast(value) => Some(value),
        Worth::Points(_) | Worth::Unknown => None,
    }
}

#[test]
fn at_every_level_tracing_changes_nothing_and_the_move_played_heads_the_trace() {
    for (game, lengths) in [(Game::Pounce, &[0, 1, 6, 7, 9]), (Game::Pentet, &[1, 4, 9, 14, 21])] {
        for position in positions(game, lengths) {
            for &level in game.levels().iter().filter(|level| level.id != "adaptive") {
                let (report, trace) = think(game, level, &*position);
                let (choice, first) = (&report.lines[0], &trace.moves.listed[0]);
                assert_eq!(first.notation, choice.moves[0], "{}", level.id);
                assert_eq!(value(first), (trace.method != Method::ByEye).then_some(choice.value));
                assert!(trace.moves.listed.iter().map(|b| b.nodes).sum::<u64>() <= report.nodes);
                check(&trace.moves, &*position, 0);
            }
        }
    }
}

#[test]
fn in_a_full_width_search_a_move_is_worth_what_its_best_reply_leaves_and_some_are_cut_off() {
    fn walk(branch: &Branch, cut: &mut usize) {
        let Some(best) = branch.replies.listed.first() else { return };
        let reversed = match value(best).unwrap() {
            Value::Win(plies) => Value::Loss(plies),
            Value::Loss(plies) => Value::Win(plies),
            Value::Estimate(score) => Value::Estimate(-score),
        };
        assert_eq!(value(branch), Some(reversed));
        let is_refuted = matches!(branch.worth, Worth::AtMost(_));
        assert_eq!(is_refuted, matches!(best.worth, Worth::AtLeast(_)));
        *cut += usize::from(is_refuted);
        branch.replies.listed.iter().for_each(|reply| walk(reply, cut));
    }
    let mut cut = 0;
    for position in positions(Game::Pounce, &[0, 1, 2, 3, 4, 5, 6]) {
        let (_, trace) = think(Game::Pounce, pounce::levels::MEDIUM, &*position);
        trace.moves.listed.iter().for_each(|branch| walk(branch, &mut cut));
    }
    assert!(cut > 0);
}
