//! Routes each event to the activity that has the board, and to the panels beside it.

use parlour_engine::game::Notation;

use crate::{
    activity::{Activity, Mode},
    analysis::Analysis,
    arrival::{self, Visit, arrive},
    chat, clocks, editor,
    effect::Effect,
    event::{Control, Destination, Event, Pointing},
    friends,
    games::{self, switching},
    habits,
    host::{self, Message, Standing},
    lessons, library,
    notice::{Notice, Part, Refused},
    panel::Panel,
    play::Play,
    puzzles, rating, reader,
    round::{Origin, Round, Use},
    schedule::Schedule,
    search_tree,
    session::Session,
    settings::Setting,
    share,
    store::{Backend, Profile},
    thinking,
    time::Moment,
    training,
    view::{self, View},
    words,
    worker::{News, Worker},
};

/// The state of the whole page.
pub struct App {
    session: Session,
    activity: Box<dyn Activity>,
    panels: Vec<Box<dyn Panel>>,
    schedule: Schedule,
    /// The move that a first touch has aimed at.
    aim: Option<Notation>,
    /// What a host page was last told.
    told: Option<Standing>,
}

impl App {
    /// Loads what is stored, opens the visitor's link, and says what to do first.
    pub fn open(backend: Box<dyn Backend>, visit: &Visit, now: Moment) -> (Self, Vec<Effect>) {
        let mut session = arrive(backend, visit, now);
        session.emit(Effect::Start(Worker::Search(0)));
        let panels: Vec<Box<dyn Panel>> = vec![
            Box::<chat::Chat>::default(),
            Box::<library::Library>::default(),
            Box::<rating::Standings>::default(),
            Box::<lessons::Contents>::default(),
            Box::<training::Mind>::default(),
            Box::<friends::Friends>::default(),
            Box::<reader::Opener>::default(),
            Box::<share::Sharing>::default(),
            Box::<clocks::Ticker>::default(),
        ];
        let (activity, schedule) =
            (Box::<Play>::default(), Schedule::new(visit.spare_workers, panels.len()));
        let mut app = Self { session, activity, panels, schedule, aim: None, told: None };
        let effects = app.settle();
        (app, effects)
    }

    /// Takes one event, and says what to do about it.
    pub fn handle(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.session.now = now;
        if event.is_prompted() {
            (self.session.output.note, self.session.output.refusal) = (None, None);
        }
        self.session.send(event);
        self.settle()
    }

    /// Handles the waiting events and all that they set off. What the workers and timers should be
    /// doing, and what should be stored, then follows from the state alone.
    fn settle(&mut self) -> Vec<Effect> {
        loop {
            while let Some(event) = self.session.output.events.pop_front() {
                self.route(&event);
                self.session.round.record.is_monochrome = self.session.settings().is_monochrome;
                self.session.study.follow(&self.session.round);
            }
            self.save();
            for panel in &mut self.panels {
                panel.follow(&*self.activity, &mut self.session);
            }
            if self.session.output.events.is_empty() {
                break;
            }
        }
        let Self { session, activity, panels, schedule, .. } = self;
        schedule.set_searches(&**activity, session);
        let waits = [activity.wait(session)].into_iter().chain(panels.iter().map(|it| it.wait()));
        schedule.set_timers(waits, session);
        session.profile.store_again(session.now.millis);
        session.report_storage();
        if let Some(standing) =
            activity.standing(session).filter(|it| self.told.as_ref() != Some(it))
        {
            session.emit(Effect::Tell(Message::State(standing.clone())));
            self.told = Some(standing);
        }
        std::mem::take(&mut session.output.effects)
    }

    /// Stores the game on the board, and notes the tab to come back to.
    fn save(&mut self) {
        let session = &mut self.session;

        session.save();
        if self.activity.borrows_board() {
            return;
        }
        let (game, round) = (session.game(), &session.round);
        // Someone who has begun no game of their own goes on with the one that a link began.
        let is_adopted = round.origin == Origin::Link
            && round.progress.played
            && session.waiting.is_none_or(|(_, is_begun)| !is_begun);
        session.last_tab = Some(game);
        if (!round.is_borrowed || is_adopted)
            && std::mem::replace(&mut session.own_tab, game) != game
        {
            session.profile.remember_tab(game, session.now.millis);
        }
    }

