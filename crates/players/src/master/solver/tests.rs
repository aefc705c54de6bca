//! The solver's wins, held to the checker.

use parlour_engine::{game::Pace, pentet::Point};
use parlour_proof::{Checker, Claim, IDENTITY, Layout, Proof, Step};

use super::{AfreshSearch, Solver, afresh, afresh_from, layout_after};

/// The first player wins these by threes.
const EASY: &str = "K10 M10 K12 K8 H12 J11";
/// And this with a quiet move first.
const QUIET: &str = "K10 T19 K12 A1";

fn points(names: &str) -> Vec<Point> {
    names.split(' ').map(|name| Point::read(name).unwrap()).collect()
}

fn check(proof: &Proof) {
    let source = |layout: &Layout| afresh(proof.size, layout, proof.nodes).win;
    let checker = Checker::new(proof, &source);
    proof.claims.iter().for_each(|claim| checker.check(claim).unwrap());
}

#[test]
fn the_checker_passes_wins_with_captures_and_at_the_edge_on_both_boards() {
    for (size, moves) in [
        (19, EASY),
        (19, "K10 L10 K12 M10 N10 A1"),
        (19, "K10 T19 B5 T1 B7 K19 D5 A6"),
        (21, "L11 N11 L13 L9 J13 V21"),
    ] {
        let moves = points(moves);
        let parts = afresh(size, &layout_after(&moves), 200_000).win.expect("a win");
        let claim = Claim { moves, length: 80, step: Step::Part(parts.len() - 1, IDENTITY) };
        check(&Proof { size, nodes: 0, parts, claims: vec![claim] });
    }
}

#[test]
fn a_win_is_the_same_under_any_limit_that_is_enough() {
    let layout = layout_after(&points(EASY));
    let found = afresh(19, &layout, 1_000_000);
    assert!(found.win.is_some());
    assert_eq!(afresh(19, &layout, found.nodes + 1).win, found.win);
    assert_eq!(afresh(19, &layout, found.nodes / 2).win, None);
}

#[test]
fn a_win_is_the_same_however_often_its_search_pauses() {
    let layout = layout_after(&points(EASY));
    let (whole, mut pauses) = (afresh(19, &layout, 100_000), 0);
    let mut search = AfreshSearch::new(19, &layout, 100_000);
    let paused = loop {
        match search.run(&mut || Pace::Pause) {
            Some(attempt) => break attempt,
            None => pauses += 1,
        }
    };
    assert!(pauses > 1 && whole.win.is_some());
    assert_eq!((paused.win, paused.nodes), (whole.win, whole.nodes));
}

#[test]
fn there_is_no_win_against_an_open_four_or_by_a_wasted_move() {
    let lost = layout_after(&points("K10 C3 K12 C4 H12 C5 T19 C6"));
    assert_eq!(afresh(19, &lost, 10_000).win, None);
    let race = layout_after(&points("K10 C3 K11 C4 K12 C5"));
    assert!(afresh_from(19, &race, points("K13")[0], 10_000).win.is_some());
    assert_eq!(afresh_from(19, &race, points("T19")[0], 10_000).win, None);
}

#[test]
fn a_stored_win_serves_for_distant_stones_and_images_and_can_be_resumed() {
    let begun = Proof { size: 19, nodes: 5000, parts: Vec::new(), claims: Vec::new() };
    let (solver, _) = Solver::resume(&begun);
    let base = solver.prove(&layout_after(&points("K10 T19 K12")), 1_000_000);
    let claim = |solver: &Solver, moves: &str| {
        let attempt = solver.prove(&layout_after(&points(moves)), 1_000_000);
        (solver.claim(&points(moves), attempt.win.unwrap()).unwrap(), attempt.nodes)
    };
    let (far, far_nodes) = claim(&solver, QUIET);
    let (nearer, nearer_nodes) = claim(&solver, "K10 T19 K12 K5");
    assert_eq!(far_nodes, 0);
    assert!((1..base.nodes / 2).contains(&nearer_nodes), "{nearer_nodes} of {}", base.nodes);

    let saved = solver.proof(&[far, nearer]);
    let (solver, mut claims) = Solver::resume(&saved);
    assert_eq!(solver.proof(&claims), saved);
    let (turned, nodes) = claim(&solver, "K10 T1 M10 E10");
    assert_eq!(nodes, 0);
    claims.push(turned);
    check(&solver.proof(&claims));
}
