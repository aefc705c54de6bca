//! When the proof is used, and what is then reported. `parlour_lab` plays whole games by it.

use parlour_engine::{
    game::{Goal, Line, Pace, Position, Report, Step, Task, Thinker, Value},
    pentet::{Board, Point, Rules, levels},
    symmetry::Symmetry,
};
use parlour_proof::image;

use super::{FILES, MILLIS, NODES, file::unpack, lookup::Proven};
use crate::{master::Searcher, pentet::Opponent};

const RULES: Rules = Rules::pente(19, false);
const MASTER: Task = Task { nodes: Some(NODES), ..Task::new(Goal::Play(levels::MASTER), 1) };

fn under(rules: Rules, moves: &str) -> Board {
    let mut board = Board::new(rules);
    moves.split_whitespace().for_each(|name| _ = board.play_written(name).unwrap());
    board
}

fn think(board: &Board, task: Task) -> Report {
    Opponent::default().think(board, task)
}

fn analysis(lines: usize, nodes: u64) -> Task {
    Task { nodes: Some(nodes), ..Task::new(Goal::Analyse(lines), 0) }
}

fn line(moves: &str, value: Value) -> Line {
    Line { moves: moves.split(' ').map(String::from).collect(), value }
}

/// A position beyond the stored proof, whose win takes the solver many slices.
fn unsolved() -> Board {
    let (start, mut master) = (under(RULES, "K10 L10 K8"), Opponent::default());
    let after = |reply| {
        let mut board = start.clone();
        board.play_unchecked(reply);
        let answer = master.think(&board, MASTER).lines.swap_remove(0);
        board.play_written(&answer.moves[0]).unwrap();
        let defence = Searcher::default().think(&board, analysis(1, 1000)).lines.swap_remove(0);
        board.play_written(&defence.moves[0]).unwrap();
        (think(&board, MASTER).nodes > 15_000).then_some(board)
    };
    start.moves().filter(|point| point.distance(start.centre()) <= 3).find_map(after).unwrap()
}

#[test]
fn master_announces_the_win_from_the_first_move_and_after_every_second_move() {
    let mut master = Opponent::default();
    for (file, centre, length) in [(&FILES[0], "K10", 59), (&FILES[1], "L11", 55)] {
        let first = master.think(&under(file.rules(), ""), MASTER);
        assert_eq!(first.lines, [line(centre, Value::Win(length))]);
        let start = under(file.rules(), centre);
        for second in start.moves() {
            let mut board = start.clone();
            board.play_unchecked(second);
            let value = master.think(&board, MASTER).lines[0].value;
            assert!(matches!(value, Value::Win(plies @ 43..) if plies <= length - 2), "{second}");
        }
    }
}

#[test]
fn a_game_follows_the_proof_under_every_symmetry() {
    for symmetry in Symmetry::ALL {
        let mut board = Board::new(RULES);
        let turned = |name| image(Point::read(name).unwrap(), symmetry, 19);
        ["K10", "L10", "K8", "C1"].into_iter().for_each(|it| _ = board.play_unchecked(turned(it)));
        assert_eq!(think(&board, MASTER).lines, [line(&turned("M8").to_string(), Value::Win(55))]);
    }
}

#[test]
fn otherwise_master_plays_as_it_does_without_the_proof() {
    let short = Task { nodes: Some(3000), ..MASTER };
    for (rules, moves, task) in [
        (RULES, "K10 L10", short),
        (RULES, "K10 L10", Task { nodes: None, millis: Some(MILLIS - 1), ..MASTER }),
        (RULES, "K10 L10", Task { depth: Some(2), ..MASTER }),
        (RULES, "K10 L10", Task::new(Goal::Play(levels::EXPERT), 1)),
        (RULES, "K10 L10 K8", MASTER),
        (RULES, "K10 L10 A1 K9", MASTER),
        (Rules::pente(19, true), "K10 L10", analysis(1, 3000)),
        (Rules::pente(21, true), "L11 M11", analysis(1, 3000)),
    ] {
        let (board, mut plain, mut own) =
            (under(rules, moves), Searcher::default(), Opponent::default());
        let [plain, own] = [&mut plain as &mut dyn Thinker, &mut own].map(|thinker| {
            thinker.start(&board, task);
            (0..10).for_each(|_| _ = thinker.run(&mut || Pace::Pause));
            thinker.report()
        });
        assert_eq!(own, plain, "{moves}, {task:?}");
    }
}

