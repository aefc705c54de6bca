//! The learner: its moves, its lessons, its training and its memory as a file.

use super::App;
use crate::{
    event::{Effect, Teach},
    game::{Basis, Learner, Notation, Seat, options},
    guide::{Cue, LearnerState},
    message::Note,
    play::Training,
    words,
};

impl App {
    /// The learner of the game shown, if it has one.
    pub(super) fn learner(&self) -> Option<&dyn Learner> {
        self.profile.learner(self.game())
    }

    fn change_learner(&mut self, change: impl FnOnce(&mut dyn Learner)) {
        let game = self.game();
        self.profile.teach(&mut self.storage, game, self.now, change);
    }

    /// Whether the move that the computer is to choose is the learner's. It knows only Red's side.
    pub(super) fn is_learners_move(&self) -> bool {
        let learns = self.activity.computer_to_move().is_some_and(|level| level.learns);
        learns && self.round().turn() == Some(Seat::Red)
    }

    pub(super) fn learner_moves(&mut self) {
        let round = self.round();
        let (moves, seed) = (round.tree.played(), round.seed_at(round.tree.place()));
        let decision =
            self.learner().and_then(|l| l.decide(round.setup().starter, &moves, seed.into()));
        let decision = decision.expect("a learner has a move on its turn");
        let may_resign = round.has_learner()
            && round.options().is_on(options::RESIGN.id)
            && !round.progress.played_out;
        if may_resign && decision.basis == Basis::Hopeless {
            self.resign(Seat::Red);
        } else {
            self.computer_moves(&decision.notation);
        }
    }

    /// For each move of the line, why the learner made it, if it did.
    pub(super) fn bases(&self) -> Vec<Option<Basis>> {
        let round = self.round();
        match self.learner().filter(|_| round.has_learner() && !round.is_analysed) {
            Some(learner) if round.progress.bases.is_empty() => {
                learner.explain(round.setup().starter, &round.tree.moves())
            }
            _ => round.progress.bases.clone(),
        }
    }

    /// Why the learner made the last move shown, if it did.
    pub(super) fn learners_reason(&self) -> Option<String> {
        let tree = &self.activity.playing()?.round().tree;
        let basis = (*self.bases().get(tree.place().checked_sub(1)?)?)?;
        Some(words::learner::reason(self.game(), &tree.node(tree.cursor()).notation, basis))
    }

    /// Teaches the learner the game that has just ended, if it played it out or resigned it.
    pub(super) fn learn(&mut self, counts: bool) {
        self.teaching.pruned = 0;
        let round = self.round();
        if !round.has_learner() || round.resigned() == Some(Seat::Green) {
            return;
        }
        let (starter, moves) = (round.setup().starter, round.tree.played());
        let (resigned, id) = (round.resigned().is_some(), counts.then_some(round.id));
        // Once it has learnt from this game, none of its moves would look like a guess.
        self.activity.round_mut().progress.bases = self.bases();
        let mut pruned = 0;
        self.change_learner(|learner| {
            let before = learner.learning(starter, &[]).pruned;
            learner.learn_from(starter, &moves, resigned, id);
            pruned = learner.learning(starter, &[]).pruned.saturating_sub(before);
        });
        self.teaching.pruned = pruned;
    }

    /// Plays the next training game, or ends the training.
    pub(super) fn train(&mut self) {
        if let Some(mut training) = self.teaching.training.take().filter(|t| t.games_left() > 0) {
            self.change_learner(|learner| training.step(learner));
            self.teaching.training = Some(training);
            self.persist();
        }
    }

    /// Learns from a training game that the player has stepped through.
    pub(super) fn learn_from_training(&mut self, starter: Seat, moves: &[Notation]) {
        let id = self.rng.bits();
        self.change_learner(|learner| learner.learn_from_training(starter, moves, id));
        self.persist();
    }

    /// Tells the module that draws the learner's tree, if there is a tree in view and it has changed.
    pub(super) fn send_learner(&mut self) {
        let Some(view) = self.learner_view().filter(|_| !self.framing.board_only) else { return };
        let (starter, moves) = view.traced;
        let state = LearnerState {
            memory: view.memory.to_text(),
            starter,
            moves,
            has_pruned: self.teaching.pruned > 0 && self.round().turn().is_none(),
            is_training: view.is_training,
            lesson: view.lesson,
            asks_to_import: view.asks_to_import,
        };
        if self.teaching.sent.as_ref() != Some(&state) {
            self.teaching.sent = Some(state.clone());
            self.emit(Effect::Cue(Cue::Learner(state)));
        }
    }

    pub(super) fn teach(&mut self, request: Teach) {
        let Some(blank) = self.game().learner else { return };
        self.activity.stay();
        match request {
            Teach::Train(sparring, games) => {
                self.teaching.training =
                    Some(Training::new(sparring, games, self.rng.bits() as u32));
                self.teaching.pruned = 0;
                self.train();
            }
            Teach::Stop => self.teaching.training = None,
            Teach::Forget => {
                self.change_learner(|learner| learner.clear());
                (self.teaching.training, self.teaching.pruned) = (None, 0);
                self.outbox.note = Some(Note::Forgotten(self.game()));
            }
            Teach::Import(text) => match blank().replace(&text) {
                Ok(()) => self.teaching.import = Some(text),
                Err(cause) => self.outbox.note = Some(Note::NotImported(cause)),
            },
            Teach::ConfirmImport(agreed) => {
                if let Some(text) = self.teaching.import.take().filter(|_| agreed) {
                    self.change_learner(|learner| learner.replace(&text).expect("it was checked"));
                    self.teaching.pruned = 0;
                    self.outbox.note = Some(Note::Imported(self.game()));
                }
            }
        }
    }
}
