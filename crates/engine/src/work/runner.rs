//! Runs jobs in short slices, so that the next order is heard within one of them.

use super::{Answer, Bout, Job, Order, Reply, Search};
use crate::{
    game::{Pace, Report, Rng, Step, Task, Thinker},
    games::Game,
    pancet, pounce,
};

/// The longest that a search runs without listening, in milliseconds.
const SLICE: f64 = 20.0;

/// The worker, less its messages and its clock.
pub struct Runner {
    /// Makes a game's player.
    hire: fn(Game) -> Box<dyn Thinker>,
    /// Only one game's tables are held at a time.
    thinker: Option<(Game, Box<dyn Thinker>)>,
    /// The search in hand: its id, and when it must end.
    search: Option<(u32, f64)>,
}

impl Runner {
    /// An idle runner, which gets each game's player from `hire`.
    pub const fn new(hire: fn(Game) -> Box<dyn Thinker>) -> Self {
        Self { hire, thinker: None, search: None }
    }

    /// Whether there is a search to go on with.
    pub const fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Takes an order at the time `now`, in milliseconds. Quick jobs are answered at once.
    ///
    /// # Panics
    /// If a job's moves are illegal, or leave nothing to choose.
    pub fn take(&mut self, order: Order, now: f64) -> Option<Reply> {
        match order {
            Order::Start(id, job) => {
                self.search = None;
                self.start(id, job, now).map(|answer| Reply::Done(id, answer))
            }
            Order::Finish(id) => {
                // The slice that follows still finds a sensible move if none has run yet.
                if let Some((_, deadline)) = self.search.as_mut().filter(|(own, _)| *own == id) {
                    *deadline = now;
                }
                None
            }
            Order::Cancel => {
                self.search = None;
                None
            }
        }
    }

    fn start(&mut self, id: u32, job: Job, now: f64) -> Option<Answer> {
        match job {
            Job::Search(Search { spot, goal, seed, millis, nodes }) => {
                let mut position = spot.game.start(spot.setup);
                for notation in &spot.moves {
                    position.play_written(notation).expect("the table sends legal moves");
                }
                self.thinker.take_if(|(game, _)| *game != spot.game);
                let (_, thinker) =
                    self.thinker.get_or_insert_with(|| (spot.game, (self.hire)(spot.game)));
                let task = Task { nodes: nodes.map(u64::from), ..Task::new(goal, seed.into()) };
                thinker.start(&*position, task);
                self.search = Some((id, millis.map_or(f64::INFINITY, |ms| now + f64::from(ms))));
                None
            }
            Job::Learner { memory, spot, seed } => {
                let game = pancet::Game::read(spot.setup.starter, &spot.moves).ok();
                let choice = game.and_then(|game| memory.choose(&game, &mut Rng::new(seed.into())));
                Some(Answer::Choice(choice.expect("the table asks on the learner's turn")))
            }
            Job::Train { mut memory, sparring, seed } => {
                let game = memory.train(sparring, &mut Rng::new(seed.into())).game;
                let moves = game.moves().map(|pit| pit.to_string()).collect();
                Some(Answer::Bout(Bout { memory, starter: game.starter(), moves }))
            }
            Job::SolveOpenings => {
                self.thinker = None;
                Some(Answer::Report(Report {
                    nodes: pounce::solve_openings(),
                    ..Report::default()
                }))
            }
        }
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
            return Some(Reply::Done(id, Answer::Report(thinker.report())));
        }
        deepened.then(|| Reply::Progress(id, thinker.report()))
    }
}
