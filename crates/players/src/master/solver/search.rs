//! A proof-number search in which the defender may pass.
//!
//! After each attack it first proves the win after a pass. Only the replies in that win's zone are
//! left to answer, whether the attack was a four, a three or a quiet move. A position's *cost* is a
//! guess at the work that its proof still needs, as in Master's own prover. This file walks the
//! tree; `branches` decides what is tried in each position.

use std::{
    ops::{ControlFlow, Range},
    sync::Arc,
};

use parlour_engine::pentet::{Account, Colour, Point};
use parlour_proof::{Attack, Step};
use rustc_hash::FxHashMap;

use super::{
    stones::{ATTACKER, DEFENDER, Stones},
    tuning,
    wins::Wins,
};
use crate::master::{
    evaluator::Evaluator, field::Field, moves::Moves, network::Network, rule::Plain, simd::Vectors,
    tree::HORIZON,
};

/// The cost of what cannot be proved.
pub(super) const HOPELESS: f32 = f32::INFINITY;

/// What came of a search.
#[derive(Clone, Debug)]
pub struct Attempt<T> {
    /// The win, if it found one.
    pub win: Option<T>,
    /// The moves that it played.
    pub nodes: u64,
}

/// A move, and the position after it.
pub(super) struct Branch {
    /// None for a pass.
    pub point: Option<Point>,
    /// Zero once it is proved.
    pub cost: f32,
    pub state: State,
    /// Where the branches from it are, once they are listed.
    pub below: Range<u32>,
    /// With the attacker to move, the win. With the defender, the win after a pass.
    pub step: Option<Step>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    New,
    /// An attack that threatens no forcing win, and has been put off once for that.
    Quiet,
    /// Its one branch is the pass. This is the guess at the cost of the replies.
    Passing(f32),
    Listed,
    /// An attack that has been filed as a win, which is its step.
    Filed,
}

impl Branch {
    pub const fn new(point: Option<Point>, cost: f32) -> Self {
        Self { point, cost, state: State::New, below: 0..0, step: None }
    }

    pub const fn below(&self) -> Range<usize> {
        self.below.start as usize..self.below.end as usize
    }
}

/// A branch that has been played.
struct Level {
    index: usize,
    /// The cost at which another deserves the work.
    limit: f32,
    stones: Stones,
}

pub(super) struct Search<'a> {
    pub wins: Arc<Wins>,
    /// Wins that it may use, and does not add to.
    pub stored: Option<&'a Wins>,
    pub field: Field<Plain>,
    pub evaluator: Evaluator,
    pub moves: Moves,
    /// The attack that last won at each ply.
    pub killers: [Option<Point>; HORIZON],
    /// The first is the root.
    pub branches: Vec<Branch>,
    /// The attacks from each position that has been listed, by its key. Transpositions share them.
    pub listed: FxHashMap<u64, Range<u32>>,
    path: Vec<Level>,
}

impl<'a> Search<'a> {
    /// For a position with the attacker to move. It depends on nothing but its arguments.
    pub fn new(
        network: Arc<Network>,
        wins: &Arc<Wins>,
        stones: &Stones,
        stored: Option<&'a Wins>,
    ) -> Self {
        let layout = stones.layout();
        let placed = Colour::BOTH.into_iter().zip(layout.stones);
        let placed =
            placed.flat_map(|(colour, points)| points.into_iter().map(move |p| (p, colour)));
        let account = Account { taken: layout.pairs.map(|pairs| 2 * pairs), five: None };
        let field = Field::set_up(&wins.board, placed, account, Plain);
        Self {
            wins: wins.clone(),
            stored,
            evaluator: Evaluator::new(network, Vectors::default(), &field.grid),
            field,
            moves: Moves::default(),
            killers: [None; HORIZON],
            branches: vec![Branch::new(None, 1.0)],
            listed: FxHashMap::default(),
            path: vec![Level { index: 0, limit: f32::MAX, stones: stones.clone() }],
        }
    }

    /// Tries only this first move.
    pub fn starting_with(mut self, point: Point) -> Self {
        self.branches[0] = Branch { state: State::Listed, below: 1..2, ..Branch::new(None, 1.0) };
        self.branches.push(Branch::new(Some(point), 1.0));
        self
    }

    /// The moves played so far.
    pub const fn nodes(&self) -> u64 {
        self.field.visits
    }

    pub fn stones(&self) -> &Stones {
        &self.path[self.ply()].stones
    }

    pub const fn ply(&self) -> usize {
        self.path.len() - 1
    }

