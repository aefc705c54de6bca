//! What every activity and panel shares: the person's game, their stored data, and the ways out to
//! the browser.

use std::collections::VecDeque;

use parlour_engine::{
    game::{Draft, Game, Played, Rng},
    record::Record,
};

use crate::{
    effect::Effect,
    event::{Destination, Dialog, Event, Happening},
    link::Framing,
    notice::{Notice, Part, SEARCH, Shortage},
    puzzles,
    round::Round,
    settings::Settings,
    store::{Boards, Fault, Problem, Profile},
    study::Study,
    thinking::LastSearch,
    time::Moment,
    words,
    worker::{News, Request, Worker},
};

/// One visit to the page.
pub struct Session {
    /// The game in the tab shown, even while a lesson or a puzzle has the board.
    pub round: Round,
    /// The tab of the person's own game, whatever has borrowed the board since.
    pub own_tab: Game,
    /// The tab that was shown before a lesson or a puzzle took the board, unless one came first.
    pub last_tab: Option<Game>,
    /// While `round` is borrowed: the game of their own that waits, and whether they have begun it.
    pub waiting: Option<(Game, bool)>,
    /// The last game to end, once another has taken its place.
    pub previous: Option<Round>,
    /// What the engine has said of `round`.
    pub study: Study,
    /// How the computer chose its last move.
    pub last_search: Option<LastSearch>,
    /// The position that was last in the editor.
    pub draft: Option<Draft>,
    /// The sets of puzzles that have been downloaded.
    pub puzzles: puzzles::Sets,
    pub profile: Profile,
    pub boards: Boards,
    pub framing: Framing,
    /// The page's address, without its query.
    pub address: String,
    /// Whether the page is in a frame.
    pub is_embedded: bool,
    /// Whether the device has a share sheet.
    pub can_share: bool,
    pub dialog: Option<Dialog>,
    /// Whether the rarely used options are unfolded.
    pub shows_more_options: bool,
    pub rng: Rng,
    /// The time of the event in hand.
    pub now: Moment,
    pub output: Output,
}

/// What the person is being told, and what is yet to be done.
#[derive(Default)]
pub struct Output {
    /// A passing word, gone at the next press.
    pub note: Option<String>,
    /// Why the last move tried in this position was refused. It is shown as a note is.
    pub refusal: Option<String>,
    pub notices: Vec<Notice>,
    pub effects: Vec<Effect>,
    /// Events that the one in hand has set off. They are handled after it, in order.
    pub events: VecDeque<Event>,
    failed: Vec<Part>,
    /// Why the library could not store its last game.
    pub library_fault: Option<Fault>,
    /// What the person was last told of that, or of the page's storage.
    shortage: Option<Shortage>,
}

impl Session {
    /// The game whose tab is shown.
    pub const fn game(&self) -> Game {
        self.round.record.game()
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        let stored = self.profile.settings.settings();
        let is_monochrome = self.framing.is_monochrome.unwrap_or(stored.is_monochrome);
        Settings { theme: self.framing.theme.or(stored.theme), is_monochrome, ..stored }
    }

    /// The last game of the kind shown to end, if another has taken its place.
    pub fn previous(&self) -> Option<&Round> {
        self.previous.as_ref().filter(|previous| previous.record.game() == self.game())
    }

    pub fn emit(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    /// Has an event handled after the one in hand.
    pub fn send(&mut self, event: Event) {
        self.output.events.push_back(event);
    }

    pub fn ask(&mut self, worker: Worker, request: Request) {
        self.emit(Effect::Ask(worker, request));
    }

    pub fn announce(&mut self, words: impl Into<String>) {
        self.emit(Effect::Announce(words.into()));
    }

    /// Shows a passing word beside the board.
    pub fn note(&mut self, words: impl Into<String>) {
        self.output.note = Some(words.into());
    }

    /// Tells the panels what has happened on the board.
    pub fn tell(&mut self, happening: Happening) {
        self.output.refusal = None;
        self.send(Event::Happened(happening));
    }

    /// Shows and announces the move that has just been played in `record`.
    pub fn show_move(&mut self, record: &Record, played: Played) {
        self.announce(words::play::played(record, &played));
        self.emit(Effect::Moved(played));
    }

    /// Gives the board to the person's own game.
    pub fn return_to_game(&mut self) {
        self.send(Event::Open(Destination::OwnGame));
    }

    /// Opens a dialog. The next game does not start behind it.
    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.round.stay();
        self.dialog = Some(dialog);
    }

    /// Stores the game on the board, if it has changed.
    pub fn save(&mut self) {
        self.boards.save(&mut self.profile.storage, &mut self.round, self.now);
    }

    /// Tells the person what has gone wrong with storage, and takes that back once it is over.
    pub fn report_storage(&mut self) {
        let (output, storage) = (&mut self.output, &mut self.profile.storage);
        let problems = storage.take_problems();
        if problems.contains(&Problem::Lost) {
            self.boards.defend(storage, &self.round);
        }
        output.notices.extend(problems.into_iter().map(Notice::Storage));
        let shortage =
            storage.fault().map(Shortage::Page).or(output.library_fault.map(Shortage::Library));
        if std::mem::replace(&mut output.shortage, shortage) != shortage {
            output.notices.retain(|notice| !matches!(notice, Notice::Unkept(_)));
            output.notices.extend(shortage.map(Notice::Unkept));
        }
    }

    /// Asks the browser to keep what is stored, unless it has ever been asked.
    pub fn persist(&mut self) {
        if self.profile.storage.works() && self.profile.begin_asking_to_persist(self.now.millis) {
            self.emit(Effect::Persist);
        }
    }

    pub fn has_failed(&self, part: Part) -> bool {
        self.output.failed.contains(&part)
    }

    /// Whether no search can be made until the person tries again.
    pub fn cannot_search(&self) -> bool {
        SEARCH.into_iter().any(|part| self.has_failed(part))
    }

    /// Notes that a part is missing, and says so.
    pub fn fail(&mut self, part: Part) {
        self.recover(part);
        self.output.failed.push(part);
        self.output.notices.push(Notice::Failed(part));
    }

    /// Notes that a part is not missing, or no longer.
    pub fn recover(&mut self, part: Part) {
        self.output.failed.retain(|&failed| failed != part);
        self.output.notices.retain(|notice| *notice != Notice::Failed(part));
    }

    /// Tries a part again, if it has failed. Whoever was waiting for it hears that its worker has
    /// restarted, and asks again.
    pub fn retry(&mut self, part: Part) {
        if self.has_failed(part) {
            self.recover(part);
            // A search fetches the weights that it lacks, so for those it is enough to ask again.
            let worker = if let Part::Worker(worker) = part { worker } else { Worker::Search(0) };
            if part != Part::Weights {
                self.emit(Effect::Start(worker));
            }
            self.send(Event::Worker(worker, News::Restarted));
        }
    }

    /// Tries again whatever a search needs, because the person has asked for one.
    pub fn retry_search(&mut self) {
        for part in SEARCH {
            self.retry(part);
        }
    }

    /// Tries again all that has failed.
    pub fn retry_all(&mut self) {
        for part in self.output.failed.clone() {
            self.retry(part);
        }
    }
}
