//! An opponent who can go wrong: how likely each reply is, and what Master may then hope for.
//!
//! The likelier that the network finds a reply, the better it is and the more it forces, the more
//! often it is played. A conditional logit finds weights of about this size both for the players of
//! the reference games and for a conventional engine.

use parlour_engine::pentet::{Board, Point, Run, Shape};

use super::{
    moves::{BIT, power_of_two},
    score::{self, Score, WON},
};

/// Of each bit of a reply's surprise, so many sixteenths count against it.
const SURPRISE: i32 = 7;
/// A reply is twice as likely for each so many points that it is worth,
const DOUBLING: Score = 700;
/// between these scores.
const WORST: Score = -1500;
const BEST: Score = 4000;
/// A proven win counts as the best, and so much more for each ply that it is short of [`UNSEEN`].
const PLAINER: Score = 300;
const UNSEEN: i32 = 24;
/// What a capture, a threat to capture, an open three or a four adds, in sixteenths of a bit.
const FORCING: i32 = 23;

/// So far behind, Master still wins half its games against such an opponent.
const EVEN: Score = 1300;
/// Its odds double for each so many points that it gains.
const ODDS_DOUBLING: Score = 416;

/// A move of the opponent's.
pub(super) struct Reply {
    pub point: Point,
    pub surprise: i32,
    /// What it is worth to the opponent, once it has been searched.
    pub score: Option<Score>,
    is_forcing: bool,
}

impl Reply {
    pub fn new(board: &Board, point: Point, surprise: i32) -> Self {
        let shape = Shape::of(board, point, board.turn());
        let is_forcing = shape.best() >= Run::OpenThree || shape.takes + shape.threatens > 0;
        Self { point, surprise, score: None, is_forcing }
    }

    /// A number in proportion to the chance that it is played, if it is worth `score`.
    fn weight(&self, score: Score) -> f32 {
        let plies_short = if score::is_win(score) { (UNSEEN - (WON - score)).max(0) } else { 0 };
        let worth = score.clamp(WORST, BEST) + PLAINER * plies_short;
        let forcing = if self.is_forcing { FORCING } else { 0 };
        power_of_two(worth * BIT / DOUBLING + forcing - self.surprise * SURPRISE / BIT)
    }
}

/// Master's chance of winning, if the opponent's score is this.
fn chance(score: Score) -> f32 {
    if score::is_win(score) {
        return 0.0;
    }
    1.0 / (1.0 + power_of_two((score - EVEN) * BIT / ODDS_DOUBLING))
}

/// Master's chance of winning, if the opponent chooses among these replies. One that is proven to
/// lose is not chosen.
pub(super) fn hope(replies: &[Reply]) -> f32 {
    let (mut hope, mut total) = (0.0, 0.0);
    for reply in replies {
        if let Some(score) = reply.score.filter(|&score| !score::is_loss(score)) {
            hope += reply.weight(score) * chance(score);
            total += reply.weight(score);
        }
    }
    if total > 0.0 { hope / total } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hope against quiet replies, each with its surprise in bits and its score.
    fn against(replies: &[(i32, Score)]) -> f32 {
        let reply = |&(bits, score): &(i32, Score)| Reply {
            point: Point(0),
            surprise: bits * BIT,
            score: Some(score),
            is_forcing: false,
        };
        hope(&replies.iter().map(reply).collect::<Vec<_>>())
    }

    #[test]
    fn one_good_reply_that_is_hard_to_find_leaves_more_hope_than_several_plain_ones() {
        let hidden = against(&[(1, 300), (2, 0), (6, 1600)]);
        assert!(hidden > against(&[(1, 1300), (2, 1200), (6, 300)]) + 0.1);
        assert!(hidden > against(&[(1, 1600), (2, 0), (6, 300)]) + 0.1);
    }

    #[test]
    fn a_short_win_is_missed_less_often_than_a_long_one() {
        let [short, long] = [5, 21].map(|plies| against(&[(3, WON - plies), (1, 500)]));
        assert!(short < 0.001 && long > 0.01, "{short} {long}");
    }

    #[test]
    fn no_hope_is_put_in_a_reply_that_loses_by_force() {
        assert_eq!(against(&[(0, 8 - WON), (5, 2000)]), against(&[(5, 2000)]));
    }
}
