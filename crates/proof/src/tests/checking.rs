//! Small proofs, written out, that the checker must pass or refuse.

use parlour_engine::pentet::Point;

use super::points;
use crate::{Cause, Checker, Claim, Coverage, Layout, Part, Proof, Standing, Step};

/// After these the first player has an open three, and the second has played in the corners.
const THREE: &str = "K10 A1 L10 T1 M10 A19";
/// Its win, by an open four.
const FOUR: &str = "N10 ( * J10 J10 O10 )";

fn proof(lines: &str) -> Proof {
    format!("parlour proof 1 size 19 nodes 0\n{lines}").parse().unwrap()
}

fn check(lines: &str) -> Result<(), Cause> {
    let proof = proof(lines);
    Checker::new(&proof, &|_| None).check(&proof.claims[0]).map_err(|fault| fault.cause)
}

fn point(name: &str) -> Point {
    points(name)[0]
}

#[test]
fn an_open_four_wins_in_three_moves_and_no_fewer() {
    assert_eq!(check(&format!("claim 9 {THREE} : {FOUR}")), Ok(()));
    assert_eq!(check(&format!("claim 8 {THREE} : {FOUR}")), Err(Cause::TooLong(9)));
}

#[test]
fn a_branch_must_end_the_game_with_legal_moves() {
    let check = |step| check(&format!("claim 99 {THREE} : {step}"));
    assert_eq!(check("N10"), Err(Cause::NoWin(point("N10"))));
    assert_eq!(check("N10 ( * J10 J10 J10 )"), Err(Cause::NotEmpty(point("J10"))));
    assert_eq!(check("A1 ( * J10 )"), Err(Cause::NotEmpty(point("A1"))));
    assert_eq!(check("N10 ( * J10 )"), Err(Cause::Unanswered(point("J10"))));
    assert_eq!(check("N10 ( J10 O10 O10 J10 )"), Err(Cause::Unanswered(point("B1"))));
}

#[test]
fn a_claim_starts_from_a_legal_game_with_the_first_player_to_move() {
    for moves in ["", "K10", "K11 A1", "K10 K10", "K10 A1 L10 T1 M10 A19 N10 A3 O10 A5"] {
        assert_eq!(check(&format!("claim 99 {moves} : J10")), Err(Cause::NotAnOpening), "{moves}");
    }
}

#[test]
fn an_open_four_is_too_slow_against_a_four() {
    let moves = "K10 A1 L10 A2 M10 A3 T19 A4";
    assert_eq!(check(&format!("claim 99 {moves} : {FOUR}")), Err(Cause::DefenderHasFour));
}

#[test]
fn a_capture_must_be_answered_however_far_away_it_is() {
    let moves = "K10 A1 L10 T1 M10 A19 B1 T19 C1 K19";
    assert_eq!(check(&format!("claim 99 {moves} : {FOUR}")), Err(Cause::Unanswered(point("D1"))));
    assert_eq!(check(&format!("claim 99 {moves} : N10 ( * J10 J10 O10 D1 J10 )")), Ok(()));
}

#[test]
fn a_part_serves_with_extra_stones_until_together_they_make_a_four() {
    let check =
        |moves| check(&format!("part 0 0 K10 L10 M10 T19 : : {FOUR}\nclaim 99 {moves} : #0"));
    assert_eq!(check("K10 A1 L10 A2 M10 A3 T19 A6"), Ok(()));
    assert_eq!(check("K10 A1 L10 A2 M10 A3 T19 A5"), Err(Cause::NoRoom(point("A5"))));
    assert_eq!(check("K10 A1 L10 A2 M10 A3 T19 O10"), Err(Cause::NoRoom(point("O10"))));
    assert_eq!(check("K10 A1 L10 A2 M10 A3 T18 A6"), Err(Cause::OtherPosition));
}

#[test]
fn a_part_serves_for_its_mirror_image_under_the_right_symmetry_alone() {
    let part = format!("part 0 0 K10 L10 M10 : : {FOUR}\nclaim 99 K10 A1 J10 T1 H10 A19 :");
    assert_eq!(check(&format!("{part} #0/1")), Ok(()));
    assert_eq!(check(&format!("{part} #0/4")), Err(Cause::OtherPosition));
}

#[test]
fn a_part_with_other_captures_does_not_serve() {
    for pairs in ["1 0", "0 1"] {
        let lines = format!("part {pairs} K10 L10 M10 : : {FOUR}\nclaim 99 {THREE} : #0");
        assert_eq!(check(&lines), Err(Cause::OtherPosition));
    }
}

#[test]
fn a_part_cannot_rest_on_itself() {
    let mut proof = proof(&format!("part 0 0 K10 L10 M10 : : {FOUR}\nclaim 99 {THREE} : #0"));
    let Step::Attack(attack) = &mut proof.parts[0].step else { unreachable!() };
    attack.others = Some(proof.claims[0].step.clone());
    let fault = Checker::new(&proof, &|_| None).check(&proof.claims[0]).unwrap_err();
    assert_eq!(fault.to_string(), "after #0 N10 * #0, there is no earlier part 0");
}

#[test]
fn what_the_source_gives_is_checked_like_the_rest() {
    let claimed = proof(&format!("claim 99 {THREE} : ?"));
    let check = |given: &str| {
        let step = proof(&format!("claim 0 : {given}")).claims.remove(0).step;
        let source =
            |layout: &Layout| Some(vec![Part { layout: layout.clone(), step: step.clone() }]);
        Checker::new(&claimed, &source).check(&claimed.claims[0]).map_err(|fault| fault.cause)
    };
    assert_eq!(check(FOUR), Ok(()));
    assert_eq!(check("N10 ( * J10 )"), Err(Cause::Unanswered(point("J10"))));
    assert_eq!(check("?"), Err(Cause::NotFound));
}

fn claim(moves: Vec<Point>, length: u16) -> Claim {
    Claim { moves, length, step: Step::Afresh }
}

#[test]
fn the_game_is_solved_only_when_every_second_move_is_lost() {
    let seconds = Coverage::new(19, []).second_moves;
    assert_eq!(seconds.len(), 54);
    let lost = |second: Point| claim(vec![point("K10"), second], 20 + u16::from(second.row()));
    let mut claims: Vec<_> = seconds.iter().map(|second| lost(second.point)).collect();
    assert_eq!(Coverage::new(19, &claims).length(), Some(38));
    claims.remove(0);
    let coverage = Coverage::new(19, &claims);
    assert_eq!(coverage.length(), None);
    assert!(
        coverage
            .to_string()
            .ends_with("53 of 54 distinct second moves are proved to lose (356 of all 360).")
    );
    claims.push(lost(point("K9")));
    assert!(Coverage::new(19, &claims).to_string().ends_with("against every defence by move 38."));
}

#[test]
fn replies_are_counted_once_for_each_point_that_they_stand_for() {
    let claims = ["K10 M10 H10 A1", "K10 M10 H10 A19", "K10 M10 H10 A10", "K10 M10 K12 A2"];
    let claims = claims.map(|moves| claim(points(moves), 30));
    let seconds = Coverage::new(19, &claims).second_moves;
    let second = seconds.iter().find(|second| second.point == point("M10")).unwrap();
    assert_eq!(second.standing, Standing::Begun(point("H10"), 3));
}
