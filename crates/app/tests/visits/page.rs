//! A stand-in for the page: a timer and a worker, each moved on by hand.

use std::{cell::Cell, ops::Deref};

use parlour_engine::{
    app::{App, Visit},
    bridge::{Opened, Request},
    event::{Effect, Event, Play, Study},
    game::{Game, Setup},
    link::Params,
    pancet::Memory,
    pentet::Rules,
    play::FlatTree,
    store::Tally,
    work::{Order, Reply},
};

pub use super::browser::Browser;
use super::browser::Tab;

pub fn params(query: &str) -> Params {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Params(pairs.map(|(name, value)| (name.into(), value.into())).collect())
}

/// A record of Pentet on 19×19, as the library hands it over.
pub fn record(moves: &str, tournament: bool, headers: &[(&str, &str)]) -> Event {
    let options = Rules::pente(19, tournament).chosen_in(Game::Pentet.default_options());
    Event::Request(Request::Open(Opened {
        setup: Setup::new(Game::Pentet, options),

        tree: FlatTree::line(moves.split(' ').map(String::from).collect()),
        title: "Ann v Bob".into(),
        headers: headers.iter().map(|&(name, value)| (name.into(), value.into())).collect(),
    }))
}

impl Browser {
    pub fn visit(&self, query: &str) -> Page {
        self.load(self.tab(), query, None)
    }

    pub fn load(&self, tab: Tab, query: &str, resumed: Option<String>) -> Page {
        self.arrive(tab, query, Visit { resumed, ..Visit::default() })
    }

    pub fn arrive(&self, tab: Tab, query: &str, visit: Visit) -> Page {
        let visit = Visit { params: params(query), entropy: tab.number, ..visit };
        let (app, effects) = App::open(Box::new(tab.clone()), &visit, self.now());
        let (browser, query) = (self.clone(), query.into());
        let mut page = Page { app, browser, tab, query, order: None, timer: None, log: Vec::new() };
        page.perform(effects);
        page
    }
}

pub struct Page {
    app: App,
    browser: Browser,
    pub tab: Tab,
    query: String,
    /// The search that the worker has been given.
    pub order: Option<Order>,
    pub timer: Option<u32>,
    /// Every effect so far.
    pub log: Vec<Effect>,
}

impl Deref for Page {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

/// A page in a fresh profile.
pub fn open(query: &str) -> Page {
    Browser::default().visit(query)
}

impl Page {
    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match &effect {
                Effect::Order(order @ Order::Start(..)) => self.order = Some(order.clone()),
                Effect::Order(Order::Cancel) => self.order = None,
                Effect::Timer { id, .. } => self.timer = Some(*id),
                _ => {}
            }
            self.log.push(effect);
        }
    }

    pub fn welcome(&mut self) -> &mut Self {
        let effects = self.app.welcome();
        self.perform(effects);
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = self.browser.load(self.browser.tab(), &self.query, Some(self.bookmark()));
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.handle(event, self.browser.now());
        self.perform(effects);
        self
    }

    pub fn press(&mut self, request: Play) -> &mut Self {
        self.send(Event::Play(request))
    }

    pub fn study(&mut self, request: Study) -> &mut Self {
        self.send(Event::Study(request))
    }

    pub fn choose(&mut self, id: &'static str, value: &str) -> &mut Self {
        self.send(Event::Choose(id, value.into()))
    }

    /// Runs the search in hand to its end, on a clock that leaps whenever it is read.
    pub fn work(&mut self) -> Option<Reply> {
        let (clock, mut runner) = (Cell::new(0.0), self.browser.runner.borrow_mut());
        runner.take(self.order.take()?, 0.0);
        let mut reply = None;
        while runner.is_busy() {
            reply = runner.slice(&|| clock.replace(clock.get() + 4.0));
        }
        reply
    }

    pub fn ring(&mut self) -> bool {
        self.timer.take().map(|id| self.send(Event::Timer(id))).is_some()
    }

    /// Lets the worker and the timer run until all is quiet, or a countdown has begun.
    pub fn wait(&mut self) -> &mut Self {
        loop {
            if let Some(reply) = self.work() {
                self.send(Event::Reply(reply));
            } else if self.countdown().is_some() || !self.ring() {
                return self;
            }
        }
    }

    /// Makes each of these moves, and waits for any reply.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.send(Event::Move(text.into()));
            assert_eq!(self.situation().refusal, None, "{text}");
            self.wait();
        }
        self
    }

    pub fn first_legal_move(&self) -> String {
        self.round().tree.position().legal_moves().swap_remove(0)
    }

    /// Plays the first legal move until the game ends.
    pub fn play_carelessly(&mut self) -> &mut Self {
        while self.wait().round().turn().is_some() {
            self.play(&self.first_legal_move());
        }
        self
    }

    /// Has the computer choose every move until the game ends.
    pub fn play_with_help(&mut self) -> &mut Self {
        while self.wait().round().turn().is_some() {
            self.press(Play::AskComputer);
        }
        self
    }

    /// The moves that lead to the position shown.
    pub fn moves(&self) -> String {
        self.round().tree.played().join(" ")
    }

    pub fn status(&self) -> String {
        self.view().status.text
    }

    pub fn note(&self) -> Option<String> {
        self.view().note
    }

    pub fn notices(&self) -> Vec<String> {
        self.view().notices
    }

    pub fn countdown(&self) -> Option<u8> {
        self.view().status.result?.countdown
    }

    /// Whether a button under the board sends `event`.
    pub fn offers(&self, event: &Event) -> bool {
        self.view().offers.iter().any(|button| button.event == *event)
    }

    /// The results against a level of the game shown.
    pub fn tally(&self, level: &str, helped: bool) -> Tally {
        self.profile().results().tally(
            &self.round().setup().pool(),
            self.game().level(level).unwrap(),
            helped,
        )
    }

    pub fn memory(&self) -> &Memory {
        self.profile().learner(Game::Pancet).unwrap().downcast().unwrap()
    }
}
