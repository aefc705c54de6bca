//! A game as the stones that come and go, with positions from it and what the network should
//! say about each.

use parlour_engine::pentet::{Board, Colour, PlayRule, Point};

use super::game::{PROVEN, SelfPlayGame, empty_board};

/// How much of a position's target comes from the rest of the game, and not from its own search.
/// 0.88 scores −12 ± 19 Elo against it.
const HINDSIGHT: f32 = 0.65;

pub struct TrainingGame {
    /// Each stone that is put down or lifted, in order.
    pub changes: Vec<(Point, Colour)>,
    pub examples: Vec<Example>,
}

pub struct Example {
    /// How many of the changes lead to it.
    pub changes: u16,
    pub mover: Colour,
    /// Five times the mover's pairs, plus the opponent's.
    pub pairs: u8,
    /// The mover's chance of winning.
    pub chance: f32,
    /// None if every move loses.
    pub best: Option<Point>,
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl TrainingGame {
    /// It has the searched positions in which nobody can win at once: the search evaluates no others.
    pub fn of(game: &SelfPlayGame, rule: PlayRule) -> Self {
        let mut board = empty_board(rule);
        let (mut stones, mut changes, mut examples) = (Vec::new(), Vec::new(), Vec::new());
        let chances = chances(game);
        for (ply, turn) in game.0.iter().enumerate() {
            let mover = board.turn();
            if let Some(searched) = turn.searched.filter(|_| is_calm(&board, game, ply)) {
                examples.push(Example {
                    changes: changes.len() as u16,
                    mover,
                    pairs: 5 * board.progress(mover) + board.progress(mover.other()),
                    chance: chances[ply],
                    best: (searched.score != -PROVEN).then_some(searched.best),
                });
            }
            board.play_unchecked(turn.played);
            stones.push((turn.played, mover));
            changes.push((turn.played, mover));
            changes.extend(stones.extract_if(.., |(point, _)| board.stone(*point).is_none()));
        }
        Self { changes, examples }
    }
}

/// A win in one that is on the board is either taken or blocked at once, unless it is parried by a
/// capture or the game is given up; so mostly only the next two points played need a look.
fn is_calm(board: &Board, game: &SelfPlayGame, ply: usize) -> bool {
    let wins = |point| [Colour::First, Colour::Second].iter().any(|&p| board.wins(point, p));
    let takes = board.captures(game.0[ply].played, board.turn()).count() > 0;
    if takes || ply + 1 == game.0.len() || board.rules().play.can_backfire() {
        let is_near = |point: &Point| {
            Point::AXES.iter().any(|&axis| {
                [axis, -axis].iter().any(|&step| board.stone(point.step(step)).is_some())
            })
        };
        return !board.has_five_to_break() && !board.moves().filter(is_near).any(wins);
    }
    let next = game.0[ply..].iter().take(2).map(|turn| turn.played);
    !next.filter(|&point| board.stone(point).is_none()).any(wins)
}

/// Each search's own opinion, blended with later ones as far as the game followed its advice.
fn chances(game: &SelfPlayGame) -> Vec<f32> {
    let mut chances = vec![0.5; game.0.len()];
    let mut later: Option<f32> = None;
    for (ply, turn) in game.0.iter().enumerate().rev() {
        let Some(searched) = turn.searched else { break };
        let own = logistic(searched.score as f32 / 400.0);
        chances[ply] = match later {
            Some(later) if searched.best == turn.played && searched.score.abs() != PROVEN => {
                own + HINDSIGHT * (1.0 - later - own)
            }
            _ => own,
        };
        later = Some(chances[ply]);
    }
    chances
}
