//! A lesson's answers to the app: how it starts, the events that it takes, and what it waits for.

use parlour_engine::{
    game::{Refusal, Seat},
    record::Record,
};

use super::{
    contents::next_to_do,
    course::FOUR_GAMES,
    courses::{course, lessons},
    event::Event as LessonEvent,
    practice::{Phase, Practice},
    view,
};
use crate::{
    activity::{Activity, Mode, Screen, Wait},
    effect::Effect,
    event::{Control, Destination, Event},
    host::Standing,
    notice::Refused,
    session::Session,
    training::Programme,
    words,
};

/// The pause before each of the opponent's moves, in milliseconds.
const REPLY_PAUSE: u32 = 800;

/// Begins the lesson with this id, or else the next to do in the game shown.
pub fn start(id: Option<&str>, step: usize, session: &mut Session) -> Option<Box<dyn Activity>> {
    let named = lessons().find(|(_, lesson)| Some(lesson.id) == id);
    let next = course(session.game()).map(|course| (course, next_to_do(course, session)));
    let Some((course, lesson)) = named.or(next) else {
        session.note(words::lessons::none_in(session.game()));
        return None;
    };
    if let Some(id) = id.filter(|_| named.is_none()) {
        session.note(words::lessons::unknown(id));
    }
    if lesson.id == FOUR_GAMES {
        session.send(Event::Open(Destination::Training(Programme::FourGames)));
        return None;
    }
    let step = Some(step).filter(|&step| named.is_some() && step < lesson.challenges.len());
    Some(Box::new(Practice::pose(course, lesson, step.unwrap_or(0), session)))
}

impl Activity for Practice {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.board.record()
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        if self.phase == Phase::Asking { Ok(Seat::Green) } else { Err(Refused::NotNow) }
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        self.try_move(text, session)?;
        if self.phase != Phase::Answering {
            session.emit(Effect::Focus(view::ONWARD.into()));
        }
        Ok(())
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        match (event, &self.phase) {
            (Event::Control(Control::Hint), Phase::Asking) => self.hint(),
            (Event::Lesson(LessonEvent::TryAgain), Phase::Wrong(..)) => self.try_again(),
            (Event::Lesson(LessonEvent::Next), Phase::Done) if !self.is_last_challenge() => {
                *self = Self::pose(self.course, self.lesson, self.index + 1, session);
                session.emit(Effect::RevealBoard);
            }
            (Event::Lesson(LessonEvent::Play), _) => session.return_to_game(),
            _ => {}
        }
    }

    fn wait(&self, _: &Session) -> Option<Wait> {
        self.board.has_queued().then(|| self.board.pause(REPLY_PAUSE))
    }

    fn wake(&mut self, session: &mut Session) {
        self.show_next(session);
    }

    fn standing(&self, _: &Session) -> Option<Standing> {
        Some(self.board.standing(self.phase == Phase::Asking))
    }

    fn screen(&self, session: &Session) -> Screen {
        view::screen(self, session.framing.board_only)
    }
}
