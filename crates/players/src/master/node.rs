//! One position in the search: what it has found so far, and how deeply it tries each move.

use parlour_engine::pentet::Point;

use super::{
    moves::BIT,
    picker::{Danger, Picker},
    query::{PLY, Query},
    score::{self, SURE, Score},
    table::Bound,
    tuning,
};

/// How much less deeply a move is searched for being unlikely.
pub(super) fn reduction(surprise: i32) -> i32 {
    (surprise - tuning::UNSURPRISING).max(0) * tuning::REDUCTION / BIT
}

pub(super) struct Node {
    /// Its `alpha` rises as moves are searched.
    pub query: Query,
    pub best: Score,
    pub bound: Bound,
    pub choice: Option<Point>,
    /// The network's, which is not asked if the opponent threatens to win at once.
    pub value: Option<Score>,
    pub picker: Picker,
    pub tried: i32,
    /// The move being searched, and what was asked about it.
    pub current: (Point, Query),
    /// Moves that another thread was searching, each with its surprise.
    pub deferred: Vec<(Point, i32)>,
    /// Whether a move was not worth searching.
    pub is_pruned: bool,
}

impl Node {
    /// The depth of a move that is not reduced. Answering a threat uses up less.
    pub fn depth_below(&self) -> i32 {
        let cost = match self.picker.danger {
            Danger::Immediate => tuning::PARRY_COST,
            Danger::Threat(..) => tuning::DEFENCE_COST,
            Danger::Calm(_) => PLY,
        };
        self.query.depth - cost
    }

    /// What to ask about the next move, or nothing if it and all after it are pruned.
    pub fn query_for(&self, surprise: i32) -> Option<Query> {
        let Query { alpha, beta, depth } = self.query;
        let full = self.depth_below();
        if self.tried == 0 || matches!(self.picker.danger, Danger::Immediate) {
            return Some(Query { alpha, beta, depth: full });
        }
        let bonus = if self.query.is_scout() { 0 } else { tuning::PRINCIPAL_BONUS };
        let reduced = full - reduction(surprise) + bonus;
        let (worthwhile, least) = if self.best <= -SURE {
            // To prove a calm position lost takes every move on the board.
            let provable = score::is_loss(self.best) && depth >= tuning::PROOF_DEPTH;
            let few = matches!(self.picker.danger, Danger::Threat(..));
            (provable || few || self.tried <= tuning::DOOMED_MOVES + 2 * depth / PLY, depth / 2)
        } else {
            (reduced >= -tuning::PRUNING || self.tried < tuning::FEWEST_MOVES, 0)
        };
        worthwhile.then_some(Query { alpha, beta: alpha + 1, depth: reduced.max(least).min(full) })
    }
}
