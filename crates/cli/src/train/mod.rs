//! `parlour train`: Master plays itself, and its network learns from the games.
//!
//! All that a run knows is in its folder: a file of games for each round, and the latest weights.
//! So a run can be stopped between rounds and taken up again, with the same result.

mod descent;
mod embeddings;
mod game;
mod gradient;
mod lesson;
mod rows;
mod selfplay;
mod soap;
#[cfg(test)]
mod tests;
mod trunk;

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use parlour_engine::{game::Rng, pentet::Variant};
use parlour_players::master::learning::{Pupil, Weights};
use parlour_records::text;
use rayon::prelude::*;

use self::{game::Game, lesson::Lesson};
use crate::{Exit, rules};

/// One game in so many is kept out of training, to measure the fit.
const HELD_OUT: usize = 50;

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
    train(&args, &mut io::stdout())?;
    Ok(ExitCode::SUCCESS)
}

fn train(args: &Args, out: &mut impl Write) -> Result<(), Box<dyn std::error::Error>> {
    fs::create_dir_all(&args.folder).map_err(about(&args.folder))?;
    let weights_file = args.folder.join("weights.bin");
    // Each rule has its own games, so that one run can go on from another's weights.
    let (rule, prefix) = (args.variant.play, args.variant.id);
    let prefix = if args.variant == Variant::PENTE { "games" } else { prefix };
    let games_file = |round: usize| args.folder.join(format!("{prefix}-{round:03}.txt"));
    let mut bytes = match fs::read(&weights_file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            descent::random_weights(&mut Rng::new(args.seed)).write()
        }
        other => other.map_err(about(&weights_file))?,
    };
    let (mut lessons, mut first) = (Vec::new(), 1);
    while games_file(first).exists() {
        let file = games_file(first);
        let text = text::decode(&fs::read(&file).map_err(about(&file))?).map_err(about(&file))?;
        let lines: Vec<_> = text::lines(&text).collect();
        let read = |line: &&str| Game::read(line, rule).map(|game| Lesson::of(&game, rule));
        for (index, read) in lines.par_iter().map(read).collect::<Vec<_>>().into_iter().enumerate()
        {
            lessons
                .push(read.map_err(|cause| about(&file)(format!("line {}: {cause}", index + 1)))?);
        }
        first += 1;
    }
    for round in (first..).take(args.rounds) {
        let mut weights = Weights::read(&bytes).map_err(about(&weights_file))?;
        let mut rng = Rng::new(Rng::new(args.seed).bits() ^ round as u64);
        let pupil = Pupil::new(&weights);
        // Each game has its own seed and table, so it is the same on whichever core it is played.
        let seeds: Vec<_> = (0..args.games).map(|_| rng.bits()).collect();
        let play = |seed| {
            let game = selfplay::play(&mut pupil.searcher(), rule, args.nodes, &mut Rng::new(seed));
            (format!("{game}\n"), Lesson::of(&game, rule))
        };
        let (text, played): (String, Vec<_>) = seeds.into_par_iter().map(play).unzip();
        lessons.extend(played);
        write!(out, "round {round}: {} games", lessons.len())?;
        if args.samples > 0 {
            let (mut taught, mut held_out) = (Vec::new(), Vec::new());
            for (index, lesson) in lessons.iter().enumerate().rev().take(args.window) {
                let held = index % HELD_OUT == HELD_OUT - 1;
                if held { &mut held_out } else { &mut taught }.push(lesson);
            }
            let fit = descent::descend(&mut weights, &taught, args.samples, args.rate, &mut rng);
            let (positions, check) =
                (descent::positions(&taught), descent::measure(&weights, &held_out));
            write!(out, ", {positions} positions; taught: {fit}; held out: {check}")?;
        }
        bytes = weights.write();
        replace(&games_file(round), text.as_bytes())?;
        replace(&weights_file, &bytes)?;
        writeln!(out)?;
    }
    Ok(())
}

/// Writes a file whole or not at all.
fn replace(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = file.with_extension("part");
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file)).map_err(about(file))
}

fn about<E: Display>(file: &Path) -> impl Fn(E) -> String {
    move |cause| format!("{}: {cause}", file.display())
}
