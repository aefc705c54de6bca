//! Games of the engine against itself, with the odd slip, and against the solver's proof.

use parlour_engine::{
    game::{Goal, Line, Rng, Task, Thinker, Value},
    pentet::{Board, Colour, PlayRule, levels},
};
use parlour_players::{master::Searcher, pentet::Opponent};

use super::{
    game::{PROVEN, SearchResult, SelfPlayGame, SelfPlayMove, empty_board},
    openings,
    set_aside::SetAside,
};
use crate::master::{best, first_move, plausible};

/// An opening is drawn again if it favours one side by more than this.
const LOPSIDED: i32 = 500;
/// One move in so many is a slip, because a search meets mostly positions that follow one.
const SLIP: usize = 20;
/// A player with a lopsided lead slips far more often, because close games teach more.
const LEADERS_SLIP: usize = 3;
/// Two games in three are given up at this score, since little is left to learn.
const HOPELESS: i32 = 2000;
/// The most moves in a game from a scattered opening.
const LONGEST: usize = 160;
/// And in the others, which are there to teach the opening.
const SHORT: usize = 24;
/// One game of Pente in so many follows the proof, which gives exact values and winning moves.
const PROVED: usize = 48;
/// If so many games in a row reach an opening that is set aside, too few games are left.
const TRIES: usize = 200;

/// Plays a game that reaches none of the openings that are set aside, if there is one to be had.
pub fn play(
    searcher: &mut Searcher,
    rule: PlayRule,
    nodes: u64,
    set_aside: &SetAside,
    rng: &mut Rng,
) -> Option<SelfPlayGame> {
    let games = std::iter::repeat_with(|| {
        if rule == PlayRule::PENTE && rng.below(PROVED) == 0 {
            against_proof(searcher, rng)
        } else {
            against_itself(searcher, rule, nodes, rng)
        }
    });
    games.take(TRIES).find(|game| !set_aside.is_reached_in(game))
}

fn against_itself(
    searcher: &mut Searcher,
    rule: PlayRule,
    nodes: u64,
    rng: &mut Rng,
) -> SelfPlayGame {
    let is_orthodox = rng.below(4) > 0;
    let (mut board, mut turns) = fair_opening(searcher, rule, is_orthodox, rng);
    let (resigns, longest) = (rng.below(3) > 0, if is_orthodox { SHORT } else { LONGEST });
    while board.result().is_none() && turns.len() < longest {
        let searched = result(&best(searcher, &board, nodes, rng.bits()));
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

/// The first player plays by the proof, against moves that look good.
pub fn against_proof(searcher: &mut Searcher, rng: &mut Rng) -> SelfPlayGame {
    let (mut board, mut turns) = (empty_board(PlayRule::PENTE), Vec::new());
    let mut master = Opponent::default();
    while board.result().is_none() && turns.len() < SHORT / 2 {
        let searched = if board.turn() == Colour::First {
            result(&master.think(&board, Task::new(Goal::Play(levels::MASTER), 0)).lines[0])
        } else if board.plies() == 1 {
            let best = openings::random_point(&board, board.centre(), 1..=3, rng);
            SearchResult { best, score: -PROVEN }
        } else {
            SearchResult { best: plausible(searcher, &board, rng), score: -PROVEN }
        };
        let searched_unless_first = (board.plies() > 0).then_some(searched);
        turns.push(SelfPlayMove { played: searched.best, searched: searched_unless_first });
        board.play_unchecked(searched.best);
    }
    SelfPlayGame(turns)
}

fn result(line: &Line) -> SearchResult {
    let score = match line.value {
        Value::Win(_) => PROVEN,
        Value::Loss(_) => -PROVEN,
        Value::Estimate(score) => score,
    };
    SearchResult { best: first_move(line), score }
}

fn fair_opening(
    searcher: &mut Searcher,
    rule: PlayRule,
    is_orthodox: bool,
    rng: &mut Rng,
) -> (Board, Vec<SelfPlayMove>) {
    let draw = if is_orthodox { openings::orthodox } else { openings::scattered };
    // Weights that call every opening lopsided must not hang the run.
    let mut tries = 0..20;
    loop {
        let (moves, board) = draw(searcher, rule, rng);
        let score = result(&best(searcher, &board, 300, rng.bits())).score;
        if score.abs() <= LOPSIDED || tries.next().is_none() {
            let turns = moves.into_iter().map(|played| SelfPlayMove { played, searched: None });
            return (board, turns.collect());
        }
    }
}
