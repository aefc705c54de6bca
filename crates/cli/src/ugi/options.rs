//! What `setoption` sets. Runners send options in no fixed order, so none resets another.

use parlour_engine::game::{Game, Level, OptionSpec, Rng, Setup, options::Values, quoted};

use super::limits::number;
use crate::rules::{self, ChosenRules};

const MOST_THREADS: u8 = 64;

pub struct UgiOptions {
    pub game: Game,
    pub threads: u8,
    rules: ChosenRules,
    /// The ids of the levels asked for, the latest last. A game takes the latest that it has.
    levels: Vec<&'static str>,
    /// A level just asked for, which is an error unless it suits the game once all options are in.
    unchecked: Option<String>,
    /// The same for the rules.
    has_unchecked_rules: bool,
    seed: u64,
    /// Games played since the seed was set.
    games: u64,
    is_in_play: bool,
}

impl Default for UgiOptions {
    fn default() -> Self {
        Self {
            game: Game::ALL[0],
            threads: 1,
            rules: ChosenRules::default(),
            levels: Vec::new(),
            unchecked: None,
            has_unchecked_rules: false,
            seed: 0,
            games: 0,
            is_in_play: false,
        }
    }
}

impl UgiOptions {
    pub fn setup(&self) -> Setup {
        self.rules.setup(self.game)
    }

    pub fn level(&self) -> Level {
        let asked = self.levels.iter().rev().find_map(|id| find_level(self.game, id));
        asked.unwrap_or(self.game.strongest())
    }

    /// The seed for a search in this game. The first game after `Seed` is set has that very seed.
    pub fn take_seed(&mut self) -> u64 {
        self.is_in_play = true;
        match self.games {
            0 => self.seed,
            games => Rng::new(Rng::new(self.seed).bits() ^ games).bits(),
        }
    }

    /// Moves on to the next game's seed, if this one's has been used.
    pub fn end_game(&mut self) {
        self.games += u64::from(std::mem::take(&mut self.is_in_play));
    }

    /// Ends a run of `setoption` lines.
    pub fn check(&mut self) -> Result<(), String> {
        match self.unchecked.take() {
            Some(text) if find_level(self.game, &text).is_none() => {
                Err(not_a_level(self.game, &text))
            }
            _ if std::mem::take(&mut self.has_unchecked_rules) => rules::check(&self.setup()),
            _ => Ok(()),
        }
    }

    /// The `option` lines that answer `ugi`.
    pub fn declarations() -> Vec<String> {
        let usual = Self::default();
        let game_ids: Vec<_> = Game::ALL.iter().map(|game| game.id).collect();
        let mut level_ids = Vec::new();
        for level in Game::ALL.iter().copied().flat_map(levels) {
            if !level_ids.contains(&level.id) {
                level_ids.push(level.id);
            }
        }
        // The named levels come first, and then the rungs in order.
        level_ids.sort_by_key(|id| id.parse::<u8>().ok());
        let mut all = vec![
            combo("Game", usual.game.id, &game_ids),
            combo("Level", usual.level().id, &level_ids),
        ];
        all.extend(rules::all().map(declaration));
        all.push(format!("Seed type spin default {} min 0 max {}", usual.seed, i64::MAX));
        all.push(format!("Threads type spin default {} min 1 max {MOST_THREADS}", usual.threads));
        all.iter().map(|declaration| format!("option name {declaration}")).collect()
    }

    /// Changes one option. Names and values are read in any case.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match (name.to_ascii_lowercase().as_str(), rules::find(name)) {
            ("game", _) => self.game = rules::read_game(value)?,
            ("level", _) => {
                let level = Game::ALL.iter().find_map(|&game| find_level(game, value));
                let id = level.ok_or_else(|| not_a_level(self.game, value))?.id;
                self.levels.retain(|&earlier| earlier != id);
                self.levels.push(id);
                self.unchecked = Some(value.into());
            }
            ("seed", _) => {
                self.seed = number("Seed", value)?;
                (self.games, self.is_in_play) = (0, false);
            }
            ("threads", _) => {
                let threads = value.parse().ok().filter(|n| (1..=MOST_THREADS).contains(n));
                self.threads = threads.ok_or_else(|| {
                    format!(
                        "Threads needs a number from 1 to {MOST_THREADS}, not {}",
                        quoted(value)
                    )
                })?;
            }
            (_, Some(spec)) => {
                self.rules.set(spec, rules::read(spec, value)?);
                self.has_unchecked_rules = true;
            }
            (_, None) => {
                let own = rules::all().map(rules::name).collect::<Vec<_>>().join(", ");
                let known = ["Game", "Level", &own, "Threads", "Seed"];
                return Err(rules::refusal(name, "an option", &known));
            }
        }
        Ok(())
    }
}

/// The levels that a search plays. A learner needs a memory as well.
fn levels(game: Game) -> impl Iterator<Item = Level> {
    game.levels().iter().chain(game.rungs()).copied().filter(|level| !level.learns)
}

fn find_level(game: Game, text: &str) -> Option<Level> {
    levels(game).find(|level| level.id.eq_ignore_ascii_case(text))
}

fn not_a_level(game: Game, text: &str) -> String {
    let named = levels(game).filter(|level| !game.rungs().contains(level));
    let ids: Vec<_> = named.map(|level| level.id).collect();
    let refusal = rules::refusal(text, &format!("a level of {}", game.name), &ids);
    match game.rungs() {
        // Only a number can have been meant for a rung.
        [lowest, .., highest] if text.parse::<i64>().is_ok() => {
            format!("{refusal}, or a rung from {} to {}", lowest.id, highest.id)
        }
        _ => refusal,
    }
}

fn declaration(spec: &OptionSpec) -> String {
    let (name, default) = (rules::name(spec), rules::default(spec));
    match spec.values {
        Values::Switch => format!("{name} type check default {default}"),
        _ => combo(&name, default, &rules::values(spec)),
    }
}

fn combo(name: &str, default: &str, values: &[&str]) -> String {
    format!("{name} type combo default {default} var {}", values.join(" var "))
}
