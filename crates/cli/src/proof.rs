//! `parlour proof`: extends the proof that the first player wins at Pente, or checks it.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZero,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use parlour_engine::pentet::Point;
use parlour_lab::proof::{self, Progress, RunPlan, Targets};
use parlour_players::master::proven::ProofFile;

use crate::{exit::Exit, input, matches::read_pente_openings};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The proof to extend; it is begun if there is no such file [default: the shipped one]
    #[arg(long)]
    file: Option<PathBuf>,
    /// Lines on a side of the board: 19 or 21
    #[arg(long, default_value = "19", value_parser = shipped)]
    size: &'static ProofFile,
    /// Work only on these second moves, such as M10,N11 [default: all]
    #[arg(long, value_delimiter = ',', value_parser = point)]
    second: Vec<Point>,
    /// Work on the openings in this file, each a line of four moves
    #[arg(long, conflicts_with = "second", requires = "file")]
    openings: Option<PathBuf>,
    /// The nodes for each attempt at a position
    #[arg(long, value_delimiter = ',', default_value = "8000000,64000000")]
    nodes: Vec<u64>,
    /// Positions to work on at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// Start on no position after so many minutes
    #[arg(long)]
    minutes: Option<u32>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Check a proof, and print what is proved and what is open
    Check {
        /// The proof, as text or gzipped; - is standard input [default: the shipped one]
        file: Option<PathBuf>,
        /// Which shipped proof: 19 or 21
        #[arg(long, default_value = "19", value_parser = shipped, conflicts_with = "file")]
        size: &'static ProofFile,
    },
}

fn point(text: &str) -> Result<Point, String> {
    Point::read(text).ok_or_else(|| "a point is a letter and a number, such as M10".into())
}

fn shipped(size: &str) -> Result<&'static ProofFile, String> {
    size.parse().ok().and_then(ProofFile::of).ok_or_else(|| "a size is 19 or 21".into())
}

/// Reads openings of four stones. Tournament Rules bar no move after those, so a win holds under both.
fn four_stones(path: &Path, size: u8) -> Result<Vec<[Point; 4]>, String> {
    let four = |moves: Vec<Point>| {
        let unfit =
            |moves: Vec<_>| format!("{}: {} is not four moves", path.display(), names(&moves));
        moves.try_into().map_err(unfit)
    };
    read_pente_openings(path, size)?.into_iter().map(four).collect()
}

fn names(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

pub fn run(Args { action, file, size, second, openings, nodes, threads, minutes }: Args) -> Exit {
    if let Some(Action::Check { file, size }) = action {
        return check(file.as_deref(), size);
    }
    let plan = RunPlan {
        file: file.unwrap_or_else(|| proof::shipped_path(size)),
        size: size.size,
        targets: match &openings {
            Some(path) => Targets::Openings(four_stones(path, size.size)?),
            None => Targets::SecondMoves(second),
        },
        nodes,
        threads: threads.map_or_else(thread::available_parallelism, Ok)?.get(),
        time: minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes))),
    };
    let mut given_up = 0;
    let report = |progress: &Progress| {
        let (mut out, seconds) = (io::stdout().lock(), &progress.coverage.second_moves);
        for moves in &progress.given_up[given_up..] {
            writeln!(out, "No win was found after {}.", names(moves))?;
        }
        given_up = progress.given_up.len();
        let Progress { proved, open, nodes, time, bytes, .. } = progress;
        let (minutes, lost) = (time.as_secs() / 60, progress.coverage.lost().count());
        write!(out, "{minutes} min: ")?;
        if openings.is_none() {
            write!(out, "{lost} of {} second moves done, ", seconds.len())?;
        }
        write!(out, "{proved} positions proved in {} million nodes, ", nodes / 1_000_000)?;
        write!(out, "{open} open, {} kB saved", bytes.div_ceil(1000))?;
        if let Some(left) = progress.time_left().filter(|left| !left.is_zero()) {
            write!(out, "; at least {} min to go", left.as_secs().div_ceil(60))?;
        }
        writeln!(out)
    };
    let file = plan.file.display();
    proof::extend(&plan, report).map_err(|error| format!("{file}: {error}"))?;
    writeln!(io::stdout(), "Nothing is proved until this passes: parlour proof check {file}")?;
    Ok(ExitCode::SUCCESS)
}

fn check(file: Option<&Path>, shipped: &ProofFile) -> Exit {
    let proof = match file {
        Some(path) => input::read(path)
            .and_then(|bytes| Ok(proof::read(&bytes)?))
            .map_err(|error| format!("{}: {error}", path.display()))?,
        None => proof::shipped(shipped),
    };
    let (done, count, shows_count) =
        (AtomicUsize::new(0), proof.claims.len(), io::stderr().is_terminal());
    let verdict = proof::check(&proof, &proof.claims, |_| {
        let done = done.fetch_add(1, Relaxed) + 1;
        if shows_count {
            let end = if done == count { "\n" } else { "" };
            // The check goes on whether or not anyone sees this.
            let _ = write!(io::stderr(), "\r{done} of {count} claims checked{end}");
        }
    });
    let mut out = io::stdout().lock();
    for (claim, fault) in &verdict.faults {
        writeln!(out, "The claim about {} does not hold: {fault}.", names(&claim.moves))?;
    }
    writeln!(
        out,
        "{} of {count} claims hold. The solver found {} steps afresh, in {} nodes, and at most {} for one.",
        count - verdict.faults.len(),
        verdict.searches,
        verdict.nodes,
        verdict.most_nodes
    )?;
    writeln!(out, "{}", verdict.coverage)?;
    Ok(if verdict.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
