//! The plain check must be able to fail.

use parlour_coach::{
    Reason,
    pentet::{self, Answer, Fault, ThreatKind},
};
use parlour_engine::{game::Value, pentet::Point};

use crate::example::{Example, THREE, TWO_TWOS};

fn point(name: &str) -> Point {
    Point::read(name).unwrap()
}

/// What the check says of the example's reason, once that has been changed.
fn verdict(example: &Example, change: impl Fn(&mut pentet::Reason)) -> &'static str {
    let Reason::Pentet(mut reason) = example.reason() else { unreachable!() };
    change(&mut reason);
    example.case().check(&Reason::Pentet(reason)).expect_err("it is false")
}

#[test]
fn a_threat_that_is_not_on_the_board_is_rejected() {
    let reason = Example::pente(THREE, "A1", "N10", "N10").reason();
    let closed = Example::pente("K10 A19 L10 J10 M10", "A1", "N10", "N10");
    assert_eq!(closed.case().check(&reason), Err("the threat was left"));

    let fork = Example::pente(TWO_TWOS, "A1", "M10", "M10");
    let with_step = |change: fn(&mut pentet::Effect)| {
        verdict(&fork, |reason| {
            let Fault::Allowed(attack) = &mut reason.fault else { unreachable!() };
            change(&mut attack.steps[0]);
        })
    };
    assert_eq!(with_step(|step| step.threats[0].kind = ThreatKind::Four), "it makes those threats");
    assert_eq!(
        with_step(|step| step.threats[1].stones[2] = point("M13")),
        "it makes those threats"
    );
    assert_eq!(with_step(|step| step.captured.push(point("A19"))), "it captures those stones");
    assert_eq!(with_step(|step| step.wins = true), "it wins");
    assert_eq!(with_step(|step| step.five = Some([point("K10"), point("O10")])), "it makes five");
}

#[test]
fn an_open_two_that_is_not_there_or_that_the_move_matches_is_rejected() {
    let mut example = Example::pente("K10 K9 N10", "M8", "A1", "M9");
    (example.answer.value, example.better.value) = (Value::Estimate(800), Value::Estimate(0));
    let astray = verdict(&example, |reason| {
        let Fault::MissedTwos(twos) = &mut reason.fault else { unreachable!() };
        twos[0].third = point("O9");
    });
    assert_eq!(astray, "a third stone makes an open three");
    let matched = verdict(&example, |reason| reason.played = point("H9"));
    assert_eq!(matched, "the move makes fewer open twos");
}

#[test]
fn a_true_remark_that_is_not_the_refutation_is_rejected() {
    let reason = Example::pente(TWO_TWOS, "A1", "M10", "M10").reason();
    let other = Example::pente(TWO_TWOS, "A1", "T1", "M10");
    assert_eq!(other.case().check(&reason), Err("it is the engine's line"));
}

#[test]
fn an_answer_that_the_better_move_does_not_give_is_rejected() {
    let example = Example::pente(TWO_TWOS, "A1", "M10", "M13");
    let Reason::Pentet(true_one) = example.reason() else { unreachable!() };
    let Fault::Allowed(attack) = true_one.fault else { unreachable!() };
    let unblocked = &attack.steps[0].threats[0];
    for answer in [
        Answer::Starts,
        Answer::TakesPoint,
        Answer::Blocks(unblocked.clone()),
        Answer::Captures(vec![point("M11"), point("M12")]),
        Answer::NoPair(vec![point("A1"), point("A2")]),
        Answer::Guards(unblocked.clone()),
        Answer::ComesFirst(unblocked.clone()),
    ] {
        let found = verdict(&example, |reason| reason.answer = answer.clone());
        assert_eq!(found, "the better move answers it", "{answer:?}");
    }
}
