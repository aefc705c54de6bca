//! The proof-number search.

use parlour_engine::{
    game::{Goal, Outcome, Rng, Task, Thinker, Value, Words},
    pentet::{Board, PlayRule, Point, levels},
};

use super::{after, crowded, then};
use crate::master::{
    Searcher,
    field::Field,
    forcing,
    prover::Prover,
    score::{self, WON},
    shipped,
    simd::Vectors,
    table::{Entry, Table},
    tree::{Kit, Tree},
};

/// A winning move, and the plies that it takes, from the prover alone.
fn prove(board: &Board, table: &Table, visits: u64) -> Option<(Point, i32)> {
    prove_within(board, table, visits, 99)
}

fn prove_within(board: &Board, table: &Table, visits: u64, plies: i32) -> Option<(Point, i32)> {
    let rule = board.rules().play;
    let kit = Kit {
        network: shipped::weights(rule).network(),
        vectors: Vectors::default(),
        table: table.clone(),
        claims: None,
    };
    let safe = board.moves().filter(|&point| board.judge(point, board.turn()).winner.is_none());
    let mut prover =
        Prover::new(Tree::new(board, rule, kit), board.turn(), 2000, safe.map(|point| (point, 0)));
    prover.deadline = plies;
    while prover.tree.field.visits < visits && prover.aim(|_| true) {
        if let Some((point, score)) = prover.advance(visits) {
            assert!(score::is_win(score));
            return Some((point, WON - score));
        }
    }
    None
}

/// Whether the player to move wins in so many plies by threats to win at once, by trying them all.
fn wins_by_threats(board: &Board, plies: i32) -> bool {
    let attacker = board.turn();
    let can_win = |board: &Board| board.moves().any(|point| board.wins(point, attacker));
    let presses = |point| {
        let board = then(board, point);
        let fails = |reply| {
            let board = then(&board, reply);
            let won = board.result().map(|outcome| outcome == Outcome::Win(attacker));
            won.unwrap_or_else(|| wins_by_threats(&board, plies - 2))
        };
        board.result().is_none()
            && (board.has_five_to_break() || can_win(&board))
            && board.moves().all(fails)
    };
    plies >= 1 && can_win(board) || plies >= 3 && board.moves().any(presses)
}

/// Follows a proof along its longest defence, and at each turn tries every reply: each must leave a
/// win in time, by the table or by threats.
fn holds(board: &Board, table: &Table, first: Point, plies: i32) -> bool {
    let (rule, attacker, board) = (board.rules().play, board.turn(), then(board, first));
    let mut stored = Vec::new();
    for board in board.moves().map(|reply| then(&board, reply)) {
        if let Some(outcome) = board.result() {
            if outcome != Outcome::Win(attacker) {
                return false;
            }
            continue;
        }
        let entry = table.get(Field::new(&board, rule).key());
        match entry.and_then(Entry::proof).filter(|proof| proof.plies <= plies - 2) {
            Some(proof) => stored.push((proof, board)),
            None if (1..=plies - 2).step_by(2).any(|n| wins_by_threats(&board, n)) => {}
            None => return false,
        }
    }
    let next = stored.into_iter().max_by_key(|(proof, _)| proof.plies);
    next.is_none_or(|(proof, board)| holds(&board, table, proof.first, proof.plies))
}

#[test]
fn wins_that_fours_alone_do_not_give_hold_against_every_reply() {
    for rule in PlayRule::ALL {
        let (mut rng, mut proved) = (Rng::new(8), 0);
        let wanted = if rule == PlayRule::PENTE { 20 } else { 5 };
        for _ in 0..1000 {
            let board = crowded(rule, 8, 10 + rng.below(20), &mut rng);
            if forcing::shortest_win(&mut Field::new(&board, rule), board.turn(), 400).is_some() {
                continue;
            }
            let table = Table::new(1 << 20);
            let Some((first, plies)) = prove(&board, &table, 8000) else { continue };
            let start = board.describe(["First", "Second"]);
            assert!(holds(&board, &table, first, plies), "{rule:?}: {first} in {start}");
            proved += 1;
            if proved == wanted {
                break;
            }
        }
        assert_eq!(proved, wanted, "{rule:?}");
    }
}

#[test]
fn two_threes_at_once_win_and_a_level_opening_does_not() {
    let wins = |moves| prove(&after(moves), &Table::new(1 << 20), 30_000);
    assert_eq!(wins("K10 A1 M10 A4 L8 T1 L12 T4").map(|(_, plies)| plies % 2), Some(1));
    assert_eq!(wins("K10 L10 K12 L12"), None);
}

#[test]
fn a_win_is_made_shorter_and_still_holds_against_every_reply() {
    let (mut rng, mut shortened) = (Rng::new(10), 0);
    for _ in 0..300 {
        let board = crowded(PlayRule::PENTE, 8, 10 + rng.below(20), &mut rng);
        let table = Table::new(1 << 20);
        let Some((_, plies @ 7..=11)) = prove(&board, &table, 4000) else { continue };
        let Some((first, fewer)) = prove_within(&board, &table, 4000, plies - 2) else { continue };
        let start = board.describe(["First", "Second"]);
        assert!(fewer < plies && holds(&board, &table, first, fewer), "{first} in {start}");
        shortened += 1;
        if shortened == 8 {
            break;
        }
    }
    assert_eq!(shortened, 8);
}

#[test]
fn master_takes_the_shortest_win_though_it_finds_a_longer_one_first() {
    let board = after("K10 H9 G10 F9 J10 H10 H8 G9 L10 F8 H11 H10 J11 F7 F6 E7 D6 G7 H7");
    let report = Searcher::default().think(&board, Task::new(Goal::Play(levels::MASTER), 0));
    assert_eq!(report.lines[0].value, Value::Win(7));
}
