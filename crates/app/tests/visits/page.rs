//! A stand-in for the applet: timers, workers and downloads, each moved on by hand.

use std::{
    cell::Cell,
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::Deref,
};

use parlour_app::{
    App, Control, Effect, Event, Moment, Step, Visit, games,
    host::{self, Standing},
    link::Params,
    play, review,
    round::{Round, SavedRound},
    store::Tally,
    study,
    worker::{News, Request, Worker},
};
use parlour_engine::{
    game::{Game, Setup},
    pancet::Memory,
    pentet::Rules,
    record::Record,
    search::{self, Reply, Search},
    tree::GameTree,
};

pub use super::browser::Browser;
use super::{browser::Tab, library_worker::LibraryWorker};

pub const NEW_GAME: Event = Event::Games(games::Event::NewGame);
pub const REMATCH: Event = Event::Games(games::Event::Rematch);
pub const RESIGN: Event = Event::Play(play::Event::Resign);
pub const REVIEW: Event = Event::Review(review::Event::Start);
const TICKER: usize = 9;
pub const SEARCHER: Worker = Worker::Search(0);

pub const fn show(game: Game) -> Event {
    Event::Games(games::Event::Show(game))
}

pub fn params(query: &str) -> Params {
    let (query, fragment) = query.split_once('#').map_or((query, None), |(a, b)| (a, Some(b)));
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs = pairs.chain(fragment.map(|text| (Params::FRAGMENT, text)));
    Params(pairs.map(|(name, value)| (name.into(), value.into())).collect())
}

pub fn host_new(query: &str) -> Event {
    Event::Host(host::Request::New(params(query)))
}

/// A record of Pentet on 19×19, as the library hands it over.
pub fn record(moves: &str, tournament: bool, headers: &[(&str, &str)]) -> Event {
    let options = Rules::pente(19, tournament).chosen_in(Game::Pentet.default_options());
    let id = BuildHasherDefault::<DefaultHasher>::new().hash_one((moves, headers));
    let moves: Vec<_> = moves.split(' ').map(String::from).collect();
    let (tree, _) = GameTree::replay(Setup::new(Game::Pentet, options), &moves);
    let headers = headers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let round = Round::of_file(id, Record { headers, ..Record::new(tree) });
    Event::Games(games::Event::Open(SavedRound::of(&round).into(), "Ann v Bob".into()))
}

/// Something outside the app that answers some of its effects: a worker, or the site's files.
pub trait Service {
    /// Takes the effects that are its own, and passes over the rest.
    fn take(&mut self, effect: &Effect);

    /// Works until it has something to tell the app, if it has anything left to do.
    fn next(&mut self) -> Option<Event>;
}

/// All that answers a tab, but for the search and the timers.
fn services(browser: &Browser) -> Vec<Box<dyn Service>> {
    let library = LibraryWorker::new(browser.library.clone(), browser.clock.clone());
    vec![
        Box::<super::puzzle_sets::SetFiles>::default(),
        Box::new(library),
        Box::<super::chat_worker::ChatWorker>::default(),
    ]
}

impl Browser {
    /// A visit in a frame, which meets the levels that its link asks for.
    pub fn visit(&self, query: &str) -> Page {
        self.load(self.tab(), query, None)
    }

    /// A visit to the plain address, outside any frame.
    pub fn visit_plainly(&self) -> Page {
        self.arrive(self.tab(), "", Visit::default())
    }

    pub fn load(&self, tab: Tab, query: &str, bookmark: Option<String>) -> Page {
        self.arrive(tab, query, Visit { bookmark, is_embedded: true, ..Visit::default() })
    }

    pub fn arrive(&self, tab: Tab, query: &str, visit: Visit) -> Page {
        let address = "https://example.com/parlour/".into();
        let visit = Visit { address, params: params(query), entropy: tab.number, ..visit };
        let (app, effects) = App::open(Box::new(tab.clone()), &visit, self.moment());
        let mut page = Page {
            app,
            browser: self.clone(),
            tab,
            query: query.into(),
            services: services(self),
            search: None,
            timers: BTreeMap::new(),
            tick: None,
            told: None,
            log: Vec::new(),
        };
        page.perform(effects);
        page
    }

    fn moment(&self) -> Moment {
        Moment { millis: self.now(), offset_minutes: 0 }
    }
}

