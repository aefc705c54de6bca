//! Play's answers to the app: the events that it takes, and what it waits for.

use parlour_engine::{
    game::{Goal, Level, Refusal, Report, Seat, trace::Trace},
    record::Termination,
    search::Search,
};

use super::{
    event::Event as PlayEvent,
    learner, timekeeping,
    turns::{Play, resigner},
    view,
};
use crate::{
    activity::{Activity, Clocks, Mode, Screen, Wait, choice},
    analysis,
    clocks::timing,
    event::{Control, Event, Happening},
    games::switching,
    limits,
    notice::Refused,
    session::Session,
    study,
    thinking::LastSearch,
    words,
};

impl Activity for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn borrows_board(&self) -> bool {
        false
    }

    fn chooser(&self, session: &Session) -> Result<Seat, Refused> {
        self.person_to_move(&session.round)
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        if self.call_time(session) {
            return Err(Refusal(words::clocks::TOO_LATE.into()));
        }
        let record = &session.round.record;
        let played = record.tree.position().boxed().play_written(text)?;
        limits::check_moves(record, record.tree.cursor(), &[played.notation])
            .map_err(words::notices::past_limit)?;
        session.round.progress.played = true;
        self.make_move(text, session)
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        self.call_time(session);
        if event.needs_study() {
            analysis::open(session);
            return session.send(event.clone());
        }
        // A hint would not be fair on a friend.
        if session.round.correspondence.is_none() || *event != Event::Control(Control::Hint) {
            study::handle(event, self.is_thinking(session), session);
        }
        match event {
            Event::Control(control) => self.control(*control, session),
            Event::Play(PlayEvent::Resign) => {
                if let Some(seat) = resigner(&session.round) {
                    self.terminate(Termination::Resignation(seat), session);
                }
            }
            Event::Play(PlayEvent::Pause) => timekeeping::pause(session),
            Event::Play(PlayEvent::PlayOut) => self.play_out(session),
            _ => {}
        }
    }

    fn search(&self, session: &Session) -> Option<Search> {
        let round = &session.round;
        let level = self.computer_to_move(round)?;
        if self.computer.answer.is_some() || self.is_learners_move(round) {
            return None;
        }
        // These levels play only as somebody's opponent.
        let has_no_search = level.learns || level == Level::ADAPTIVE;
        let level = if has_no_search { session.game().strongest() } else { level };
        let millis = timing::budget(round).unwrap_or(u32::from(session.settings().seconds) * 1000);
        Some(round.search(Goal::Play(level), millis))
    }

    fn is_thinking(&self, session: &Session) -> bool {
        self.computer_to_move(&session.round).is_some()
    }

    fn deepened(&mut self, report: &Report) {
        self.computer.depth = Some(report.depth);
    }

    fn answered(&mut self, report: Report, trace: Option<Trace>, session: &mut Session) {
        if self.call_time(session) {
            return;
        }
        if let Some((search, trace)) = self.search(session).zip(trace) {
            session.last_search = Some(LastSearch { search, report: report.clone(), trace });
        }
        self.computer.answer = Some(choice(report));
        self.time_the_computer(session);
        self.make_due_move(session);
    }

    fn wait(&self, session: &Session) -> Option<Wait> {
        let round = &session.round;
        match self.computer_to_move(round) {
            Some(_) if self.computer.is_due => None,
            Some(level) => Some(Wait { millis: level.pace, occasion: round.record.tree.ply() }),
            None => self.countdown(round).map(|left| Wait { millis: 1000, occasion: left.into() }),
        }
    }

    fn wake(&mut self, session: &mut Session) {
        if self.is_learners_move(&session.round) {
            match learner::decide(session) {
                Some(notation) => self.make_move(&notation, session).expect("a legal move"),
                None => {
                    let seat = session.round.record.turn().expect("its turn");
                    self.terminate(Termination::Resignation(seat), session);
                }
            }
        } else if self.is_thinking(session) {
            self.computer.is_due = true;
            self.make_due_move(session);
        } else {
            self.counted_down += 1;
            if self.countdown(&session.round) == Some(0) {
                switching::rematch(session);
            }
        }
    }

    fn clocks(&self, session: &Session) -> Option<Clocks> {
        self.read_clocks(session)
    }

    fn screen(&self, session: &Session) -> Screen {
        view::screen(self, session)
    }
}

impl Play {
    fn control(&mut self, control: Control, session: &mut Session) {
        let round = &mut session.round;
        round.stay();
        match control {
            Control::Undo => {
                if let Some(ply) = round.undo_ply() {
                    round.mark_helped();
                    self.seek(ply, session);
                    session.tell(Happening::TakenBack);
                }
            }
            Control::Redo => {
                if let Some(ply) = round.redo_ply() {
                    self.seek(ply, session);
                }
            }
            Control::Step(step) => self.seek(step.from(round.record.tree.ply()), session),
            Control::AskComputer => self.ask_computer(round),
            Control::Hint | Control::MoveNow | Control::Stay => {}
        }
    }
}
