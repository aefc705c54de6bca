//! Keeps the search workers and the timers on what the state calls for.

use parlour_engine::search::{self, Reply, Search};

use crate::{
    activity::{Activity, Wait},
    effect::Effect,
    notice::Part,
    session::Session,
    slot::{Change, Slot},
    study::{self, Question},
    worker::{News, Request, Worker},
};

/// Who is waiting for a search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asker {
    Activity,
    Study(Question),
}

/// What has been asked of each search worker and each timer.
pub struct Schedule {
    /// By the worker's number.
    searches: Vec<Slot<(Asker, Search)>>,
    /// The activity's, and then each panel's.
    timers: Vec<Slot<Wait>>,
    /// Ids are not reused between slots, so one number says which has been answered.
    last_id: u32,
}

impl Schedule {
    pub fn new(spare_workers: usize, panels: usize) -> Self {
        let searches = (0..=spare_workers).map(|_| Slot::default()).collect();
        Self { searches, timers: (0..=panels).map(|_| Slot::default()).collect(), last_id: 0 }
    }

    /// Forgets the pause of an activity that has left the board.
    pub fn forget_activity(&mut self) {
        self.timers[0].reset();
    }

    /// Starts each pause that is new. `waits` are the activity's, and then each panel's.
    pub fn set_timers(&mut self, waits: impl Iterator<Item = Option<Wait>>, session: &mut Session) {
        for (number, (slot, wait)) in self.timers.iter_mut().zip(waits).enumerate() {
            if let Change::Start(id, &Wait { millis, .. }) = slot.want(wait, &mut self.last_id) {
                session.emit(Effect::Timer { number, id, millis });
            }
        }
    }

    /// The number of the timer that has run out, unless it has been given up.
    pub fn ring(&mut self, id: u32) -> Option<usize> {
        self.timers.iter_mut().position(|slot| slot.finish(id).is_some())
    }

    /// The ply for a worker to review. Worker 0 ends by taking over what the others have not
    /// answered, so a review outlives any of them.
    fn ply_to_review(&self, number: usize, session: &Session) -> Option<usize> {
        let reviewed = |slot: &Slot<(Asker, Search)>| match slot.current() {
            Some((_, (Asker::Study(Question::Review(ply)), _))) => Some(*ply),
            _ => None,
        };
        let held: Vec<_> = self.searches.iter().map(reviewed).collect();
        let wanted = session.study.review()?.wanted();
        let free = wanted.iter().find(|&&ply| !held.contains(&Some(ply)));
        let next = free.or(wanted.first().filter(|_| number == 0));
        held[number].filter(|own| wanted.contains(own)).or(next.copied())
    }

    fn search_wanted(
        &self,
        number: usize,
        activity: &dyn Activity,
        session: &Session,
    ) -> Option<(Asker, Search)> {
        let (study, round) = (&session.study, &session.round);
        let ply = self.ply_to_review(number, session);
        let (question, search) = if number > 0 {
            // A solver is quicker alone, with the one table that it has filled.
            study.review_question(round, ply.filter(|_| !session.game().solved)?)?
        } else if activity.borrows_board() || activity.is_thinking(session) {
            return activity.search(session).map(|search| (Asker::Activity, search));
        } else {
            study.question(round, ply, session.framing.has_chat)?
        };
        Some((Asker::Study(question), search))
    }

    /// Starts each search that is new, and cancels each that is no longer wanted.
    pub fn set_searches(&mut self, activity: &dyn Activity, session: &mut Session) {
        for number in 0..self.searches.len() {
            let (worker, wanted) =
                (Worker::Search(number), self.search_wanted(number, activity, session));
            match self.searches[number].want(wanted, &mut self.last_id) {
                Change::Start(id, (_, search)) => {
                    session
                        .ask(worker, Request::Search(search::Request::Start(id, search.clone())));
                    // The worker tries again for each search that needs them.
                    session.recover(Part::Weights);
                }
                Change::Cancel if number > 0 => session.emit(Effect::End(worker)),
                Change::Cancel => session.ask(worker, Request::Search(search::Request::Cancel)),
                Change::None => {}
            }
        }
    }

    /// Has the activity's search answered now, with the best so far.
    pub fn hurry(&self, session: &mut Session) {
        if let Some(&(id, (Asker::Activity, _))) = self.searches[0].current() {
            session.ask(Worker::Search(0), Request::Search(search::Request::Finish(id)));
        }
    }

    /// Takes news of the search worker with this number. One of the spare ones that fails needs no
    /// care.
    pub fn hear(
        &mut self,
        number: usize,
        news: &News,
        activity: &mut dyn Activity,
        session: &mut Session,
    ) {
        let slot = &mut self.searches[number];
        let missing = match news {
            News::Search(Reply::Progress(id, report)) => {
                match slot.get(*id) {
                    Some((Asker::Activity, _)) => activity.deepened(report),
                    Some((Asker::Study(question), _)) => session.study.deepened(*question, report),
                    None => {}
                }
                return;
            }
            News::Search(Reply::Done(id, report, trace)) => {
                match slot.get(*id).map(|(asker, _)| *asker) {
                    Some(Asker::Activity) => {
                        activity.answered(report.clone(), trace.clone(), session)
                    }
                    Some(Asker::Study(question)) => study::answered(question, report, session),
                    None => {}
                }
                // A spare worker keeps its slot, so that it is ended once it is given no more.
                if number == 0 {
                    slot.finish(*id);
                }
                return;
            }
            News::Restarted => return slot.reset(),
            News::Search(Reply::NoWeights(id)) if slot.get(*id).is_some() => Part::Weights,
            News::Failed => Part::Worker(Worker::Search(number)),
            _ => return,
        };
        if number == 0 {
            session.fail(missing);
            session.study.give_up();
            activity.search_failed(session);
        }
    }
}
