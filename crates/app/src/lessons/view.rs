//! What is shown of the lesson in hand.

use super::{
    course::Objective,
    event::Event as LessonEvent,
    practice::{Clue, Phase, Practice},
};
use crate::{
    activity::{Screen, SidePanel},
    event::{Dialog, Event},
    games,
    view::Node,
    words::lessons::{self as words, label, status},
};

/// The id of the button that leads on from a right or a wrong move.
pub const ONWARD: &str = "lesson-onward";

pub fn screen(practice: &Practice) -> Screen {
    let mut screen = practice.board.screen(match (&practice.phase, practice.objective) {
        (Phase::Asking, Objective::Win(moves)) => status::win_in(moves),
        (Phase::Asking, _) => status::YOUR_MOVE.into(),
        (Phase::Answering, _) => status::RIGHT.into(),
        (Phase::Wrong(..), _) => status::WRONG.into(),
        (Phase::Done, _) if practice.is_last_challenge() => status::LESSON_DONE.into(),
        (Phase::Done, _) => status::CHALLENGE_DONE.into(),
    });
    screen.tip = practice.turn.tip().into();
    screen.tools.hint = practice.phase == Phase::Asking;
    screen.overlay.marks = practice.marks();
    screen.link =
        format!("game={}&mode=lesson&lesson={}", practice.course.game.id, practice.lesson.id);
    screen.panel = Some(SidePanel { kind: "lesson", label: label::PANEL, nodes: panel(practice) });
    screen
}

fn panel(practice: &Practice) -> Vec<Node> {
    let (game, lessons) = (practice.course.game, practice.course.lessons);
    let number = lessons.iter().take_while(|other| other.id != practice.lesson.id).count() + 1;
    let onward = |label: &str, event| {
        Some(Node::button(label, Event::Lesson(event)).class("primary").id(ONWARD))
    };
    let (class, onward) = match (&practice.phase, lessons.get(number)) {
        (Phase::Asking | Phase::Answering, _) => ("feedback", None),
        (Phase::Wrong(..), _) => {
            ("feedback wrong", onward(label::TRY_AGAIN, LessonEvent::TryAgain))
        }
        (Phase::Done, _) if !practice.is_last_challenge() => {
            ("feedback right", onward(label::NEXT, LessonEvent::Next))
        }
        (Phase::Done, Some(next)) => {
            ("feedback right", onward(label::NEXT_LESSON, LessonEvent::Begin(next.id)))
        }
        (Phase::Done, None) => ("feedback right", onward(&label::play(game), LessonEvent::Play)),
    };
    let number = Node::new("p", "small").text(words::number(game, number, lessons.len()));
    vec![
        Node::new("div", "heading").children([number, dots(practice)]),
        Node::new("h2", "").text(practice.lesson.title),
        Node::new("p", "challenge").text(practice.challenge().text),
        Node::new("p", class).with("aria-live", "polite").text(feedback(practice)),
        Node::new("div", "onward").children(onward),
        Node::new("div", "row ways-out").children([
            Node::button(label::ALL_LESSONS, Event::OpenDialog(Dialog::Lessons)),
            Node::button(label::LEAVE, Event::Games(games::Event::LeaveExercise)),
        ]),
    ]
}

/// The answer to the person's last move or press.
fn feedback(practice: &Practice) -> String {
    match (&practice.phase, &practice.clue, &practice.reply) {
        (Phase::Done, ..) => practice.challenge().praise.into(),
        (Phase::Wrong(line, flaw), ..) => words::wrong(line, *flaw),
        (Phase::Answering, ..) | (Phase::Asking, None, None) => String::new(),
        (Phase::Asking, Some(Clue::Words), _) => practice.challenge().hint.into(),
        (Phase::Asking, Some(Clue::Move(notation)), _) => words::suggestion(notation),
        (Phase::Asking, None, Some(reply)) => {
            words::answered(reply, matches!(practice.objective, Objective::Win(1)))
        }
    }
}

/// A dot for each challenge, filled once it is done.
fn dots(practice: &Practice) -> Node {
    let count = practice.lesson.challenges.len();
    let done = practice.index + usize::from(practice.phase == Phase::Done);
    let class = |index| match index {
        _ if index < done => "done",
        _ if index == practice.index => "current",
        _ => "",
    };
    Node::new("span", "dots")
        .with("role", "img")
        .with("aria-label", words::step(practice.index + 1, count))
        .children((0..count).map(|index| Node::new("span", class(index))))
}
