//! `parlour bench`: fixed workloads, run by the engine's own method and on request by a plain one.
//!
//! Node counts are the same on every machine. Times are not, so read their ratio within one run.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use clap::ValueEnum;
use parlour_engine::{
    game::{Goal, Position, Task, Thinker},
    pentet::{self, Rules, levels},
};
use parlour_players::master::Searcher;

use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Args {
    /// Which benchmarks to run [default: all]
    #[arg(ignore_case = true)]
    benchmarks: Vec<Benchmark>,
    /// Also run the plain methods, which take minutes
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// The exact values of Pounce's 144 distinct openings
    Pounce,
    /// Pentet's Master on four openings, 500,000 nodes each
    Pentet,
}

/// A name, and work that returns its count of nodes.
type Workload = (&'static str, fn() -> u64);

impl Benchmark {
    /// The engine's own method, then any that it is compared with.
    const fn methods(self) -> &'static [Workload] {
        match self {
            Self::Pounce => &[
                ("solver", parlour_players::pounce::solve_openings),
                ("plain alpha-beta", parlour_players::pounce::solve_openings_plainly),
            ],
            Self::Pentet => &[
                ("master", || search_openings(Searcher::default())),
                ("plain vectors", || search_openings(Searcher::plain())),
            ],
        }
    }
}

/// Its time includes building the pattern tables, as a first move's does.
fn search_openings(mut master: Searcher) -> u64 {
    let openings = ["K10 L9 N10 J10", "K10 L11 G10 J9", "K10 K9 K13 M10", "K10 M9 K7 H9 N10 L11"];
    let task = Task { nodes: Some(500_000), ..Task::new(Goal::Play(levels::MASTER), 1) };
    let search = |moves: &str| {
        let mut board = pentet::Board::new(Rules::pente(19, true));
        for name in moves.split(' ') {
            board.play_written(name).expect("a legal opening");
        }
        master.think(&board, task).nodes
    };
    openings.map(search).iter().sum()
}

pub fn run(Args { benchmarks, plain }: Args) -> Exit {
    let mut out = io::stdout().lock();
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build: for times worth quoting, build with --release.")?;
    }
    for benchmark in if benchmarks.is_empty() { Benchmark::value_variants() } else { &benchmarks } {
        if let Some(title) = benchmark.to_possible_value().as_ref().and_then(|v| v.get_help()) {
            writeln!(out, "{title}")?;
        }
        let mut own = None;
        for (name, work) in benchmark.methods().iter().take(if plain { usize::MAX } else { 1 }) {
            let started = Instant::now();
            let (nodes, seconds) = (work() as f64, started.elapsed().as_secs_f64());
            let rate = nodes / seconds;
            write!(out, "  {name:<18}{nodes:>11} nodes {seconds:>7.3} s {rate:>10.0} nodes/s")?;
            match own {
                None => own = Some((nodes, seconds)),
                Some((own_nodes, own_seconds)) => {
                    let (nodes, time) = (nodes / own_nodes, seconds / own_seconds);
                    write!(out, "  {nodes:.1}× the nodes, {time:.1}× the time")?;
                }
            }
            writeln!(out)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
