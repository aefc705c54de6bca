//! What the transposition table gives back is what was found.

use parlour_engine::{
    game::{Goal, Task, Thinker},
    pentet::{Board, PlayRule},
};

use super::{after, point};
use crate::master::{
    SMALLEST_TABLE, Searcher,
    evaluator::Evaluator,
    field::Field,
    plan::DEEPEST,
    query::{PLY, Query},
    score::{SURE, WON},
    shipped,
    simd::Vectors,
    table::{Bound, Entry, Finding, Table},
};

#[test]
fn an_entry_holds_the_extremes_of_every_part_at_once() {
    let table = Table::new(SMALLEST_TABLE);
    let corner = after("K10").points().last();
    let deepest = DEEPEST as i32 * PLY;
    for (key, value) in (1..).zip([None, Some(0), Some(-SURE), Some(SURE)]) {
        let (score, choice) = (-SURE, corner);
        table.put(key, Finding { score, bound: Bound::AtLeast, choice, depth: deepest, value }, 0);
        let entry = table.get(key).unwrap();
        assert_eq!((entry.score(0), entry.choice(), entry.value()), (score, choice, value));
        let answer = |beta, depth| entry.answer(Query { alpha: -WON, beta, depth }, 0);
        let answers = [answer(-SURE, deepest), answer(-SURE, deepest + 1), answer(0, deepest)];
        assert_eq!(answers, [Some(score), None, None]);
    }
}

/// Checks the values kept for the positions up to so many `plies` on, and counts them.
fn check_values(board: &mut Board, table: &Table, plies: u8) -> usize {
    let mut checked = 0;
    for point in board.moves().filter(|p| p.distance(point("L10")) <= 3).collect::<Vec<_>>() {
        let undo = board.play_unchecked(point);
        let field = Field::new(board, PlayRule::PENTE);
        if let Some(value) = table.get(field.key()).and_then(Entry::value) {
            let network = shipped::weights(PlayRule::PENTE).network();
            let mut evaluator = Evaluator::new(network, Vectors::default(), &field.grid);
            assert_eq!(value, evaluator.evaluate(&field, board.turn()).1);
            checked += 1 + if plies > 1 { check_values(board, table, plies - 1) } else { 0 };
        }
        board.unmake(undo);
    }
    checked
}

#[test]
fn a_kept_value_is_what_the_network_says_afresh() {
    let (mut searcher, mut board) = (Searcher::default(), after("K10 L9 N10 J10 L11"));
    searcher.think(&board, Task { nodes: Some(20_000), ..Task::new(Goal::Analyse(3), 0) });
    let checked = check_values(&mut board, &searcher.table.unwrap(), 3);
    assert!(checked >= 100, "{checked}");
}
