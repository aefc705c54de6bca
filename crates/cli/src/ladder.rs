//! `parlour ladder`: plays each game's rungs against each other, and writes their ratings.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use parlour_app::rating::Ladder;
use parlour_engine::game::{Game, Rng};
use parlour_lab::ladder::{self, Measurement, ORDERS};

use crate::{exit::Exit, rules};

const HEADER: &str =
    "# Written by `parlour ladder`: game, level, rating, the first mover's edge.\n";

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the ratings; the page reads crates/app/src/rating/ratings.txt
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

pub fn run(args: Args) -> Exit {
    let (mut out, mut misses) = (io::stdout(), 0);
    let mut text = String::from(HEADER);
    for &game in Game::ALL.iter().filter(|game| !game.rungs().is_empty()) {
        let ladder = match args.game {
            Some(only) if only != game => Ladder::of(game),
            _ => {
                writeln!(out, "{}: scores, then those moving first and second", game.name)?;
                let mut show = |measurement: Measurement| {
                    misses += usize::from(measurement.missed_target().is_some());
                    writeln!(io::stdout(), "{}", describe(&measurement))
                };
                let rng = &mut Rng::new(args.seed);
                let ladder = ladder::measure(game, args.pairs, rng, &mut show)?;
                ladder::check_lowest_rung(game, args.pairs, rng, &mut show)?;
                writeln!(out, "{}: wins in 100 games against Adaptive, after 10", game.name)?;
                ladder::check_adaptive(game, &ladder, rng, &mut show)?;
                Some(ladder)
            }
        };
        text.extend(ladder.iter().map(Ladder::to_string));
    }
    // The ratings are shown first, so that a file that cannot be written loses nothing.
    write!(out, "{text}")?;
    if let Some(file) = &args.file {
        fs::write(file, text).map_err(|cause| format!("{}: {cause}", file.display()))?;
    }
    match misses {
        0 => Ok(ExitCode::SUCCESS),
        misses => Err(format!("{misses} of the figures missed their targets").into()),
    }
}

fn describe(measurement: &Measurement) -> String {
    let figures = match measurement {
        Measurement::Match(score, _) => {
            let ([own, other], percent) = (score.names, score.percent());
            let [first, second] = score.shares.map(|share| 100.0 * share);
            format!("{own:<8} against {other:<14}{percent:>5.1}% {first:>4.0}% {second:>4.0}%")
        }
        Measurement::AgainstAdaptive(name, wins) => {
            let each =
                ORDERS.iter().zip(wins).map(|((order, _), wins)| format!("{wins:>3} {order}"));
            format!("{name:<8} {}", each.collect::<Vec<_>>().join(", "))
        }
    };
    match measurement.missed_target() {
        Some(target) => format!("  {figures}  MISSES {}–{}%", target.start(), target.end()),
        None => format!("  {figures}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_outside_its_target_is_marked() {
        let line = |wins| describe(&Measurement::AgainstAdaptive("Easy", [wins, 7, 9]));
        assert_eq!(line(40), "  Easy      40 in turn,   7 always first,   9 always second");
        assert!(line(61).ends_with("always second  MISSES 40–60%"));
    }
}
