//! Rounds of playing and learning.
//!
//! All that a run knows is in its folder: a file of games for each round, and the latest weights.
//! So a run can be stopped between rounds and taken up again, with the same result.

use std::{
    error::Error,
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use parlour_engine::{
    game::Rng,
    pentet::{PlayRule, Point, Variant},
};
use parlour_players::master::learning::{TrainedNetwork, Weights};
use parlour_records::text;
use rayon::prelude::*;

use super::{
    descent, examples::TrainingGame, game::SelfPlayGame, gradient::Losses, selfplay,
    set_aside::SetAside,
};

/// One game in so many is kept out of training, to measure the fit.
const HELD_OUT: usize = 50;

/// What a run is to do.
pub struct TrainingPlan {
    /// Where the games and weights.bin go; a run that is already there is continued.
    pub folder: PathBuf,
    /// The variant whose rule of play is learnt; its opening does not matter.
    pub variant: Variant,
    /// Rounds of playing and then learning.
    pub rounds: usize,
    /// Games to play in each round.
    pub games: usize,
    /// Nodes to search for each move.
    pub nodes: u64,
    /// Positions to learn from in each round, drawn at random.
    pub samples: usize,
    /// How many of the latest games they are drawn from.
    pub window: usize,
    /// The highest learning rate in a round.
    pub rate: f32,
    /// Openings that no game may pass through, so that a match on them is fair.
    pub avoid: Vec<Vec<Point>>,
    /// Fixes every random choice.
    pub seed: u64,
}

/// A round that has ended, and is saved.
pub struct RoundReport {
    /// Counted from 1, through all runs in the folder.
    pub number: usize,
    /// The games of this round and all earlier ones.
    pub games: usize,
    /// `None` if it only played.
    pub fit: Option<Fit>,
}

/// How well the weights fit the games.
pub struct Fit {
    /// How many positions there were to learn from.
    pub positions: usize,
    /// The errors on those, late in the round.
    pub taught: Losses,
    /// The errors on games that were not learnt from.
    pub held_out: Losses,
}

/// Plays and learns, and tells `report` of each round. An error names the file at fault.
pub fn train(
    plan: &TrainingPlan,
    mut report: impl FnMut(RoundReport) -> io::Result<()>,
) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(&plan.folder).map_err(about(&plan.folder))?;
    let weights_file = plan.folder.join("weights.bin");
    // Each rule has its own games, so that one run can go on from another's weights.
    let rule = plan.variant.play;
    let prefix = if plan.variant == Variant::PENTE { "games" } else { plan.variant.id };
    let games_file = |round: usize| plan.folder.join(format!("{prefix}-{round:03}.txt"));
    let mut bytes = match fs::read(&weights_file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            descent::random_weights(&mut Rng::new(plan.seed)).write(rule)
        }
        other => other.map_err(about(&weights_file))?,
    };
    let (mut games, mut first) = (Vec::new(), 1);
    while games_file(first).exists() {
        let file = games_file(first);
        games.extend(read_games(&file, rule).map_err(about(&file))?);
        first += 1;
    }
    let set_aside = SetAside::new(&plan.avoid, rule);
    for number in (first..).take(plan.rounds) {
        let mut weights = Weights::read_any(&bytes).map_err(about(&weights_file))?;
        let mut rng = Rng::new(Rng::new(plan.seed).bits() ^ number as u64);
        let network = TrainedNetwork::new(&weights);
        // Each game has its own seed and table, so it is the same on whichever core it is played.
        let seeds: Vec<_> = (0..plan.games).map(|_| rng.bits()).collect();
        let play = |seed| {
            let (searcher, rng) = (&mut network.searcher(), &mut Rng::new(seed));
            let game = selfplay::play(searcher, rule, plan.nodes, &set_aside, rng)?;
            Some((format!("{game}\n"), TrainingGame::of(&game, rule)))
        };
        let played: Option<(String, Vec<_>)> = seeds.into_par_iter().map(play).collect();
        let (text, played) =
            played.ok_or("nearly every game reaches one of the openings to avoid")?;
        games.extend(played);
        let fit = (plan.samples > 0).then(|| learn(&mut weights, &games, plan, &mut rng));
        bytes = weights.write(rule);
        replace(&games_file(number), text.as_bytes())?;
        replace(&weights_file, &bytes)?;
        report(RoundReport { number, games: games.len(), fit })?;
    }
    Ok(())
}

fn read_games(file: &Path, rule: PlayRule) -> Result<Vec<TrainingGame>, Box<dyn Error>> {
    let text = text::decode(&fs::read(file)?)?;
    let lines: Vec<_> = text::lines(&text).collect();
    let read = |(index, line): (usize, &&str)| match SelfPlayGame::read(line, rule) {
        Ok(game) => Ok(TrainingGame::of(&game, rule)),
        Err(cause) => Err(format!("line {}: {cause}", index + 1)),
    };
    // All are gathered before any error is taken, so that it is always the first.
    let games: Vec<_> = lines.par_iter().enumerate().map(read).collect();
    Ok(games.into_iter().collect::<Result<_, _>>()?)
}

fn learn(weights: &mut Weights, games: &[TrainingGame], plan: &TrainingPlan, rng: &mut Rng) -> Fit {
    let (mut taught, mut held_out) = (Vec::new(), Vec::new());
    for (index, game) in games.iter().enumerate().rev().take(plan.window) {
        let is_held_out = index % HELD_OUT == HELD_OUT - 1;
        if is_held_out { &mut held_out } else { &mut taught }.push(game);
    }
    Fit {
        positions: descent::positions(&taught),
        taught: descent::descend(weights, &taught, plan.samples, plan.rate, rng),
        held_out: descent::measure(weights, &held_out),
    }
}

/// Writes a file whole or not at all.
fn replace(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = file.with_extension("part");
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file)).map_err(about(file))
}

fn about<E: Display>(file: &Path) -> impl Fn(E) -> String {
    move |cause| format!("{}: {cause}", file.display())
}
