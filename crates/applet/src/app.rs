//! The one way through: event, table, effects, view.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use parlour_engine::table::{Effect, Event, HostState, Table};

use crate::{board::Board, chat, dom, host, records::Records, view, worker::Thinker};

/// The table, and the page's own state beside it.
pub struct App {
    pub table: Table,
    pub board: Board,
    pub thinker: Thinker,
    pub transcript: chat::Transcript,
    pub records: Records,
    /// Whether the study panel is open.
    pub studying: bool,
    /// What the host page was last told.
    pub told: Option<HostState>,
    timer: Option<Timeout>,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Runs `act` on the app. An event that the app itself sets off, such as the click that starts a
/// download, finds it busy and is passed over.
pub fn with(act: impl FnOnce(&mut App)) {
    let mut act = Some(act);
    enter(&mut |app| act.take().map_or((), |act| act(app)));
}

fn enter(act: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            act(app);
        }
    });
}

pub fn install(table: Table, worker_url: &str, effects: Vec<Effect>) {
    APP.set(Some(App {
        table,
        board: Board::new(),
        thinker: Thinker::new(worker_url),
        transcript: chat::Transcript::default(),
        records: Records::default(),
        studying: false,
        told: None,
        timer: None,
    }));
    with(|app| {
        app.perform(effects);
        app.start_worker();
    });
}

impl App {
    pub fn send(&mut self, event: Event) {
        let effects = self.table.handle(event);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        if self.board.follow(&self.table) {
            dom::set_value("move", "");
        }
        host::remember(self.table.game());
        for effect in effects {
            match effect {
                Effect::Order(order) => self.order(order),
                Effect::Timer { id, millis } => {
                    let ring = move || with(|app| app.send(Event::Timer(id)));
                    self.timer = Some(Timeout::new(millis + self.board.time_to_rest(), ring));
                }
                Effect::Moved(played) => self.board.animate(&self.table, played),
                Effect::Say(line) => self.transcript.add("eliza", &line),
                Effect::Announce(words) => dom::announce(&words),
                Effect::Answer(Ok(())) => self.told = None,
                Effect::Answer(Err(cause)) => host::refuse(&cause),
            }
        }
        self.refresh();
        host::report(self);
    }

    /// Brings the page up to date with the state.
    pub fn refresh(&mut self) {
        let focused = dom::document().active_element();
        view::render(self);
        if let Some(focused) = focused {
            dom::rescue_focus(&focused);
        }
        self.board.redraw();
    }
}
