//! The dialog that lists every lesson.

use parlour_engine::game::Game;

use super::{
    course::{Course, Lesson},
    courses::course,
    event::Event as LessonEvent,
    piece::Piece,
};
use crate::{
    activity::Activity,
    effect::Effect,
    event::{Destination, Dialog, Event},
    link::Params,
    panel::Panel,
    session::Session,
    view::{Node, dialog::heading},
    words::{
        lessons::{self as words, label},
        machines,
    },
};

/// The list of lessons.
#[derive(Default)]
pub struct Contents;

/// The first lesson of a course that is yet to be done, or else its first.
pub fn next_to_do(course: &'static Course, session: &Session) -> &'static Lesson {
    let to_do = course.lessons.iter().find(|lesson| !session.profile.lessons.has(lesson.id));
    to_do.unwrap_or(&course.lessons[0])
}

/// Every course, with that of the game shown first.
fn courses(session: &Session) -> impl Iterator<Item = &'static Course> {
    let shown = session.game();
    let others = Game::ALL.iter().copied().filter(move |&game| game != shown);
    [shown].into_iter().chain(others).filter_map(course)
}

impl Panel for Contents {
    fn handle(&mut self, event: &Event, _: &dyn Activity, session: &mut Session) {
        match event {
            Event::OpenDialog(Dialog::Lessons) => {
                let first = courses(session).next();
                if let Some(course) = first {
                    session.emit(Effect::Focus(button_id(next_to_do(course, session))));
                }
            }
            Event::Lesson(LessonEvent::Show(piece)) => piece.open(&Params::default(), session),
            Event::Lesson(press) => {
                if let LessonEvent::Begin(id) = *press {
                    session.send(Event::CloseDialog(Dialog::Lessons));
                    session.send(Event::Open(Destination::Lesson(Some(id.into()), 0)));
                }
                session.emit(Effect::FocusBoard);
            }
            _ => {}
        }
    }

    fn view(&self, _: &dyn Activity, session: &Session) -> Vec<Node> {
        if session.dialog != Some(Dialog::Lessons) {
            return Vec::new();
        }
        let heading = heading(Dialog::Lessons, label::CONTENTS);
        let sections = courses(session).map(|course| section(course, session));
        vec![
            Node::slot(Dialog::Lessons.id())
                .children([heading].into_iter().chain(sections).chain([pieces(session)])),
        ]
    }
}

/// Each piece has a link too, for a teacher to hand out.
fn pieces(session: &Session) -> Node {
    let item = |piece: Piece| {
        let (title, about) = machines::piece(piece);
        let open =
            Node::new("button", "").closes().on_press(Event::Lesson(LessonEvent::Show(piece)));
        let link = Node::new("a", "small")
            .with("href", format!("{}?mode=lesson&lesson={}", session.address, piece.id()))
            .with("target", "_blank")
            .with("aria-label", machines::link_to(title))
            .text(machines::label::LINK);

        Node::new("li", "").children([
            open.text(title),
            Node::new("span", "small").text(about),
            link,
        ])
    };
    let pieces = Piece::ALL.into_iter().filter(|piece| piece.is_on_offer(session));
    Node::new("section", "pieces").children([
        Node::new("h3", "").text(machines::TITLE),
        Node::new("ul", "").children(pieces.map(item)),
    ])
}

fn button_id(lesson: &Lesson) -> String {
    format!("lesson-{}", lesson.id)
}

fn section(course: &Course, session: &Session) -> Node {
    let is_done = |lesson: &Lesson| session.profile.lessons.has(lesson.id);
    let row = |(number, lesson): (usize, &Lesson)| {
        let (class, badge, state) = if is_done(lesson) {
            ("done", "✓".into(), label::DONE)
        } else {
            ("", number.to_string(), "")
        };
        let begin = Event::Lesson(LessonEvent::Begin(lesson.id));
        let button = Node::new("button", class).id(&button_id(lesson)).on_press(begin).closes();
        Node::new("li", "").children([button.children([
            Node::new("span", "badge").with("aria-hidden", true).text(badge),
            Node::new("span", "").text(lesson.title),
            Node::new("span", "unseen").text(state),
        ])])
    };
    let done = course.lessons.iter().filter(|lesson| is_done(lesson)).count();
    Node::new("section", "course").children([
        Node::new("div", "heading").children([
            Node::new("h3", "").text(course.game.name),
            Node::new("p", "small").text(words::done(done, course.lessons.len())),
        ]),
        Node::new("p", "small").text(course.game.aim),
        Node::new("ol", "").children((1..).zip(course.lessons).map(row)),
    ])
}
