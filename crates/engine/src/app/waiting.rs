//! What the worker and the timer are wanted for, their answers, and parts that fail.

mod helpers;

use super::App;
use crate::{
    event::{Effect, Part},
    game::{Level, Report},
    guide::Cue,
    message::Notice,
    play::{NodeId, Playing},
    schedule::{Change, Slot},
    study::Question,
    work::{Order, Reply, Search, Wanted},
};

/// How long a training game stays on the tree, in milliseconds.
const TRAINING_PAUSE: u32 = 120;

/// The parts without which no search can be made.
const THINKING: [Part; 2] = [Part::Worker, Part::Weights];

/// What the worker is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    Study(Question),
    /// A lesson's or puzzle's search, with this number.
    Guide(u32),
}

/// What the timer is wanted for. The values tell one occasion from another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    /// The least time that the computer takes over its move in this game and position.
    Pace(u64, NodeId),
    /// A second of the countdown.
    Countdown(u8),
    /// The pause after a training game.
    Training(u32),
}

/// What has been asked of the worker and the timer, and which parts have failed.
#[derive(Default)]
pub(super) struct Schedule {
    search: Slot<(Purpose, Search)>,
    /// The place that each of the review's extra workers is searching.
    helpers: Vec<Slot<(usize, Search)>>,
    timer: Slot<(Wait, u32)>,
    failed: Vec<Part>,
    /// The search that a lesson or puzzle is waiting for, and its number.
    guiding: Option<(u32, Search)>,
    /// How the computer chose its last move, as the worker wrote it.
    pub thought: Option<String>,
}

impl Schedule {
    /// Has the search in hand asked again, of a new worker.
    pub fn ask_again(&mut self) {
        self.search.reset();
    }

    pub fn stop_guiding(&mut self) {
        self.guiding = None;
    }

    pub fn has_failed(&self, part: Part) -> bool {
        self.failed.contains(&part)
    }
}

impl App {
    /// Whether the next move is the computer's to choose, and it is choosing.
    pub(super) fn is_computers_move(&self) -> bool {
        self.activity.computer_to_move().is_some() && self.teaching.training.is_none()
    }

    /// Whether the computer has a move to choose, and no worker to choose it in.
    pub(super) fn is_stalled(&self) -> bool {
        self.is_computers_move()
            && !self.is_learners_move()
            && THINKING.iter().any(|&part| self.schedule.has_failed(part))
    }

    fn search_wanted(&self) -> Option<(Purpose, Search)> {
        let round = self.round();
        if self.teaching.training.is_some() {
            return None;
        }
        if self.activity.exercise().is_some() {
            return self
                .schedule
                .guiding
                .clone()
                .map(|(number, search)| (Purpose::Guide(number), search));
        }
        let Some(level) = self.activity.computer_to_move() else {
            let place = self.place_to_review(self.schedule.helpers.len());
            let (question, search) = self.study.question(round, place, self.framing.has_chat)?;
            return Some((Purpose::Study(question), search));
        };
        if self.activity.playing().is_some_and(Playing::has_answer) || self.is_learners_move() {
            return None;
        }
        // These levels play only as somebody's opponent.
        let level =
            if level.learns || level == Level::ADAPTIVE { round.game().strongest() } else { level };
        let millis = u32::from(self.settings().seconds) * 1000;
        let search = Search::at(round, round.tree.place(), Wanted::Move(level.id.into()), millis);
        Some((Purpose::Move, search))
    }

    fn wait_wanted(&self) -> Option<(Wait, u32)> {
        let round = self.round();
        if let Some(training) = &self.teaching.training {
            return Some((Wait::Training(training.games_left()), TRAINING_PAUSE));
        }
        let playing = self.activity.playing()?;
        match playing.computer_to_move() {
            Some(_) if playing.is_paced() => None,
            Some(level) => Some((Wait::Pace(round.id, round.tree.cursor()), level.pace)),
            None => self.activity.countdown().map(|seconds| (Wait::Countdown(seconds), 1000)),
        }
    }

