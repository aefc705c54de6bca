//! One sitting: options, turns, history, study, score and what is saved, for all of the games.
//!
//! An [`Event`] changes the state. What the worker and the timer should be doing, and what should
//! be stored, is then worked out from the state alone, so no handler has to remember to cancel.

mod chat;
mod event;
mod history;
mod link;
mod mind;
mod options;
mod play;
mod review;
mod round;
mod saving;
mod schedule;
mod score;
mod settings;
mod sitting;
mod study;
mod vault;
mod visit;
mod words;

pub use event::{Effect, Event, Opened, Study, Teach};
pub use history::History;
pub use link::Params;
pub use mind::Mind;
pub use options::{First, Key, Mark, Options};
pub use review::{Mistake, Review};
pub use round::Round;
pub use score::{Column, Score, Tally};
pub use settings::{Settings, Theme};
pub use study::Hint;
pub use vault::{Fault, Storage};
pub use visit::{HostState, Visit};
pub use words::worth;

use self::{
    schedule::Schedule,
    settings::Desk,
    sitting::{Saved, Sitting},
    study::Sight,
    vault::{Item, Vault},
};
use crate::{game::Rng, games::Game, talk::Companion};

/// The state of the whole page.
pub struct Table {
    desk: Desk,
    /// One for each of [`Game::ALL`].
    sittings: [Sitting; Game::ALL.len()],
    score: Score,
    mind: Mind,
    /// All that holds only for the position shown.
    sight: Sight,
    analysing: bool,
    review: Option<Review>,
    schedule: Schedule,
    /// Eliza, unless the chat is off.
    companion: Option<Companion>,
    /// The colours that the link asked for, until the player chooses.
    theme: Option<Theme>,
    /// A passing word, gone at the next press.
    note: Option<String>,
    /// Words that stay until they are dismissed.
    notices: Vec<String>,
    vault: Vault,
    /// What this tab last stored or loaded, so that it writes only what it has changed.
    kept: (Desk, [Saved; Game::ALL.len()]),
    rng: Rng,
    effects: Vec<Effect>,
}

impl Table {
    /// Loads what is stored, opens the visitor's link, and says what to do first.
    pub fn open(storage: Box<dyn Storage>, visit: &Visit) -> (Self, Vec<Effect>) {
        let mut rng = Rng::new(visit.entropy);
        let mut vault = Vault::new(storage);
        let desk = vault.load(Item::Settings, Desk::read).unwrap_or_default();
        let mut resumed = None;
        let sittings = Game::ALL.map(|game| {
            let stored = vault.load(Item::Sitting(game), |text| Sitting::read(game, text));
            resumed = resumed.or(visit.resumed.filter(|&shown| shown == game && stored.is_some()));
            stored.unwrap_or_else(|| Sitting::new(game, rng.bits()))
        });
        let mut table = Self {
            kept: (desk, sittings.each_ref().map(Sitting::saved)),
            desk,
            sittings,
            score: Score::default(),
            mind: Mind::default(),
            sight: Sight::default(),
            analysing: false,
            review: None,
            schedule: Schedule::default(),
            companion: None,
            theme: None,
            note: None,
            notices: Vec::new(),
            vault,
            rng,
            effects: Vec::new(),
        };
        table.catch_up();
        table.arrive(&visit.params, resumed);
        let effects = table.settle();
        (table, effects)
    }

    /// Takes one event, and says what to do about it.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let unprompted = matches!(
            event,
            Event::Timer(_) | Event::Reply(_) | Event::WorkerLost(_) | Event::Stored
        );
        if !unprompted {
            (self.note, self.sight.refusal) = (None, None);
        }
        match event {
            Event::Show(game) => self.show(game),
            Event::Choose(key, text) => {
                let game = self.game();
                self.note = self.sitting_mut().pending.set(game, key, &text).err();
            }
            Event::Prefer(settings) => self.prefer(settings),
            Event::NewGame => self.new_game(),
            Event::Move(text) => self.sight.refusal = self.person_moves(&text).err(),
            Event::Stay => self.sight.countdown = None,
            Event::MoveNow => self.hurry(),
            Event::AskComputer => self.ask_computer(),
            Event::Resume => {
                self.sitting_mut().resume();
                self.round_changed();
            }
            Event::Open(opened) => self.open_record(opened),
            Event::Study(request) => self.study(request),
            Event::Teach(request) => self.teach(request),
            Event::HostNew(params) => {
                let answer = self.host_new(&params);
                self.effects.push(Effect::Answer(answer));
            }
            Event::HostMove(text) => {
                let answer = self.person_moves(&text);
                self.effects.push(Effect::Answer(answer));
            }
            Event::Timer(id) => self.timer_ran_out(id),
            Event::Reply(reply) => self.worker_said(reply),
            Event::WorkerLost(cause) => self.worker_lost(cause),
            Event::Stored => self.catch_up(),
            Event::Note(text) => self.note = Some(text),
            Event::Dismiss => self.notices.clear(),
        }
        self.settle()
    }

    fn settle(&mut self) -> Vec<Effect> {
        if self.analysing && self.round().turn().is_some() {
            self.round_mut().marks.helped = true;
        }
        self.review.take_if(|review| {
            !review.covers(&self.sittings[self.desk.game as usize].round.history)
        });
        self.reschedule();
        self.save();
        self.notices.extend(self.vault.take_notices());
        std::mem::take(&mut self.effects)
    }

    fn show(&mut self, game: Game) {
        if game != self.desk.game {
            self.desk.game = game;
            self.analysing = false;
            self.round_changed();
        }
    }

    fn prefer(&mut self, settings: Settings) {
        let mut settings = settings;
        if settings.theme == self.settings().theme {
            // A link's theme is not the player's choice, so it is not stored.
            settings.theme = self.desk.settings.theme;
        } else {
            self.theme = None;
        }
        self.desk.settings = settings;
    }

    fn sitting(&self) -> &Sitting {
        &self.sittings[self.desk.game as usize]
    }

    fn sitting_mut(&mut self) -> &mut Sitting {
        &mut self.sittings[self.desk.game as usize]
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.sitting_mut().round
    }

    /// The game whose tab is shown.
    pub const fn game(&self) -> Game {
        self.desk.game
    }

    /// The game on the board.
    pub fn round(&self) -> &Round {
        &self.sitting().round
    }

    /// Whether a link or record has put a game aside.
    pub fn has_earlier_game(&self) -> bool {
        self.sitting().shelf.iter().any(Round::is_worth_keeping)
    }

    /// The options on the control panel.
    pub fn pending(&self) -> &Options {
        &self.sitting().pending
    }

    /// The preferences in force.
    pub fn settings(&self) -> Settings {
        Settings { theme: self.theme.or(self.desk.settings.theme), ..self.desk.settings }
    }

    /// The results so far.
    pub const fn score(&self) -> &Score {
        &self.score
    }

    /// Pancet's memory and training.
    pub const fn mind(&self) -> &Mind {
        &self.mind
    }

    /// A passing word for the player, such as why a move was refused.
    pub fn note(&self) -> Option<&str> {
        self.sight.refusal.as_deref().or(self.note.as_deref())
    }

    /// Words that stay until they are dismissed.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Whether the game would survive a reload.
    pub const fn is_stored(&self) -> bool {
        self.vault.works()
    }
}
