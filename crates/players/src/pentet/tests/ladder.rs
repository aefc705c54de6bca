//! What Pentet's rungs promise. `parlour ladder` measures their strength.

use parlour_engine::game::{Game, Goal, Task, Thinker};

use super::*;
use crate::pentet::{Opponent, ladder::RUNGS};

fn choice(opponent: &mut Opponent, rung: usize, board: &Board, seed: u64) -> Point {
    let task = Task::new(Goal::Play(Game::Pentet.rungs()[rung - 1]), seed);
    point(&opponent.think(board, task).lines[0].moves[0])
}

/// Of 100 seeds, on how many a rung plays one of these points.
fn finds(rung: usize, moves: &str, points: &str) -> usize {
    let (mut opponent, board) = (Opponent::default(), after(moves));
    let is_one = |choice| points.split(' ').any(|name| point(name) == choice);
    (0..100).filter(|&seed| is_one(choice(&mut opponent, rung, &board, seed))).count()
}

#[test]
fn from_the_sixth_up_a_rung_takes_a_win_in_one_and_stops_one_if_anything_can() {
    let (mut opponent, mut taken, mut stopped) = (Opponent::default(), 0, 0);
    for (board, seed) in positions(40).zip(0..) {
        let (rung, me) = (6 + seed as usize % 11, board.turn());
        if can_win(&board) {
            assert!(board.wins(choice(&mut opponent, rung, &board, seed), me), "rung {rung}");
            taken += 1;
        } else if board.moves().any(|point| board.wins(point, me.other())) {
            if can_win(&played(&board, choice(&mut opponent, rung, &board, seed))) {
                assert!(board.moves().all(|point| can_win(&played(&board, point))), "rung {rung}");
            } else {
                stopped += 1;
            }
        }
    }
    assert!(taken > 100 && stopped > 50, "{taken} {stopped}");
}

#[test]
fn a_low_rung_sometimes_overlooks_what_a_higher_one_sees() {
    for (moves, answers) in [
        // A four on a diagonal, and one whose end is far from its last stone.
        ("K10 J9 L11 A1 M12 A19 N13", "O14"),
        ("K10 O10 L10 A1 M10 A19 N10", "J10"),
        // A pair to take, and a three that is about to be an open four.
        ("K10 J10 L10", "M10"),
        ("K10 A1 L10 A19 M10", "J10 N10"),
    ] {
        let [lowest, low, high] = [1, 4, 8].map(|rung| finds(rung, moves, answers));
        assert!(
            0 < lowest && lowest < low && low < high && high > 90,
            "{moves}: {lowest} {low} {high}"
        );
    }
}

#[test]
fn even_the_lowest_rung_blocks_a_plain_four_in_front_of_it() {
    assert_eq!(finds(1, "K10 J10 L10 A1 M10 A19 N10", "O10"), 100);
}

#[test]
fn the_lowest_rung_plays_among_the_stones() {
    let mut opponent = Opponent::default();
    for (board, seed) in positions(10).zip(0..).filter(|(board, _)| board.plies() > 2) {
        let chosen = choice(&mut opponent, 1, &board, seed);
        assert!(board.points().any(|p| board.stone(p).is_some() && p.distance(chosen) <= 2));
    }
}

#[test]
fn every_rung_opens_by_the_rules_and_has_no_move_after_the_end() {
    let (mut opponent, over) = (Opponent::default(), after("K10 A1 N10 A2 L10 A3 M10 A4 J10"));
    for (rung, &level) in (1..).zip(Game::Pentet.rungs()) {
        let mut board = empty([19, 21][rung % 2], true);
        for _ in 0..4 {
            board.try_play(choice(&mut opponent, rung, &board, 1)).unwrap();
        }
        assert_eq!(opponent.think(&over, Task::new(Goal::Play(level), 0)).lines, []);
    }
}

#[test]
fn a_rung_is_no_wiser_for_earlier_analysis() {
    let (mut used, board) = (Opponent::default(), after("K10 L9 N10 L11 M8 J11"));
    used.think(&board, Task { nodes: Some(30_000), ..Task::new(Goal::Analyse(1), 0) });
    for (&level, rung) in Game::Pentet.rungs().iter().zip(RUNGS) {
        let task = Task::new(Goal::Play(level), 0);
        let report = used.think(&board, task);
        assert!(report.nodes < rung.limits.nodes + 1000);
        assert_eq!(report, Opponent::default().think(&board, task));
    }
}
