//! Players that share no code with the ladder, and what its lowest rung must score against them.

use std::{io, ops::RangeInclusive};

use parlour_engine::{
    game::{Game, Notation, Position, Rng},
    pentet::{self, Point},
    pounce,
};

use super::{
    contestant::Contestant,
    measurement::{Measurement, Observer},
};

/// Someone who has just learnt the rules, if the game has a script for one.
pub fn beginner(game: Game) -> Option<Contestant> {
    match game {
        Game::Pounce => Some(Contestant::script("Beginner", pounce_beginner)),
        Game::Pentet => Some(Contestant::script("Beginner", pentet_beginner)),
        Game::Pancet => None,
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    }
}

/// Plays the lowest rung against players of known weakness, and reports each score.
pub fn check_lowest_rung(
    game: Game,
    pairs: u32,
    rng: &mut Rng,
    observe: &mut Observer,
) -> io::Result<()> {
    let mut opponents: Vec<(Contestant, RangeInclusive<f64>)> = Vec::new();
    opponents.extend(beginner(game).map(|beginner| (beginner, 0.0..=40.0)));
    if game == Game::Pentet {
        opponents.push((Contestant::level(game, pentet::levels::NAIVE), 0.0..=30.0));
        opponents.push((Contestant::script("random moves", random), 95.0..=100.0));
    }
    let mut lowest = Contestant::level(game, game.rungs()[0]);
    for (mut other, target) in opponents {
        observe(Measurement::Match(lowest.play_match(&mut other, game, pairs, rng), Some(target)))?;
    }
    Ok(())
}

fn random(position: &dyn Position, rng: &mut Rng) -> Notation {
    rng.pick(&position.legal_moves()).expect("the game is not over").clone()
}

/// Pounces when it can, avoids being pounced on four times in five, and else moves at random.
fn pounce_beginner(position: &dyn Position, rng: &mut Rng) -> Notation {
    let board = *position.typed::<pounce::Board>();
    let prey = board.piece(board.to_move().other()).filter(|_| board.can_pounce());
    let safe: Vec<_> = board.moves().filter(|&to| !board.after(to).can_pounce()).collect();
    let careful = rng.pick(&safe).copied().filter(|_| rng.below(5) < 4);
    prey.or(careful).map_or_else(|| random(position, rng), |to| to.to_string())
}

/// Adds to its longest row of touching stones, unless the other side has a longer one, of three or
/// more, to block. It knows nothing of gaps, open ends or captures.
fn pentet_beginner(position: &dyn Position, rng: &mut Rng) -> Notation {
    let board = position.typed::<pentet::Board>();
    let longest_row = |point: Point, colour| {
        let row =
            |step| (1..5).take_while(|n| board.stone(point.step(n * step)) == Some(colour)).count();
        Point::AXES.into_iter().flat_map(|axis| [row(axis), row(-axis)]).max().unwrap_or(0)
    };
    let appeal = |&point: &Point| {
        let (own, other) =
            (longest_row(point, board.turn()), longest_row(point, board.turn().other()));
        (2 * own + 1).max(if other >= 3 { 2 * other } else { 0 })
    };
    let mut moves: Vec<_> = board.moves().collect();
    rng.shuffle(&mut moves);
    moves.into_iter().max_by_key(appeal).expect("the game is not over").to_string()
}
