//! The dialog that lists every lesson.

use parlour_engine::game::Game;

use super::{
    course::{Course, Lesson},
    courses::course,
    event::Event as LessonEvent,
};
use crate::{
    activity::Activity,
    effect::Effect,
    event::{Destination, Dialog, Event},
    panel::Panel,
    session::Session,
    view::Node,
    words::lessons::{self as words, label},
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
            Event::Lesson(press) => {
                if let LessonEvent::Begin(id) = *press {
                    session.send(Event::CloseDialog(Dialog::Lessons));
                    session.send(Event::Open(Destination::Lesson(Some(id.into()))));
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
        let heading = Node::new("div", "heading").children([
            Node::new("h2", "").id("lessons-title").text(label::CONTENTS),
            Node::button(label::CLOSE, Event::CloseDialog(Dialog::Lessons)),
        ]);
        let sections = courses(session).map(|course| section(course, session));
        vec![Node::slot(Dialog::Lessons.id()).children([heading].into_iter().chain(sections))]
    }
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
