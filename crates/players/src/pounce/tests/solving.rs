use parlour_engine::game::{Goal, Pace, Report, Step, Task, Thinker, Value};

use super::*;
use crate::pounce::{Opponent, plain::PlainSolver, solve_openings, solver::Solver, state::State};

const EVERY_MOVE: Task = Task::new(Goal::Analyse(usize::MAX), 0);

/// Orders values from the quickest loss to the quickest win.
fn merit(value: Value) -> i32 {
    match value {
        Value::Win(plies) => 100 - i32::from(plies),
        Value::Loss(plies) => i32::from(plies) - 100,
        Value::Estimate(_) => panic!("Pounce is solved"),
    }
}

/// A move's value by trying every continuation, with nothing but the rules.
fn exhaust(board: Board, to: Square) -> Value {
    let next = board.after(to);
    match next.moves().map(|reply| exhaust(next, reply)).max_by_key(|&value| merit(value)) {
        None => Value::Win(1),
        Some(Value::Loss(plies)) => Value::Win(plies + 1),
        Some(Value::Win(plies)) => Value::Loss(plies + 1),
        Some(Value::Estimate(_)) => unreachable!(),
    }
}

fn unfinished(seed: u64, games: usize, most_empty: usize) -> Vec<Board> {
    let mut rng = Rng::new(seed);
    let boards = (0..games).flat_map(|_| careful_game(&mut rng));
    boards.filter(|board| board.outcome().is_none() && board.empty().len() <= most_empty).collect()
}

fn values(report: &Report) -> Vec<Value> {
    report.lines.iter().map(|line| line.value).collect()
}

#[test]
fn analysis_gives_every_move_the_value_that_trying_everything_gives() {
    let mut opponent = Opponent::default();
    let boards = unfinished(2, 60, 12);
    assert!(boards.len() > 100);
    for board in boards {
        let report = opponent.think(&board, EVERY_MOVE);
        assert_eq!(report.lines.len(), board.moves().len());
        assert!(values(&report).into_iter().map(merit).rev().is_sorted());
        for line in report.lines {
            assert_eq!(line.value, exhaust(board, square(&line.moves[0])), "{line:?} {board:?}");
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta_in_the_middle_game() {
    let (mut solver, mut plain) = (Solver::default(), PlainSolver::default());
    for state in unfinished(3, 30, 19).iter().filter_map(State::of) {
        assert_eq!(solver.score(state), plain.score(state), "{state:?}");
    }
}

#[test]
fn perfect_play_and_a_short_analysis_are_the_top_of_a_full_one() {
    let (mut full, mut short) = (Opponent::default(), Opponent::default());
    for (seed, board) in (0..).zip(unfinished(4, 8, 21)) {
        let all = full.think(&board, EVERY_MOVE);
        for (goal, count) in [(Goal::Play(levels::PERFECT), 1), (Goal::Analyse(3), 3)] {
            let some = short.think(&board, Task::new(goal, seed));
            assert_eq!(values(&some), values(&all)[..count.min(all.lines.len())]);
            for line in some.lines {
                assert!(
                    all.lines.iter().any(|l| l.moves[0] == line.moves[0] && l.value == line.value)
                );
            }
        }
    }
}

#[test]
fn the_expected_play_is_best_play() {
    let mut opponent = Opponent::default();
    for mut board in unfinished(5, 30, 11) {
        let line = opponent.think(&board, Task::new(Goal::Analyse(1), 0)).lines.remove(0);
        for to in line.moves.iter().map(|name| square(name)) {
            let best = board.moves().map(|other| merit(exhaust(board, other))).max();
            assert_eq!(Some(merit(exhaust(board, to))), best, "{line:?}");
            board.try_play(to).unwrap();
        }
    }
}

#[test]
fn only_the_centre_and_the_middles_of_the_sides_win_as_placements() {
    let report = Opponent::default().think(&Board::new(), EVERY_MOVE);
    let winning = report.lines.iter().filter(|line| matches!(line.value, Value::Win(_)));
    let mut squares: Vec<_> = winning.map(|line| line.moves[0].as_str()).collect();
    squares.sort_unstable();
    assert_eq!((report.lines.len(), squares), (25, vec!["a3", "c1", "c3", "c5", "e3"]));
}

#[test]
fn a_game_between_perfect_players_lasts_as_long_as_each_says() {
    let mut opponent = Opponent::default();
    for opening in ["", "a1"] {
        let (mut board, mut told) = (board(opening), Vec::new());
        while board.outcome().is_none() {
            let line =
                opponent.think(&board, Task::new(Goal::Play(levels::PERFECT), 6)).lines.remove(0);
            board.play_written(&line.moves[0]).unwrap();
            told.push(line.value);
        }
        let left = |plies| if plies % 2 == 1 { Value::Win(plies) } else { Value::Loss(plies) };
        assert_eq!(told, (1..=told.len() as u16).rev().map(left).collect::<Vec<_>>());
    }
}

#[test]
fn pausing_at_every_chance_changes_nothing_and_loses_no_work() {
    let board = board("c3 a2 e3");
    for task in [EVERY_MOVE, Task::new(Goal::Play(levels::HARD), 1)] {
        let (mut opponent, mut pauses) = (Opponent::default(), 0);
        opponent.start(&board, task);
        while opponent.run(&mut || Pace::Pause) != Step::Done {
            assert!(board.legal_moves().contains(&opponent.report().lines[0].moves[0]));
            pauses += 1;
        }
        assert!(pauses > 20);
        assert_eq!(opponent.report(), Opponent::default().think(&board, task));
    }
}

#[test]
fn a_search_dropped_half_way_does_not_spoil_the_next() {
    let mut opponent = Opponent::default();
    let cut = opponent.think(&board("c3 a2"), Task { nodes: Some(20_000), ..EVERY_MOVE });
    assert!((20_000..25_000).contains(&cut.nodes), "{} nodes", cut.nodes);
    let next = board("c3 a2 e3 b1");
    let fresh = Opponent::default().think(&next, EVERY_MOVE);
    assert_eq!(values(&opponent.think(&next, EVERY_MOVE)), values(&fresh));
}

#[test]
fn mirror_images_have_one_canonical_form() {
    let state = |moves| State::of(&board(moves)).map(State::canonical);
    assert_eq!(state("c3 a2 e3 b1"), state("c3 e2 a3 d1"));
    assert_eq!(state("c3 a2 e3 b1"), state("c3 b1 c5 a2"));
    assert_ne!(state("c3 a2 e3 b1"), state("c3 a4 e3 b3"));
}

#[test]
fn the_openings_are_solved_within_sixteen_million_nodes() {
    let nodes = solve_openings();
    assert!(nodes <= 16_000_000, "{nodes} nodes");
}
