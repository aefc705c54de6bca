//! The page's loop: an action, the app, its view, its effects.

use std::collections::BTreeMap;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use parlour_app::{App, Effect, Event, Mode, Moment, Visit, view::View, worker::Worker};
use wasm_bindgen_futures::spawn_local;

use crate::{
    action::{self, Action},
    address::Address,
    board::{self, Board},
    dom, files, host,
    html::{Html, fields, scrolling},
    link::Links,
    rehearsal::rehearse,
    sheet,
    sound::{self, Sound},
    storage,
    tree::TreePanes,
};

/// The app, and the browser's own state beside it.
struct Page {
    app: App,
    /// The app's latest view, less its slots. Every frame is drawn from it.
    view: View,
    html: Html,
    board: Board,
    trees: TreePanes,
    links: Links,
    address: Address,
    timers: BTreeMap<usize, Timeout>,
    /// The address of this build's files.
    folder: String,
    was_last_move_typed: bool,
    has_rehearsed: bool,
}

/// Opens the app, shows it, and from then on carries out every action.
pub fn open(visit: &Visit, folder: &str) {
    let (app, effects) = App::open(Box::new(storage::Local), visit, now());
    let view = app.view();
    for (name, value) in view.colours.tokens() {
        _ = dom::element("page").style().set_property(name, &value);
    }
    let mut page = Page {
        app,
        board: Board::new(&view.scene),
        view,
        html: Html::default(),
        trees: TreePanes::default(),
        links: Links::new(folder),
        address: Address::default(),
        timers: BTreeMap::new(),
        folder: folder.into(),
        was_last_move_typed: false,
        has_rehearsed: false,
    };
    page.show(effects);
    action::handle_with(Box::new(move |action| page.handle(action)));
}

fn now() -> Moment {
    let date = Date::new_0();
    Moment { millis: date.get_time() as u64, offset_minutes: -date.get_timezone_offset() as i32 }
}

impl Page {
    fn handle(&mut self, action: Action) {
        // A browser tells of a dismissed dialog late, and the next press can come first.
        if let Some(dialog) = self.view.dialog.filter(|dialog| !dom::dialog(dialog.id()).open()) {
            self.send(Event::CloseDialog(dialog));
        }
        match action {
            Action::Send(event) => {
                self.was_last_move_typed &= !matches!(event, Event::Move(_));
                self.send(event);
            }
            Action::TypeMove(event) => {
                self.was_last_move_typed = true;
                self.send(event);
                fields::after_typed_move(self.view.is_move_refused);
            }
            Action::Board(input) => self.board.take(input, &self.view),
            Action::Worker(worker, signal) => {
                if let Some(news) = self.links.hear(worker, signal) {
                    self.send(Event::Worker(worker, news));
                    self.mark_loaded();
                }
            }
            Action::ScriptsLoaded => {
                let (game, mode) = (self.view.scene.setup.game, self.view.mode);
                spawn_local(async move {
                    // A reader makes no move, and a site may hold many of its frames.
                    if mode != Mode::Reader {
                        rehearse(game, now()).await;
                    }
                    action::dispatch(Action::Rehearsed);
                });
            }
            Action::Rehearsed => {
                self.has_rehearsed = true;
                self.mark_loaded();
            }
            Action::PrepareUpdate if self.view.is_stored => {}
            Action::PrepareUpdate => self.address.carry(self.app.profile().backup().to_string()),
            Action::TranscriptResized => self.html.transcript.keep_up(),
            Action::Tree(event) => self.trees.take(&event),
            Action::TreesResized => self.trees.show(&self.view.trees),
            Action::DialogClosed => {}
        }
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.handle(event, now());
        self.view = self.app.view();
        self.show(effects);
    }

    /// Brings the page up to date with a new view, and then carries out the effects.
    fn show(&mut self, effects: Vec<Effect>) {
        if self.board.follow(&self.view) {
            fields::clear_move();
        }
        self.html.show(&mut self.view);
        self.trees.show(&self.view.trees);
        self.address.follow(&self.view);
        for effect in effects {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Start(worker) => self.links.to(worker).start_afresh(),
            Effect::Ask(worker, request) => self.links.to(worker).ask(&request),
            Effect::End(worker) => self.links.to(worker).end(),
            Effect::Fetch(path) => files::fetch(&self.folder, path),
            Effect::Timer { number, id, millis } => {
                let ring = move || action::send(Event::Timer(id));
                self.timers.insert(number, Timeout::new(millis + self.board.time_to_rest(), ring));
            }
            Effect::Moved(played) => self.board.show_move(&self.view, &played),
            Effect::Ended { is_win } => self.board.show_end(&self.view, is_win),
            Effect::LowTime if self.view.has_sound => sound::play(Sound::LowTime, 0.0),
            Effect::LowTime => {}
            Effect::ShareSheet { text, url } => sheet::offer(&text, &url),
            Effect::Announce(words) => dom::announce(&words),
            Effect::Tell(message) => host::tell(&message),
            Effect::Save(name, text) => files::save_text(&name, &text),
            Effect::SaveFile(name, file) => files::save(&name, &file),
            Effect::SavePicture(name) => files::download(&name, &board::png(&self.view.scene)),
            Effect::SaveAnimation(name, record) => board::save_animation(name, *record),
            Effect::Copy(id) => fields::copy(id),
            Effect::Focus(id) => fields::focus(&id),
            Effect::FocusBoard => {
                fields::focus(if self.was_last_move_typed { "move" } else { "board" });
            }
            Effect::PickFiles(id) => dom::element(id).click(),
            Effect::SelectLine(id, line) => fields::select_line(id, line),
            Effect::ScrollToCurrent(id) => scrolling::to_current(id),
            Effect::ScrollToEnd(id) => {
                scrolling::to_end(id);
                self.html.transcript.keep_up();
            }
            Effect::RevealBoard => scrolling::to_board(),
            Effect::RevealStudy => scrolling::to_study(),
            Effect::Persist => storage::ask_to_keep(),
        }
    }

    /// Marks the page, for tests and benchmarks, once all that it loads unasked has come.
    fn mark_loaded(&mut self) {
        let mut is_ready = |worker| self.links.to(worker).is_ready();
        if self.has_rehearsed
            && is_ready(Worker::Search(0))
            && (is_ready(Worker::Chat) || dom::element("chat").hidden())
        {
            dom::set_attribute(&dom::root(), "data-loaded", Some(""));
        }
    }
}
