//! One search, under whichever rule: when it pauses, when it is done, and what it has found.

use parlour_engine::{
    game::{
        Pace, Report, Rng, Step, Task,
        trace::{Method, Trace},
    },
    pentet::Board,
};

use super::{
    plan::Plan,
    prover::Prover,
    resistance::Resistance,
    root::Root,
    rule::Rule,
    solver::RootSolver,
    swindle::Swindle,
    tree::{Kit, Tree},
    tuning,
};
use crate::recorder::Recorder;

/// Visits between two questions to the driver: about a millisecond.
const SLICE: u64 = 1000;
/// The same among threads, where each waits for the others' slices after every iteration.
const SHARED_SLICE: u64 = 100;
/// A forced move gets this many visits, a hundredth of a second, to have a value worth showing.
const FORCED_MOVE_NODES: u64 = 10_000;

/// A [`Root`], with its rule's type hidden.
pub(super) trait Search: Send {
    fn run(&mut self, plan: Plan, pace: &mut dyn FnMut() -> Pace) -> Step;

    fn report(&self) -> Report;

    fn trace(&self) -> Trace;
}

pub(super) fn start(
    board: &Board,
    rule: impl Rule,
    kit: Kit,
    solver: Option<RootSolver>,
    task: Task,
    plan: Plan,
) -> Box<dyn Search> {
    let mut tree = Tree::new(board, rule, kit);
    tree.recorder = Recorder::new(task.traced);
    let mut rng = Rng::new(task.seed ^ tree.field.key());
    let mut root = Root::new(tree, plan.lines, plan.noise, &mut rng);
    if let Some(solver) = &solver {
        solver.recall(&mut root);
    }
    let shortening = if plan.shortens { tuning::SHORTENING_NODES } else { 0 };
    Box::new(Team {
        root,
        prover: None,
        solver,
        proving: 0,
        credit: 0,
        shortening,
        swindle: None,
        resistance: None,
    })
}

/// The main search, and what takes turns with it when one side is far ahead: the prover, or in
/// Master's defence the [`Swindle`].
struct Team<R> {
    root: Root<R>,
    prover: Option<Prover<R>>,
    /// In an analysis, it takes the place of a prover that is slow, for as long as it has an aim.
    solver: Option<RootSolver>,
    /// The visits that those two have made.
    proving: u64,
    /// Those that they, or the swindle, are owed.
    credit: i64,
    /// Those that the prover may still spend on making a win shorter.
    shortening: u64,
    /// The choice of a defence, while some move is not known to lose.
    swindle: Option<Swindle<R>>,
    /// And once every move is.
    resistance: Option<Resistance>,
}

impl<R: Rule> Team<R> {
    fn visits(&self) -> u64 {
        let resisting = self.resistance.as_ref().map_or(0, |resistance| resistance.visits);
        let swindling = self.swindle.as_ref().map_or(0, |swindle| swindle.tree.field.visits);
        self.root.tree.field.visits + self.proving + swindling + resisting
    }

    /// Whether no work is left that could change the choice.
    fn is_settled(&self, plan: Plan) -> bool {
        if plan.resists && self.root.is_lost() {
            return self.resistance.as_ref().is_some_and(Resistance::is_done);
        }
        if self.deadline().is_some() {
            return false;
        }
        let is_clear = plan.plays && self.visits() >= FORCED_MOVE_NODES && self.root.is_forced();
        is_clear || self.root.is_solved()
    }

    /// The length of the shorter win to look for, if it is time to. The first proof that is
    /// found is often not the shortest.
    fn deadline(&self) -> Option<i32> {
        let is_due = self.shortening > 0 && self.root.is_solved();
        is_due.then(|| self.root.shortest_win())?.map(|plies| plies - 2).filter(|&plies| plies > 3)
    }

