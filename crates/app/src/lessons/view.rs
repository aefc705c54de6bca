//! What is shown of the lesson in hand.

use super::{
    course::Objective,
    event::Event as LessonEvent,
    practice::{Clue, Phase, Practice},
};
use crate::{
    activity::{Screen, SidePanel},
    event::{Dialog, Event},
    view::Node,
    words::lessons::{self as words, label, status},
};

/// The id of the button that leads on from a right or a wrong move.
pub const ONWARD: &str = "lesson-onward";

pub fn screen(practice: &Practice, is_board_only: bool) -> Screen {
    let mut screen = practice.board.screen(match (&practice.phase, practice.objective) {
        (Phase::Asking, Objective::Win(moves)) => status::win_in(moves),
        (Phase::Asking, _) => status::YOUR_MOVE.into(),
        (Phase::Answering, _) => status::RIGHT.into(),
        (Phase::Wrong(..), _) => status::WRONG.into(),
        (Phase::Done, _) if practice.is_last_challenge() => status::LESSON_DONE.into(),
        (Phase::Done, _) => status::CHALLENGE_DONE.into(),
    });
    screen.tools.hint = Some(practice.phase == Phase::Asking);
    screen.actions.extend(onward(practice));
    screen.overlay.marks = practice.marks();
    // The board alone has no panel for the task.
    screen.tip = if is_board_only { practice.challenge().text.into() } else { String::new() };
    screen.link =
        format!("game={}&mode=lesson&lesson={}", practice.course.game.id, practice.lesson.id);
    if practice.index > 0 {
        screen.link += &format!("&step={}", practice.index + 1);
    }
    screen.panel = Some(SidePanel { kind: "lesson", label: label::PANEL, nodes: panel(practice) });
    screen
}

/// The lesson's number in its course, from 1.
fn number(practice: &Practice) -> usize {
    practice.course.lessons.iter().take_while(|other| other.id != practice.lesson.id).count() + 1
}

fn onward(practice: &Practice) -> Option<Node> {
    let (label, event) = match (&practice.phase, practice.course.lessons.get(number(practice))) {
        (Phase::Asking | Phase::Answering, _) => return None,
        (Phase::Wrong(..), _) => (label::TRY_AGAIN.into(), LessonEvent::TryAgain),
        (Phase::Done, _) if !practice.is_last_challenge() => {
            (label::NEXT.into(), LessonEvent::Next)
        }
        (Phase::Done, Some(next)) => (label::NEXT_LESSON.into(), LessonEvent::Begin(next.id)),
        (Phase::Done, None) => (label::play(practice.course.game), LessonEvent::Play),
    };
    Some(Node::button(label, Event::Lesson(event)).class("primary").id(ONWARD))
}

fn panel(practice: &Practice) -> Vec<Node> {
    let class = match practice.phase {
        Phase::Asking | Phase::Answering => "feedback",
        Phase::Wrong(..) => "feedback wrong",
        Phase::Done => "feedback right",
    };
    let place =
        words::number(practice.course.game, number(practice), practice.course.lessons.len());
    vec![
        Node::new("div", "heading")
            .children([Node::new("h2", "").text(practice.lesson.title), dots(practice)]),
        Node::new("p", "challenge").text(practice.challenge().text),
        Node::new("p", class).with("aria-live", "polite").text(feedback(practice)),
        Node::new("div", "heading more").children([
            Node::new("p", "small").text(place),
            Node::button(label::ALL_LESSONS, Event::OpenDialog(Dialog::Lessons)),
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
