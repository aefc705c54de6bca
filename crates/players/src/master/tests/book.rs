//! The opening book.

use std::collections::{BTreeMap, BTreeSet};

use parlour_engine::{
    game::{Goal, Task, Thinker, trace::Method},
    pentet::{Board, Point, levels},
};

use super::{after, empty, point};
use crate::master::{Searcher, book};

const MASTER: Goal = Goal::Play(levels::MASTER);

fn names(board: &Board) -> BTreeSet<String> {
    book::moves(board).iter().map(|(point, _)| point.to_string()).collect()
}

#[test]
fn every_line_is_legal_and_is_found_again_turned_on_the_larger_board() {
    assert!(book::TEXT.lines().count() >= 100);
    let turned = |point: Point| Point::new(point.row() + 1, 19 - point.column());
    for line in book::TEXT.lines() {
        let (opening, rest) = line.split_once(' ').unwrap();
        let (way, answers) = rest.split_once(": ").unwrap();
        let [mut board, mut larger] = [19, 21].map(|size| empty(size, opening == "tournament"));
        for point in way.split(' ').map(point) {
            board.try_play(point).unwrap();
            larger.try_play(turned(point)).unwrap();
        }
        assert!(answers.split(' ').step_by(2).all(|name| names(&board).contains(name)), "{line}");
        let expected = names(&board).iter().map(|name| turned(point(name)).to_string()).collect();
        assert_eq!(names(&larger), expected, "{line}");
        assert!(names(&board).iter().all(|name| board.clone().try_play(point(name)).is_ok()));
    }
}

#[test]
fn a_search_with_a_limit_or_for_analysis_leaves_the_book_alone() {
    let method = |task: Task| {
        let mut searcher = Searcher::default();
        searcher.start(&after("K10"), Task { traced: true, ..task });
        searcher.trace().unwrap().method
    };
    let plain = Task::new(MASTER, 0);
    assert_eq!(method(plain), Method::Book);
    let others = [Goal::Analyse(1), Goal::Play(levels::EXPERT)].map(|goal| Task::new(goal, 0));
    let limited = [Task { nodes: Some(100), ..plain }, Task { depth: Some(2), ..plain }];
    assert!(others.into_iter().chain(limited).all(|task| method(task) == Method::Selective));
}

#[test]
fn master_seldom_walks_into_one_remembered_line() {
    for (tournament, side) in [(true, 0), (true, 1), (false, 0), (false, 1)] {
        // Its opponent always plays the book's first move. Mirror images count as one line.
        let mut lines = BTreeMap::new();
        for seed in 0..200 {
            let (mut board, mut scores) = (empty(19, tournament), Vec::new());
            board.play_unchecked(board.centre());
            while let Some(&(first, _)) = book::moves(&board).first() {
                let line =
                    Searcher::default().think(&board, Task::new(MASTER, seed)).lines.remove(0);
                let is_masters = board.turn().index() == side;
                scores.extend(is_masters.then(|| format!("{:?}", line.value)));
                board.play_unchecked(if is_masters { point(&line.moves[0]) } else { first });
            }
            *lines.entry(scores).or_insert(0) += 1;
        }
        // An unhindered first player is so far ahead that few moves keep the whole lead.
        let most = if (tournament, side) == (false, 0) { 120 } else { 70 };
        assert!(lines.values().all(|&count| count <= most), "{tournament} {side}: {lines:?}");
    }
}
