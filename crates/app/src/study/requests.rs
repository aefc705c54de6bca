//! Requests to study the game, and the engine's answers.

use parlour_engine::game::Report;

use super::{
    event::{Event as Request, Tab},
    help,
    questions::Question,
    view,
};
use crate::{
    effect::Effect,
    event::{Control, Event},
    review,
    session::Session,
};

/// Takes the events of the study panel and the review, for Play and the analysis board alike.
pub fn handle(event: &Event, is_thinking: bool, session: &mut Session) {
    match event {
        Event::Study(Request::Preview(rank)) => return session.study.preview(*rank),
        Event::Study(Request::Show(tab)) => {
            session.study.tab = *tab;
            session.emit(Effect::Focus(tab.id().into()));
            session.emit(Effect::RevealStudy);
            let is_free = !help::would_count(&session.round) && session.study.review().is_none();
            if *tab == Tab::Review && is_free && review::requests::has_moves(&session.round) {
                session.send(Event::Review(review::Event::Start));
            }
        }
        Event::Study(Request::AcceptHelp) => help::count(&mut session.round),
        Event::Study(Request::Analyse(on)) => {
            help::count(&mut session.round);
            session.study.analyse(*on);
            session.retry_search();
        }
        Event::Study(Request::Turn) => session.study.reorient(|[right, up]| [up, -right]),
        Event::Study(Request::Mirror) => session.study.reorient(|[right, up]| [-right, up]),
        Event::Control(Control::Hint) if session.round.can_go_on() && !is_thinking => {
            help::count(&mut session.round);
            session.study.ask_hint(session.round.record.tree.position());
            session.emit(Effect::RevealBoard);
            if !session.study.awaits_hint() {
                announce(view::hint(session), session);
            }
            session.retry_search();
        }
        Event::Review(request) => {
            review::requests::handle(request, session);
            if let review::Event::Retry(_) = request {
                announce(view::retry(session), session);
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
