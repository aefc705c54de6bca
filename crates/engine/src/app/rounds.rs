//! Which game is on the board: tabs, new games, and games put aside.

mod adaptive;

use super::{App, Teaching, arrive::fresh_round};
use crate::{
    bridge::Happening,
    event::{Effect, Part},
    game::{Game, Level},
    message::Note,
    play::{Activity, GameTree, Origin, Round},
    words,
};

impl App {
    /// A game of its own with the moves of `tree`.
    pub(super) fn new_round(&mut self, tree: GameTree, origin: Origin) -> Round {
        Round::new(self.rng.bits(), self.rng.bits(), tree, origin)
    }

    /// Takes up `round`, which the shelf already knows to be on the board.
    pub(super) fn begin(&mut self, round: Round) {
        self.study.show(self.study.is_open() || round.is_analysed && !self.framing.board_only);
        self.activity = Activity::of(round);
        self.teaching = Teaching::default();
        self.outbox.note.take_if(|note| matches!(note, Note::Refused(..)));
        self.emit(Effect::Happened(Happening::Changed));
    }

    /// Puts `round` in the place of the game on the board.
    pub(super) fn replace(&mut self, round: Round) {
        let round = self.seated(round);
        self.shelf.replace(&mut self.storage, &round, self.now);
        let old = self.round();
        if old.progress.played && old.progress.counted {
            self.previous = Some(old.clone());
        }
        self.begin(round);
    }

    /// Puts `round` on the board, and says whether a game that matters was put aside for it.
    pub(super) fn admit(&mut self, round: Round) -> bool {
        let round = self.seated(round);
        self.activity.stay();
        let old = self.activity.round();
        let matters = old.is_worth_keeping();
        self.shelf.save(&mut self.storage, old, self.now);
        self.shelf.admit(&mut self.storage, old, &round, self.now);
        self.begin(round);
        matters
    }

    pub(super) fn show(&mut self, game: Game) {
        if game == self.game() {
            return;
        }
        self.activity.stay();
        self.shelf.save(&mut self.storage, self.activity.round(), self.now);
        let fresh = fresh_round(game, &mut self.rng);
        let fresh = self.first_round(fresh);
        let round = self.shelf.switch(&mut self.storage, game, fresh);
        self.study.analyse(false);
        self.begin(round);
        self.remember_tab();
    }

    /// Notes the tab shown, for the next visit. A visitor who has only looked leaves nothing stored.
    pub(super) fn remember_tab(&mut self) {
        if self.profile.preferences().get("game").unwrap_or(Game::ALL[0].id) != self.game().id {
            self.keep("game", self.game().id);
        }
    }

    pub(super) fn new_game(&mut self) {
        let round = self.activity.round();
        let next = round.next(self.rng.bits(), round.pending);
        self.study.analyse(false);
        // Variations and comments are work that New Game should not cost.
        if round.is_analysed && round.is_worth_keeping() {
            self.admit(next);
            self.outbox.note = Some(Note::PutAside);
        } else {
            self.start(next);
        }
        self.shelf.tidy(&mut self.storage, self.activity.round().game());
        self.retry(Part::Worker);
    }

    /// The next game under the options last applied. Those on the panel go on waiting.
    pub(super) fn rematch(&mut self) {
        let round = self.activity.round();
        let next = round.next(self.rng.bits(), *round.options());
        self.outbox.note = None;
        self.start(Round { pending: round.pending, origin: round.origin, ..next });
    }

    fn start(&mut self, round: Round) {
        self.replace(round);
        self.emit(Effect::Announce(words::play::NEW_GAME.into()));
        let picked = self.picked().map(|rung| words::score::picked(rung) + ".");
        self.outbox.effects.extend(picked.map(Effect::Announce));
    }

    /// The rung that Adaptive picked for the game on the board, if it did.
    pub(super) fn picked(&self) -> Option<Level> {
        let (_, rung) = self.round().seats.person_against_computer()?;
        (self.round().options().level() == Level::ADAPTIVE).then_some(rung)
    }

    pub(super) fn resume(&mut self) {
        self.activity.stay();
        self.shelf.save(&mut self.storage, self.activity.round(), self.now);
        if let Some(round) = self.shelf.resume(&mut self.storage, self.activity.round(), self.now) {
            self.begin(round);
        }
    }

    /// The last game of this kind to end, if another has taken its place.
    pub(super) fn previous(&self) -> Option<&Round> {
        self.previous.as_ref().filter(|previous| previous.game() == self.game())
    }

    pub(super) fn last_game(&mut self) {
        let Some(mut round) = self.previous().cloned() else { return };
        round.progress.counting_down = false;
        round.pending = self.round().pending;
        self.previous = None;
        if self.round().is_worth_keeping() {
            self.admit(round);
            self.outbox.note = Some(Note::PutAside);
        } else {
            self.replace(round);
        }
    }
}
