//! Pancet's learner at the table: its stored memory, its resignations and its training.

use super::{
    Round, Table, Teach,
    vault::{Item, Vault},
};
use crate::{
    pancet::{self, Basis, Choice, Ending, Memory, Sparring},
    text,
    work::{Bout, Job},
};

struct Training {
    sparring: Sparring,
    left: u32,
    /// The seed of the next game, which also tells one request from another.
    seed: u32,
    /// Whether the last game is still being shown.
    resting: bool,
    shown: Option<pancet::Game>,
}

/// What Pancet knows, and what it is doing.
#[derive(Default)]
pub struct Mind {
    memory: Memory,
    /// The game that it last learnt from, and the memory as it was until then.
    lesson: Option<(pancet::Game, Memory)>,
    training: Option<Training>,
}

/// The first `place` moves of a round of Pancet.
fn route(round: &Round, place: usize) -> pancet::Game {
    let history = &round.history;
    pancet::Game::read(history.setup().starter, &history.moves()[..place]).expect("moves of Pancet")
}

impl Mind {
    /// All that it has learnt.
    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Whether it is playing training games.
    pub const fn is_training(&self) -> bool {
        self.training.is_some()
    }

    /// Training games still to play.
    pub fn games_left(&self) -> u32 {
        self.training.as_ref().map_or(0, |training| training.left)
    }

    /// The game to trace on the tree: the last training game, or else the learner's in `round`.
    pub fn traced(&self, round: &Round) -> pancet::Game {
        let shown = self.training.as_ref().and_then(|training| training.shown.clone());
        let place = if round.has_learner() { round.history.place() } else { 0 };
        shown.unwrap_or_else(|| route(round, place))
    }

    /// For each move of `round`, why the learner made it, if it did.
    pub fn bases(&self, round: &Round) -> Vec<Option<Basis>> {
        if !round.has_learner() {
            return Vec::new();
        }
        let game = route(round, round.history.moves().len());
        let then = self.lesson.as_ref().filter(|(learnt, _)| *learnt == game);
        then.map_or(&self.memory, |(_, before)| before).bases(&game)
    }

    /// How many moves the end of `round` made it prune, if it has just learnt from it.
    pub fn newly_pruned(&self, round: &Round) -> Option<usize> {
        let (game, before) = self.lesson.as_ref().filter(|_| round.has_learner())?;
        let pruned = self.memory.pruned().saturating_sub(before.pruned());
        (round.turn().is_none() && *game == route(round, round.history.place())).then_some(pruned)
    }

    /// Changes the memory on top of whatever other tabs have stored, and stores the result.
    fn change(&mut self, vault: &mut Vault, change: impl FnOnce(&mut Memory)) {
        vault.save(Item::Memory, Memory::read, |stored| {
            self.memory.merge(&stored.unwrap_or_default());
            change(&mut self.memory);
            self.memory.write()
        });
    }

    pub(super) fn save(&mut self, vault: &mut Vault) {
        self.change(vault, |_| {});
    }

    /// Takes in what is stored. If two tabs wrote at once and ours was lost, writes it again.
    pub(super) fn catch_up(&mut self, vault: &mut Vault) {
        if let Some(stored) = vault.load(Item::Memory, Memory::read) {
            self.memory.merge(&stored);
            if self.memory != stored {
                self.save(vault);
            }
        }
    }

    pub(super) fn stop_training(&mut self) {
        self.training = None;
    }

    pub(super) fn leave_game(&mut self) {
        self.lesson = None;
        self.stop_training();
    }

    pub(super) fn bout_due(&self) -> Option<u32> {
        self.training.as_ref().filter(|training| !training.resting).map(|training| training.seed)
    }

    pub(super) fn resting(&self) -> Option<u32> {
        self.training.as_ref().filter(|training| training.resting).map(|training| training.seed)
    }

    pub(super) fn bout_job(&self) -> Job {
        let Training { sparring, seed, .. } = *self.training.as_ref().expect("a bout is due");
        Job::Train { memory: self.memory.clone(), sparring, seed }
    }

    pub(super) fn take_bout(&mut self, bout: Bout, vault: &mut Vault) {
        self.change(vault, |memory| memory.merge(&bout.memory));
        if let Some(training) = &mut self.training {
            training.shown = pancet::Game::read(bout.starter, &bout.moves).ok();
            training.left -= 1;
            training.seed = training.seed.wrapping_add(1);
            training.resting = true;
        }
    }

    pub(super) fn rested(&mut self) {
        self.training.take_if(|training| training.left == 0);
        if let Some(training) = &mut self.training {
            training.resting = false;
        }
    }
}

impl Table {
    pub(super) fn teach(&mut self, request: Teach) {
        // Any move that was being chosen came from the memory as it was.
        self.position_changed();
        self.mind.leave_game();
        match request {
            Teach::PlayOut if self.round().is_resigned() => {
                let marks = &mut self.round_mut().marks;
                (marks.resigned, marks.played_out) = (false, true);
            }
            Teach::PlayOut | Teach::Train(_, 0) => {}
            Teach::Train(sparring, left) => {
                let seed = self.rng.bits() as u32;
                let training = Training { sparring, left, seed, resting: false, shown: None };
                self.mind.training = Some(training);
            }
            Teach::Forget => {
                self.mind.change(&mut self.vault, Memory::forget);
                self.note = Some("Pancet has forgotten everything.".into());
            }
            Teach::Import(bytes) => {
                self.note = Some(match Memory::read(&text::decode(bytes)) {
                    Ok(imported) => {
                        self.mind.change(&mut self.vault, |memory| memory.import(imported));
                        "Pancet's memory was replaced with the file's.".into()
                    }
                    Err(cause) => format!("That file was not imported: {cause}."),
                });
            }
        }
    }

    pub(super) fn resigns(&self, choice: Choice) -> bool {
        let round = self.round();
        let may = round.has_learner() && round.options.resign && !round.marks.played_out;
        may && choice.basis == Basis::Hopeless
    }

    pub(super) fn resign(&mut self) {
        self.round_mut().marks.resigned = true;
        self.position_changed();
        let finish = self.round().finish().expect("a resignation ends the game");
        self.conclude(&finish);
    }

    /// Teaches the learner the game that has just ended, and says whether it pruned a move.
    pub(super) fn learn(&mut self, counts: bool) -> bool {
        let id = self.rng.bits();
        let round = self.round();
        let game = route(round, round.history.place());
        let ending = if round.is_resigned() { Ending::Resigned } else { Ending::Board };
        let mut before = Memory::default();
        self.mind.change(&mut self.vault, |memory| {
            before = memory.clone();
            if counts {
                memory.learn(&game, ending, id);
            } else {
                memory.relearn(&game);
            }
        });
        let pruned = self.mind.memory.pruned() > before.pruned();
        self.mind.lesson = Some((game, before));
        pruned
    }
}
