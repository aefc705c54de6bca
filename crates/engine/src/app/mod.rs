//! The whole page, less the browser.
//!
//! An [`Event`] changes the state. What the worker and the timer should be doing, and what should
//! be stored, is then worked out from the state alone, so no handler has to remember to cancel.
//!
//! The work is done by the parts that [`App`] holds, none of which knows another: the activity,
//! the study, the schedule, the profile and the shelf. The files here pass events between them.

mod analysis;
mod arrive;
mod guiding;
mod outside;
mod present;
mod reviewing;
mod rounds;
mod studying;
mod teaching;
mod turns;
mod waiting;

pub use arrive::Visit;
pub use outside::HostState;

use self::waiting::Schedule;
use crate::{
    bridge::Request,
    event::{Effect, Event, Part},
    game::{Game, Rng},
    guide::LearnerState,
    message::{Note, Notice},
    play::{Activity, Edit, Round, Training},
    settings::{Setting, Settings, Theme},
    store::{Preferences, Profile, Shelf, Storage},
    study::Study,
};

/// What the link asked of this page alone. None of it is stored.
#[derive(Default)]
struct Framing {
    /// The colours, until the player chooses.
    theme: Option<Theme>,
    has_chat: bool,
    board_only: bool,
    /// Whether a host page is told of puzzles. One that asked for none may not know that message.
    reports_puzzles: bool,
}

/// What the player is being told, and what the page is yet to do.
#[derive(Default)]
struct Outbox {
    note: Option<Note>,
    notices: Vec<Notice>,
    effects: Vec<Effect>,
    asked_to_persist: bool,
}

/// What the learner is doing, beside playing.
#[derive(Default)]
struct Teaching {
    training: Option<Training>,
    /// A memory that waits for the player's word to replace the learner's.
    import: Option<String>,
    /// How many moves the end of the game on the board made it prune.
    pruned: usize,
    /// What the module that draws it was last told.
    sent: Option<LearnerState>,
}

/// The state of the whole page.
pub struct App {
    activity: Activity,
    /// The last game to end, once another has taken its place.
    previous: Option<Round>,
    study: Study,
    teaching: Teaching,
    schedule: Schedule,
    storage: Storage,
    profile: Profile,
    shelf: Shelf,
    framing: Framing,
    outbox: Outbox,
    rng: Rng,
    /// The time of the event in hand, in milliseconds since 1970.
    now: u64,
}

impl App {
    /// Takes one event at the time `now`, and says what to do about it.
    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        if event.is_prompted() {
            self.outbox.note = None;
        }
        if event.ends_exercise() {
            self.leave_exercise();
        }
        match event {
            Event::Show(game) => self.show(game),
            Event::Choose(id, text) => {
                let chosen = self.activity.round_mut().pending.set(id, &text);
                self.outbox.note = chosen.err().map(Note::BadValue);
            }
            Event::Prefer(setting) => self.prefer(setting),
            Event::NewGame => self.new_game(),
            Event::Rematch => self.rematch(),
            Event::Resume => self.resume(),
            Event::LastGame => self.last_game(),
            Event::Move(text) => {
                self.outbox.note = self.person_moves(&text).err().or(self.outbox.note.take())
            }
            Event::Play(request) => self.play(request),
            Event::HostNew(params) => {
                let answer = self.host_new(&params);
                self.emit(Effect::Answer(answer));
            }
            Event::HostMove(text) => {
                let answer = self.person_moves(&text).map_err(|note| note.to_string());
                self.emit(Effect::Answer(answer));
            }
            Event::Timer(id) => self.timer_ran_out(id),
            Event::Helpers(count) => self.schedule.set_helpers(count),
            Event::WorkerRestarted => self.schedule.ask_again(),
            Event::Failed(part) => self.failed(part),
            Event::Loaded(part) => self.recovered(part),
            Event::Retry => Part::ALL.into_iter().for_each(|part| self.retry(part)),
            Event::Stored => self.catch_up(),
            Event::Mishap(mishap) => self.outbox.note = Some(Note::Mishap(mishap)),
            Event::Dismiss => self.outbox.notices.clear(),
            Event::Study(request) => self.study(request),
            Event::Board(request) => self.analysis_board(request),
            Event::Teach(request) => self.teach(request),
            Event::Request(request) => self.serve(request),
            Event::Reply(reply) => self.worker_said(reply),
            Event::HelperReply(index, reply) => self.helper_said(index, reply),
        }
        self.settle()
    }

    fn settle(&mut self) -> Vec<Effect> {
        self.study.follow(self.activity.round());
        if self.study.is_analysing() && self.round().turn().is_some() {
            self.mark_helped();
        }
        self.reschedule();
        self.send_learner();
        self.shelf.save(&mut self.storage, self.activity.kept(), self.now);
        self.outbox.notices.extend(self.storage.take_problems().into_iter().map(Notice::Storage));
        std::mem::take(&mut self.outbox.effects)
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Open(opened) => self.open_record(opened),
            Request::Stay => self.activity.stay(),
            Request::Helped => self.mark_helped(),
            Request::Note(words) => self.outbox.note = Some(Note::Worded(words)),
            Request::Try(notation) => self.edit(Edit::AddLine(vec![notation])),
            Request::PlayLevel(id) => self.play_level(&id),
            Request::Guide(guide) => self.guide(guide),
            Request::Keep(name, value) => self.keep(&name, &value),
            Request::Restore(text) => {
                let restored = self.profile.restore(&mut self.storage, &text, self.now);
                self.outbox.note =
                    Some(restored.map_or_else(Note::NotRestored, |()| Note::Restored));
                self.catch_up();
                self.persist();
            }
        }
    }

    fn catch_up(&mut self) {
        self.profile.catch_up(&mut self.storage);
        let round = self.activity.kept();
        let has_ended = round.progress.counted || self.profile.results().contains(round.id);
        self.shelf.defend(&mut self.storage, round, has_ended);
    }

    fn prefer(&mut self, setting: Setting) {
        if matches!(setting, Setting::Theme(_)) {
            self.framing.theme = None;
        }
        let (name, value) = Preferences::entry(setting);
        self.profile.prefer(&mut self.storage, name, &value, self.now);
    }

    /// Sets a preference, unless it has that value.
    fn keep(&mut self, name: &str, value: &str) {
        if self.profile.preferences().get(name) != Some(value) {
            self.profile.prefer(&mut self.storage, name, value, self.now);
        }
    }

    /// Once in a visit, has the page ask the browser to keep what is stored.
    fn persist(&mut self) {
        if self.storage.works() && !std::mem::replace(&mut self.outbox.asked_to_persist, true) {
            self.emit(Effect::Persist);
        }
    }

    fn mark_helped(&mut self) {
        let progress = &mut self.activity.round_mut().progress;
        progress.helped |= !progress.counted;
    }

    fn emit(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    /// The game on the board.
    pub const fn round(&self) -> &Round {
        self.activity.round()
    }

    /// The game whose tab is shown.
    pub const fn game(&self) -> Game {
        self.round().game()
    }

    /// The player's preferences, results and learners.
    pub const fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The preferences in force.
    pub fn settings(&self) -> Settings {
        let stored = self.profile.preferences().settings();
        Settings { theme: self.framing.theme.or(stored.theme), ..stored }
    }

    /// All that the page stores, as one text, which [`Request::Restore`] takes back.
    pub fn backup(&self) -> String {
        self.profile.backup(&self.storage)
    }
}
