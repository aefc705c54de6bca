//! One position in the search: what settles it at once, and else which moves it tries, at what cost.

use parlour_engine::pentet::{Colour, Point};
use parlour_proof::Step;

use super::{
    search::{Branch, HOPELESS, Search, State},
    stones::{ATTACKER, DEFENDER},
    threats, tuning,
    wins::Known,
    zone,
};
use crate::master::{
    forcing::Effort,
    grid::Points,
    moves::{BIT, power_of_two},
    pattern::Tactic,
    picker::{Context, Danger, Picker},
    score::{SURE, Score},
    simd::with_simd,
    tree::HORIZON,
};

impl Search<'_> {
    /// Settles the present position, or lists its branches if they are due, or puts that off.
    pub(super) fn open(&mut self, index: usize) {
        match self.branches[index].state {
            State::New if self.attacks() => self.open_attack(index),
            State::New => self.open_defence(index),
            State::Quiet => {
                let (_, value) = self.evaluator.evaluate(&self.field, ATTACKER);
                let state = State::Passing(self.branches[index].cost);
                self.list(index, state, [Branch::new(None, self.cost(value, 0))]);
            }
            State::Passing(_) => {
                let pass = self.branches[index].below().start;
                if let Some(step) = self.branches[pass].step.take() {
                    self.list_replies(index, step);
                }
            }
            State::Listed | State::Filed => {}
        }
    }

    /// A guess at the cost of a move from the present position, which has this value to the
    /// attacker. It doubles with each bit of `handicap`.
    fn cost(&self, value: Score, handicap: i32) -> f32 {
        let lack = (tuning::EASY_VALUE - value.clamp(-SURE, SURE)) * BIT / tuning::DOUBLING_VALUE;
        let bits = lack + handicap + self.ply() as i32 * tuning::PLY_HANDICAP;
        1.0 + power_of_two(bits.clamp(-20 * BIT, 30 * BIT))
    }

    fn list(&mut self, index: usize, state: State, branches: impl IntoIterator<Item = Branch>) {
        let first = self.branches.len() as u32;
        self.branches.extend(branches);
        let (end, branch) = (self.branches.len() as u32, &mut self.branches[index]);
        (branch.state, branch.below) = (state, first..end);
        if first == end {
            branch.cost = HOPELESS;
        }
    }

    /// A win for the attacker that is known or takes little search. Else the first move of the
    /// likest that is known.
    fn quick_win(&mut self, visits: u64) -> Result<Step, Option<Point>> {
        if let Some(point) = self.field.points_with(ATTACKER, Tactic::Win).next() {
            return Ok(Step::Win(point));
        }
        let hint = match self.wins.find(self.stones()) {
            Known::Won(step) => return Ok(step),
            Known::Like(like) => Some(like.first),
            Known::Nothing => None,
        };
        let effort = Effort { threats: tuning::THREATS, visits };
        if let Some(step) = threats::win(&mut self.field, effort) {
            return Ok(self.wins.add(self.stones(), step, None));
        }
        let (stored, stones) = (self.stored.ok_or(hint)?, self.stones());
        match stored.find(stones) {
            // Its outline is all that the search needs of it.
            Known::Won(step) => {
                Ok(self.wins.add(stones, Step::Afresh, stored.outline(stones, &step)))
            }
            Known::Like(like) => Err(Some(like.first)),
            Known::Nothing => Err(hint),
        }
    }

    fn open_attack(&mut self, index: usize) {
        if let Some(below) = self.listed.get(&self.field.key()) {
            let branch = &mut self.branches[index];
            (branch.state, branch.below) = (State::Listed, below.clone());
            return;
        }
        let hint = match self.quick_win(tuning::WIN_VISITS) {
            Ok(step) => {
                (self.branches[index].cost, self.branches[index].step) = (0.0, Some(step));
                return;
            }
            Err(_) if self.ply() >= HORIZON => return self.list(index, State::Listed, []),
            Err(hint) => hint.filter(|&point| self.field.grid.is_empty(point)),
        };
        let attacks = if self.field.has(DEFENDER, Tactic::Win) {
            self.share(index, self.parries())
        } else {
            let (summary, value) = self.evaluator.evaluate(&self.field, ATTACKER);
            let moves = self.pick(Danger::Calm(summary), ATTACKER, hint, tuning::ATTACKS);
            moves.into_iter().map(|(point, surprise)| (point, self.cost(value, surprise))).collect()
        };
        let attacks = attacks.into_iter().map(|(point, cost)| Branch::new(Some(point), cost));
        self.list(index, State::Listed, attacks);
        if !self.branches[index].below.is_empty() {
            self.listed.insert(self.field.key(), self.branches[index].below.clone());
        }
    }

    fn open_defence(&mut self, index: usize) {
        if self.field.has(DEFENDER, Tactic::Win) {
            self.list(index, State::Listed, []);
        } else if let Ok(step) = self.quick_win(tuning::PASS_VISITS) {
            self.list_replies(index, step);
        } else {
            let branch = &mut self.branches[index];
            branch.state = State::Quiet;
            branch.cost = branch.cost * tuning::QUIET_FACTOR + tuning::QUIET_COST;
        }
    }

    /// Lists the replies that the win after a `pass` does not serve. Its first move is one of them.
    fn list_replies(&mut self, index: usize, pass: Step) {
        let (stones, wins) = (self.stones().clone(), self.wins.clone());
        let (empty, mut points) =
            (stones.empty(&wins.points), zone::captures(&stones, &wins.points));
        let replies = if let Step::Win(point) = pass {
            points.insert(point);
            self.share(index, points)
        } else {
            let outline = wins.outline(&stones, &pass);
            let is_quiet = self.branches[index].state != State::New
                || outline
                    .as_ref()
                    .is_none_or(|pass| pass.extent.attacks > tuning::FORCING_ATTACKS);
            let factor = if is_quiet { tuning::QUIET_REPLY_FACTOR } else { 1.0 };
            points.add(&outline.map_or(empty, |pass| pass.zone.full.within(&empty)));
            let (summary, value) = self.evaluator.evaluate(&self.field, DEFENDER);
            let moves = self.pick(Danger::Threat(summary, points), DEFENDER, None, usize::MAX);
            let cost = |surprise: i32| self.cost(-value, -surprise * tuning::REPLY_SURPRISE / BIT);
            moves.into_iter().map(|(point, surprise)| (point, factor * cost(surprise))).collect()
        };
        // A pass that serves for no reply would only make the zone larger.
        self.branches[index].step = (points != empty).then_some(pass);
        let reply = |(point, cost)| match wins.won(&stones.after(point, DEFENDER)) {
            None => Branch::new(Some(point), cost),
            step => Branch { step, ..Branch::new(Some(point), 0.0) },
        };
        self.list(index, State::Listed, replies.into_iter().map(reply));
    }

    /// The attacker's moves that might stop the defender from winning at once.
    fn parries(&self) -> Points {
        let mut points = Points::default();
        for (colour, tactic) in [(DEFENDER, Tactic::Win), (ATTACKER, Tactic::Capture)] {
            self.field.points_with(colour, tactic).for_each(|point| points.insert(point));
        }
        points
    }

    /// The network knows nothing of a position with a threat to win at once, so its moves share
    /// the cost of the move before.
    fn share(&self, index: usize, points: Points) -> Vec<(Point, f32)> {
        let (share, mut moves) = (self.branches[index].cost / points.count() as f32, Vec::new());
        points.each(|point| moves.push((point, share.max(1.0))));
        moves
    }

    /// So many of the likeliest moves that the danger leaves, each with its surprise.
    fn pick(
        &mut self,
        danger: Danger,
        mover: Colour,
        hint: Option<Point>,
        count: usize,
    ) -> Vec<(Point, i32)> {
        let killer = self.killers[self.ply() % HORIZON];
        let Self { field, evaluator, moves, .. } = self;
        let context = Context { field, evaluator, mover, killer, barred: None };
        let mut picker = Picker::new(danger, hint, moves);
        let next = || with_simd!(evaluator.vectors, |v| picker.next(v, moves, &context, false));
        let picked = std::iter::from_fn(next).take(count).collect();
        picker.finish(moves);
        picked
    }
}
