//! Requests to study the game, and the engine's answers.

use parlour_engine::game::Report;

use super::{event::Event as Request, questions::Question, view};
use crate::{
    effect::Effect,
    event::{Control, Dialog, Event},
    review,
    session::Session,
    words,
};

/// Takes the events of the study panel and the review, for Play and the analysis board alike.
pub fn handle(event: &Event, is_thinking: bool, session: &mut Session) {
    match event {
        Event::Study(Request::Preview(rank)) => return session.study.preview(*rank),
        Event::Study(Request::Show(open)) => {
            session.study.show(*open);
            if *open {
                session.emit(Effect::RevealStudy);
            }
        }
        Event::Study(Request::Analyse(on)) => {
            session.study.analyse(*on);
            session.retry_search();
        }
        Event::Study(Request::Share) => {
            session.open_dialog(Dialog::Share);
            session.emit(Effect::Copy("link"));
        }
        Event::Study(Request::Picture) => {
            let name = words::study::picture_name(session.game(), session.round.record.tree.ply());
            session.emit(Effect::SavePicture(name));
        }
        Event::Control(Control::Hint) if session.round.can_go_on() && !is_thinking => {
            session.round.mark_helped();
            session.study.ask_hint();
            if !session.study.awaits_hint() {
                announce(view::hint(session), session);
            }
            session.retry_search();
        }
        Event::Review(request) => {
            review::requests::handle(request, session);
            if let review::Event::Retry(_) = request {
                announce(view::hint(session).or_else(|| view::retry(session)), session);
            }
        }
        _ => return,
    }
    session.round.stay();
}

/// Takes the answer to one of the study's searches.
pub fn answered(question: Question, report: &Report, session: &mut Session) {
    session.study.answered(question, report, &session.round.record.tree);
    let words = match question {
        Question::Hint => view::hint(session),
        Question::Attempt => view::retry(session),
        Question::Review(_) => review::requests::conclude(session),
        Question::Analysis | Question::Glance => None,
    };
    announce(words, session);
}

fn announce(words: Option<String>, session: &mut Session) {
    if let Some(words) = words {
        session.announce(words);
    }
}