    pub const fn attacks(&self) -> bool {
        self.ply().is_multiple_of(2)
    }

    /// Works until it has a win, has nothing left to try, or has played so many moves. A win that
    /// it finds within one limit is the win that it finds within any higher one.
    pub fn run(&mut self, nodes: u64) -> Option<Step> {
        self.run_for(u64::MAX, nodes).break_value().flatten()
    }

    /// The same, but it pauses after about so many `more` moves. That changes nothing that it finds.
    pub fn run_for(&mut self, more: u64, nodes: u64) -> ControlFlow<Option<Step>> {
        let until = self.nodes().saturating_add(more);
        while self.nodes() < until {
            self.advance(nodes)?;
        }
        ControlFlow::Continue(())
    }

    /// Goes one move up or down the tree, unless the search is at its end.
    #[inline]
    fn advance(&mut self, nodes: u64) -> ControlFlow<Option<Step>> {
        let Level { index, limit, .. } = self.path[self.ply()];
        let has_nodes = self.nodes() < nodes;
        if has_nodes && self.branches[index].cost > 0.0 {
            self.open(index);
        }
        match self.choose(index, limit).filter(|_| has_nodes) {
            Some((next, limit)) => self.enter(next, limit),
            None if index == 0 => return ControlFlow::Break(self.branches[0].step.take()),
            None => self.leave(index),
        }
        ControlFlow::Continue(())
    }

    fn enter(&mut self, index: usize, limit: f32) {
        let mover = if self.attacks() { ATTACKER } else { DEFENDER };
        let stones = match self.branches[index].point {
            Some(point) => {
                self.field.play(point, mover);
                self.stones().after(point, mover)
            }
            None => self.stones().clone(),
        };
        self.path.push(Level { index, limit, stones });
    }

    fn leave(&mut self, index: usize) {
        self.path.pop();
        if self.branches[index].point.is_some() {
            self.field.take_back();
            self.evaluator.retreat(&self.field);
        }
    }

    /// Brings the present position's cost up to date. If that is within `limit`, returns the branch
    /// to work on, with its own limit.
    fn choose(&mut self, index: usize, limit: f32) -> Option<(usize, f32)> {
        let below = self.branches[index].below();
        if below.is_empty() || self.branches[index].cost == 0.0 {
            return None;
        }
        let cost = |index: &usize| self.branches[*index].cost;
        let (next, total, own_limit) = if self.attacks() {
            let (mut next, mut least, mut second) = (below.start, HOPELESS, HOPELESS);
            for index in below {
                if cost(&index) < least {
                    (next, least, second) = (index, cost(&index), least);
                } else {
                    second = second.min(cost(&index));
                }
            }
            (next, least, limit.min(second * tuning::PATIENCE))
        } else if let State::Passing(replies) = self.branches[index].state {
            let weight = tuning::PASS_FACTOR;
            (below.start, replies + weight * cost(&below.start), (limit - replies) / weight)
        } else {
            let total =
                tuning::ATTACK_FACTOR * below.clone().map(|index| cost(&index)).sum::<f32>();
            // Costs are not negative, so their bits are in their order.
            let next = below.rev().max_by_key(|index| cost(index).to_bits())?;
            (next, total, (limit - total) / tuning::ATTACK_FACTOR + cost(&next))
        };
        // Rounding must not leave that branch beyond its limit from the start.
        let own_limit = own_limit.max(cost(&next));
        self.branches[index].cost = total;
        if total == 0.0 && self.attacks() {
            self.conclude(index, next);
        }
        (total > 0.0 && total <= limit).then_some((next, own_limit))
    }

    /// Files the win of the present position, whose branch `attack` is proved.
    fn conclude(&mut self, index: usize, attack: usize) {
        if self.branches[attack].state == State::Filed {
            self.branches[index].step = self.branches[attack].step.clone();
            return;
        }
        let point = self.branches[attack].point.expect("the attacker never passes");
        let (below, others) = (self.branches[attack].below(), self.branches[attack].step.take());
        let answered = |branch: &mut Branch| branch.point.zip(branch.step.take());
        let mut replies: Vec<_> = self.branches[below].iter_mut().filter_map(answered).collect();
        replies.sort_by_key(|&(point, _)| point);
        let step = Step::Attack(Box::new(Attack { point, replies, others }));
        self.killers[self.ply() % HORIZON] = Some(point);
        let step = Some(self.wins.add(self.stones(), step, None));
        (self.branches[attack].state, self.branches[attack].step) = (State::Filed, step.clone());
        self.branches[index].step = step;
    }
}
