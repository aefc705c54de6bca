//! `parlour ladder`: plays each game's rungs against each other, and writes their ratings.
//!
//! No level that it plays looks at a clock, so a seed gives the same games on any machine.

mod adaptive;
mod entrant;
mod ratings;
mod scripts;
#[cfg(test)]
mod tests;

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
    process::ExitCode,
};

use parlour_engine::{
    game::{Game, Rng},
    rating::Ladder,
};

use crate::{Exit, rules};

const HEADER: &str =
    "# Written by `parlour ladder`: game, level, rating, the first mover's edge.\n";

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the ratings; the page reads crates/engine/src/rating/ratings.txt
    file: Option<PathBuf>,
    /// Play only this game's ladder, and keep the others' ratings as they are
    #[arg(long, value_parser = read_game)]
    game: Option<Game>,
    /// Pairs of games, with sides swapped, between each rung and the one below
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Fixes every game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn read_game(text: &str) -> Result<Game, String> {
    let game = rules::read_game(text)?;
    if game.rungs().is_empty() { Err(format!("{} has no ladder", game.name)) } else { Ok(game) }
}

/// Prints figures as they come, and counts those that miss their targets.
struct Log<'a> {
    out: &'a mut dyn Write,
    misses: usize,
}

impl Log<'_> {
    /// A percentage that has a target.
    fn figure(
        &mut self,
        what: impl Display,
        percent: f64,
        target: RangeInclusive<f64>,
    ) -> io::Result<()> {
        write!(self.out, "  {what}")?;
        if !target.contains(&percent) {
            self.misses += 1;
            write!(self.out, "  MISSES {}–{}%", target.start(), target.end())?;
        }
        writeln!(self.out)
    }
}

pub fn run(args: Args) -> Exit {
    let mut log = Log { out: &mut io::stdout(), misses: 0 };
    let mut text = String::from(HEADER);
    for &game in Game::ALL.iter().filter(|game| !game.rungs().is_empty()) {
        let ladder = match args.game {
            Some(only) if only != game => Ladder::of(game),
            _ => Some(play(game, &args, &mut log)?),
        };
        text.extend(ladder.iter().map(Ladder::to_string));
    }
    // The ratings are shown first, so that a file that cannot be written loses nothing.
    write!(log.out, "{text}")?;
    if let Some(file) = &args.file {
        fs::write(file, text).map_err(|cause| format!("{}: {cause}", file.display()))?;
    }
    match log.misses {
        0 => Ok(ExitCode::SUCCESS),
        misses => Err(format!("{misses} of the figures missed their targets").into()),
    }
}

fn play(game: Game, args: &Args, log: &mut Log) -> io::Result<Ladder> {
    let mut rng = Rng::new(args.seed);
    writeln!(log.out, "{}: scores, then those moving first and second", game.name)?;
    let ladder = ratings::measure(game, args.pairs, &mut rng, log)?;
    scripts::check_lowest_rung(game, args.pairs, &mut rng, log)?;
    writeln!(log.out, "{}: wins in 100 games against Adaptive, after 10", game.name)?;
    adaptive::check(game, &ladder, &mut rng, log)?;
    Ok(ladder)
}
