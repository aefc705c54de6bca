//! Whatever lines it is given, in any game, the coach says nothing false and draws nothing illegal.

use std::collections::BTreeSet;

use parlour_coach::{Drawing, Kind, Purpose};
use parlour_engine::{
    game::{Game, Line, Notation, Position, Rng, Setup, Value},
    pentet::{self, Point, Run, Shape, Variant},
};

use crate::{
    example::{NAMES, variant},
    support::check::Case,
};

/// A random move. In Pentet it is near the last stone, and often makes a line or captures.
fn any_move(position: &dyn Position, rng: &mut Rng) -> Option<Notation> {
    if let Some(board) = position.downcast::<pentet::Board>() {
        let is_near = |point: &Point| board.last().is_some_and(|last| last.distance(*point) <= 3);
        let near: Vec<_> =
            board.points().filter(is_near).filter(|&it| board.check(it).is_ok()).collect();
        let colour = if rng.below(3) == 0 { board.turn().other() } else { board.turn() };
        let worth = |&point: &Point| {
            let shape = Shape::of(board, point, colour);
            shape.best().max(if shape.takes + shape.threatens > 0 {
                Run::OpenThree
            } else {
                Run::Dead
            })
        };
        let tries = 1 + rng.below(12);
        if let Some(point) = (0..tries).filter_map(|_| rng.pick(&near).copied()).max_by_key(worth) {
            return Some(point.to_string());
        }
    }
    rng.pick(&position.legal_moves()).cloned()
}

fn any_line(position: &dyn Position, rng: &mut Rng) -> Option<Line> {
    let (mut position, length) = (position.boxed(), 1 + rng.below(9));
    let next = || {
        let chosen = any_move(&*position, rng)?;
        position.play_written(&chosen).ok()
    };
    let moves: Vec<_> = std::iter::from_fn(next).take(length).map(|it| it.notation).collect();
    let value = [Value::Win(25), Value::Estimate(700), Value::Estimate(0)][rng.below(3)];
    (!moves.is_empty()).then_some(Line { moves, value })
}

fn assert_on_the_board(position: &dyn Position, drawing: &Drawing) {
    for place in drawing.rings.iter().chain(drawing.spans.iter().flatten()) {
        assert_ne!(position.describe_place(place, ["taken"; 2]), "", "{place}");
    }
}

/// Checks every move of a random game, and returns the kinds of reason that were found.
fn kinds_in_a_game(setup: Setup, seed: u64) -> Vec<Kind> {
    let (mut position, mut rng, mut kinds) = (setup.start(), Rng::new(seed), Vec::new());
    for _ in 0..60 {
        let Some(better) = any_line(&*position, &mut rng) else { break };
        let purpose = Purpose::of(&*position, &better.moves);
        assert!(purpose.words().starts_with(char::is_lowercase), "{purpose:?}");
        assert!(purpose.drawing().line.is_empty());
        assert_on_the_board(&*position, &purpose.drawing());

        let (before, played) = (position.boxed(), any_move(&*position, &mut rng).unwrap());
        position.play_written(&played).unwrap();
        let answers: Vec<_> = (0..2).filter_map(|_| any_line(&*position, &mut rng)).collect();
        let case = Case { before: &*before, played: &played, answers: &answers, better: &better };
        let Some(reason) = case.find() else { continue };
        let board = before.describe(["First", "Second"]);
        assert_eq!(case.check(&reason), Ok(()), "{}: {board} {reason:?}", setup.name());
        assert_on_the_board(&*before, &reason.drawing());
        for sentence in [reason.fault(NAMES), reason.remedy()] {
            let is_whole = sentence.starts_with(char::is_uppercase) && sentence.ends_with('.');
            assert!(is_whole && !sentence.contains(" ."), "{sentence}");
        }
        kinds.push(reason.kind());
    }
    kinds
}

#[test]
fn every_reason_in_random_games_passes_the_plain_check() {
    let games = Game::ALL.iter().map(|&game| Setup::new(game, game.default_options()));
    let mut kinds = BTreeSet::new();
    for (index, setup) in games.chain(Variant::ALL.map(|it| variant(it.id))).enumerate() {
        let seeds = if setup.game == Game::Pentet { 10 } else { 100 };
        kinds
            .extend((0..seeds).flat_map(|seed| kinds_in_a_game(setup, 1000 * index as u64 + seed)));
    }
    assert_eq!(kinds.len(), 9, "only {kinds:?}");
}
