//! Expert and Master: a search guided by a small learnt network.
//! `docs/developers/master.md` describes it.

pub mod book;
mod claims;
mod evaluator;
mod fallible;
mod field;
mod forcing;
mod grid;
mod layer;
pub mod learning;
mod moves;
mod network;
mod node;
#[cfg(not(target_family = "wasm"))]
mod parallel;
mod parries;
mod pattern;
mod picker;
mod plan;
pub mod proven;
mod prover;
mod query;
mod resistance;
mod root;
mod rule;
mod score;
mod search;
pub mod shipped;
mod simd;
pub mod solver;
mod swindle;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod tuning;
mod variation;
mod walk;
mod weights;

use std::sync::Arc;

use parlour_engine::{
    game::{Goal, Pace, Position, Report, Step, Task, Thinker, trace::Trace},
    pentet::{Board, PlayRule},
};

use self::{
    book::BookMove,
    network::Network,
    plan::{Plan, SMALLEST_TABLE},
    rule::Plain,
    search::Search,
    simd::Vectors,
    solver::KeptWins,
    table::Table,
    tree::Kit,
};

/// Sizes of the transposition table, in bytes.
const LASTING_TABLE: usize = 16 << 20;
const TABLE_PER_NODE: usize = 16;

/// The limits of a search that is the same on any device, whatever was searched before.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// It finishes after about so many.
    pub nodes: u64,
    /// The most by which chance may favour one move.
    pub noise: usize,
}

/// The player behind Expert, Master and all analysis, once each player has a colour. It allocates
/// nothing until it first starts.
#[derive(Default)]
pub struct Searcher {
    /// One that it uses under any rule, in place of those that are shipped.
    own_network: Option<Arc<Network>>,
    /// The table that lasts from search to search.
    table: Option<Table>,
    wins: KeptWins,
    vectors: Vectors,
    plan: Plan,
    /// None if the game is over.
    search: Option<Box<dyn Search>>,
    done: bool,
}

impl Searcher {
    /// One that keeps to the compiler's baseline vectors, to be compared with.
    pub fn plain() -> Self {
        Self { vectors: Vectors::PLAIN, ..Self::default() }
    }

    /// Starts as Master does, but within limits, and with a fresh table.
    pub fn start_within(&mut self, board: &Board, task: Task, Limits { nodes, noise }: Limits) {
        let full = Plan::full(board);
        let bytes = (TABLE_PER_NODE * nodes as usize).next_power_of_two().max(SMALLEST_TABLE);
        let plan = match task.goal {
            Goal::Play(_) => {
                Plan { noise: noise.max(full.noise), resists: false, swindles: false, ..full }
            }
            Goal::Analyse(_) => Plan::of(task.goal, board),
        };
        self.begin(
            board,
            task,
            Plan { own_table: Some(bytes), nodes, solves: false, shortens: false, ..plan },
        );
    }

    fn begin(&mut self, board: &Board, task: Task, plan: Plan) {
        self.search = None;
        // Training learns nothing from the moves of a decided game.
        let is_thorough = self.own_network.is_none() && task.depth.is_none();
        self.plan = Plan {
            nodes: plan.nodes.min(task.nodes.unwrap_or(u64::MAX)),
            depth: plan.depth.min(task.depth.unwrap_or(u32::MAX)),
            solves: plan.solves && is_thorough,
            shortens: plan.shortens && is_thorough,
            resists: plan.resists && self.own_network.is_none(),
            swindles: plan.swindles && is_thorough,
            ..plan
        };
        self.done = false;
        if board.result().is_some() {
            return;
        }
        // A limit on the search asks for a search.
        if plan.plays
            && self.plan.nodes == u64::MAX
            && task.depth.is_none()
            && let Some(known) = BookMove::choose(board, task.seed)
        {
            self.search = Some(Box::new(known));
            return;
        }
        let table = match plan.own_table {
            Some(bytes) => Table::new(bytes),
            None => self.table.get_or_insert_with(|| Table::new(LASTING_TABLE)).for_next_search(),
        };
        let rule = board.rules().play;
        let network = self.own_network.clone().unwrap_or_else(|| shipped::weights(rule).network());
        let mut start = |claims| {
            let (network, table) = (network.clone(), table.clone());
            let kit = Kit { network, vectors: self.vectors, table, claims };
            match rule {
                PlayRule::PENTE => {
                    let solver = self.plan.solves.then(|| self.wins.solver(board)).flatten();
                    search::start(board, Plain, kit, solver, task, plan)
                }
                _ => search::start(board, rule, kit, None, task, plan),
            }
        };
        self.search = Some(match task.threads {
            // A search with a table of its own must be the same every time.
            #[cfg(not(target_family = "wasm"))]
            2.. if plan.own_table.is_none() => {
                Box::new(parallel::Parallel::new(task.threads, start))
            }
            _ => start(None),
        });
    }
}

impl Thinker for Searcher {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let board = position.typed();
        self.begin(board, task, Plan::of(task.goal, board));
    }

    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step {
        let Some(search) = self.search.as_mut().filter(|_| !self.done) else { return Step::Done };
        let step = search.run(self.plan, pace);
        self.done = step == Step::Done;
        step
    }

    fn report(&self) -> Report {
        self.search.as_ref().map_or_else(Report::default, |search| search.report())
    }

    fn trace(&self) -> Option<Trace> {
        self.search.as_ref().map(|search| search.trace())
    }
}
