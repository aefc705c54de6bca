//! The one way through: an action, the app, its effects, the view.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use parlour_dom as dom;
use parlour_engine::{
    app::App,
    bridge::{Happening, News},
    event::{Effect, Event, Part, Play, Study},
    settings::Setting,
};
use wasm_bindgen::prelude::*;

use crate::{
    action::{self, Action, Step},
    address::{self, Address},
    board::Board,
    games, helpers,
    host::{self, Embedder},
    late::LateModules,
    picture, storage, view,
    worker::WorkerLink,
};

/// The app, and the page's own state beside it.
struct Page {
    app: App,
    board: Board,
    worker: WorkerLink,
    late: LateModules,
    embedder: Embedder,
    address: Address,
    timer: Option<Timeout>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Shows the app, and from then on carries out every action.
pub fn install(app: App, effects: Vec<Effect>, worker_url: &str, late: LateModules) {
    let (board, worker) = (Board::new(&app.view()), WorkerLink::new(worker_url));
    let (embedder, address) = (Embedder::default(), Address::default());
    let mut page = Page { app, board, worker, late, embedder, address, timer: None };
    page.perform(effects);
    page.worker.start();
    if page.app.view().has_chat {
        page.late.load(Part::Chat);
    }
    page.late.load(Part::Library);
    PAGE.set(Some(page));
    action::handle_with(|action| {
        PAGE.with_borrow_mut(|page| page.as_mut().unwrap_throw().handle(action));
    });
}

/// Milliseconds since 1970.
pub fn clock() -> u64 {
    js_sys::Date::now() as u64
}

/// Asks something of the app, between actions.
pub fn read<T>(ask: impl FnOnce(&App) -> T) -> T {
    PAGE.with_borrow(|page| ask(&page.as_ref().unwrap_throw().app))
}

impl Page {
    fn handle(&mut self, action: Action) {
        match action {
            Action::Send(event) => self.send(event),
            Action::TypeMove => {
                self.send(Event::Move(dom::value("move")));
                view::strip::after_typed_move(&self.app.view());
            }
            Action::ToggleStudy => {
                let is_open = self.app.view().study.is_some();
                self.send(Event::Study(Study::Show(!is_open)));
            }
            Action::Step(step) => self.step(step),
            Action::Open(id) => self.open(id),
            Action::OpenOptions => {
                view::controls::move_to_sheet();
                self.open("options");
            }
            Action::ToggleSound => {
                let is_on = self.app.view().settings.sound;
                self.send(Event::Prefer(Setting::Sound(!is_on)));
            }
            Action::PrepareUpdate if self.app.view().is_stored => {}
            Action::PrepareUpdate => self.address.carry(self.app.backup()),
            Action::Share => {
                dom::set_value("link", &address::with_query(&self.app.view().link));
                self.open("share");
                dom::files::copy("link");
            }
            Action::Command(part, name) => {
                self.send(Event::Play(Play::Stay));
                self.late.command(part, name);
            }
            Action::Board(input) => self.board.take(input, &self.app),
            Action::Worker(input) => self.worker.take(input),
            Action::Refresh => self.refresh(),
        }
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.handle(event, clock());
        self.perform(effects);
    }

    fn open(&mut self, dialog: &str) {
        dom::open_dialog(dialog);
        self.send(Event::Play(Play::Stay));
    }

    fn step(&mut self, step: Step) {
        let shown = self.app.view().scene.moves.len();
        let place = match step {
            Step::First => 0,
            Step::Back => shown.saturating_sub(1),
            Step::On => shown + 1,
            Step::Last => usize::MAX,
        };
        self.send(Event::Play(Play::Seek(place)));
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        self.refresh();
        for effect in effects {
            match effect {
                Effect::Order(order) => self.worker.post(order),
                Effect::Timer { id, millis } => {
                    let ring = move || action::send(Event::Timer(id));
                    self.timer = Some(Timeout::new(millis + self.board.time_to_rest(), ring));
                }
                Effect::Moved(played) => self.board.show_move(&self.app.view(), &played),
                Effect::Happened(happening) => {
                    if matches!(happening, Happening::Ended { .. }) {
                        self.board.show_end(&self.app.view());
                    }
                    self.late.notify(&News { happening, situation: self.app.situation() });
                }
                Effect::Announce(words) => dom::announce(&words),
                Effect::Answer(answer) => self.embedder.answer(answer),
                Effect::Cue(cue) => self.late.cue(&cue),
                Effect::Solved { puzzle, clean } => host::report_solved(&puzzle, clean),
                Effect::Retry(Part::Worker) => self.worker.start_afresh(),
                // The app repeats its order, and the worker fetches them for that.
                Effect::Retry(Part::Weights) => {}
                Effect::Retry(part) => self.late.load(part),
                Effect::Persist => storage::ask_to_keep(),
                Effect::RevealBoard => view::reveal_board(),
                Effect::RevealStudy => view::study::reveal(),
                Effect::Helper(index, order) => helpers::post(index, &order),
                Effect::Share => action::dispatch(Action::Share),
                Effect::Picture => picture::save(self.app.view()),
            }
        }
        self.embedder.report(self.app.host_state());
    }

    /// Brings the page up to date with the app.
    fn refresh(&mut self) {
        let (view, focused) = (self.app.view(), dom::document().active_element());
        if self.board.follow(&view) {
            dom::set_value("move", "");
        }
        view::render(&view, self.board.aim(&view));
        games::render(&view);
        if let Some(focused) = focused {
            view::rescue_focus(&focused);
        }
        self.address.follow(self.app.bookmark(), view.link);
    }
}
