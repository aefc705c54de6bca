//! One level of the computer's tree, beside the board.

use parlour_engine::game::trace::{Branch, Worth};

use super::{
    event::Event as ThinkingEvent,
    position::{TracePosition, percent},
};
use crate::{
    event::Event,
    view::{Handler, Node},
    words::thinking as words,
};

/// The id of the button of the branch at `index`.
pub fn branch_id(index: usize) -> String {
    format!("branch-{index}")
}

pub fn panel(here: &TracePosition, pointed: usize) -> Vec<Node> {
    let rows = here.branches.listed.iter().enumerate();
    vec![
        Node::new("h2", "").text(words::TITLE),
        Node::new("p", "").text(words::summary(here.last)),
        trail(here),
        Node::new("div", "heading").children([
            Node::new("h3", "").id("branches-title").text(words::heading(here)),
            Node::new("p", "small").text(words::unit(here)),
        ]),
        Node::new("div", "branches").children([
            Node::new("ol", "")
                .with("aria-labelledby", "branches-title")
                .children(rows.map(|(index, branch)| row(here, index, branch, pointed))),
            Node::new("p", "small").id("other-branches").text(words::others(here)),
        ]),
        Node::new("p", "feedback").with("aria-live", "polite").text(words::detail(here, pointed)),
    ]
}

/// The way from the root to this level. Each step before the last leads back up.
fn trail(here: &TracePosition) -> Node {
    let labels = std::iter::once(words::START.into()).chain(here.moves());
    let step = |(depth, label): (usize, String)| match depth < here.path.len() {
        true => Node::button(label, Event::Thinking(ThinkingEvent::Up(depth))),
        false => Node::new("b", "").text(label),
    };
    Node::new("div", "row trail")
        .hidden(here.path.is_empty())
        .children(labels.enumerate().map(step))
}

fn row(here: &TracePosition, index: usize, branch: &Branch, pointed: usize) -> Node {
    let share = match (here.value(branch), branch.worth, here.branches.listed[0].worth) {
        (Some(value), ..) => percent(value),
        (None, Worth::Points(points), Worth::Points(most @ 1..)) => {
            (100 * points / most).clamp(0, 100)
        }
        _ => 0,
    };
    let is_bound = matches!(branch.worth, Worth::AtMost(_) | Worth::AtLeast(_));
    let opens = !branch.replies.listed.is_empty();
    let mover = if here.is_computers() { "red" } else { "green" };
    let meter = Node::new("svg", if is_bound { "meter bound" } else { "meter" })
        .with("aria-hidden", "true")
        .children([Node::new("rect", "")
            .with("width", format!("{share}%"))
            .with("height", "100%")]);
    let (point, open) = (ThinkingEvent::Point(index), ThinkingEvent::Open(index));
    // A finger cannot hover, so its first touch of a branch points and its second opens.
    let (class, touch) = if index == pointed { ("pointed", open) } else { ("", point) };
    let button = Node::new("button", class)
        .on_point(Event::Thinking(point))
        .on_press(Event::Thinking(open))
        .on(Handler::Touch(Event::Thinking(touch)));
    Node::new("li", "").children([button.id(&branch_id(index)).children([
        Node::new("b", mover).text(&branch.notation),
        meter,
        Node::new("span", "figure").text(words::figure(here, branch)),
        Node::new("span", "fate").text(words::fate(here, index)),
        Node::new("span", if opens { "opens" } else { "" }).children([
            Node::new("span", "unseen").text(if opens { words::SHOW_REPLIES } else { "" })
        ]),
    ])])
}
