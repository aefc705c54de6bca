//! The analysis board's answers to the app: the events that it takes, and what it waits for.

use parlour_engine::{
    game::{Goal, Refusal, Report, Seat, trace::Trace},
    search::Search,
};

use super::{
    edits::{self, Analysis},
    event::Event as Request,
    leaving, posing, view,
};
use crate::{
    activity::{Activity, Clocks, Mode, Screen, choice},
    clocks::timing,
    effect::Effect,
    event::{Control, Event, Happening, Step},
    limits::{self, Limit},
    notice::Refused,
    session::Session,
    study, words,
};

fn note_limit(checked: Result<(), Limit>, session: &mut Session) {
    if let Err(limit) = checked {
        session.note(words::notices::limit(limit));
    }
}

impl Activity for Analysis {
    fn mode(&self) -> Mode {
        Mode::Analysis
    }

    fn borrows_board(&self) -> bool {
        false
    }

    fn chooser(&self, session: &Session) -> Result<Seat, Refused> {
        let record = &session.round.record;
        if self.is_thinking(session) {
            return Err(Refused::Thinking);
        }
        // A game that was resigned can still be tried further, and any position drawn on.
        record.seat_at(record.tree.ply()).or(self.tool.map(|_| Seat::Green)).ok_or(Refused::Over)
    }

    /// Follows on along the move, if it has been tried before.
    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        if let Some(tool) = self.tool {
            return self.draw(tool, text, session);
        }
        let played = session.round.record.tree.position().boxed().play_written(text)?;
        self.add_line(std::slice::from_ref(&played.notation), &mut session.round)
            .map_err(words::notices::past_limit)?;
        self.is_asked = false;
        session.study.follow(&session.round);
        session.announce(words::play::played(&session.round.record, &played));
        if let Some(words) = study::view::retry(session) {
            session.announce(words);
        }
        session.emit(Effect::Moved(played));
        session.tell(Happening::Changed);
        Ok(())
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        study::handle(event, self.is_thinking(session), session);
        let round = &mut session.round;
        let (from, ply) = (round.record.tree.cursor(), round.record.tree.ply());
        match event {
            Event::Control(Control::Undo) => edits::seek(&mut round.record, Step::Back.from(ply)),
            Event::Control(Control::Redo) => edits::seek(&mut round.record, Step::On.from(ply)),
            Event::Control(Control::Step(step)) => edits::seek(&mut round.record, step.from(ply)),
            Event::Control(Control::AskComputer) if round.can_go_on() => {
                let room = limits::check_next_move(&round.record);
                (self.is_asked, self.tool) = (room.is_ok(), None);
                study::help::count(round);
                note_limit(room, session);
            }
            Event::Analysis(request) => match request {
                Request::Open => {}
                Request::GoTo(id) => edits::go_to(&mut round.record, *id),
                Request::Sibling(step) => {
                    if let Some(other) = round.record.tree.alternative(from, *step) {
                        edits::go_to(&mut round.record, other);
                    }
                }
                Request::AddLine(moves) => note_limit(self.add_line(moves, round), session),
                Request::Promote => self.promote(round),
                Request::Delete => self.delete(round),
                Request::Restore => self.restore(round),
                Request::Comment(text) => note_limit(self.comment(text, round), session),
                Request::Hold(tool) => (self.tool, self.arrow_start) = (*tool, None),
                Request::Mark(mark) => self.toggle(mark.clone(), session),
                Request::ClearMarks => self.set_marks(Vec::new(), session),
                Request::Glyph(glyph) => self.set_glyph(*glyph, session),
                Request::MakePuzzle => {
                    self.is_proving = round.can_go_on() && !self.is_asked;
                    study::help::count(round);
                    session.retry_search();
                }
                Request::PlayFromHere(seat) => return leaving::play_from_here(*seat, session),
                Request::BackToGame => return leaving::back_to_game(session),
            },
            _ => return,
        }
        if session.round.record.tree.cursor() != from {
            (self.is_asked, self.is_proving, self.arrow_start) = (false, false, None);
            session.announce(words::marks::arrival(&session.round.record.tree));
            session.tell(Happening::Changed);
        }
    }

    fn search(&self, session: &Session) -> Option<Search> {
        if self.is_proving {
            return Some(posing::search(session));
        }
        let millis = u32::from(session.settings().seconds) * 1000;
        self.is_asked.then(|| session.round.search(Goal::Play(session.game().strongest()), millis))
    }

    fn is_thinking(&self, _: &Session) -> bool {
        self.is_asked || self.is_proving
    }

    fn answered(&mut self, report: Report, _: Option<Trace>, session: &mut Session) {
        if std::mem::take(&mut self.is_proving) {
            return posing::conclude(&report, session);
        }
        self.tool = None;
        // A review may have filled the tree meanwhile.
        if let Err(refusal) = self.play(&choice(report), session) {
            self.is_asked = false;
            session.note(refusal.0);
        }
    }

    /// A person's clock does not stop for them to study.
    fn clocks(&self, session: &Session) -> Option<Clocks> {
        let round = Some(&session.round).filter(|round| leaving::can_go_back(round))?;
        timing::on_the_clock(round)?;
        timing::read(round, round.record.length?, round.progress.stopwatch, session.now.millis)
    }

    fn screen(&self, session: &Session) -> Screen {
        view::screen(self, session)
    }
}
