//! The move to play in a lost position: the one that leaves the win hardest to find.
//!
//! The longest defence is often a string of fours, each of which shows the opponent what to play.
//! So each of the longest few is put to a short search that knows nothing of the proof.
//!
//! This matters only against a player who can miss a win, and the gain is unproven: of 957 lost
//! endings against Expert it won 14, and the longest defence 10.

use parlour_engine::{game::Rng, pentet::Point};

use super::{root::Root, rule::Rule, score::Score, table::Table, tuning};

/// The bytes of each such search's table.
const TABLE: usize = 64 << 10;

pub(super) struct Resistance {
    /// The defences that are yet to be tried, the longest last.
    waiting: Vec<Point>,
    /// For the best so far: the visits that the search made, and how bad its position looked to it.
    hardest: Option<(u64, Score)>,
    pub visits: u64,
}

impl Resistance {
    /// Every move of `root` must be proven to lose.
    pub fn new(root: &Root<impl Rule>) -> Self {
        let mut waiting: Vec<_> = root.lasting_moves().take(tuning::DEFENCES).collect();
        waiting.reverse();
        Self { waiting, hardest: None, visits: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Tries one defence, and has `root` prefer it if it is the hardest so far.
    pub fn try_next(&mut self, root: &mut Root<impl Rule>) {
        let Some(point) = self.waiting.pop() else { return };
        let mut board = root.tree.board.clone();
        board.play_unchecked(point);
        let tree = root.tree.sibling(&board, Table::new(TABLE));
        let mut attack = Root::new(tree, 1, 0, &mut Rng::new(0));
        while !attack.is_solved() && attack.advance(tuning::ATTACK_NODES) {}
        let visits = attack.tree.field.visits;
        self.visits += visits;
        let hardness = match attack.favourite().filter(|_| !attack.is_solved()) {
            Some((_, score)) => (u64::MAX, -score),
            None => (visits, 0),
        };
        if self.hardest < Some(hardness) {
            (self.hardest, root.preferred) = (Some(hardness), Some(point));
        }
    }
}
