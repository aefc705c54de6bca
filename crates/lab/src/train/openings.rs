//! How the games of self-play begin.

use std::ops::RangeInclusive;

use parlour_engine::{
    game::Rng,
    pentet::{Board, PlayRule, Point},
};
use parlour_players::master::Searcher;

use super::game::empty_board;
use crate::master::plausible;

/// Some first moves, and the board after them.
type Start = (Vec<Point>, Board);

/// An empty point at one of these distances from `focus`.
pub fn random_point(
    board: &Board,
    focus: Point,
    reach: RangeInclusive<u8>,
    rng: &mut Rng,
) -> Point {
    let near: Vec<_> = board.moves().filter(|p| reach.contains(&p.distance(focus))).collect();
    near[rng.below(near.len())]
}

/// The centre, and then the stones that `choose` gives, to so many in all.
fn opening(rule: PlayRule, stones: usize, mut choose: impl FnMut(&Board) -> Point) -> Start {
    let mut board = empty_board(rule);
    let place = |ply| {
        let point = if ply == 0 { board.centre() } else { choose(&board) };
        board.play_unchecked(point);
        point
    };
    ((0..stones).map(place).collect(), board)
}

/// Two to eight stones, mostly round the centre and sometimes anywhere, edges included.
pub fn scattered(searcher: &mut Searcher, rule: PlayRule, rng: &mut Rng) -> Start {
    let anywhere =
        (rng.below(8) == 0).then(|| Point::new(rng.below(19) as u8, rng.below(19) as u8));
    opening(rule, 2 + rng.below(7), |board| {
        if board.plies() > 2 && rng.below(2) == 0 {
            return plausible(searcher, board, rng);
        }
        // The first player's second stone stands off, as under Tournament Rules.
        let reach = if board.plies() == 2 { 3..=4 } else { 0..=2 + rng.below(3) as u8 };
        random_point(board, anywhere.unwrap_or(board.centre()), reach, rng)
    })
}

/// Three to six stones, as players might open under Tournament Rules. Such quiet positions decide
/// most games between strong players.
pub fn orthodox(searcher: &mut Searcher, rule: PlayRule, rng: &mut Rng) -> Start {
    opening(rule, 3 + rng.below(4), |board| {
        let reach = match board.plies() {
            1 => 1..=1 + rng.below(3) as u8,
            2 => 3..=3 + rng.below(3) as u8,
            3 if rng.below(4) == 0 => 1..=3,
            _ => return plausible(searcher, board, rng),
        };
        random_point(board, board.centre(), reach, rng)
    })
}
