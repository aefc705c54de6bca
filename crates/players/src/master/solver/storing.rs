//! Finds a win in a form that is small enough to store.
//!
//! A long search finds the win, which then serves as a guide. Going down from its first move, each
//! position is left to a search from afresh as soon as its win is small. That search finds a win of
//! its own, with a zone of its own, so the replies to be answered above it are worked out again.

use std::sync::Arc;

use parlour_engine::pentet::Point;
use parlour_proof::{Attack, Step};

use super::{
    search::{Attempt, Search},
    stones::{ATTACKER, DEFENDER, Stones},
    tuning,
    wins::{Known, Outline, Wins},
    zone,
};
use crate::master::shipped;

/// Searches a position from nothing, for the outline of its win.
pub(super) fn outline_afresh(size: u8, stones: &Stones, nodes: u64) -> Attempt<Outline> {
    let wins = Arc::new(Wins::new(size, None));
    let mut search = Search::new(shipped::SOLVER.network(), &wins, stones, None);
    let win = search.run(nodes).and_then(|step| wins.outline(stones, &step));
    Attempt { win, nodes: search.nodes() }
}

pub(super) struct Storing<'a> {
    stored: &'a Wins,
    /// All that its long searches have proved.
    guide: Arc<Wins>,
    /// The limit of a search from afresh.
    limit: u64,
    /// The nodes of all its searches.
    nodes: u64,
}

impl<'a> Storing<'a> {
    pub fn new(stored: &'a Wins, limit: u64) -> Self {
        Self { stored, guide: Arc::new(Wins::new(stored.board.size(), None)), limit, nodes: 0 }
    }

    pub fn prove(mut self, stones: &Stones, nodes: u64) -> Attempt<Step> {
        let win = self.win(stones, nodes);
        Attempt { win, nodes: self.nodes }
    }

    pub fn join(mut self, stones: &Stones, point: Point) -> Option<Step> {
        let passes = self.stored.won(&stones.after(point, ATTACKER)).is_some();
        self.attack(stones, point, passes, |own, stones| own.stored.won(stones))
    }

    /// Tries the cheap ways first, and last a search of so many nodes.
    fn win(&mut self, stones: &Stones, nodes: u64) -> Option<Step> {
        let cheap = match self.stored.find(stones) {
            Known::Won(step) => Some(step),
            // Most branches of a win that lacks only distant stones will serve here too.
            Known::Like(like) if like.is_written && like.distance >= tuning::DISTANT => self
                .attack(stones, like.first, true, |own, after| {
                    own.win(after, tuning::ADAPTING_NODES)
                }),
            _ => self.leaf(stones, u32::MAX),
        };
        cheap.or_else(|| self.search(stones, nodes).and_then(|_| self.store(stones)))
    }

    /// Adds a win to the guide.
    fn search(&mut self, stones: &Stones, nodes: u64) -> Option<Step> {
        let mut search =
            Search::new(shipped::SOLVER.network(), &self.guide, stones, Some(self.stored));
        let step = search.run(nodes);
        self.nodes += search.nodes();
        step
    }

    /// Leaves a position to a search from afresh, if that finds a small win whose zone has no room
    /// on at most so many points.
    fn leaf(&mut self, stones: &Stones, most_full: u32) -> Option<Step> {
        let attempt = outline_afresh(self.stored.board.size(), stones, self.limit);
        self.nodes += attempt.nodes;
        let found = attempt.win?;
        (found.extent.attacks <= 2 * tuning::LEAF_ATTACKS && found.zone.full.count() <= most_full)
            .then(|| self.stored.add(stones, Step::Afresh, Some(found)))
    }

    /// Stores a win for a position that the guide wins.
    fn store(&mut self, stones: &Stones) -> Option<Step> {
        if let Some(step) = self.stored.won(stones) {
            return Some(step);
        }
        // The positions within a win by forcing moves are not filed, and are soon found again.
        let step =
            self.guide.won(stones).or_else(|| self.search(stones, tuning::ADAPTING_NODES))?;
        let Step::Part(number, _) = step else { return Some(step) };
        let win = self.guide.get(number);
        // Without the stones that it ignores, it may serve in other positions too.
        if win.start != *stones
            && self.store(&win.start).is_some()
            && let Some(step) = self.stored.won(stones)
        {
            return Some(step);
        }
        let guide = self.guide.outline(stones, &step)?;
        // A leaf with a far larger zone than the guide's would cost many more replies above it.
        if guide.extent.attacks <= tuning::LEAF_ATTACKS
            && let Some(step) = self.leaf(stones, 2 * guide.zone.full.count() + 30)
        {
            return Some(step);
        }
        let passes = !matches!(&win.step, Step::Attack(attack) if attack.others.is_none());
        self.attack(stones, guide.extent.first, passes, Self::store)
    }

    /// Stores the win that starts on `point`, with `win` for each position after it.
    fn attack(
        &mut self,
        stones: &Stones,
        point: Point,
        passes: bool,
        win: impl Fn(&mut Self, &Stones) -> Option<Step>,
    ) -> Option<Step> {
        let (after, board) = (stones.after(point, ATTACKER), &self.stored.points);
        if !stones.empty(board).contains(point) {
            return None;
        } else if after.has_taken_enough(ATTACKER) {
            return Some(Step::Win(point));
        } else if zone::can_defender_win(&after, board) {
            return None;
        }
        let (empty, mut needed) = (after.empty(board), zone::captures(&after, board));
        let others = if passes { Some(win(self, &after)?) } else { None };
        let pass = others.as_ref().and_then(|step| self.stored.outline(&after, step));
        needed.add(&pass.map_or(empty, |pass| pass.zone.full.within(&empty)));
        let (others, mut replies) = (others.filter(|_| needed != empty), Vec::new());
        while let Some(reply) = needed.pop() {
            replies.push((reply, win(self, &after.after(reply, DEFENDER))?));
        }
        let step = Step::Attack(Box::new(Attack { point, replies, others }));
        Some(self.stored.add(stones, step, None))
    }
}
