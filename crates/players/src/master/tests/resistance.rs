//! Master's choice of a defence.

use parlour_engine::{
    game::{Goal, Line, Pace, Rng, Step, Task, Thinker, Value},
    pentet::{Board, PlayRule, levels},
};

use super::{after, crowded, point, then};
use crate::master::Searcher;

const MASTER: Goal = Goal::Play(levels::MASTER);
/// The second player is to move in each, and is well behind.
const BEHIND: [&str; 8] = [
    "K10 K9 N10 J11 L8",
    "K10 N8 G13 L10 K12",
    "K10 M10 F10 H10 H8",
    "K10 L9 G10 N9 K8",
    "K10 K9 O10 M11 M8",
    "K10 K13 G11 H12 J9",
    "K10 L11 K14 J13 K12",
    "K10 M12 K6 K8 M8",
];

fn best(searcher: &mut Searcher, board: &Board, goal: Goal, nodes: u64) -> Line {
    let task = Task { nodes: Some(nodes), ..Task::new(goal, 0) };
    searcher.think(board, task).lines.swap_remove(0)
}

#[test]
fn from_behind_master_often_leaves_the_move_with_the_best_value_but_not_for_a_quick_loss() {
    let mut changes = 0;
    for board in BEHIND.map(after) {
        let [sound, chosen] = [Goal::Analyse(1), MASTER]
            .map(|goal| best(&mut Searcher::default(), &board, goal, 40_000));
        assert!(matches!(chosen.value, Value::Estimate(..0)), "{chosen:?}");
        changes += usize::from(chosen.moves[0] != sound.moves[0]);
        let next = then(&board, point(&chosen.moves[0]));
        let reply = best(&mut Searcher::default(), &next, Goal::Analyse(1), 5000);
        assert!(!matches!(reply.value, Value::Win(..=13)), "{chosen:?} {reply:?}");
    }
    assert!(changes >= 3, "{changes}");
}

#[test]
fn pausing_a_defence_changes_nothing() {
    let (board, mut searcher) = (after(BEHIND[1]), Searcher::default());
    let task = Task { nodes: Some(40_000), ..Task::new(MASTER, 0) };
    searcher.start(&board, task);
    let mut nodes = 0;
    while searcher.run(&mut || Pace::Pause) != Step::Done {
        let report = searcher.report();
        assert!(report.nodes - nodes < 3000);
        nodes = report.nodes;
    }
    assert_eq!(searcher.report(), Searcher::default().think(&board, task));
}

#[test]
fn masters_defence_hides_a_win_more_often_than_the_longest_does() {
    let (mut rng, mut master, mut novice) = (Rng::new(9), Searcher::default(), Searcher::default());
    // Positions in which a glance finds no win after the longest defence, and after Master's.
    let mut hidden = [0; 2];
    for _ in 0..600 {
        let board = crowded(PlayRule::PENTE, 11, 14 + rng.below(30), &mut rng);
        let longest = best(&mut master, &board, Goal::Analyse(1), 8000);
        if !matches!(longest.value, Value::Loss(8..)) {
            continue;
        }
        let hardest = best(&mut master, &board, MASTER, 40_000);
        for (hidden, line) in hidden.iter_mut().zip([longest, hardest]) {
            let board = then(&board, point(&line.moves[0]));
            let glance = best(&mut novice, &board, Goal::Play(levels::EXPERT), 300);
            *hidden += usize::from(!matches!(glance.value, Value::Win(_)));
        }
    }
    assert!(hidden[1] > hidden[0], "{hidden:?}");
}
