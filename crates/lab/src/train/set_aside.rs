//! Openings that training must not see, so that a match on them is fair.

use std::collections::HashSet;

use parlour_engine::{
    pentet::{Board, Colour, PlayRule, Point},
    symmetry::Symmetry,
};
use parlour_players::master::book::image;

use super::game::{SelfPlayGame, empty_board};

/// The moves played, and where the first player's and the second's stones are. Those settle the
/// captures too.
type Placement = (usize, [Vec<Point>; 2]);

fn placement(board: &Board) -> Placement {
    let stones = |colour| board.stones().filter(|s| s.1 == colour).map(|s| s.0).collect();
    (board.plies(), Colour::BOTH.map(stones))
}

/// The positions after some openings, with every turn and mirror image.
pub struct SetAside {
    rule: PlayRule,
    placements: HashSet<Placement>,
    /// The moves in the longest of them.
    longest: usize,
}

impl SetAside {
    /// An opening that `rule` does not allow is left out, since no game can reach it.
    pub fn new(openings: &[Vec<Point>], rule: PlayRule) -> Self {
        let after = |moves: &[Point], symmetry| {
            let mut board = empty_board(rule);
            for &point in moves {
                board.try_play(image(point, symmetry, &board)?).ok()?;
            }
            Some(placement(&board))
        };
        let images = openings.iter().flat_map(|moves| Symmetry::ALL.map(|s| after(moves, s)));
        let longest = openings.iter().map(Vec::len).max().unwrap_or(0);
        Self { rule, placements: images.flatten().collect(), longest }
    }

    /// Whether the game passes through one of them.
    pub fn is_reached_in(&self, game: &SelfPlayGame) -> bool {
        let mut board = empty_board(self.rule);
        game.0.iter().take(self.longest).any(|turn| {
            board.play_unchecked(turn.played);
            self.placements.contains(&placement(&board))
        })
    }
}
