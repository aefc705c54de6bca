//! The state of a search below the root: the line that it is on, and all that it works with.

use std::sync::Arc;

use parlour_engine::pentet::{Board, Colour, Point};

use super::{
    claims::Claims,
    evaluator::Evaluator,
    field::Field,
    grid::Points,
    moves::Moves,
    network::Network,
    node::Node,
    pattern::Tactic,
    picker::{Context, Picker},
    query::Next,
    rule::Rule,
    score::{Score, WON},
    simd::{Vectors, with_simd},
    table::Table,
};
use crate::recorder::Recorder;

/// No line goes further from the root.
pub(super) const HORIZON: usize = 100;

/// What a search works with.
pub(super) struct Kit {
    pub network: Arc<Network>,
    pub vectors: Vectors,
    pub table: Table,
    /// None if no other thread shares the table.
    pub claims: Option<Claims>,
}

pub(super) struct Tree<R> {
    pub field: Field<R>,
    pub evaluator: Evaluator,
    pub table: Table,
    pub claims: Option<Claims>,
    pub moves: Moves,
    pub nodes: Vec<Node>,
    /// The move that last refuted a position at each ply.
    pub killers: [Option<Point>; HORIZON],
    /// Moves from the root.
    pub ply: usize,
    /// The position at the root.
    pub board: Board,
    /// Where the third stone may not go.
    pub barred: Points,
    pub recorder: Recorder<Point>,
    pub next: Next,
}

impl<R: Rule> Tree<R> {
    pub fn new(board: &Board, rule: R, Kit { network, vectors, table, claims }: Kit) -> Self {
        let (opening, mut barred) = (board.rules().opening, Points::default());
        if board.plies() <= 2 {
            let points = board.points().filter(|&point| opening.bars(point, board.centre()));
            points.for_each(|point| barred.insert(point));
        }
        let field = Field::new(board, rule);
        Self {
            evaluator: Evaluator::new(network, vectors, &field.grid),
            field,
            barred,
            table,
            claims,
            moves: Moves::default(),
            nodes: Vec::new(),
            killers: [None; HORIZON],
            ply: 0,
            board: board.clone(),
            recorder: Recorder::new(false),
            next: Next::Close(0),
        }
    }

    /// A tree from `board` that uses `table`, with the same rule, network and vectors.
    pub fn sibling(&self, board: &Board, table: Table) -> Self {
        let Evaluator { network, vectors, .. } = &self.evaluator;
        Self::new(
            board,
            self.field.rule,
            Kit { network: network.clone(), vectors: *vectors, table, claims: None },
        )
    }

    pub const fn mover(&self) -> Colour {
        Colour::after(self.board.plies() + self.ply)
    }

    /// The position's score, if the game is as good as over or the line can go no further.
    #[inline]
    pub fn outcome(&self) -> Option<Score> {
        if self.field.has_backfired() {
            Some(WON - self.ply as i32)
        } else if self.field.has(self.mover(), Tactic::Win) {
            Some(WON - self.ply as i32 - 1)
        } else {
            (self.ply >= HORIZON || self.field.grid.is_full()).then_some(0)
        }
    }

    /// The next move of the position's `picker`, as [`Picker::next`] gives it.
    pub fn pick(&mut self, picker: &mut Picker, thorough: bool) -> Option<(Point, i32)> {
        let is_third_stone = self.board.plies() + self.ply == 2;
        let context = Context {
            field: &self.field,
            evaluator: &self.evaluator,
            mover: self.mover(),
            killer: self.killers[self.ply],
            barred: is_third_stone.then_some(&self.barred),
        };
        with_simd!(self.evaluator.vectors, |v| picker.next(v, &mut self.moves, &context, thorough))
    }

    /// Whether another thread is searching this move.
    pub fn is_claimed(&self, point: Point) -> bool {
        let key = || self.field.key_with(point, self.mover());
        self.claims.as_ref().is_some_and(|claims| claims.has(key()))
    }

    /// Tells other threads that this one is about to search a move.
    pub fn claim(&self, point: Point) {
        if let Some(claims) = &self.claims {
            claims.add(self.field.key_with(point, self.mover()));
        }
    }

    /// Tells them that it has done with it, and taken it back.
    pub fn release(&self, point: Point) {
        if let Some(claims) = &self.claims {
            claims.remove(self.field.key_with(point, self.mover()));
        }
    }

    pub fn play(&mut self, point: Point) {
        self.table.prefetch(self.field.key_with(point, self.mover()));
        self.field.play(point, self.mover());
        self.ply += 1;
    }

    pub fn take_back(&mut self) {
        self.field.take_back();
        self.evaluator.retreat(&self.field);
        self.ply -= 1;
    }
}
