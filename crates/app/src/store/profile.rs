//! What belongs to the person in every tab: one store for each kind of data.

use parlour_engine::{
    format::Mergeable,
    game::{Game, Learner},
};

use super::{
    formats::{lessons, missed_wins::WinV1, settings, visits},
    item::Item,
    journal::Journal,
    lessons::LessonsDone,
    missed_wins::MissedWins,
    preferences::Preferences,
    puzzles::PuzzleResults,
    results::{GameResult, Results},
    scripts::{Scripts, Version},
    shared::{Shared, later},
    storage::{Backend, Storage},
    visits::Visits,
};
use crate::{puzzles::Diagram, settings::Setting};

/// Every store, and the storage that they are kept in. Times are in milliseconds since 1970.
pub struct Profile {
    pub(crate) storage: Storage,
    /// The settings.
    pub settings: Shared<Preferences>,
    /// What they have met so far.
    pub visits: Shared<Visits>,
    /// Their games against the computer.
    pub results: Shared<Results>,
    /// The lessons that they have done.
    pub lessons: Shared<LessonsDone>,
    /// Their goes at puzzles.
    pub puzzles: Shared<PuzzleResults>,
    /// The wins that they missed.
    pub missed_wins: Shared<MissedWins>,
    /// The scripts that they have written for Eliza.
    pub scripts: Shared<Scripts>,
    tab: u64,
    learners: Vec<(Game, Box<dyn Learner>, Journal)>,
}

impl Profile {
    /// Loads all that is stored. `tab` is a random number.
    pub(crate) fn open(backend: Box<dyn Backend>, tab: u64, now: u64) -> Self {
        let learner =
            |&game: &Game| Some((game, game.learner?(), Journal::new(Item::Memory(game), tab)));
        let mut profile = Self {
            storage: Storage::new(backend),
            settings: Shared::new(tab),
            visits: Shared::new(tab),
            results: Shared::new(tab),
            lessons: Shared::new(tab),
            puzzles: Shared::new(tab),
            missed_wins: Shared::new(tab),
            scripts: Shared::new(tab),
            tab,
            learners: Game::ALL.iter().filter_map(learner).collect(),
        };
        profile.catch_up(now);
        profile
    }

    /// Does something to the journal and the value of every store.
    fn each(&mut self, mut act: impl FnMut(&mut Journal, &mut Storage, &mut dyn Mergeable)) {
        let stores = [
            self.settings.parts(),
            self.visits.parts(),
            self.results.parts(),
            self.lessons.parts(),
            self.puzzles.parts(),
            self.missed_wins.parts(),
            self.scripts.parts(),
        ];
        for (journal, value) in stores {
            act(journal, &mut self.storage, value);
        }
        for (_, learner, journal) in &mut self.learners {
            act(journal, &mut self.storage, &mut **learner);
        }
    }

    /// Takes in what other tabs have stored, those of an earlier release included.
    pub(crate) fn catch_up(&mut self, now: u64) {
        self.each(|journal, storage, value| journal.catch_up(storage, value));
        self.migrate_settings(now);
    }

    /// If any store has found that storage lost its data, checks them all and stores again what is
    /// missing.
    pub(crate) fn store_again(&mut self, now: u64) {
        let mut is_needed = false;
        self.each(|journal, _, _| is_needed |= journal.must_rewrite);
        if is_needed {
            self.catch_up(now);
            self.each(|journal, storage, value| {
                if journal.must_rewrite {
                    journal.rewrite(storage, value, now);
                }
            });
        }
    }

    /// Gives each store its part of any settings of an earlier version. Those are replaced only
    /// once every part is stored, so that full storage loses nothing.
    fn migrate_settings(&mut self, now: u64) {
        let mut earlier = Vec::new();
        for (key, text) in self.storage.peek(Item::Settings) {
            if let Ok(Some(old)) = settings::read_earlier(&text) {
                self.take_in_settings(&old, now);
                earlier.push((key, settings::V3::from(&old)));
            }
        }
        if self.storage.works() {
            for (key, new) in earlier.drain(..) {
                self.storage.set(&key, settings::FORMAT.write(&new));
            }
        }
        self.settings.journal.reserved = earlier.into_iter().map(|(key, _)| key).collect();
    }

    /// Takes in all that version 2 of the settings held beside the settings themselves.
    pub(super) fn take_in_settings(&mut self, old: &settings::V2, now: u64) {
        let storage = &mut self.storage;
        self.visits.take_in(storage, now, Visits(old.into()));
        self.lessons.take_in(storage, now, LessonsDone(old.into()));
        self.puzzles.take_in(storage, now, PuzzleResults(old.into()));
        self.missed_wins.take_in(storage, now, MissedWins(old.into()));
    }

