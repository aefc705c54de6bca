//! The searcher as its drivers see it.

use parlour_engine::{
    game::{Goal, Outcome, Pace, Report, Rng, Step, Task, Thinker, Value},
    pentet::{Board, Point, levels},
};

use super::{after, empty, point};
use crate::master::Searcher;

const MASTER: Goal = Goal::Play(levels::MASTER);
const EXPERT: Goal = Goal::Play(levels::EXPERT);
const LEVEL_GAME: &str = "K10 L9 N10 L11 M8 J11";

fn think(board: &Board, goal: Goal, nodes: Option<u64>) -> Report {
    Searcher::default().think(board, Task { nodes, ..Task::new(goal, 0) })
}

fn assert_legal(board: &Board, report: &Report) {
    assert!(!report.lines.is_empty());
    for line in &report.lines {
        let mut board = board.clone();
        assert!(line.moves.iter().all(|name| board.try_play(point(name)).is_ok()), "{line:?}");
    }
}

#[test]
fn pausing_at_every_chance_changes_nothing_and_always_leaves_a_legal_move() {
    let board = after(LEVEL_GAME);
    let mut searcher = Searcher::default();
    searcher.start(&board, Task { nodes: Some(60_000), ..Task::new(Goal::Analyse(3), 0) });
    let mut nodes = 0;
    loop {
        let report = searcher.report();
        assert_legal(&board, &report);
        assert!(report.nodes - nodes < 3000);
        nodes = report.nodes;
        if searcher.run(&mut || Pace::Pause) == Step::Done {
            break;
        }
    }
    assert_eq!(searcher.report(), think(&board, Goal::Analyse(3), Some(60_000)));
}

#[test]
fn master_moves_at_once_when_it_has_no_choice_or_has_won() {
    let four = "K10 J10 L10 A1 M10 A3 N10";
    let forced = think(&after(four), MASTER, None);
    assert_eq!(forced.lines[0].moves[0], "O10");
    assert!(forced.nodes < 12_000);
    assert_eq!(think(&after(&format!("{four} A5")), MASTER, None).lines[0].value, Value::Win(1));
    let three = think(&after("K10 A1 L10 A3 M10 A5"), MASTER, None);
    assert_eq!(three.lines[0].value, Value::Win(3));
    assert_eq!(three.lines[0].moves.len(), 3);
}

#[test]
fn analysis_gives_each_line_its_own_value_even_when_forced_or_lost() {
    let values = |moves| -> Vec<_> {
        let report = think(&after(moves), Goal::Analyse(3), Some(20_000));
        report.lines.iter().map(|line| line.value).collect()
    };
    let level = values(LEVEL_GAME);
    let [Value::Estimate(a), Value::Estimate(b), Value::Estimate(c)] = level[..] else {
        panic!("{level:?}")
    };
    assert!(a >= b && b >= c && a > c, "{level:?}");
    let forced = values("K10 J10 L10 K11 M10 L12 N10");
    assert!(
        matches!(forced[..], [Value::Estimate(_), Value::Loss(2), Value::Loss(2)]),
        "{forced:?}"
    );
    assert_eq!(values("K10 A1 L10 A3 M10 A5 N10"), [Value::Loss(2); 3]);
}

#[test]
fn the_first_moves_keep_the_rules_on_both_boards() {
    for (size, tournament) in [(19, true), (19, false), (21, true), (21, false)] {
        for goal in [MASTER, EXPERT, Goal::Analyse(500)] {
            let mut board = empty(size, tournament);
            for _ in 0..4 {
                let report = think(&board, goal, Some(3000));
                assert_legal(&board, &report);
                let all = if goal == Goal::Analyse(500) { board.moves().count() } else { 1 };
                assert_eq!(report.lines.len(), all);
                board.play_unchecked(point(&report.lines[0].moves[0]));
            }
        }
    }
}

#[test]
fn the_seed_varies_the_opening() {
    for goal in [MASTER, EXPERT] {
        let reply = |seed| {
            let task = Task { nodes: Some(5000), ..Task::new(goal, seed) };
            Searcher::default().think(&after("K10"), task).lines[0].moves[0].clone()
        };
        let mut replies: Vec<_> = (0..20).map(reply).collect();
        replies.sort();
        replies.dedup();
        assert!(replies.len() >= 4, "{replies:?}");
    }
}

#[test]
fn expert_is_no_wiser_for_earlier_analysis() {
    let board = after(LEVEL_GAME);
    let mut searcher = Searcher::default();
    searcher.think(&board, Task { nodes: Some(50_000), ..Task::new(Goal::Analyse(1), 0) });
    assert_eq!(searcher.think(&board, Task::new(EXPERT, 0)), think(&board, EXPERT, None));
}

#[test]
fn a_board_that_fills_up_is_played_out_to_a_draw() {
    // A chequered board with these rows shifted has no pairs and no fives.
    let side = |p: &Point| {
        usize::from(p.column() % 2) ^ usize::from(matches!(p.row() % 12, 4 | 6..=9 | 11))
    };
    let mut board = empty(19, false);
    let centre = board.centre();
    let mut stones = [0, 1].map(|turn| -> Vec<_> {
        board.points().filter(|p| *p != centre && side(p) ^ side(&centre) == turn).collect()
    });
    board.play_unchecked(centre);
    while board.plies() < 357 {
        board.try_play(stones[board.turn().index()].pop().unwrap()).unwrap();
    }
    let mut searcher = Searcher::default();
    while board.result().is_none() {
        let report = searcher.think(&board, Task::new(MASTER, 0));
        assert_legal(&board, &report);
        board.play_unchecked(point(&report.lines[0].moves[0]));
    }
    assert_eq!(board.result(), Some(Outcome::Draw));
    assert_eq!(searcher.think(&board, Task::new(MASTER, 0)), Report::default());
}

#[test]
fn master_outplays_expert() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new(6));
    let mut won = 0;
    for game in 0..10 {
        let mut board = after(LEVEL_GAME);
        while board.result().is_none() {
            let goal = if board.turn().index() == game % 2 { MASTER } else { EXPERT };
            let task = Task { nodes: Some(15_000), ..Task::new(goal, rng.bits()) };
            board.try_play(point(&searcher.think(&board, task).lines[0].moves[0])).unwrap();
        }
        won +=
            usize::from(matches!(board.result(), Some(Outcome::Win(p)) if p.index() == game % 2));
    }
    assert!(won >= 7, "{won}");
}

#[test]
fn the_processors_own_vectors_give_the_same_search_as_the_plain_ones() {
    let (board, goal) = (after(LEVEL_GAME), Goal::Analyse(3));
    let plain = Searcher::plain().think(&board, Task { nodes: Some(60_000), ..Task::new(goal, 0) });
    assert_eq!(plain, think(&board, goal, Some(60_000)));
}

#[test]
fn threads_share_a_node_limit_and_rest_while_the_search_is_paused() {
    let (board, mut searcher) = (after(LEVEL_GAME), Searcher::default());
    searcher.start(&board, Task { nodes: Some(90_000), threads: 3, ..Task::new(MASTER, 0) });
    while searcher.run(&mut || Pace::Pause) != Step::Done {
        let report = searcher.report();
        assert_legal(&board, &report);
        assert_eq!(searcher.report(), report);
    }
    assert!((30_000..100_000).contains(&searcher.report().nodes));
}

#[test]
fn expert_is_the_same_with_any_number_of_threads() {
    let board = after(LEVEL_GAME);
    let threaded = Searcher::default().think(&board, Task { threads: 4, ..Task::new(EXPERT, 0) });
    assert_eq!(threaded, think(&board, EXPERT, None));
}
