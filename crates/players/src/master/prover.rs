//! Proofs through threes and threats to capture: a proof-number search that the network guides.
//!
//! Where the attacker threatens a win that `forcing` can find, the defender tries the whole zone of
//! that win, and elsewhere every move, so a proof is certain.
//!
//! A position's *cost* is a guess at the work that its proof still needs: that of the attacker's
//! cheapest move, or of all the defender's together. The search works on the cheapest attack and on
//! its dearest defence, which is the likeliest to refute it. What it proves goes into the table.
//!
//! It is there to announce wins sooner, and seldom changes who wins: +3 Elo (−10 to +16) in 1,200
//! games at 12 ms a move.

use std::ops::Range;

use parlour_engine::pentet::{Colour, Point};

use super::{
    forcing::{self, Effort},
    moves::{BIT, power_of_two},
    picker::{Danger, Picker},
    query::PLY,
    rule::Rule,
    score::{self, SURE, Score, WON},
    table::{Bound, Entry, Finding},
    tree::{HORIZON, Tree},
    tuning,
};

/// The cost of what cannot be proved.
const HOPELESS: f32 = f32::INFINITY;
/// It gives up when it has listed so many moves, which take 16 MB.
const CAPACITY: usize = 1 << 20;

/// A move, and the position after it.
#[derive(Clone, Copy)]
struct Branch {
    /// Zero once it is proved.
    cost: f32,
    /// Where the moves from it are, once they are listed.
    first: u32,
    count: u16,
    point: Point,
    /// The longest win proved in it so far, as a score for the attacker.
    score: i16,
    /// Whether it was found to threaten nothing.
    is_quiet: bool,
}

impl Branch {
    const fn new(point: Point, cost: f32) -> Self {
        Self { cost, first: 0, count: 0, point, score: WON as i16, is_quiet: false }
    }

    const fn below(self) -> Range<usize> {
        self.first as usize..self.first as usize + self.count as usize
    }
}

pub(super) struct Prover<R> {
    pub tree: Tree<R>,
    pub attacker: Colour,
    /// Only a win within so many plies of the root counts.
    pub deadline: i32,
    /// The first is the root.
    branches: Vec<Branch>,
    /// The branches played, each with the cost at which another deserves the work.
    path: Vec<(usize, f32)>,
}

impl<R: Rule> Prover<R> {
    /// `moves` are those from the root, each with its surprise, and `value` is the attacker's.
    pub fn new(
        tree: Tree<R>,
        attacker: Colour,
        value: Score,
        moves: impl Iterator<Item = (Point, i32)>,
    ) -> Self {
        // Growing by steps would leave as much again unused in a browser's memory.
        let mut branches = Vec::with_capacity(CAPACITY + Point::CELLS);
        branches.push(Branch::new(Point(0), 1.0));
        branches.extend(
            moves.map(|(point, surprise)| Branch::new(point, attack_cost(value, surprise))),
        );
        (branches[0].first, branches[0].count) = (1, branches.len() as u16 - 1);
        Self { tree, attacker, deadline: HORIZON as i32, branches, path: Vec::new() }
    }

    /// Sets out to prove that the attacker wins after the cheapest of the root's moves that are
    /// `wanted`, unless it is still at work on one. False if there is nothing to try.
    pub fn aim(&mut self, wanted: impl Fn(Point) -> bool) -> bool {
        if self.path.is_empty() && self.branches.len() < CAPACITY {
            let open = |&index: &usize| {
                let Branch { point, cost, .. } = self.branches[index];
                cost > 0.0 && wanted(point)
            };
            let (index, cost, next) = self.cheapest(self.branches[0].below().filter(open));
            if cost < HOPELESS {
                self.enter(index, patience(next.min(2.0 * cost)).min(f32::MAX));
            }
        }
        !self.path.is_empty()
    }

