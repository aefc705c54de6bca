//! Each kind of reason in Pounce and Pancet.

use parlour_coach::Kind;
use parlour_engine::game::{Game, Setup, Value};

use crate::example::Example;

fn example(game: Game, moves: &str, played: &'static str, answer: &str, better: &str) -> Example {
    Example::new(Setup::new(game, game.default_options()), moves, played, answer, better)
}

#[test]
fn a_piece_steps_into_the_others_line() {
    example(Game::Pounce, "a1 b3", "b1", "b1", "c1").says(
        Kind::Pounced,
        "Going to b1 let Red pounce in a straight line from b3.",
        "Going to c1 stays out of reach.",
    );
}

#[test]
fn a_pounce_is_missed() {
    example(Game::Pounce, "a1 e5", "a2", "e4", "e5").missed().says(
        Kind::MissedWin,
        "Going to a2 missed a pounce: Red's piece on e5 was in reach from a1.",
        "Going to e5 pounces and wins.",
    );
}

#[test]
fn a_reply_closes_the_last_way_out() {
    example(Game::Pounce, "e2 a5 b2 e1 c2 a1 c5 d1 e3 d5", "a3", "c4", "c3").says(
        Kind::Trapped,
        "Going to a3 let Red close the last way out by going to c4.",
        "Going to c3 guards c4, ready to pounce there.",
    );
}

#[test]
fn the_squares_that_are_left_are_said_to_lose_only_if_that_is_proven() {
    let mut example = example(Game::Pounce, "e2 a5 b2 e1 c2 a1 c5", "d1", "e3", "a2");
    example.says(
        Kind::Trapped,
        "Going to d1 let Red go to e3. That leaves you no safe move but b1 and d5, which both lose.",
        "Going to a2 keeps 4 safe moves after e3.",
    );
    example.answer.value = Value::Estimate(900);
    assert_eq!(example.case().find(), None);
}

#[test]
fn a_trap_is_missed() {
    example(Game::Pounce, "e3 c4 a3 b5 c1 b4 c2 c5", "a2", "e5", "e4").missed().says(
        Kind::MissedWin,
        "Going to a2 missed a trap. Going to e4 leaves Red no safe move.",
        "Going to e4 wins, whatever the reply.",
    );
}

#[test]
fn a_reply_leaves_only_a_losing_pit() {
    let mut example = example(Game::Pancet, "D A", "C", "A", "D");
    example.better.value = Value::Win(3);
    example.says(
        Kind::RanOut,
        "Sowing C let Red sow A. That leaves you only D, which loses.",
        "Sowing D wins instead: the other side runs out first.",
    );
}

#[test]
fn the_last_sowing_is_missed() {
    example(Game::Pancet, "C B C A C B D A D B", "C", "A", "D").missed().says(
        Kind::MissedWin,
        "Sowing C missed a win. Sowing D leaves Red no stones.",
        "Sowing D wins at once.",
    );
}
