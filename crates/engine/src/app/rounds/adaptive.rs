//! Adaptive: who gets it unasked, and which rung it seats.

use crate::{
    app::App,
    event::Effect,
    game::{Game, Level, Seat, Setup, options},
    play::{Controller, GameTree, Round},
    rated,
    rating::Ladder,
    store::Item,
};

/// The preference of a player who first came by the plain address.
const NEWCOMER: &str = "adaptive";

impl App {
    /// For a visit to the plain address, outside any frame: if nothing at all is stored, makes
    /// Adaptive the level that this player meets in each game.
    pub fn welcome(&mut self) -> Vec<Effect> {
        let games = Game::ALL.iter().map(|&game| Item::Games(game));
        let mut items = games.chain([Item::Settings, Item::Score]);
        if items.all(|item| self.storage.keys(item).is_empty()) {
            self.keep(NEWCOMER, "true");
            let round = self.first_round(self.round().clone());
            self.begin(round);
        }
        self.settle()
    }

    /// `round`, a game that has not begun, at the level that this player meets unasked.
    pub(super) fn first_round(&self, round: Round) -> Round {
        let is_newcomer = self.profile.preferences().get(NEWCOMER).is_some();
        if !is_newcomer || round.game().rungs().is_empty() {
            return round;
        }
        let options = round.options().with(options::LEVEL, Level::ADAPTIVE.id);
        let tree = GameTree::new(Setup { options, ..*round.setup() });
        self.seated(Round::new(round.id, round.seed, tree, round.origin))
    }

    /// `round`, with the rung that suits the player in any seat that was Adaptive's.
    pub(super) fn seated(&self, mut round: Round) -> Round {
        let (game, starter) = (round.game(), round.setup().starter);
        for seat in Seat::BOTH {
            if round.seats.level(seat) == Some(Level::ADAPTIVE) {
                let ladder = Ladder::of(game).expect("a game with Adaptive has a ladder");
                let rung = ladder.adaptive(
                    &rated::games(self.profile.results(), round.setup()),
                    starter != seat,
                );
                round.seats.0[seat.index()] = Controller::Computer(rung);
            }
        }
        round
    }

    /// Starts a game against the level with this id, if the game shown has it.
    pub(in crate::app) fn play_level(&mut self, id: &str) {
        self.leave_exercise();
        let pending = &mut self.activity.round_mut().pending;
        if pending.set(options::LEVEL, id).is_ok() {
            *pending = pending.with(options::PLAYERS.id, "1");
            self.new_game();
        }
    }
}
