use std::collections::BTreeSet;

use parlour_engine::game::{Game, Goal, Level, Outcome, Player, Task, Thinker};

use super::*;
use crate::pounce::Opponent;

/// A player: its move for a position and a seed.
type Chooser<'a> = &'a mut dyn FnMut(Board, u64) -> Square;

fn level(level: Level) -> impl FnMut(Board, u64) -> Square {
    let mut opponent = Opponent::default();
    move |board, seed| {
        square(&opponent.think(&board, Task::new(Goal::Play(level), seed)).lines[0].moves[0])
    }
}

/// The wins of the first of two players in 200 games, with sides swapped.
fn wins(own: Chooser, other: Chooser) -> usize {
    let won = |&game: &usize| {
        let (mut board, side, seed) = (Board::new(), Player::after(game), game as u64);
        while board.outcome().is_none() {
            let to = if board.to_move() == side { own(board, seed) } else { other(board, seed) };
            board.try_play(to).unwrap();
        }
        board.outcome() == Some(Outcome::Win(side))
    };
    (0..200).filter(won).count()
}

#[test]
fn each_level_wins_seven_games_in_ten_against_the_one_below() {
    for pair in [levels::EASY, levels::MEDIUM, levels::HARD, levels::PERFECT].windows(2) {
        let wins = wins(&mut level(pair[1]), &mut level(pair[0]));
        assert!(wins >= 140, "{pair:?}: {wins} of 200");
    }
}

#[test]
fn staying_out_of_line_and_keeping_room_is_enough_to_beat_easy() {
    let mut beginner = |board: Board, _| {
        let appeal = |&to: &Square| {
            let next = board.after(to);
            let room = (next.empty().seen_from(to) & next.empty()).len();
            (next.outcome().is_some(), !next.can_pounce(), room)
        };
        board.moves().max_by_key(appeal).unwrap()
    };
    let wins = wins(&mut beginner, &mut level(levels::EASY));
    assert!(wins > 100, "{wins} of 200");
}

#[test]
fn no_level_misses_a_win_or_offers_a_pounce_even_before_it_has_run() {
    let (mut rng, mut opponent) = (Rng::new(7), Opponent::default());
    let careless = [board("a1 e5"), board("c3 a2 b2")];
    for (seed, board) in (0..).zip((0..50).flat_map(|_| careful_game(&mut rng)).chain(careless)) {
        let appeal = |to| (board.after(to).outcome().is_some(), !board.after(to).can_pounce());
        for level in [levels::EASY, levels::MEDIUM, levels::HARD, levels::PERFECT] {
            opponent.start(&board, Task::new(Goal::Play(level), seed));
            let chosen = opponent.report().lines.first().map(|line| square(&line.moves[0]));
            assert_eq!(chosen.map(appeal), board.moves().map(appeal).max(), "{board:?}");
        }
    }
}

#[test]
fn each_level_thinks_longer_than_the_last() {
    let nodes = [levels::EASY, levels::MEDIUM, levels::HARD, levels::PERFECT].map(|level| {
        Opponent::default().think(&board("c3 a2"), Task::new(Goal::Play(level), 0)).nodes
    });
    assert!(nodes.is_sorted_by(|less, more| less < more), "{nodes:?}");
}

#[test]
fn the_seed_alone_chooses_among_equal_moves() {
    for name in [levels::EASY, levels::MEDIUM, levels::HARD, levels::PERFECT] {
        let (mut used, board) = (level(name), board("c3"));
        let choices: Vec<_> = (0..12).map(|seed| used(board, seed)).collect();
        assert!(choices.iter().collect::<BTreeSet<_>>().len() > 2, "{name:?}: {choices:?}");
        assert_eq!(level(name)(board, 11), choices[11]);
    }
}

#[test]
fn a_depth_limit_is_kept() {
    let task = Task { depth: Some(4), ..Task::new(Goal::Play(levels::PERFECT), 0) };
    assert_eq!(Opponent::default().think(&board("c3 a2"), task).depth, 4);
}

#[test]
fn from_the_fourth_up_a_rung_takes_a_win_in_one_and_allows_none_that_it_can_avoid() {
    let (mut rng, mut opponent) = (Rng::new(8), Opponent::default());
    let wins = |board: Board, to| board.after(to).outcome().is_some();
    let careless = [board("a1 e5"), board("c3 a2 b2")];
    let boards: Vec<_> = (0..20).flat_map(|_| careful_game(&mut rng)).chain(careless).collect();
    for (seed, &board) in (0..).zip(&boards) {
        let appeal = |to| {
            let next = board.after(to);
            (wins(board, to), !next.moves().any(|reply| wins(next, reply)))
        };
        // The rungs that solve are slow while the board is open.
        let highest = if board.empty().len() > 18 { 7 } else { 10 };
        for &rung in &Game::Pounce.rungs()[3..highest] {
            let report = opponent.think(&board, Task::new(Goal::Play(rung), seed));
            let chosen = report.lines.first().map(|line| square(&line.moves[0]));
            assert_eq!(chosen.map(appeal), board.moves().map(appeal).max(), "{rung:?} {board:?}");
        }
    }
}

#[test]
fn the_lowest_rungs_overlook_far_and_diagonal_lines_but_not_near_straight_ones() {
    let pounces = |rung: usize, moves: &str| {
        let (mut play, prey) = (level(Game::Pounce.rungs()[rung - 1]), square(&moves[3..]));
        (0..100).filter(|&seed| play(board(moves), seed) == prey).count()
    };
    assert_eq!(pounces(1, "a1 a3"), 100);
    for moves in ["a1 b2", "a1 a5"] {
        let found = [1, 2, 3].map(|rung| pounces(rung, moves));
        assert!(40 < found[0] && found[0] < found[1] && found[1] < found[2], "{moves}: {found:?}");
        assert_eq!(found[2], 100);
    }
}

#[test]
fn the_top_rung_is_perfect() {
    let (mut top, mut perfect) = (level(Game::Pounce.rungs()[9]), level(levels::PERFECT));
    for board in careful_game(&mut Rng::new(9)).into_iter().filter(|b| b.outcome().is_none()) {
        assert_eq!(top(board, 1), perfect(board, 1));
    }
}
