//! `parlour train`: Master plays itself, and its network learns from the games.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use parlour_engine::pentet::Variant;
use parlour_lab::train::{Fit, TrainingPlan, train};

use crate::{exit::Exit, matches::read_pente_openings, rules};

#[derive(clap::Args)]
pub struct Args {
    /// Where the games and weights.bin go; a run that is already there is continued
    folder: PathBuf,
    /// The variant whose rule of play is learnt; its opening does not matter
    #[arg(long, default_value = "pente", value_parser = variant)]
    variant: Variant,
    /// Rounds of playing and then learning
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    /// Games to play in each round
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    /// Positions to learn from in each round, drawn at random
    #[arg(long, default_value_t = 500_000)]
    samples: usize,
    /// How many of the latest games they are drawn from
    #[arg(long, default_value_t = 100_000)]
    window: usize,
    /// The highest learning rate in a round
    #[arg(long, default_value_t = 0.01, value_parser = rate)]
    rate: f32,
    /// Keep the openings in this file, each a line of moves on 19×19, out of the games
    #[arg(long, value_name = "FILE")]
    avoid: Option<PathBuf>,
    /// Fixes every random choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn variant(text: &str) -> Result<Variant, String> {
    let found =
        Variant::find(&text.to_ascii_lowercase()).map(|given| Variant::named_for(given.play));
    found.ok_or_else(|| rules::refusal(text, "a variant", &Variant::ALL.map(|known| known.id)))
}

fn rate(text: &str) -> Result<f32, String> {
    let rate = text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    rate.ok_or_else(|| "a rate is a number from 0 to 1".into())
}

pub fn run(args: Args) -> Exit {
    let Args { folder, variant, rounds, games, nodes, samples, window, rate, avoid, seed } = args;
    let avoid = avoid.map_or(Ok(Vec::new()), |file| read_pente_openings(&file, 19))?;
    let plan =
        TrainingPlan { folder, variant, rounds, games, nodes, samples, window, rate, avoid, seed };
    train(&plan, |round| {
        let mut out = io::stdout();
        write!(out, "round {}: {} games", round.number, round.games)?;
        if let Some(Fit { positions, taught, held_out }) = round.fit {
            write!(out, ", {positions} positions; taught: {taught}; held out: {held_out}")?;
        }
        writeln!(out)
    })?;
    Ok(ExitCode::SUCCESS)
}
