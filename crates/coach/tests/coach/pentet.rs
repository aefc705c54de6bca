//! Each kind of reason in Pentet, and each kind of answer.

use parlour_coach::Kind;
use parlour_engine::game::{Name, Value};

use crate::example::{Example, FOUR_PAIRS, NAMES, THREE, TWO_TWOS, line, moves, variant};

#[test]
fn an_open_three_that_is_left_alone_is_named_and_drawn() {
    let example = Example::pente(THREE, "A1", "N10 O10 J10", "N10");
    let fault = "A1 left Red's open three, K10 to M10, unblocked.";
    example.says(Kind::ThreatLeft, fault, "N10 blocks it.");
    let drawing = example.reason().drawing();
    assert_eq!((drawing.line, drawing.spans), (moves("N10"), vec![["K10".into(), "M10".into()]]));
}

#[test]
fn either_side_may_be_you() {
    let reason = Example::pente(THREE, "A1", "N10", "N10").reason();
    assert_eq!(
        reason.fault([Name::Computer, Name::You]),
        "A1 left your open three, K10 to M10, unblocked."
    );
    let reason = Example::pente(TWO_TWOS, "A1", "M10", "M10").reason();
    assert!(reason.fault([Name::Computer, Name::You]).starts_with("A1 let you play M10"));
    assert!(reason.fault([Name::You, Name::Computer]).starts_with("A1 let the computer play"));
}

#[test]
fn a_block_that_is_too_far_away_does_not_stop_an_open_three() {
    let fault = "O10 did not stop Red's open three, K10 to M10.";
    Example::pente(THREE, "O10", "J10", "N10").says(Kind::ThreatLeft, fault, "N10 blocks it.");
    assert_eq!(Example::pente(THREE, "A1", "J10", "O10").case().find(), None);
}

#[test]
fn a_four_can_be_stopped_by_a_capture() {
    Example::pente("K10 J10 L10 L12 M10 A19 L11 C19 N10", "A1", "O10", "L9").says(
        Kind::ThreatLeft,
        "A1 left Red's four, K10 to N10, unblocked.",
        "L9 stops it by capturing L10 and L11.",
    );
}

#[test]
fn a_fork_is_answered_on_its_point_or_in_one_of_its_lines() {
    let fault = "A1 let Red play M10, which makes a fork: two open threes, from K10 to M10 and from M10 to M12.";
    Example::pente(TWO_TWOS, "A1", "M10", "M10").says(
        Kind::Fork,
        fault,
        "M10 takes that point first.",
    );
    let remedy = "M13 blocks the line from M10 to M12 before it becomes an open three.";
    Example::pente(TWO_TWOS, "A1", "M10", "M13").says(Kind::Fork, fault, remedy);
}

#[test]
fn there_is_no_reason_unless_the_reply_does_it_and_the_better_move_answers_it() {
    assert_eq!(Example::pente(TWO_TWOS, "A1", "M10", "T1").case().find(), None);
    assert_eq!(Example::pente(TWO_TWOS, "A1", "T1", "M10").case().find(), None);
}

#[test]
fn a_second_best_reply_counts_only_if_it_refutes_too() {
    let example = Example::pente(TWO_TWOS, "A1", "T1", "M10");
    for (value, counts) in [(Value::Win(23), true), (Value::Estimate(900), false)] {
        let answers = [example.answer.clone(), line("M10", value)];
        let case = crate::support::check::Case { answers: &answers, ..example.case() };
        assert_eq!(case.find().is_some(), counts);
    }
}

#[test]
fn a_pair_is_exposed() {
    let example = Example::pente("K10 K9 A19", "K8", "K7 A1", "L9 A1");
    let fault = "K8 let Red play K7, which captures K8 and K9.";
    example.says(Kind::PairExposed, fault, "L9 leaves no such pair to capture.");
    assert_eq!(example.reason().drawing().rings, moves("K8 K9"));
}

#[test]
fn a_pair_that_is_threatened_at_once_is_exposed_too() {
    let fault = "M9 let Red play K11, which threatens to capture L10 and M9.";
    let example = Example::pente("K10 L10 K7", "M9", "K11 A1", "L8 A1");
    example.says(Kind::PairExposed, fault, "L8 leaves no such pair to capture.");
}

/// Green plays quietly after K10 K9 N10, and nothing is proven.
fn quiet_opening(played: &'static str) -> Example {
    let mut example = Example::pente("K10 K9 N10", played, "A1", "M9");
    (example.answer.value, example.better.value) = (Value::Estimate(800), Value::Estimate(-200));
    example
}

