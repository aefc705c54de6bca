//! What a review keeps, and when it stops.

use parlour_coach::{Kind, Review, value::own_moves};
use parlour_engine::game::{Line, Player, Report, Value};

use crate::example::{LEVEL, THREE, line, moves, variant};

fn report(lines: &[Line]) -> Report {
    Report { depth: 5, nodes: 1, lines: lines.to_vec() }
}

/// The second player ignores an open three, and resigns.
fn resigned() -> Review {
    Review::of_loss(variant("pente"), moves(&format!("{THREE} A1 N10")), Player::Second, 50)
}

/// The same, with all that came after the mistake searched.
fn back_to_the_mistake() -> Review {
    let mut review = resigned();
    review.record(7, report(&[line("O10 J10", Value::Loss(2))]));
    review.record(6, report(&[line("T1", LEVEL)]));
    review
}

#[test]
fn the_review_of_a_loss_stops_at_the_turning_point_with_its_reason() {
    let mut review = back_to_the_mistake();
    assert_eq!((review.is_finished(), review.wanted()[0]), (false, 5));
    review.record(5, report(&[line("N10 J10", LEVEL)]));
    assert!(review.is_finished() && review.wanted().is_empty());
    let mistake = review.losing_move().unwrap();
    assert_eq!((mistake.ply, mistake.reason.as_ref().unwrap().kind()), (5, Kind::ThreatLeft));
}

#[test]
fn a_line_with_hindsight_has_the_move_that_was_played() {
    let review = back_to_the_mistake();
    assert_eq!(review.best_lines(6)[0], line("N10 O10 J10", Value::Win(3)));
    assert_eq!(review.last_line(), Some(&line("O10 J10", Value::Loss(2))));
}

#[test]
fn a_move_that_master_had_no_time_to_try_is_not_called_better() {
    let mut review = back_to_the_mistake();
    review.record(5, report(&[line("T19", Value::Estimate(-400))]));
    assert_eq!((review.mistakes().count(), review.wanted()[0]), (0, 4));
}

#[test]
fn a_game_that_was_given_up_while_level_has_no_turning_point() {
    let mut review = resigned();
    review.record(7, report(&[line("O10 J10", LEVEL)]));
    assert!(review.is_finished() && review.losing_move().is_none());
}

#[test]
fn a_review_ends_before_an_illegal_move() {
    assert_eq!(
        Review::of_loss(variant("pente"), moves("K10 A1 A1 B2"), Player::First, 50).length(),
        2
    );
}

#[test]
fn a_proof_is_counted_in_the_winners_own_moves() {
    let values = [Value::Win(1), Value::Win(5), Value::Loss(2), Value::Loss(6), LEVEL];
    assert_eq!(values.map(own_moves), [Some(1), Some(3), Some(1), Some(3), None]);
}