    /// Does the next piece of work, of about so many visits. True if it ended an iteration.
    fn work(&mut self, plan: Plan, visits: u64) -> bool {
        if self.root.is_lost() {
            let resistance = self.resistance.get_or_insert_with(|| Resistance::new(&self.root));
            resistance.try_next(&mut self.root);
            return false;
        }
        if let Some(deadline) = self.deadline() {
            let spent = self.shorten(deadline, visits);
            self.proving += spent.unwrap_or(0);
            self.shortening = spent.map_or(0, |spent| self.shortening.saturating_sub(spent));
            return false;
        }
        if self.credit > 0 && self.is_behind(plan) {
            let before = self.visits();
            let swindle = self.swindle.get_or_insert_with(|| Swindle::new(&self.root));
            swindle.advance(&mut self.root, swindle.tree.field.visits + visits);
            self.credit -= (self.visits() - before).max(1) as i64;
            return false;
        }
        if self.credit > 0 {
            let solver = self.solver.as_mut().filter(|_| self.proving >= tuning::SOLVER_DELAY);
            let solving = solver.and_then(|solver| solver.work(&mut self.root, visits));
            let spent = solving.or_else(|| self.prove(visits));
            self.proving += spent.unwrap_or(0);
            self.credit = spent.map_or(0, |spent| self.credit - spent as i64);
            return false;
        }
        let before = self.root.tree.field.visits;
        let deepened = self.root.advance(before + visits);
        let after = self.root.tree.field.visits;
        if self.is_behind(plan) {
            self.credit += (after - before) as i64 * tuning::SWINDLE_SHARE;
        } else if let Some((_, score)) =
            self.root.favourite().filter(|_| plan.proves && after >= tuning::PROVER_DELAY)
        {
            let is_defending = plan.plays && score < 0;
            let lead = if is_defending { tuning::PROVER_DEFICIT } else { tuning::PROVER_LEAD };
            let share = (score.abs() - lead).clamp(0, tuning::PROVER_SHARE * tuning::PROVER_SLOPE);
            self.credit +=
                (after - before) as i64 * i64::from(share) / i64::from(tuning::PROVER_SLOPE);
        }
        deepened
    }

    /// Whether the move is to be the swindle's choice.
    fn is_behind(&self, plan: Plan) -> bool {
        plan.swindles
            && self.root.tree.field.visits >= tuning::SWINDLE_DELAY
            && self.root.favourite().is_some_and(|(_, score)| score < -tuning::SWINDLE_DEFICIT)
            && !self.root.is_forced()
            && !self.root.is_solved()
    }

    /// Tries to prove a win if the mover is ahead, and otherwise that the favourite move loses.
    /// Returns the visits made, or nothing if there is nothing to try.
    fn prove(&mut self, visits: u64) -> Option<u64> {
        let (favourite, score) = self.root.favourite()?;
        let (attacker, root) = (self.root.leader(score), &mut self.root);
        self.prover.take_if(|prover| prover.attacker != attacker);
        let prover = self.prover.get_or_insert_with(|| {
            let tree = root.tree.sibling(&root.tree.board, root.tree.table.clone());
            let handicap = |(point, surprise)| {
                (point, if point == favourite || score <= 0 { 0 } else { surprise })
            };
            Prover::new(tree, attacker, score.abs(), root.open_moves().map(handicap))
        });
        prover.aim(|point| score > 0 || point == favourite).then(|| pursue(prover, root, visits))
    }

    /// The same, for a win within so many plies.
    fn shorten(&mut self, deadline: i32, visits: u64) -> Option<u64> {
        let root = &mut self.root;
        self.prover.take_if(|prover| prover.deadline != deadline);
        let prover = self.prover.get_or_insert_with(|| {
            let tree = root.tree.sibling(&root.tree.board, root.tree.table.clone());
            let (mover, value) = (root.tree.board.turn(), tuning::EASY_VALUE / 2);
            let mut prover = Prover::new(tree, mover, value, root.sound_moves());
            prover.deadline = deadline;
            prover
        });
        prover.aim(|_| true).then(|| pursue(prover, root, visits))
    }
}

/// Lets a prover that has an aim make about so many visits, and hands any proof to `root`. Returns
/// the visits made.
fn pursue<R: Rule>(prover: &mut Prover<R>, root: &mut Root<R>, visits: u64) -> u64 {
    let before = prover.tree.field.visits;
    if let Some((point, score)) = prover.advance(before + visits) {
        root.accept(point, score, prover.tree.continuation(point));
    }
    prover.tree.field.visits - before
}

impl<R: Rule> Search for Team<R> {
    fn run(&mut self, plan: Plan, pace: &mut dyn FnMut() -> Pace) -> Step {
        let slice = if self.root.tree.claims.is_some() { SHARED_SLICE } else { SLICE };
        loop {
            // The first iteration is always finished, so that every line has a value.
            let is_first = self.root.depth == 0 && self.deadline().is_none();
            let limit = if is_first { u64::MAX } else { plan.nodes };
            let deepened = !self.is_settled(plan)
                && self.work(plan, limit.saturating_sub(self.visits()).min(slice));
            if self.resistance.is_none() {
                let swindle = self.swindle.as_ref().filter(|_| self.is_behind(plan));
                self.root.preferred = swindle.and_then(|swindle| swindle.choice(&self.root));
            }
            if self.is_settled(plan)
                || self.visits() >= limit
                || deepened && self.root.depth >= plan.depth
            {
                return Step::Done;
            } else if deepened {
                return Step::Deepened;
            } else if pace() == Pace::Pause {
                return Step::Paused;
            }
        }
    }

    fn report(&self) -> Report {
        let depth = self.root.depth.max(self.root.is_solved().into());
        Report { depth, nodes: self.visits(), lines: self.root.lines() }
    }

    fn trace(&self) -> Trace {
        Trace { method: Method::Selective, moves: self.root.branches() }
    }
}
