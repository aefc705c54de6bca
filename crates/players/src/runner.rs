//! Runs the page's searches in short slices, so that its next request is heard within one of them.

use parlour_engine::{
    game::{Game, Goal, Pace, Step, Task, Thinker},
    search::{Reply, Request, Search},
};

use crate::{
    games::thinker,
    master::proven::{self, ProofFile},
};

/// The longest that a search runs without listening, in milliseconds.
const SLICE: f64 = 20.0;

fn task(search: &Search) -> Task {
    let Search { goal, seed, millis, nodes, .. } = *search;
    let (nodes, traced) = (nodes.map(u64::from), matches!(goal, Goal::Play(_)));
    Task { nodes, millis, traced, ..Task::new(goal, seed.into()) }
}

/// The [proof](proven) that a search would look in.
pub fn wanted_proof(search: &Search) -> Option<&'static ProofFile> {
    let setup = Some(&search.setup).filter(|setup| setup.game == Game::Pentet)?;
    proven::wanted(setup.after(&search.moves).ok()?.typed(), task(search))
}

/// The worker that searches, less its messages and its clock.
#[derive(Default)]
pub struct Runner {
    /// Only one game's tables are held at a time.
    thinker: Option<(Game, Box<dyn Thinker>)>,
    /// The search in hand: its id, and when it must end.
    search: Option<(u32, f64)>,
}

impl Runner {
    /// Whether there is a search to go on with.
    pub const fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Takes a request at the time `now`, in milliseconds.
    ///
    /// # Panics
    /// If a search's moves are illegal.
    pub fn take(&mut self, request: Request, now: f64) {
        match request {
            Request::Start(id, search) => self.start(id, search, now),
            Request::Finish(id) => {
                // The slice that follows still finds a sensible move if none has run yet.
                if let Some((_, deadline)) = self.search.as_mut().filter(|(own, _)| *own == id) {
                    *deadline = now;
                }
            }
            Request::Cancel => self.search = None,
        }
    }

    fn start(&mut self, id: u32, search: Search, now: f64) {
        let (task, Search { setup, moves, millis, .. }) = (task(&search), search);
        let position = setup.after(&moves).expect("the page sends legal moves");
        self.thinker.take_if(|(game, _)| *game != setup.game);
        let (_, thinker) = self.thinker.get_or_insert_with(|| (setup.game, thinker(setup.game)));
        thinker.start(&*position, task);
        self.search = Some((id, millis.map_or(f64::INFINITY, |ms| now + f64::from(ms))));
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
            return Some(Reply::Done(id, thinker.report(), thinker.trace()));
        }
        deepened.then(|| Reply::Progress(id, thinker.report()))
    }
}
