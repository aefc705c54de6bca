//! The flags of `parlour match`.

use std::{path::PathBuf, time::Duration};

use parlour_engine::game::{Game, quoted};

use super::{
    engine::{EngineConfig, MoveLimit, one_line},
    sprt::Sprt,
};
use crate::rules::{self, ChosenRules};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  parlour match --first-option Level=hard --second-option Level=medium"
)]
pub struct Args {
    #[arg(long, default_value = Game::ALL[0].id, value_parser = rules::read_game,
        help = rules::either(Game::ALL.iter().map(|game| game.id)))]
    pub game: Game,
    #[command(flatten)]
    pub rules: ChosenRules,
    /// An even number of games [default: two for each opening, or 100]
    #[arg(long, value_name = "N", value_parser = read_games)]
    pub games: Option<usize>,
    /// Stop once it is clear which Elo is nearer the first engine's lead; fail unless it is HIGH
    #[arg(long, value_name = "LOW,HIGH", value_parser = Sprt::read, allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// A move list on each line; each is played twice, with sides swapped
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Add the games to this file: Pentet as pente.org saves it, the others as move lists
    #[arg(long, value_name = "FILE")]
    pub records: Option<PathBuf>,
    /// From this, each engine gets a Seed of its own for each game
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub concurrency: u8,
    /// A game that reaches this many moves is a draw
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    pub max_moves: u16,
    /// An engine has hung if it is silent for this long beyond its movetime
    #[arg(long, value_name = "MS", default_value_t = 60_000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Each move's limit: movetime=MS, nodes=N or depth=N; repeat to combine [default: movetime=1000]
    #[arg(long, value_name = "LIMIT", value_parser = MoveLimit::read)]
    limit: Vec<MoveLimit>,
    /// Print no line for each game
    #[arg(long)]
    pub quiet: bool,

    /// The first engine's command line [default: this program's engine]
    #[arg(long, value_name = "COMMAND", help_heading = "Engines")]
    first: Option<String>,
    /// Its name in the results
    #[arg(long, value_name = "NAME")]
    first_name: Option<String>,
    /// An option for it, such as Level=hard; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    first_option: Vec<(String, String)>,
    /// Its own limit, in place of --limit
    #[arg(long, value_name = "LIMIT", value_parser = MoveLimit::read)]
    first_limit: Vec<MoveLimit>,
    /// The second engine's command line [default: this program's engine]
    #[arg(long, value_name = "COMMAND")]
    second: Option<String>,
    /// Its name in the results
    #[arg(long, value_name = "NAME")]
    second_name: Option<String>,
    /// An option for it; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    second_option: Vec<(String, String)>,
    /// Its own limit, in place of --limit
    #[arg(long, value_name = "LIMIT", value_parser = MoveLimit::read)]
    second_limit: Vec<MoveLimit>,
}

impl Args {
    /// The two engines, with names that differ.
    pub fn configs(&self) -> Result<[EngineConfig; 2], String> {
        let mut first = self.config("first", &self.first, &self.first_option, &self.first_limit)?;
        let mut second =
            self.config("second", &self.second, &self.second_option, &self.second_limit)?;
        first.name = one_line(self.first_name.as_ref().unwrap_or(&first.name));
        second.name = one_line(self.second_name.as_ref().unwrap_or(&second.name));
        if first.name == second.name {
            first.name += " (first)";
            second.name += " (second)";
        }
        Ok([first, second])
    }

    fn config(
        &self,
        flag: &str,
        command: &Option<String>,
        options: &[(String, String)],
        limits: &[MoveLimit],
    ) -> Result<EngineConfig, String> {
        let (program, arguments) = match command {
            None => (std::env::current_exe().map_err(|e| e.to_string())?, vec!["engine".into()]),
            Some(line) => {
                let words = shell_words::split(line).map_err(|e| format!("--{flag}: {e}"))?;
                let (program, arguments) =
                    words.split_first().ok_or_else(|| format!("--{flag} names no program"))?;
                (program.into(), arguments.to_vec())
            }
        };
        let stem = program.file_stem().unwrap_or_default().to_string_lossy();
        let values = options.iter().map(|(_, value)| value.as_str());
        let name = [&*stem].into_iter().chain(values).collect::<Vec<_>>().join(" ");
        let limits = [limits, &self.limit].into_iter().find(|limits| !limits.is_empty());
        Ok(EngineConfig {
            name,
            program,
            arguments,
            options: options.to_vec(),
            limits: limits.unwrap_or(&[MoveLimit::MoveTime(1000)]).to_vec(),
            timeout: Duration::from_millis(self.timeout.into()),
        })
    }
}

fn read_games(text: &str) -> Result<usize, &'static str> {
    let games = text.parse().ok().filter(|&games: &usize| games > 0 && games.is_multiple_of(2));
    games.ok_or("games are played in pairs, so give an even number from 2")
}

fn read_option(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, such as Level=hard")?;
    let flag = name.to_ascii_lowercase();
    if flag == "game" || rules::find(name).is_some() {
        return Err(format!("the referee must know {} too: use --{flag}", quoted(name)));
    }
    Ok((one_line(name), one_line(value)))
}
