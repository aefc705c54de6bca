//! The state of Pancet's panel, and how it keeps up with the memory and the person's game.

use std::rc::Rc;

use parlour_engine::{
    game::{Basis, Rng, Sparring},
    pancet::{Memory, MoveHistory},
};

use super::{
    drawing::{LaidOutTree, TreeDrawing},
    status::LearnerStatus,
    walkthrough::{Slide, Walkthrough},
};
use crate::{play::learner::as_seen, session::Session};

/// The panel of the person's own Pancet.
pub struct Mind {
    pub(super) games: u32,
    pub(super) sparring: Sparring,
    /// While it is training, the last game that it played.
    pub(super) training: Option<MoveHistory>,
    /// `None` while the panel is hidden.
    pub(super) traced: Option<TracedGame>,
    /// If its last game taught it something: the index of the slide shown, and that game's end.
    pub(super) loss: Option<(usize, Walkthrough)>,
    pub(super) question: Option<MemoryChange>,
}

/// A change to the whole memory, which the person is asked about first.
pub enum MemoryChange {
    Forget,
    /// Replace it with this file's text, which has been checked.
    Import(String),
}

/// A game on the tree, with what was worked out for it.
pub struct TracedGame {
    /// The memory that the tree was made from, to tell when that has changed.
    memory: Memory,
    pub game: MoveHistory,
    pub tree: Rc<LaidOutTree>,
}

impl Default for Mind {
    fn default() -> Self {
        let sparring = Sparring::Random;
        Self { games: 10, sparring, training: None, traced: None, loss: None, question: None }
    }
}

/// Pancet's memory, if its tab is shown.
pub fn memory(session: &Session) -> Option<&Memory> {
    session.profile.learner(session.game())?.downcast()
}

/// The person's game up to the position shown, as the learner sees it.
fn own_game(session: &Session) -> MoveHistory {
    let (starter, moves) = as_seen(session.round.record.tree.ply(), session);
    MoveHistory::read(starter, &moves).expect("a legal game of Pancet")
}

/// As much of the person's game as belongs on the tree.
fn game_to_trace(memory: &Memory, session: &Session) -> MoveHistory {
    let (game, round) = (own_game(session), &session.round);
    let start = game.up_to(0);
    // A finished game's guesses are in the memory, unless it has forgotten them since.
    let is_forgotten =
        round.record.turn().is_none() && memory.stored_moves(&game) != memory.stored_moves(&start);
    if round.learner_seat().is_none() || is_forgotten { start } else { game }
}

impl Mind {
    /// Lays the tree out again if the memory or the game has changed. After a loss, starts the
    /// walk back along the game.
    pub(super) fn catch_up(&mut self, session: &Session) {
        let Some(memory) = memory(session).filter(|_| !session.framing.board_only) else {
            (self.traced, self.loss) = (None, None);
            return;
        };
        let game = self.training.clone().unwrap_or_else(|| game_to_trace(memory, session));
        if self.traced.as_ref().is_some_and(|old| old.game == game && old.memory == *memory) {
            return;
        }
        self.loss = if let LearnerStatus::Pruned(_) = self.status(memory, &game, session) {
            Some((0, Walkthrough::of_ending(memory.clone(), game.clone())))
        } else {
            // Its last word stays through the next game, for those who were not looking.
            let kept = self.loss.take().filter(|(_, loss)| loss.after == *memory);
            kept.map(|(_, loss)| (loss.last(), loss))
        };
        let tree = Rc::new(LaidOutTree::new(memory.tree(&game)));
        self.traced = Some(TracedGame { memory: memory.clone(), game, tree });
    }

    /// `game` is the one traced. The memory has the last word, since any tab may have emptied it.
    pub(super) fn status(
        &self,
        memory: &Memory,
        game: &MoveHistory,
        session: &Session,
    ) -> LearnerStatus {
        let (round, pruned) = (&session.round, session.round.progress.pruned);
        let is_hopeless =
            || memory.choose(game, &mut Rng::new(0)).is_some_and(|it| it.basis == Basis::Hopeless);
        match (round.learner_seat(), round.record.termination_here().and(round.record.resigned())) {
            _ if self.training.is_some() => LearnerStatus::Training,
            (None, _) => LearnerStatus::SittingOut,
            (Some(own), Some(seat)) if seat != own => LearnerStatus::PersonResigned,
            _ if pruned > 0 && round.record.turn().is_none() && !memory.blame(game).is_empty() => {
                LearnerStatus::Pruned(pruned)
            }
            (_, Some(_)) if is_hopeless() => LearnerStatus::Resigned,
            _ => LearnerStatus::Untaught,
        }
    }

    /// The slide of the walk back that is shown.
    pub(super) fn slide(&self) -> Option<&Slide> {
        self.loss.as_ref().map(|(index, loss)| &loss.slides[*index])
    }

    /// The tree, for the pane with this id.
    pub(super) fn drawing(&self, pane: &'static str) -> Option<TreeDrawing> {
        let (tree, focus) =
            (self.traced.as_ref()?.tree.clone(), self.slide().and_then(|it| it.focus));
        Some(TreeDrawing { pane, tree, focus })
    }
}
