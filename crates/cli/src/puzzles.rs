//! `parlour puzzles`: lists a game's puzzles, proves them afresh, or makes them.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use parlour_app::puzzles::{Puzzle, read_set, write_set};
use parlour_engine::game::{Game, Rng};
use parlour_lab::puzzles::{check, make, maker_for};
use serde_json::json;

use crate::{exit::Exit, rules};

#[derive(clap::Args)]
pub struct Args {
    /// Whose puzzles: pounce, pentet or pancet
    #[arg(value_parser = rules::read_game)]
    game: Game,
    /// Prove each puzzle afresh, and name any that fails
    #[arg(long, conflicts_with = "make")]
    check: bool,
    /// Check only so many, chosen by the seed
    #[arg(long, value_name = "COUNT", requires = "check")]
    sample: Option<usize>,
    /// Print a new set, and keep the work in this folder, so that a stopped run can go on
    #[arg(long, value_name = "FOLDER")]
    make: Option<PathBuf>,
    /// Play so many batches of games, in place of enough for a full set
    #[arg(long, value_name = "COUNT", requires = "make")]
    batches: Option<u64>,
    /// Fixes the games that are played, or the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Exit {
    let maker = maker_for(args.game).ok_or_else(|| format!("{} has no puzzles", args.game.name))?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut exit = ExitCode::SUCCESS;
    if let Some(folder) = &args.make {
        let batches = args.batches.unwrap_or(maker.batches());
        let set = make(args.game, folder, args.seed, batches, |done, found| {
            // Losing standard error is no reason to lose the run.
            let _ = writeln!(io::stderr(), "batch {done} of {batches}: {found} found");
        })?;
        out.write_all(write_set(&set).as_bytes())?;
    } else if args.check {
        let mut set = read_set(maker.shipped())?;
        Rng::new(args.seed).shuffle(&mut set);
        set.truncate(args.sample.unwrap_or(usize::MAX));
        let mut proved = 0;
        for puzzle in &set {
            match check(puzzle) {
                Ok(()) => proved += 1,
                Err(fault) => {
                    exit = ExitCode::FAILURE;
                    writeln!(io::stderr(), "{}: {fault}", puzzle.id)?;
                }
            }
        }
        writeln!(out, "{proved} of {} puzzles are proved", set.len())?;
    } else {
        for puzzle in read_set(maker.shipped())? {
            writeln!(out, "{}", listed(&puzzle)?)?;
        }
    }
    out.flush()?;
    Ok(exit)
}

fn listed(puzzle: &Puzzle) -> Result<serde_json::Value, parlour_app::puzzles::BadId> {
    let diagram = puzzle.diagram()?;
    let mut line = json!({
        "id": puzzle.id,
        "moves": diagram.moves(),
        "solution": puzzle.solution.main_line(),
        "plies": puzzle.solution.plies(),
        "theme": puzzle.themes[0],
        "themes": puzzle.themes,
        "rating": puzzle.rating,
    });
    if let Some(size) = diagram.setup().options.get("size") {
        line["size"] = size.parse::<u8>().ok().into();
    }
    Ok(line)
}