    fn route(&mut self, event: &Event) {
        if event.needs_own_game() && self.activity.borrows_board() {
            self.open_activity(&Destination::OwnGame);
        }
        let session = &mut self.session;
        match event {
            Event::Move(text) => self.session.output.refusal = self.play(text).err(),
            Event::Control(Control::Stay) => session.round.stay(),
            Event::Control(Control::MoveNow) => self.schedule.hurry(session),
            Event::Pointing(pointing) => self.point(pointing),
            Event::Open(destination) => self.open_activity(destination),
            Event::Games(event) => games::handle(event, session),
            Event::Set(setting) => {
                // A host's background decides the theme.
                let is_free = session.framing.colours.background.is_none();
                session.framing.theme.take_if(|_| is_free && matches!(setting, Setting::Theme(_)));
                session
                    .framing
                    .is_monochrome
                    .take_if(|_| matches!(setting, Setting::Monochrome(_)));
                session.profile.set(setting.clone(), session.now.millis);
            }
            Event::Answer(outcome) => self.answer(outcome.clone()),
            Event::OpenDialog(dialog) => session.open_dialog(*dialog),
            Event::CloseDialog(dialog) => _ = session.dialog.take_if(|open| open == dialog),
            Event::Host(request) => self.answer_host(request),
            Event::Worker(worker, News::Ready) => session.recover(Part::Worker(*worker)),
            Event::Worker(Worker::Search(number), news) => {
                self.schedule.hear(*number, news, &mut *self.activity, session);
            }
            Event::Timer(id) => match self.schedule.ring(*id) {
                Some(0) => self.activity.wake(session),
                Some(number) => self.panels[number - 1].wake(session),
                None => {}
            },
            Event::Stored => {
                session.profile.catch_up(session.now.millis);
                friends::catch_up(self.activity.borrows_board(), session);
                session.boards.defend(&mut session.profile.storage, &session.round);
                session.profile.storage.retry();
            }
            Event::Fetched(path, text) => session.puzzles.take(path, text.as_deref()),
            Event::Persisting(is_asking) => {
                session.output.notices.retain(|notice| *notice != Notice::Persisting);
                session.output.notices.extend(is_asking.then_some(Notice::Persisting));
            }
            Event::Link(params) => arrival::follow_fragment(params, session),
            Event::Retry => session.retry_all(),
            Event::Dismiss => session.output.notices.clear(),
            Event::Happened(_) => self.aim = None,
            _ => {}
        }
        self.activity.handle(event, &mut self.session);
        for panel in &mut self.panels {
            panel.handle(event, &*self.activity, &mut self.session);
        }
    }

    /// Gives the board to another activity. One that cannot start has said why, and changes nothing.
    fn open_activity(&mut self, destination: &Destination) {
        let session = &mut self.session;
        let next: Option<Box<dyn Activity>> = match (destination, session.round.usage) {
            (Destination::OwnGame, Use::Play) => Some(Box::<Play>::default()),
            (Destination::OwnGame, Use::Analysis { .. }) => Some(Box::<Analysis>::default()),
            (Destination::Lesson(id, step), _) => lessons::start(id.as_deref(), *step, session),
            (Destination::SearchTree(moves), _) => {
                Some(search_tree::start(moves.as_deref(), session))
            }
            (Destination::Letter(letter, seat), _) => Some(friends::open(letter, *seat, session)),
            (Destination::Editor(draft), _) => {
                Some(editor::start(draft.as_deref(), &*self.activity, session))
            }
            (Destination::Reader(record, link), _) => Some(reader::start(record, link, session)),
            (Destination::Record(link), _) => Some(reader::wait(link)),
            (Destination::Habits, _) => Some(habits::start(session)),
            (Destination::Puzzle(choice), _) => puzzles::start(choice, session),
            (Destination::Thinking, _) => thinking::start(session),
            (Destination::Training(programme), _) => training::start(programme, session),
        };
        let Some(next) = next else { return };
        if next.borrows_board() {
            switching::change_tab(next.record(session).game(), session);
            session.round.stay();
        }
        if next.mode() != Mode::Analysis {
            session.study.close();
        }
        if next.mode() != self.activity.mode() {
            session.emit(Effect::RevealBoard);
        }
        (self.activity, self.aim, session.output.refusal) = (next, None, None);
        self.schedule.forget_activity();
    }

    /// Plays a person's move, or says why not.
    fn play(&mut self, text: &str) -> Result<(), String> {
        let (activity, session) = (&mut self.activity, &mut self.session);
        let game = activity.record(session).game();
        let chosen = activity.chooser(session);
        let played = chosen.and_then(|_| activity.play(text, session).map_err(Refused::Illegal));
        played.map_err(|refused| words::notices::refused(game, &refused))?;
        if activity.mode() != Mode::Reader {
            session.profile.mark_tried(game, session.now.millis);
        }
        self.aim = None;
        Ok(())
    }

    fn point(&mut self, pointing: &Pointing) {
        let session = &mut self.session;
        let record = self.activity.record(session);
        match pointing {
            Pointing::Aim(aim) => {
                self.aim.clone_from(aim);
                if let Some(place) = aim {
                    session.announce(words::play::aiming(place));
                }
            }
            Pointing::Stray => {
                self.aim = None;
                session.note(words::notices::STRAY_CLICK);
            }
            Pointing::Cursor(place) => session.announce(words::play::place(record, place)),
            Pointing::ReadPosition => session.announce(words::play::position(record)),
        }
    }

    /// Answers a host's message: with a refusal, or with the state even if it looks the same.
    fn answer_host(&mut self, request: &host::Request) {
        let outcome = match request {
            host::Request::New(params) => host::requests::new_game(params, &mut self.session)
                .map_err(|faults| words::notices::faults(&faults)),
            host::Request::Move(Some(text)) => self.play(text),
            host::Request::Open(Some(text)) => {
                return self.session.send(Event::Reader(reader::Event::FromHost(text.clone())));
            }
            host::Request::Open(None) => Err(words::notices::NO_RECORD.into()),
            host::Request::Move(None) => Err(words::notices::NO_MOVE.into()),
            host::Request::Unwritable(name) => Err(words::notices::unwritable(name)),
            host::Request::Unknown(kind) => Err(words::notices::unknown_message(kind)),
        };
        self.answer(outcome);
    }

    fn answer(&mut self, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.told = None,
            Err(message) => self.session.emit(Effect::Tell(Message::Error { message })),
        }
    }

    /// All that the page shows.
    pub fn view(&self) -> View {
        view::page::view(&*self.activity, &self.panels, self.aim.as_ref(), &self.session)
    }

    /// The game in the tab shown.
    pub const fn round(&self) -> &Round {
        &self.session.round
    }

    /// The person's stored data.
    pub const fn profile(&self) -> &Profile {
        &self.session.profile
    }
}