    /// Works until the field has had so many visits, or it is back at the root. Returns the move
    /// that it came back from and that move's score, if it proved it.
    pub fn advance(&mut self, visits: u64) -> Option<(Point, Score)> {
        while let Some(&(index, limit)) = self.path.last() {
            if self.tree.field.visits >= visits {
                return None;
            }
            if self.branches[index].count == 0 {
                self.open(index);
            }
            if let Some((next, limit)) = self.choose(index, limit) {
                self.enter(next, limit);
                continue;
            }
            self.tree.take_back();
            self.path.pop();
            let Branch { point, cost, score, .. } = self.branches[index];
            if self.path.is_empty() && cost == 0.0 {
                return Some((point, self.for_mover(score.into())));
            }
        }
        None
    }

    fn enter(&mut self, index: usize, limit: f32) {
        self.tree.play(self.branches[index].point);
        self.path.push((index, limit));
    }

    fn attacks(&self) -> bool {
        self.tree.mover() == self.attacker
    }

    /// Turns the attacker's score into the mover's, or back.
    fn for_mover(&self, score: Score) -> Score {
        if self.attacks() { score } else { -score }
    }

    /// The cheapest of these branches, its cost, and the next cost.
    fn cheapest(&self, indices: impl Iterator<Item = usize>) -> (usize, f32, f32) {
        indices.fold((0, HOPELESS, HOPELESS), |(best, least, next), index| {
            let cost = self.branches[index].cost;
            if cost < least { (index, cost, least) } else { (best, least, next.min(cost)) }
        })
    }

    /// Brings the present position's cost up to date. If that is within `limit`, returns the move
    /// to work on, with its own limit.
    fn choose(&mut self, index: usize, limit: f32) -> Option<(usize, f32)> {
        let below = self.branches[index].below();
        if below.is_empty() {
            return None;
        }
        let (next, cost, own_limit) = if self.attacks() {
            let (next, cost, second) = self.cheapest(below);
            (next, cost, limit.min(patience(second)))
        } else {
            let cost = |index: &usize| self.branches[*index].cost;
            let total: f32 = below.clone().map(|index| cost(&index)).sum();
            // Costs are not negative, so their bits are in their order.
            let next = below.rev().max_by_key(|index| cost(index).to_bits())?;
            (next, total, limit - total + cost(&next))
        };
        self.branches[index].cost = cost;
        if cost == 0.0 {
            let below = self.branches[self.branches[index].below()].iter();
            let longest = below.min_by_key(|branch| branch.score).filter(|_| !self.attacks());
            let Branch { point, score, .. } = *longest.unwrap_or(&self.branches[next]);
            self.conclude(index, score.min(self.branches[index].score).into(), point);
            return None;
        }
        // Rounding must not leave that branch beyond its limit from the start.
        let own_limit = own_limit.max(self.branches[next].cost);
        (cost <= limit && self.branches.len() < CAPACITY).then_some((next, own_limit))
    }

    /// Notes that the present position is proved, and the move that goes with its score.
    fn conclude(&mut self, index: usize, score: Score, choice: Point) {
        if self.attacks() {
            // The move that beats one defence often beats the next.
            self.tree.killers[self.tree.ply] = Some(choice);
        }
        self.settle(index, score);
        let (score, choice) = (self.for_mover(score), Some(choice));
        let finding = Finding { score, bound: Bound::Exact, choice, depth: 2 * PLY, value: None };
        self.tree.table.put(self.tree.field.key(), finding, self.tree.ply as i32);
    }

    fn settle(&mut self, index: usize, score: Score) {
        let cost = if WON - score <= self.deadline { 0.0 } else { HOPELESS };
        self.branches[index] =
            Branch { cost, score: score as i16, count: 0, ..self.branches[index] };
    }

