//! Tells Eliza the true state of the table.

use super::{Column, Effect, Table};
use crate::{
    game::{Seat, Value},
    games::Game,
    pentet, pounce,
    talk::{self, Ending, Finish, Happening, Lessons, Situation, Standing, TooLong},
};

/// An estimate nearer to nought than this is a level game.
const LEVEL_GAME: i32 = 150;

impl Table {
    /// Whether there is a chat window.
    pub const fn has_chat(&self) -> bool {
        self.companion.is_some()
    }

    /// Eliza's reply to a typed line, or `None` to a blank one. The line is never stored.
    pub fn chat(&mut self, line: &str) -> Result<Option<String>, TooLong> {
        let situation = self.situation();
        self.companion.as_mut().map_or(Ok(None), |eliza| eliza.reply(line, Some(&situation)))
    }

    pub(super) fn remark(&mut self, happening: Happening) {
        if self.desk.settings.remarks && self.has_chat() {
            let situation = self.situation();
            let said =
                self.companion.as_mut().and_then(|eliza| eliza.remark(happening, &situation));
            self.effects.extend(said.map(Effect::Say));
        }
    }

    pub(super) fn ending_happening(&self, finish: &Finish, learnt: bool) -> Happening {
        let round = self.round();
        let pounce = (self.game() == Game::Pounce).then(|| round.history.position().typed());
        let by = match pounce.and_then(pounce::Board::ending_kind) {
            Some(pounce::Ending::Pounce) => Ending::Pounce,
            Some(pounce::Ending::Trap) => Ending::Trap,
            None if round.is_resigned() => return Happening::Resigned,
            None if learnt => return Happening::Lesson,
            None => Ending::Other,
        };
        Happening::GameOver { winner: finish.winner, by }
    }

    /// Pairs captured by you and by the computer, in the game that has them.
    pub(super) fn pairs(&self) -> Option<[u32; 2]> {
        let history = &self.round().history;
        (self.game() == Game::Pentet).then(|| {
            let board: &pentet::Board = history.position().typed();
            [Seat::You, Seat::Computer].map(|seat| board.pairs(history.setup().player(seat)).into())
        })
    }

    fn standing(&self) -> Standing {
        let (Some(seat), Some(value)) = (self.round().turn(), self.sight.value) else {
            return Standing::Unknown;
        };
        match value {
            Value::Win(plies) => Standing::Proven { winner: seat, plies: plies.into() },
            Value::Loss(plies) => Standing::Proven { winner: seat.other(), plies: plies.into() },
            Value::Estimate(points) => Standing::Estimate {
                leader: (points.abs() >= LEVEL_GAME).then_some(if points > 0 {
                    seat
                } else {
                    seat.other()
                }),
            },
        }
    }

    fn situation(&self) -> Situation {
        let (game, round) = (self.game(), self.round());
        let level = round.options.level;
        let [alone, helped] =
            [false, true].map(|helped| self.score.tally(Column { game, level, helped }));
        let memory = self.mind.memory();
        let totals = memory.totals();
        let traced = self.mind.traced(&self.sittings[Game::Pancet as usize].round);
        Situation {
            game: game.facts().name.into(),
            rules: game.facts().rules.into(),
            level: level.name().into(),
            two_players: round.options.two_players,
            moves: round.history.place(),
            turn: round.turn(),
            finish: round.finish(),
            standing: self.standing(),
            pairs: self.pairs(),
            score: talk::Score {
                won: alone.won.saturating_add(helped.won),
                lost: alone.lost.saturating_add(helped.lost),
            },
            lessons: Lessons {
                stored: memory.stored_moves(&traced) as u32,
                pruned: memory.pruned() as u32,
                games: [totals.played, totals.trained].iter().map(|t| t.won + t.lost).sum(),
            },
        }
    }
}