pub struct Page {
    app: App,
    pub browser: Browser,
    pub tab: Tab,
    query: String,
    services: Vec<Box<dyn Service>>,
    /// The search that the first worker has been given.
    pub search: Option<(u32, Search)>,
    /// The id that each timer will send, by its number.
    pub timers: BTreeMap<usize, u32>,
    /// The id and the wait of the clocks' timer. It never ends, so only a test rings it.
    pub tick: Option<(u32, u32)>,
    /// What a host page was last told of the game.
    pub told: Option<Standing>,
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
                Effect::Ask(SEARCHER, Request::Search(request)) => match request {
                    search::Request::Start(id, search) => self.search = Some((*id, search.clone())),
                    search::Request::Cancel => self.search = None,
                    search::Request::Finish(_) => {}
                },
                Effect::Timer { number: TICKER, id, millis } => self.tick = Some((*id, *millis)),
                Effect::Timer { number, id, .. } => _ = self.timers.insert(*number, *id),
                Effect::Tell(host::Message::State(standing)) => self.told = Some(standing.clone()),
                _ => {}
            }
            for service in &mut self.services {
                service.take(&effect);
            }
            self.log.push(effect);
        }
    }

    /// A lesson or puzzle is found again by its link, as it is from the address bar.
    pub fn reload(&mut self) -> &mut Self {
        let view = self.view();
        let query = if view.bookmark.is_empty() { &view.link } else { &self.query };
        *self = self.browser.load(self.browser.tab(), query, Some(view.bookmark.clone()));
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.handle(event, self.browser.moment());
        self.perform(effects);
        self
    }

    pub fn control(&mut self, control: Control) -> &mut Self {
        self.send(Event::Control(control))
    }

    /// Steps along the line followed until so many moves are shown, or it ends.
    pub fn seek(&mut self, ply: usize) -> &mut Self {
        loop {
            let from = self.round().record.tree.ply();
            if from != ply {
                self.control(Control::Step(if from > ply { Step::Back } else { Step::On }));
            }
            if self.round().record.tree.ply() == from {
                return self;
            }
        }
    }

    pub fn study(&mut self, request: study::Event) -> &mut Self {
        self.send(Event::Study(request))
    }

    pub fn choose(&mut self, id: &'static str, value: &str) -> &mut Self {
        self.send(Event::Games(games::Event::Choose(id, value.into())))
    }

    /// Runs the search in hand to its end, on a clock that leaps whenever it is read.
    pub fn work(&mut self) -> Option<Reply> {
        let (clock, mut runner) = (Cell::new(0.0), self.browser.runner.borrow_mut());
        let (id, search) = self.search.take()?;
        runner.take(search::Request::Start(id, search), 0.0);
        let mut reply = None;
        while runner.is_busy() {
            reply = runner.slice(&|| clock.replace(clock.get() + 4.0));
        }
        reply
    }

    /// Delivers a reply of the first worker.
    pub fn hear(&mut self, reply: Reply) -> &mut Self {
        self.send(Event::Worker(SEARCHER, News::Search(reply)))
    }

    /// Lets one timer run out, the activity's first. Says whether any was set.
    pub fn ring(&mut self) -> bool {
        self.timers.pop_first().map(|(_, id)| self.send(Event::Timer(id))).is_some()
    }

    /// Delivers one answer of a service. Says whether any had one.
    pub fn serve(&mut self) -> bool {
        let answer = self.services.iter_mut().find_map(|service| service.next());
        answer.map(|event| self.send(event)).is_some()
    }

    /// Lets the workers and the timers run until all is quiet, or a countdown has begun.
    pub fn wait(&mut self) -> &mut Self {
        loop {
            if let Some(reply) = self.work() {
                self.hear(reply);
            } else if !self.serve() && (self.round().progress.counting_down || !self.ring()) {
                return self;
            }
        }
    }

    /// Makes each of these moves, and waits for any reply.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            let logged = self.log.len();
            self.send(Event::Move(text.into()));
            let has_moved = self.log[logged..].iter().any(|it| matches!(it, Effect::Moved(_)));
            assert!(has_moved, "{text}: {:?}", self.note());
            self.wait();
        }
        self
    }

    pub fn first_legal_move(&self) -> String {
        self.view().scene.position.legal_moves().swap_remove(0)
    }

    /// Plays the first legal move until the game ends.
    pub fn play_carelessly(&mut self) -> &mut Self {
        while self.wait().round().record.turn().is_some() {
            self.play(&self.first_legal_move());
        }
        self
    }

    /// Has the computer choose every move until the game ends.
    pub fn play_with_help(&mut self) -> &mut Self {
        while self.wait().round().record.turn().is_some() {
            self.control(Control::AskComputer);
        }
        self
    }

    /// The game whose tab is shown.
    pub fn game(&self) -> Game {
        self.round().record.game()
    }

    /// The results against a level of the game shown.
    pub fn tally(&self, level: &str, helped: bool) -> Tally {
        let (pool, level) = (self.round().record.setup().pool(), self.game().level(level).unwrap());
        self.profile().results.tally(&pool, level, helped)
    }

    /// The key of the working copy of the game on the board, if it has one.
    pub fn board_key(&self) -> Option<String> {
        self.browser.items().into_keys().find(|key| key.starts_with(&self.view().bookmark))
    }

    pub fn memory(&self) -> &Memory {
        self.profile().learner(Game::Pancet).unwrap().downcast().unwrap()
    }
}