#[test]
fn the_solver_pauses_often_and_its_win_does_not_depend_on_what_went_before() {
    let (board, mut master) = (unsolved(), Opponent::default());
    let expected = think(&board, MASTER);
    assert!(matches!(expected.lines[0].value, Value::Win(_)));
    master.start(&board, MASTER);
    while master.report().nodes < 10_000 {
        assert_eq!(master.run(&mut || Pace::Pause), Step::Paused);
    }
    master.start(&board, MASTER);
    let mut nodes = 0;
    while master.run(&mut || Pace::Pause) != Step::Done {
        let report = master.report();
        assert!(report.nodes < nodes + 3000, "{} after {nodes}", report.nodes);
        assert!(board.clone().play_written(&report.lines[0].moves[0]).is_ok());
        nodes = report.nodes;
    }
    assert_eq!(master.report().lines, expected.lines);
    let again = master.think(&board, MASTER);
    assert!(again.lines == expected.lines && again.nodes < 5000);
}

#[test]
fn analysis_proves_a_covered_position_for_either_side() {
    let lines = think(&under(RULES, "K10 L10"), analysis(3, 3000)).lines;
    assert!(matches!(
        lines.iter().map(|line| line.value).collect::<Vec<_>>()[..],
        [Value::Win(57), Value::Estimate(_), Value::Estimate(_)]
    ));
    for (moves, plies) in [("K10", 58), ("K10 L10 K8", 56), ("K10 L10 K12", 56)] {
        let lines = think(&under(RULES, moves), analysis(3, 3000)).lines;
        assert!(lines.len() == 3 && lines.iter().all(|line| line.value == Value::Loss(plies)));
    }
    let mut board = unsolved();
    let win = think(&board, MASTER).lines.swap_remove(0);
    board.play_written(&win.moves[0]).unwrap();
    let loss = think(&board, analysis(1, NODES)).lines[0].value;
    assert!(matches!((win.value, loss), (Value::Win(win), Value::Loss(loss)) if loss < win));
}

#[test]
fn a_search_keeps_its_own_shorter_proofs() {
    let added = |line: &str, mut lines: Vec<Line>| {
        let line = line.split_whitespace().map(|name| Point::read(name).unwrap()).collect();
        Proven { plies: 9, line }.add_to(&mut lines);
        lines
    };
    let own = vec![line("A1", Value::Win(5)), line("B1", Value::Win(11))];
    assert_eq!(added("A1", own.clone()), own);
    for first in ["B1", "C1"] {
        assert_eq!(added(first, own.clone()), [own[0].clone(), line(first, Value::Win(9))]);
    }
    let own = vec![line("A1 A2", Value::Estimate(0)), line("B1 B2", Value::Loss(4))];
    assert_eq!(added("", own.clone()), [line("A1", Value::Loss(9)), own[1].clone()]);
}

#[test]
fn a_file_that_is_damaged_cut_short_or_for_another_board_is_refused() {
    for (file, other) in FILES.iter().zip(FILES.iter().rev()) {
        let (whole, mut damaged) = (file.built_in, file.built_in.to_vec());
        damaged[whole.len() / 2] ^= 1;
        for bytes in [&damaged, &whole[..whole.len() - 9], other.built_in, b"<!doctype html>", b""]
        {
            assert!(file.supply(bytes).is_err());
        }
        assert!(file.supply(whole).is_ok());
        assert!(unpack(whole).unwrap().nodes + super::RESERVE_NODES < NODES);
    }
}
