//! Runs searches in short slices, so that the next order is heard within one of them.

use super::messages::{Order, Reply, Search, Thought, Wanted};
use crate::game::{Game, Pace, Step, Task, Thinker};

/// The longest that a search runs without listening, in milliseconds.
const SLICE: f64 = 20.0;

/// The worker, less its messages and its clock.
pub struct Runner {
    /// Makes a game's player.
    make: fn(Game) -> Box<dyn Thinker>,
    /// Only one game's tables are held at a time.
    thinker: Option<(Game, Box<dyn Thinker>)>,
    /// The search in hand: its id, and when it must end.
    search: Option<(u32, f64)>,
    /// The latest search, if it is for a move.
    traced: Option<(u32, Search)>,
}

impl Runner {
    /// An idle runner, which gets each game's player from `make`.
    pub const fn new(make: fn(Game) -> Box<dyn Thinker>) -> Self {
        Self { make, thinker: None, search: None, traced: None }
    }

    /// Whether there is a search to go on with.
    pub const fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Takes an order at the time `now`, in milliseconds.
    ///
    /// # Panics
    /// If a search's moves are illegal, or its level is not its game's.
    pub fn take(&mut self, order: Order, now: f64) {
        match order {
            Order::Start(id, search) => self.start(id, search, now),
            Order::Finish(id) => {
                // The slice that follows still finds a sensible move if none has run yet.
                if let Some((_, deadline)) = self.search.as_mut().filter(|(own, _)| *own == id) {
                    *deadline = now;
                }
            }
            Order::Cancel => (self.search, self.traced) = (None, None),
        }
    }

    fn start(&mut self, id: u32, search: Search, now: f64) {
        let traced = matches!(search.wanted, Wanted::Move(_));
        self.traced = traced.then(|| (id, search.clone()));
        let goal = search.goal();
        let Search { setup, moves, seed, millis, nodes, .. } = search;
        let position = setup.after(&moves).expect("the page sends legal moves");
        self.thinker.take_if(|(game, _)| *game != setup.game);
        let (_, thinker) =
            self.thinker.get_or_insert_with(|| (setup.game, (self.make)(setup.game)));
        let task = Task { nodes: nodes.map(u64::from), traced, ..Task::new(goal, seed.into()) };
        thinker.start(&*position, task);
        self.search = Some((id, millis.map_or(f64::INFINITY, |ms| now + f64::from(ms))));
    }

    /// Once a search for a move is done, its [`Reply::Traced`], to be sent before that news.
    pub fn trace(&mut self) -> Option<Reply> {
        let (_, thinker) = self.thinker.as_ref().filter(|_| self.search.is_none())?;
        let (id, search) = self.traced.take()?;
        let thought = Thought { search, report: thinker.report(), trace: thinker.trace()? };
        Some(Reply::Traced(id, serde_json_wasm::to_string(&thought).ok()?))
    }

    /// Searches for one slice by the clock `now`, and gives any news.
    pub fn slice(&mut self, now: &dyn Fn() -> f64) -> Option<Reply> {
        let ((id, deadline), (_, thinker)) = (self.search?, self.thinker.as_mut()?);
        let until = deadline.min(now() + SLICE);
        let mut deepened = false;
        let done = loop {
            match thinker.run(&mut || if now() < until { Pace::Go } else { Pace::Pause }) {
                Step::Done => break true,
                step => deepened |= step == Step::Deepened,
            }
            if now() >= until {
                break now() >= deadline;
            }
        };
        if done {
            self.search = None;
            return Some(Reply::Done(id, thinker.report()));
        }
        deepened.then(|| Reply::Progress(id, thinker.report()))
    }
}
