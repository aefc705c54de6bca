//! The solver's part in analysis.

use parlour_engine::{
    game::{Goal, Line, Outcome, Rng, Task, Thinker, Value},
    pentet::{PlayRule, Point},
};

use super::{after, check_short_proofs, close_move, crowded, empty, point, proofs::agrees};
use crate::master::{
    Searcher,
    root::Root,
    rule::Plain,
    shipped,
    simd::Vectors,
    solver::KeptWins,
    table::Table,
    tree::{Kit, Tree},
};

/// Too hard for the prover alone. The player to move wins the first, and loses the second.
const HARD: [&str; 2] = ["K10 M10 G11 J10 J13 K8 H12 K14", "K10 G9 K14 G11 K12 E11 K11 K13 K9 K8"];

fn analysis(nodes: u64) -> Task {
    Task { nodes: Some(nodes), ..Task::new(Goal::Analyse(1), 0) }
}

fn is_proven(line: &Line) -> bool {
    !matches!(line.value, Value::Estimate(_))
}

#[test]
fn its_short_proofs_agree_with_a_plain_full_search_for_either_colour() {
    let (mut rng, mut checked) = (Rng::new(8), [0; 7]);
    for _ in 0..1000 {
        let mut board = crowded(PlayRule::PENTE, 7, 14 + rng.below(26), &mut rng);
        let (network, table) = (shipped::weights(PlayRule::PENTE).network(), Table::new(1 << 16));
        let kit = Kit { network, vectors: Vectors::default(), table, claims: None };
        let mut root = Root::new(Tree::new(&board, Plain, kit), Point::CELLS, 0, &mut rng);
        root.advance(u64::MAX);
        let (before, mut wins) = (root.lines(), KeptWins::default());
        let mut solver = wins.solver(&board).unwrap();
        (0..20).for_each(|_| _ = solver.work(&mut root, 100));
        let mut lines = root.lines();
        lines.retain(|line| is_proven(line) && !before.contains(line));
        assert!(lines.iter().all(|line| agrees(&board, line)), "{lines:?}");
        check_short_proofs(&mut board, &lines, &mut checked);
    }
    assert!(checked[5] + checked[6] > 10, "{checked:?}");
}

#[test]
fn analysis_proves_what_the_prover_cannot_and_the_win_is_then_delivered() {
    let mut rng = Rng::new(9);
    for moves in HARD {
        let (start, mut searcher) = (after(moves), Searcher::default());
        let alone = Task { depth: Some(60), ..analysis(200_000) };
        assert!(!is_proven(&Searcher::default().think(&start, alone).lines[0]), "{moves}");
        let line = searcher.think(&start, analysis(200_000)).lines.swap_remove(0);
        assert!(is_proven(&line) && agrees(&start, &line), "{moves}: {line:?}");
        let is_movers = matches!(line.value, Value::Win(_));
        let winner = if is_movers { start.turn() } else { start.turn().other() };
        for _ in 0..6 {
            let mut board = start.clone();
            while board.result().is_none() {
                let best = searcher.think(&board, analysis(1000)).lines.swap_remove(0);
                let is_winners = board.turn() == winner;
                assert!(!is_winners || matches!(best.value, Value::Win(_)), "{board:?}");
                let stray =
                    close_move(&board, &mut rng).filter(|_| !is_winners && rng.below(4) == 0);
                board.try_play(stray.unwrap_or(point(&best.moves[0]))).unwrap();
            }
            assert_eq!(board.result(), Some(Outcome::Win(winner)));
        }
    }
}

#[test]
fn it_waits_until_no_opening_rule_can_bar_a_move() {
    let (mut board, mut wins) = (empty(19, true), KeptWins::default());
    for (name, serves) in [("K10", false), ("T19", false), ("N10", true)] {
        board.try_play(point(name)).unwrap();
        assert_eq!(wins.solver(&board).is_some(), serves);
    }
}
