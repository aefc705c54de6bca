//! Games of the engine against itself, from random openings and with the odd slip.

use parlour_engine::{
    game::{Rng, Value},
    pentet::{Board, PlayRule, Point},
};
use parlour_players::master::Searcher;

use super::game::{PROVEN, SearchResult, SelfPlayGame, SelfPlayMove, empty_board};
use crate::master::{best, first_move, plausible};

/// An opening is drawn again if it favours one side by more than this.
const LOPSIDED: i32 = 500;
/// One move in so many is a slip, because a search meets mostly positions that follow one.
const SLIP: usize = 20;
/// A player with a lopsided lead slips far more often, because close games teach more.
const LEADERS_SLIP: usize = 3;
/// Two games in three are given up at this score, since little is left to learn.
const HOPELESS: i32 = 2000;
const LONGEST: usize = 160;

pub fn play(searcher: &mut Searcher, rule: PlayRule, nodes: u64, rng: &mut Rng) -> SelfPlayGame {
    let (mut board, mut turns) = fair_opening(searcher, rule, rng);
    let resigns = rng.below(3) > 0;
    while board.result().is_none() && turns.len() < LONGEST {
        let searched = search(searcher, &board, nodes, rng);
        let odds = if searched.score > LOPSIDED { LEADERS_SLIP } else { SLIP };
        let slips = searched.score.abs() != PROVEN && rng.below(odds) == 0;
        let played = if slips { plausible(searcher, &board, rng) } else { searched.best };
        board.play_unchecked(played);
        turns.push(SelfPlayMove { played, searched: Some(searched) });
        if searched.score < -HOPELESS && resigns {
            break;
        }
    }
    SelfPlayGame(turns)
}

fn search(searcher: &mut Searcher, board: &Board, nodes: u64, rng: &mut Rng) -> SearchResult {
    let line = best(searcher, board, nodes, rng.bits());
    let score = match line.value {
        Value::Win(_) => PROVEN,
        Value::Loss(_) => -PROVEN,
        Value::Estimate(score) => score,
    };
    SearchResult { best: first_move(&line), score }
}

fn fair_opening(
    searcher: &mut Searcher,
    rule: PlayRule,
    rng: &mut Rng,
) -> (Board, Vec<SelfPlayMove>) {
    // Weights that call every opening lopsided must not hang the run.
    let mut tries = 0..20;
    loop {
        let (board, turns) = opening(searcher, rule, rng);
        if search(searcher, &board, 300, rng).score.abs() <= LOPSIDED || tries.next().is_none() {
            return (board, turns);
        }
    }
}

/// Two to eight stones, mostly round the centre and sometimes anywhere, edges included.
fn opening(searcher: &mut Searcher, rule: PlayRule, rng: &mut Rng) -> (Board, Vec<SelfPlayMove>) {
    let mut board = empty_board(rule);
    let anywhere = Point::new(rng.below(19) as u8, rng.below(19) as u8);
    let focus = if rng.below(8) == 0 { anywhere } else { board.centre() };
    let mut turns = Vec::new();
    for ply in 0..2 + rng.below(7) {
        // The first player's second stone stands off, as under Tournament Rules.
        let reach = if ply == 2 { 3..=4 } else { 0..=2 + rng.below(3) as u8 };
        let played = if ply == 0 {
            board.centre()
        } else if ply > 2 && rng.below(2) == 0 {
            plausible(searcher, &board, rng)
        } else {
            let near: Vec<_> =
                board.moves().filter(|p| reach.contains(&p.distance(focus))).collect();
            near[rng.below(near.len())]
        };
        board.play_unchecked(played);
        turns.push(SelfPlayMove { played, searched: None });
    }
    (board, turns)
}