    /// The learner of `game`, if it has one.
    pub fn learner(&self, game: Game) -> Option<&dyn Learner> {
        self.learners.iter().find(|(own, ..)| *own == game).map(|(_, learner, _)| &**learner)
    }

    pub(crate) fn set(&mut self, setting: Setting, now: u64) {
        self.settings.change(&mut self.storage, now, |old| old.setting(setting, now));
    }

    fn change_visits(&mut self, now: u64, change: impl FnOnce(&visits::V1, &mut visits::V1)) {
        self.visits.change(&mut self.storage, now, |Visits(old)| {
            let mut new = visits::V1::default();
            change(old, &mut new);
            Visits(new)
        });
    }

    /// Notes the tab shown, for the next visit. A visitor who has only looked leaves nothing stored.
    pub(crate) fn remember_tab(&mut self, game: Game, now: u64) {
        if self.visits.tab().unwrap_or(Game::ALL[0]) != game {
            self.change_visits(now, |old, new| new.tab = later(&old.tab, now, game.id.into()));
        }
    }

    /// Notes that the person has made a move in `game`.
    pub(crate) fn mark_tried(&mut self, game: Game, now: u64) {
        if !self.visits.has_tried(game) {
            self.change_visits(now, |_, new| new.tried = [game.id.into()].into());
        }
    }

    /// Makes Adaptive the level that the person meets unasked in each game.
    pub(crate) fn start_adaptive(&mut self, now: u64) {
        self.change_visits(now, |_, new| new.starts_adaptive = true);
    }

    /// Notes that the browser is being asked to keep what is stored. Says whether it never has been.
    pub(crate) fn begin_asking_to_persist(&mut self, now: u64) -> bool {
        let is_first = !self.visits.0.has_asked_to_persist;
        if is_first {
            self.change_visits(now, |_, new| new.has_asked_to_persist = true);
        }
        is_first
    }

    /// Counts a game, unless it has been counted.
    pub(crate) fn count(&mut self, id: u64, result: GameResult) {
        self.results.change(&mut self.storage, result.time, |_| Results::one(id, result));
    }

    /// Keeps the lesson with this id as done.
    pub(crate) fn finish_lesson(&mut self, id: &str, now: u64) {
        let done = lessons::V1 { done: [id.into()].into() };
        self.lessons.change(&mut self.storage, now, |_| LessonsDone(done));
    }

    /// Keeps a position in which the person missed a win in so many plies.
    pub(crate) fn keep_missed_win(
        &mut self,
        diagram: &Diagram,
        plies: u16,
        opponent: String,
        now: u64,
    ) {
        self.missed_wins
            .change(&mut self.storage, now, |_| MissedWins::one(diagram, plies, opponent, now));
    }

    /// Notes that the missed win with this id has been found, if it is one.
    pub(crate) fn solve_missed_win(&mut self, id: &str, now: u64) {
        let solved = self.missed_wins.edited(id, |win| WinV1 { is_solved: true, ..win });
        self.missed_wins.take_in(&mut self.storage, now, solved);
    }

    /// Takes it off the list, until a review finds it again.
    pub(crate) fn remove_missed_win(&mut self, id: &str, now: u64) {
        let remove = |win: WinV1| WinV1 {
            time: now.max(win.time.saturating_add(1)),
            is_removed: true,
            ..win
        };
        self.missed_wins.change(&mut self.storage, now, |old| old.edited(id, remove));
    }

    /// Keeps a script: an edit of the version `edited`, or else a new one.
    pub(crate) fn keep_script(
        &mut self,
        edited: Option<&Version>,
        text: &str,
        now: u64,
    ) -> Version {
        let (version, change) = Scripts::edit(edited, text, self.tab, now);
        self.scripts.change(&mut self.storage, now, |_| change);
        version
    }

    /// Notes the script that Eliza speaks from, or that she has a voice of her own.
    pub(crate) fn speak_script(&mut self, script: Option<&str>, now: u64) {
        if self.scripts.spoken() != script {
            self.scripts.change(&mut self.storage, now, |old| old.speaking(script, now));
        }
    }

    /// Changes the memory of the learner of `game`, on top of what other tabs have stored.
    pub(crate) fn teach(&mut self, game: Game, now: u64, change: impl FnOnce(&mut dyn Learner)) {
        let found = self.learners.iter_mut().find(|(own, ..)| *own == game);
        let Some((_, learner, journal)) = found else { return };
        journal.catch_up(&mut self.storage, &mut **learner);
        change(&mut **learner);
        journal.publish(&mut self.storage, &**learner, now);
    }
}
