//! Plays games between two engines. The rules are the referee's own: no engine is asked for them.

use std::time::Duration;

use parlour_engine::game::{Notation, Outcome, Player, Rng, Setup};

use super::engine::{EngineConfig, EngineFault, EngineProcess};
use crate::rules::play_all;

/// All that decides the games of a match. Games `2n` and `2n + 1` are a pair: they have one
/// opening, and the first engine is [`Player::First`] in the former.
pub struct Schedule {
    pub setup: Setup,
    pub configs: [EngineConfig; 2],
    pub openings: Vec<Vec<Notation>>,
    pub games: usize,
    pub seed: u64,
    pub max_moves: usize,
}

/// A finished game.
pub struct FinishedGame {
    /// Its index in the schedule, from 0.
    pub index: usize,
    pub moves: Vec<Notation>,
    pub outcome: Outcome,
    pub termination: Termination,
    /// What each engine took over each of its moves.
    pub times: [Vec<Duration>; 2],
}

pub enum Termination {
    /// As the game words it.
    OnTheBoard(&'static str),
    TooLong,
    /// By the loser's fault.
    Forfeit(EngineFault),
}

/// Which engine is `player` in the game with this index.
pub const fn engine_index(index: usize, player: Player) -> usize {
    (index + player.index()) % 2
}

/// Keeps two engines running from game to game.
pub struct Referee<'a> {
    schedule: &'a Schedule,
    engines: [Option<EngineProcess<'a>>; 2],
}

impl<'a> Referee<'a> {
    pub const fn new(schedule: &'a Schedule) -> Self {
        Self { schedule, engines: [None, None] }
    }

    /// Plays one game of the schedule. An engine at fault loses it, and is started afresh for the
    /// next. It is an error if an engine cannot be made ready, since no game could then be played.
    pub fn play(&mut self, index: usize) -> Result<FinishedGame, String> {
        let Schedule { setup, configs, openings, seed, .. } = self.schedule;
        let mut seeds = Rng::new(Rng::new(*seed).bits() ^ index as u64);
        let mut ready = |side: usize| {
            // 31 bits fit any engine's integers.
            let (config, seed) = (&configs[side], (seeds.bits() >> 33) as u32);
            let prepare = |mut engine: EngineProcess<'a>| engine.new_game(seed).map(|()| engine);
            let kept = self.engines[side].take().and_then(|engine| prepare(engine).ok());
            kept.map_or_else(|| EngineProcess::start(config, setup).and_then(prepare), Ok)
                .map_err(|fault| format!("{} {fault}", config.name))
        };
        let mut engines = [ready(0)?, ready(1)?];

        let mut position = setup.start();
        let opening = &openings[index / 2 % openings.len()];
        let mut moves = play_all(position.as_mut(), opening.iter().map(String::as_str))?;
        let mut times = [Vec::new(), Vec::new()];
        let (outcome, termination) = loop {
            if let Some(outcome) = position.outcome() {
                break (outcome, Termination::OnTheBoard(position.ending().unwrap_or_default()));
            }
            if moves.len() >= self.schedule.max_moves {
                break (Outcome::Draw, Termination::TooLong);
            }
            let mover = position.to_move();
            let side = engine_index(index, mover);
            let turn = engines[side].choose(&moves).and_then(|(text, time)| {
                times[side].push(time);
                position.play_written(&text).map_err(|why| format!("made an illegal move: {why}"))
            });
            match turn {
                Ok(played) => moves.push(played.notation),
                Err(fault) => break (Outcome::Win(mover.other()), Termination::Forfeit(fault)),
            }
        };
        self.engines = engines.map(Some);
        if let Termination::Forfeit(_) = termination {
            self.engines[engine_index(index, position.to_move())] = None;
        }
        Ok(FinishedGame { index, moves, outcome, termination, times })
    }
}

impl Schedule {
    /// The name of `player` in a game.
    pub fn name(&self, played: &FinishedGame, player: Player) -> &str {
        &self.configs[engine_index(played.index, player)].name
    }

    /// One line on a game: `Ann v Bob, 1-0 by a trap`.
    pub fn headline(&self, played: &FinishedGame) -> String {
        let ending = match (&played.termination, played.outcome) {
            (Termination::OnTheBoard(words), _) => (*words).into(),
            (Termination::Forfeit(fault), Outcome::Win(winner)) => {
                format!("by forfeit: {} {fault}", self.name(played, winner.other()))
            }
            _ => format!("at the limit of {} moves", self.max_moves),
        };
        let [first, second] = [Player::First, Player::Second].map(|p| self.name(played, p));
        format!("{first} v {second}, {} {ending}", played.result())
    }
}

impl FinishedGame {
    pub const fn result(&self) -> &'static str {
        match self.outcome {
            Outcome::Win(Player::First) => "1-0",
            Outcome::Win(Player::Second) => "0-1",
            Outcome::Draw => "1/2-1/2",
        }
    }
}
