//! Keeps the worker and the timer on what the state calls for, and takes their answers.
//!
//! Each request has a fresh id, and only the latest id is heard: a stale reply is never played.

use super::{Effect, Table};
use crate::{
    game::{Goal, Level, Report, Rng, Seat},
    work::{Answer, Job, Order, Reply, Search, Spot},
};

const HINT_MILLIS: u32 = 700;
const REVIEW_MILLIS: u32 = 300;
/// Analysis stops by itself, so that a forgotten tab does not run a battery down.
const ANALYSIS_MILLIS: u32 = 20_000;
const GLANCE_MILLIS: u32 = 80;
const TRAINING_PAUSE: u32 = 120;

/// What the worker is wanted for. The numbers tell one occasion from another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move(u32),
    Hint(u32),
    Analysis(u32),
    /// A quick look, so that Eliza can say who is winning.
    Glance(u32),
    Review {
        version: u32,
        place: usize,
    },
    Train(u32),
}

/// What the timer is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    /// The least time that the computer takes over a move.
    Pace(u32),
    Countdown(u8),
    Training(u32),
}

#[derive(Default)]
pub(super) struct Schedule {
    /// Changes whenever the position shown does.
    version: u32,
    last_id: u32,
    job: Option<(u32, Purpose)>,
    timer: Option<(u32, Wait)>,
    /// Whether there is no worker, and will be none.
    stalled: bool,
}

impl Schedule {
    pub const fn move_on(&mut self) {
        self.version = self.version.wrapping_add(1);
    }

    const fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}

/// A harder level is seen to think longer, even where it needs no time.
const fn pace(level: Level) -> u32 {
    match level {
        Level::Medium | Level::Perfect => 450,
        Level::Hard => 700,
        _ => 250,
    }
}

impl Table {
    /// Whether the computer cannot think, for want of a worker.
    pub(super) const fn is_stalled(&self) -> bool {
        self.schedule.stalled
    }

    fn purpose(&self) -> Option<Purpose> {
        let (version, sight) = (self.schedule.version, &self.sight);
        let open = self.round().turn().is_some();
        if self.mind.is_training() {
            self.mind.bout_due().map(Purpose::Train)
        } else if self.is_computers_move() {
            sight.answer.is_none().then_some(Purpose::Move(version))
        } else if sight.wants_hint {
            Some(Purpose::Hint(version))
        } else if let Some(place) = self.review.as_ref().and_then(super::Review::next) {
            Some(Purpose::Review { version, place })
        } else if self.analysing && open {
            (!sight.analysed).then_some(Purpose::Analysis(version))
        } else {
            let begun = self.round().history.place() > self.round().history.floor();
            let wanted = open && begun && self.companion.is_some() && sight.value.is_none();
            wanted.then_some(Purpose::Glance(version))
        }
    }

    fn job(&self, purpose: Purpose) -> Job {
        let (round, facts) = (self.round(), self.game().facts());
        let history = &round.history;
        let place = match purpose {
            Purpose::Review { place, .. } => place,
            _ => history.place(),
        };
        let moves = history.moves()[..place].to_vec();
        let spot = Spot { game: self.game(), setup: history.setup(), moves };
        let seed = Rng::new(round.marks.seed.wrapping_add(place as u64)).bits() as u32;
        let (goal, millis) = match purpose {
            Purpose::Train(_) => return self.mind.bout_job(),
            Purpose::Move(_) => match round.options.level {
                Level::Learner if round.turn() == Some(Seat::Computer) => {
                    return Job::Learner { memory: self.mind.memory().clone(), spot, seed };
                }
                // The learner knows only its own side of the board.
                Level::Learner => (Goal::Play(Level::Perfect), 0),
                level => (Goal::Play(level), u32::from(self.desk.settings.seconds.max(1)) * 1000),
            },
            Purpose::Hint(_) => (Goal::Analyse(1), HINT_MILLIS),
            Purpose::Glance(_) => (Goal::Analyse(1), GLANCE_MILLIS),
            Purpose::Review { .. } => (Goal::Analyse(2), REVIEW_MILLIS),
            // More lines than any solved game has moves.
            Purpose::Analysis(_) if facts.solved => (Goal::Analyse(100), 0),
            Purpose::Analysis(_) => (Goal::Analyse(3), ANALYSIS_MILLIS),
        };
        // A solver is never cut short: its answers are exact or nothing.
        let millis = (!facts.solved).then_some(millis);
        Job::Search(Search { spot, goal, seed, millis, nodes: None })
    }

