//! What the search calls proven is so. Small boards keep the plain search quick, and crowd the
//! stones, so that captures and edges matter in nearly every line.

use std::{env, ops::Range};

use parlour_engine::{
    game::{Goal, Line, Outcome, Rng, Task, Thinker, Value, Words},
    pentet::{Board, PlayRule, Point, Variant, levels},
};

use super::{after, check_short_proofs, crowded, move_wins_within, point, wins_within};
use crate::master::{
    Searcher,
    claims::Claims,
    field::Field,
    forcing::{self, Effort},
    query::{PLY, Query},
    rule::Plain,
    score::WON,
    shipped,
    simd::Vectors,
    table::Table,
    tree::{Kit, Tree},
};

fn task(goal: Goal, nodes: u64) -> Task {
    Task { nodes: Some(nodes), ..Task::new(goal, 0) }
}

/// So many cases in plain Pente, and a third as many under each other rule. `PARLOUR_CASES`
/// multiplies them, for a longer hunt.
fn cases(rule: PlayRule, plain: usize) -> Range<usize> {
    let times = env::var("PARLOUR_CASES").map_or(1, |times| times.parse().unwrap());
    0..times * if rule == PlayRule::PENTE { plain } else { plain / 3 }
}

#[test]
fn short_proofs_agree_with_a_plain_full_search() {
    PlayRule::ALL.into_iter().for_each(|rule| short_proofs_agree(rule, 1));
}

#[test]
fn so_do_those_of_threads_that_share_a_table() {
    short_proofs_agree(PlayRule::PENTE, 3);
}

#[test]
fn a_defence_that_another_thread_has_claimed_is_still_tried() {
    let (rule, mut rng) = (PlayRule::PENTE, Rng::new(5));
    let mut wins = 0;
    for _ in cases(rule, 100) {
        let mut board = crowded(rule, 7, 20 + rng.below(25), &mut rng);
        let (network, claims) = (shipped::weights(rule).network(), Some(Claims::default()));
        let kit = Kit { network, vectors: Vectors::default(), table: Table::new(1 << 16), claims };
        let mut tree = Tree::new(&board, rule, kit);
        let is_open = |&point: &Point| board.judge(point, board.turn()).winner.is_none();
        for attack in board.moves().filter(is_open).take(40).collect::<Vec<_>>() {
            tree.begin(attack, Query { alpha: -WON, beta: WON, depth: 2 * PLY });
            tree.field.grid.empty().each(|defence| tree.claim(defence));
            let score = tree.advance(u64::MAX).unwrap();
            if score >= WON - 5 {
                assert!(move_wins_within(&mut board, attack, (WON - score) as u16));
                wins += 1;
            }
        }
    }
    assert!(wins >= 10, "{wins}");
}

fn short_proofs_agree(rule: PlayRule, threads: u8) {
    let (mut rng, mut searcher) = (Rng::new(3), Searcher::default());
    let mut checked = [0; 7];
    for _ in cases(rule, 400) {
        let mut board = crowded(rule, 7, 20 + rng.below(25), &mut rng);
        let lines = searcher
            .think(&board, Task { threads, ..task(Goal::Analyse(3), 5000 * u64::from(threads)) })
            .lines;
        check_short_proofs(&mut board, &lines, &mut checked);
        // Poofs and breakable fives allow quiet wins in three, which the search need not find.
        if !rule.can_backfire() && wins_within(&mut board, 3) {
            assert!(matches!(lines[0].value, Value::Win(..=3)), "{lines:?}");
        }
    }
    let least = cases(rule, 10).len();
    // Without captures to drag it out, a loss seldom takes just six plies.
    let longest = if rule == Variant::find("gomoku").unwrap().play { 5 } else { 6 };
    assert!(checked[2..=longest].iter().all(|&count| count >= least), "{rule:?}: {checked:?}");
}

#[test]
fn a_stone_outside_the_zone_of_a_threat_still_loses() {
    PlayRule::ALL.into_iter().for_each(zones_hold);
}

fn zones_hold(rule: PlayRule) {
    let mut rng = Rng::new(4);
    let mut checked = [0; 6];
    for _ in cases(rule, 2000) {
        let mut board = crowded(rule, 7, 16 + rng.below(30), &mut rng);
        let (attacker, effort) = (board.turn().other(), Effort { threats: 2, visits: 500 });
        let Some((proof, zone)) = forcing::threat(&mut Field::new(&board, rule), attacker, effort)
        else {
            continue;
        };
        for ignoring in board.clone().moves().filter(|&point| !zone.contains(point)) {
            let undo = board.play_unchecked(ignoring);
            let holds = board.result() == Some(Outcome::Win(attacker))
                || move_wins_within(&mut board, proof.first, proof.plies as u16);
            assert!(
                holds,
                "{rule:?}: {ignoring}, {proof:?} in {}",
                board.describe(["First", "Second"])
            );
            board.unmake(undo);
            checked[proof.plies as usize] += 1;
        }
    }
    let least = [1000, 300].map(|plain| cases(rule, plain).len());
    assert!(checked[3] > least[0] && checked[5] > least[1], "{rule:?}: {checked:?}");
}