    pub(super) fn reschedule(&mut self) {
        let (search, wait) = (self.search_wanted(), self.wait_wanted());
        match self.schedule.search.want(search) {
            Change::Start(id, (_, search)) => {
                self.outbox.effects.push(Effect::Order(Order::Start(id, search.clone())));
                // The worker tries again for each search that needs them.
                self.recovered(Part::Weights);
            }
            Change::Cancel => self.emit(Effect::Order(Order::Cancel)),
            Change::None => {}
        }
        if let Change::Start(id, &(_, millis)) = self.schedule.timer.want(wait) {
            self.emit(Effect::Timer { id, millis });
        }
        self.reschedule_helpers();
    }

    pub(super) fn hurry(&mut self) {
        if let Some(&(id, (Purpose::Move, _))) = self.schedule.search.current() {
            self.emit(Effect::Order(Order::Finish(id)));
        }
    }

    pub(super) fn timer_ran_out(&mut self, id: u32) {
        match self.schedule.timer.finish(id).map(|(wait, _)| wait) {
            Some(Wait::Pace(..)) if self.is_learners_move() => self.learner_moves(),
            Some(Wait::Pace(..)) => {
                if let Some(due) = self.activity.playing_mut().and_then(Playing::paced) {
                    self.computer_moves(&due);
                }
            }
            Some(Wait::Countdown(_)) => {
                let has_run_out = self.activity.playing_mut().is_some_and(Playing::tick);
                if has_run_out {
                    self.rematch();
                }
            }
            Some(Wait::Training(_)) => self.train(),
            None => {}
        }
    }

    pub(super) fn worker_said(&mut self, reply: Reply) {
        match reply {
            Reply::Ready => self.recovered(Part::Worker),
            Reply::Unfetched(id) if self.schedule.search.get(id).is_some() => {
                self.failed(Part::Weights)
            }
            Reply::Busy | Reply::Unfetched(_) => {}
            Reply::Traced(id, thought) => {
                let is_for_move = matches!(self.schedule.search.get(id), Some((Purpose::Move, _)));
                self.schedule.thought =
                    is_for_move.then_some(thought).or(self.schedule.thought.take());
            }
            Reply::Progress(id, report) => match self.schedule.search.get(id) {
                Some((Purpose::Move, _)) => self
                    .activity
                    .playing_mut()
                    .into_iter()
                    .for_each(|playing| playing.deepened(report.depth)),
                Some((Purpose::Study(question), _)) => self.study.deepened(*question, report),
                Some((Purpose::Guide(_), _)) | None => {}
            },
            Reply::Done(id, mut report) => match self.schedule.search.finish(id) {
                Some((Purpose::Move, _)) => {
                    let chosen = report.lines.swap_remove(0).moves.swap_remove(0);
                    let due = match self.activity.playing_mut() {
                        Some(playing) => playing.answered(chosen),
                        None => Some(chosen),
                    };
                    due.iter().for_each(|due| self.computer_moves(due));
                }
                Some((Purpose::Study(question), _)) => self.study_answered(question, report),
                Some((Purpose::Guide(_), _)) => self.answer_guide(Some(report)),
                None => {}
            },
        }
    }

    pub(super) fn search_for_guide(&mut self, number: u32, search: Search) {
        self.schedule.guiding = Some((number, search));
        self.retry(Part::Worker);
    }

    fn answer_guide(&mut self, report: Option<Report>) {
        if let Some((number, _)) = self.schedule.guiding.take() {
            self.emit(Effect::Cue(Cue::Answer(number, report)));
        }
    }

    pub(super) fn failed(&mut self, part: Part) {
        self.recovered(part);
        self.schedule.failed.push(part);
        self.outbox.notices.push(Notice::Failed(part));
        if THINKING.contains(&part) {
            self.study.give_up();
            self.answer_guide(None);
        }
    }

    pub(super) fn recovered(&mut self, part: Part) {
        self.schedule.failed.retain(|&failed| failed != part);
        self.outbox.notices.retain(|notice| *notice != Notice::Failed(part));
    }

    /// Tries `part` again, if it has failed.
    pub(super) fn retry(&mut self, part: Part) {
        if self.schedule.has_failed(part) {
            self.recovered(part);
            self.emit(Effect::Retry(part));
            if THINKING.contains(&part) {
                self.schedule.ask_again();
            }
        }
    }
}