    fn wait(&self) -> Option<(Wait, u32)> {
        if let Some(left) = self.mind.resting() {
            Some((Wait::Training(left), TRAINING_PAUSE))
        } else if self.is_computers_move() && !self.sight.paced {
            Some((Wait::Pace(self.schedule.version), pace(self.round().options.level)))
        } else {
            self.sight.countdown.map(|seconds| (Wait::Countdown(seconds), 1000))
        }
    }

    pub(super) fn reschedule(&mut self) {
        let purpose = self.purpose();
        if purpose != self.schedule.job.map(|(_, purpose)| purpose) {
            self.schedule.job = purpose.map(|purpose| (self.schedule.next_id(), purpose));
            let start = |(id, purpose)| Order::Start(id, self.job(purpose));
            self.effects.push(Effect::Order(self.schedule.job.map_or(Order::Cancel, start)));
        }
        match self.wait() {
            None => self.schedule.timer = None,
            Some((wait, _)) if self.schedule.timer.is_some_and(|(_, set)| set == wait) => {}
            Some((wait, millis)) => {
                let id = self.schedule.next_id();
                self.schedule.timer = Some((id, wait));
                self.effects.push(Effect::Timer { id, millis });
            }
        }
    }

    pub(super) fn hurry(&mut self) {
        if let Some((id, Purpose::Move(_))) = self.schedule.job {
            self.effects.push(Effect::Order(Order::Finish(id)));
        }
    }

    pub(super) fn timer_ran_out(&mut self, id: u32) {
        match self.schedule.timer.take_if(|(set, _)| *set == id).map(|(_, wait)| wait) {
            Some(Wait::Pace(_)) => {
                self.sight.paced = true;
                self.computer_moves();
            }
            Some(Wait::Countdown(0 | 1)) => self.next_game(),
            Some(Wait::Countdown(seconds)) => self.sight.countdown = Some(seconds - 1),
            Some(Wait::Training(_)) => self.mind.rested(),
            None => {}
        }
    }

    pub(super) fn worker_lost(&mut self, cause: Option<String>) {
        self.schedule.stalled = cause.is_some();
        match cause {
            Some(cause) if !self.notices.contains(&cause) => self.notices.push(cause),
            Some(_) => {}
            // Asked again, of the next worker.
            None => self.schedule.job = None,
        }
    }

    pub(super) fn worker_said(&mut self, reply: Reply) {
        match (reply, self.schedule.job) {
            (Reply::Ready, _) => self.schedule.stalled = false,
            (Reply::Progress(id, report), Some((current, purpose))) if id == current => {
                match purpose {
                    Purpose::Move(_) => self.sight.depth = Some(report.depth),
                    Purpose::Analysis(_) => self.take_analysis(report),
                    _ => {}
                }
            }
            (Reply::Done(id, answer), Some((current, purpose))) if id == current => {
                self.schedule.job = None;
                self.take_answer(purpose, answer);
            }
            _ => {}
        }
    }

    fn take_analysis(&mut self, report: Report) {
        self.sight.value = report.lines.first().map(|line| line.value);
        self.sight.analysis = Some(report);
    }

    fn take_answer(&mut self, purpose: Purpose, answer: Answer) {
        match (purpose, answer) {
            (Purpose::Move(_), answer) => {
                self.sight.answer = Some(answer);
                self.computer_moves();
            }
            (Purpose::Hint(_), Answer::Report(report)) => self.give_hint(&report.lines[0]),
            (Purpose::Glance(_), Answer::Report(report)) => {
                self.sight.value = Some(report.lines[0].value);
            }
            (Purpose::Analysis(_), Answer::Report(report)) => {
                self.take_analysis(report);
                self.sight.analysed = true;
            }
            (Purpose::Review { place, .. }, Answer::Report(report)) => {
                self.review.as_mut().expect("a review was wanted").record(place, report);
                self.effects.extend(self.verdict().map(Effect::Announce));
            }
            (Purpose::Train(_), Answer::Bout(bout)) => self.mind.take_bout(bout, &mut self.vault),
            _ => unreachable!("the worker answers in the kind that it was asked"),
        }
    }

    /// Plays the computer's move, once it has both been chosen and been waited for.
    fn computer_moves(&mut self) {
        let notation = match self.sight.answer.take_if(|_| self.sight.paced) {
            Some(Answer::Report(mut report)) => report.lines.swap_remove(0).moves.swap_remove(0),
            Some(Answer::Choice(choice)) if self.resigns(choice) => return self.resign(),
            Some(Answer::Choice(choice)) => choice.pit.to_string(),
            _ => return,
        };
        self.play(&notation).expect("the worker chooses a legal move");
    }
}
