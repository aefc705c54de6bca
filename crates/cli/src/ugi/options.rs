//! What `setoption` sets.

use parlour_engine::{
    game::{Level, Setup, quoted},
    games::Game,
};

use super::command::number;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub game: Game,
    pub setup: Setup,
    pub seed: u64,
    /// `None` for the game's strongest.
    level: Option<Level>,
}

impl Options {
    pub fn level(self) -> Level {
        self.level.or(self.game.engine_levels().last().copied()).expect("a game has a level")
    }

    /// The `option` lines that answer `ugi`.
    pub fn declarations() -> [String; 5] {
        let usual = Self::default();
        let mut levels = Vec::new();
        for level in Game::ALL.into_iter().flat_map(Game::engine_levels).map(|level| level.id()) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        let (games, levels) = (Game::ALL.map(Game::id).join(" var "), levels.join(" var "));
        [
            format!("Game type combo default {} var {games}", usual.game.id()),
            format!("Level type combo default {} var {levels}", usual.level().id()),
            format!("Size type combo default {} var 21 var 19", usual.setup.size),
            format!("Tournament type check default {}", usual.setup.tournament),
            format!("Seed type spin default {} min 0 max {}", usual.seed, i64::MAX),
        ]
        .map(|declaration| format!("option name {declaration}"))
    }

    /// These options with one changed. Names and values are read in any case.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "game" => {
                let game = read_game(value)?;
                self.level = self.level.filter(|_| game == self.game);
                self.game = game;
            }
            "level" => {
                let what = format!("a level of {}", self.game.facts().name);
                self.level = Some(choose(&what, self.game.engine_levels(), Level::id, value)?);
            }
            "size" => self.setup.size = read_size(value)?,
            "tournament" => self.setup.tournament = read_tournament(value)?,
            "seed" => self.seed = number("Seed", value)?,
            _ => {
                let names = "Game, Level, Size, Tournament, Seed";
                return Err(format!("{} is not an option: choose from {names}", quoted(name)));
            }
        }
        Ok(self)
    }

    /// Whether a position under these options is one under the `other` options too.
    pub fn same_rules(self, other: Self) -> bool {
        self.game == other.game && (self.setup == other.setup || !self.game.facts().sized)
    }
}

pub fn read_game(text: &str) -> Result<Game, String> {
    choose("a game", &Game::ALL, Game::id, text)
}

pub fn read_size(text: &str) -> Result<u8, String> {
    choose("a size", &[21, 19], |size: u8| size.to_string(), text)
}

pub fn read_tournament(text: &str) -> Result<bool, String> {
    choose("a value of Tournament", &[true, false], |on: bool| on.to_string(), text)
}

fn choose<T: Copy>(what: &str, all: &[T], name: fn(T) -> String, text: &str) -> Result<T, String> {
    all.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text)).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        format!("{} is not {what}: choose from {}", quoted(text), names.join(", "))
    })
}