#[test]
fn a_win_once_announced_is_delivered_against_every_reply() {
    PlayRule::ALL.into_iter().for_each(wins_are_delivered);
}

fn wins_are_delivered(rule: PlayRule) {
    let (mut rng, mut searcher) = (Rng::new(5), Searcher::default());
    let mut best = |board: &Board| {
        searcher.think(board, task(Goal::Play(levels::MASTER), 20_000)).lines.swap_remove(0)
    };
    let mut long_wins = 0;
    for _ in cases(rule, 150) {
        let mut board = crowded(rule, 9, 20 + rng.below(20), &mut rng);
        let (winner, line) = (board.turn(), best(&board));
        if !matches!(line.value, Value::Win(7..)) {
            continue;
        }
        long_wins += 1;
        board.play_unchecked(point(&line.moves[0]));
        for reply in board.moves() {
            let mut board = board.clone();
            board.play_unchecked(reply);
            while board.result().is_none() {
                let line = best(&board);
                assert!(board.turn() != winner || matches!(line.value, Value::Win(_)));
                board.try_play(point(&line.moves[0])).unwrap();
            }
            assert_eq!(board.result(), Some(Outcome::Win(winner)));
        }
    }
    assert!(long_wins >= cases(rule, 10).len(), "{rule:?}: {long_wins}");
}

/// Whether the line is no longer than its proven value says, and ends as that says if it ends.
pub(super) fn agrees(board: &Board, line: &Line) -> bool {
    let (plies, winner) = match line.value {
        Value::Win(plies) => (usize::from(plies), board.turn()),
        Value::Loss(plies) => (usize::from(plies), board.turn().other()),
        Value::Estimate(_) => return true,
    };
    let mut end = board.clone();
    line.moves.iter().for_each(|name| _ = end.try_play(point(name)).unwrap());
    let won = end.result() == Some(Outcome::Win(winner));
    if won { line.moves.len() <= plies } else { end.result().is_none() && line.moves.len() < plies }
}

#[test]
fn a_win_in_five_is_shown_in_five_moves() {
    let board = after(
        "K10 K9 N10 L8 J10 L10 J8 H10 M11 L12 O9 L10 L9 J10 K10 K11 M13 K9 G10 J10 H11 J12 M9 O11 \
         M9 N9 M9 M7 N6",
    );
    let line = &Searcher::default().think(&board, task(Goal::Play(levels::MASTER), 500)).lines[0];
    assert_eq!((line.value, line.moves.len()), (Value::Win(5), 5));
    assert!(agrees(&board, line), "{line:?}");
}

#[test]
fn no_line_outlasts_or_contradicts_its_proof() {
    PlayRule::ALL.into_iter().for_each(lines_agree);
}

fn lines_agree(rule: PlayRule) {
    let (mut rng, mut searcher) = (Rng::new(6), Searcher::default());
    let mut proven = 0;
    for _ in cases(rule, 1000) {
        let board = crowded(rule, 9, 20 + rng.below(40), &mut rng);
        for line in searcher.think(&board, task(Goal::Analyse(4), 500)).lines {
            assert!(agrees(&board, &line), "{line:?} in {}", board.describe(["First", "Second"]));
            proven += usize::from(!matches!(line.value, Value::Estimate(_)));
        }
    }
    assert!(proven > cases(rule, 1000).len(), "{rule:?}: {proven}");
}

#[test]
fn an_open_four_is_no_win_if_a_capture_breaks_it() {
    let effort = Effort { threats: 1, visits: 100 };
    let wins = |moves| {
        let board = after(moves);
        forcing::win(&mut Field::new(&board, Plain), board.turn(), effort).map(|proof| proof.plies)
    };
    assert_eq!(wins("K10 A1 L10 A3 M10 A5 L11 A7"), Some(3));
    assert_eq!(wins("K10 A1 L10 A3 M10 A5 L11 L12"), None);
}

#[test]
fn a_quiet_threat_to_capture_counts_as_a_defence_against_a_three() {
    let board = after("K10 A1 L10 A3 L11 A5 M10");
    let effort = Effort { threats: 1, visits: 100 };
    let (_, zone) =
        forcing::threat(&mut Field::new(&board, Plain), board.turn().other(), effort).unwrap();
    assert!(zone.contains(point("L12")) && zone.contains(point("L9")));
    assert!(!zone.contains(point("O13")));
}