    /// Settles a position that has no branches yet, or lists them, or puts that off.
    fn open(&mut self, index: usize) {
        let (mover, ply, attacks) = (self.tree.mover(), self.tree.ply as i32, self.attacks());
        let entry = self.tree.table.get(self.tree.field.key());
        let is_final = |&score: &Score| {
            score::is_loss(self.for_mover(score)) || WON - self.for_mover(score) <= self.deadline
        };
        let known = entry.map(|entry| entry.score(ply)).filter(is_final);
        if let Some(score) = self.tree.outcome().or(known) {
            return self.settle(index, self.for_mover(score));
        }
        // The last ply wins, and each threat before it takes two.
        let spare = self.deadline - ply - if attacks { 3 } else { 2 };
        if spare < 0 {
            return self.settle(index, 0);
        }
        let threats = tuning::PROVER_THREATS.min(spare as u32 / 2 + u32::from(attacks));
        let (field, branch) = (&mut self.tree.field, &mut self.branches[index]);
        let visits = if attacks { tuning::PROVER_VISITS } else { tuning::PROVER_THREAT_VISITS };
        let effort = Effort { threats, visits };
        let is_pressed = field.threatens_to_win(mover.other());
        let mut zone = None;
        if attacks {
            if let Some(proof) = forcing::win(field, mover, effort) {
                return self.conclude(index, WON - ply - proof.plies, proof.first);
            }
        } else if is_pressed {
            branch.score = (WON - ply - 2) as i16;
        } else if let Some((proof, points)) = forcing::threat(field, self.attacker, effort) {
            (branch.score, zone) = ((WON - ply - 1 - proof.plies) as i16, Some(points));
        } else if threats <= 1 {
            return self.settle(index, 0);
        } else if !std::mem::replace(&mut branch.is_quiet, true) {
            branch.cost = branch.cost * tuning::QUIET_FACTOR as f32 + tuning::QUIET_COST as f32;
            return;
        }
        let first = self.branches.len();
        if is_pressed {
            // The network knows nothing of such positions, so the replies share the move's cost.
            self.list(Danger::Immediate, None, |_| 1.0);
            let share = self.branches[index].cost / (self.branches.len() - first) as f32;
            self.branches[first..].iter_mut().for_each(|branch| branch.cost = share.max(1.0));
        } else {
            let (summary, value) = self.tree.evaluator.evaluate(field, mover);
            let value = entry.map_or(value, |entry| entry.correct(value)).clamp(-SURE, SURE);
            let hint = entry
                .and_then(Entry::choice)
                .filter(|&point| attacks && field.grid.is_empty(point));
            let defence = |surprise: i32| cost(-value, -surprise * tuning::DEFENCE_SURPRISE / BIT);
            match zone {
                Some(zone) => self.list(Danger::Threat(summary, zone), hint, defence),
                None if attacks => {
                    self.list(Danger::Calm(summary), hint, |s| attack_cost(value, s))
                }
                None => {
                    let factor = tuning::QUIET_REPLY_FACTOR as f32;
                    self.list(Danger::Calm(summary), hint, |s| factor * defence(s))
                }
            }
        }
        let count = (self.branches.len() - first) as u16;
        (self.branches[index].first, self.branches[index].count) = (first as u32, count);
        if count == 0 {
            self.settle(index, if attacks { 0 } else { self.branches[index].score.into() });
        }
    }

    /// Adds a branch for the attacker's likeliest moves, or for all that the danger leaves the
    /// defender. `cost` takes a move's surprise.
    fn list(&mut self, danger: Danger, hint: Option<Point>, cost: impl Fn(i32) -> f32) {
        let thorough = !self.attacks();
        let mut picker = Picker::new(danger, hint, &mut self.tree.moves);
        let moves = std::iter::from_fn(|| self.tree.pick(&mut picker, thorough));
        let moves = moves.take(if thorough { usize::MAX } else { tuning::ATTACKS });
        self.branches.extend(moves.map(|(point, surprise)| Branch::new(point, cost(surprise))));
        picker.finish(&mut self.tree.moves);
    }
}

/// A guess at the cost of a move from a position of this value to the attacker. It doubles with
/// each bit of `handicap`.
fn cost(value: Score, handicap: i32) -> f32 {
    let bits = (tuning::EASY_VALUE - value) * BIT / tuning::DOUBLING_VALUE + handicap;
    1.0 + power_of_two(bits.clamp(-20 * BIT, 30 * BIT))
}

fn attack_cost(value: Score, surprise: i32) -> f32 {
    cost(value, surprise * tuning::ATTACK_SURPRISE / BIT)
}

/// The cost up to which a move keeps the work, when the next one costs so much. The slack saves
/// walking to and fro between them.
fn patience(next: f32) -> f32 {
    next * (1.0 + tuning::PATIENCE as f32 / 16.0)
}