#[test]
fn a_quiet_stone_can_miss_an_open_two() {
    let example = quiet_opening("M8");
    example.says(
        Kind::MissedLine,
        "M8 missed a chance to line up with K9.",
        "M9 lines up with K9, so L9 would make an open three.",
    );
    assert_eq!(example.reason().drawing().rings, moves("K9"));
}

#[test]
fn an_open_two_is_no_reason_if_the_move_makes_as_much_or_loses_by_force() {
    assert_eq!(quiet_opening("H9").case().find(), None);
    let mut example = quiet_opening("M8");
    example.answer.value = Value::Win(21);
    assert_eq!(example.case().find(), None);

    // F7 makes three of a possible five, with H7 and K7.
    let mut example = Example::pente("K10 A1 K7 A19 H7 T1", "F7", "T19", "M10");
    (example.answer.value, example.better.value) = (Value::Estimate(800), Value::Estimate(0));
    assert_eq!(example.case().find(), None);
}

#[test]
fn the_last_pair_is_left_to_be_captured() {
    Example::pente(FOUR_PAIRS, "R10", "K7", "K7").says(
        Kind::PairExposed,
        "R10 left Red a winning move: K7 captures K9 and K8.",
        "K7 fills the point from which K9 and K8 would be captured.",
    );
}

#[test]
fn a_third_stone_saves_a_pair_in_pente_but_not_in_keryo() {
    let example = |id| Example::new(variant(id), "K10 K9 A19 K8 T19", "A1", "K7", "K7");
    assert_eq!(example("pente").reason().kind(), Kind::PairExposed);
    assert_eq!(example("keryo").case().find(), None);
}

#[test]
fn a_four_that_would_become_six_is_no_threat_in_gomoku() {
    let game = "K10 J10 L10 A19 M10 C19 P10 T19 N10";
    let example = |id| Example::new(variant(id), game, "A1", "O10", "O10");
    assert_eq!(example("pente").reason().kind(), Kind::ThreatLeft);
    assert_eq!(example("gomoku").case().find(), None);
}

#[test]
fn a_four_whose_fifth_stone_would_poof_is_no_threat() {
    let game = "K10 J10 L10 O9 M10 O12 O11 A19 N10";
    let example = |id| Example::new(variant(id), game, "A1", "O10", "O10");
    assert_eq!(example("pente").reason().kind(), Kind::ThreatLeft);
    assert_eq!(example("poof").case().find(), None);
}

#[test]
fn a_run_of_threats_is_told_to_its_fork() {
    let example = Example::pente("K10 A19 L10 C19 M13 T19 N12 T17 O12", "A1", "M10 J10 M12", "M10");
    example.says(
        Kind::Attack,
        "A1 let Red play M10 and then M12, which makes a fork: two open threes.",
        "M10 takes a point that the attack needs.",
    );
}

#[test]
fn a_four_comes_before_a_fork_but_an_open_three_does_not_come_before_a_four() {
    let game = "K10 A2 L10 A3 M11 A4 M12";
    let remedy = Example::pente(game, "T1", "M10", "A1 A5").reason().remedy();
    assert_eq!(remedy, "A1 attacks first, with a four from A1 to A4.");
    assert_eq!(Example::pente("K10 B2 L10 B3 M10", "T1", "N10", "B4").case().find(), None);
}

#[test]
fn a_capture_can_lie_in_wait_for_an_attack() {
    let game = "K10 A19 L10 C19 L11 T19 O12 T17 O13";
    let reason = Example::pente(game, "A1", "M10 J10 O11", "L12 L9").reason();
    assert_eq!(reason.remedy(), "L12 is ready to break that up by capturing L11 and L10.");
}

#[test]
fn a_missed_win_names_the_better_move() {
    Example::pente(&format!("{THREE} A1"), "T1", "N10", "N10 O10 J10").missed().says(
        Kind::MissedWin,
        "T1 missed a win. You could play N10, which makes an open four from K10 to N10.",
        "N10 leads to a win, whatever the reply.",
    );
}

#[test]
fn illegal_moves_have_no_reason() {
    for (played, better) in
        [("K10", "N10"), ("A1", "K10"), ("swap", "N10"), ("N10", "N10"), ("A1", "")]
    {
        assert_eq!(Example::pente(THREE, played, "N10", better).case().find(), None);
    }
}

#[test]
fn an_attack_counts_as_missed_only_if_it_leaves_the_mover_ahead() {
    let mut example = Example::pente(&format!("{TWO_TWOS} A1"), "T1", "T2", "M10");
    example.better.value = Value::Estimate(500);
    assert!(example.reason().fault(NAMES).starts_with("T1 missed a chance to play M10"));
    example.better.value = Value::Estimate(0);
    assert_eq!(example.case().find(), None);
}
