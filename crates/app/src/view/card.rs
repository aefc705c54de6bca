//! An activity's screen in its slots: the card that says whose turn it is, the tip and the offers,
//! the standing buttons, and the panels beside the board.

use parlour_engine::{game::Notation, record::Record};

use super::{
    node::Node,
    token::{seat_class, token},
};
use crate::{
    activity::{Mode, Screen, Tools},
    analysis,
    event::{Control, Event, Step},
    play, study, words,
};

/// Takes the elements out of `screen`. `aim` is the move that a first touch has aimed at.
pub fn slots(
    mode: Mode,
    screen: &mut Screen,
    record: &Record,
    is_thinking: bool,
    aim: Option<&Notation>,
) -> Vec<Node> {
    let status = &screen.status;
    let result = status.is_result.then(|| status.seat.map_or("drawn", seat_class));
    let game_aim = screen.aim.filter(|&aim| aim != screen.tip && !status.is_result);
    let detail =
        if status.detail.is_empty() { String::new() } else { format!(" {}", status.detail) };
    let has_study = screen.study.is_some();
    let mut slots = vec![
        Node::slot("table")
            .maybe("data-result", result)
            .maybe("data-white", record.white().map(seat_class))
            .flag("data-waiting", screen.is_waiting),
        Node::slot("turn").flag("data-thinking", is_thinking),
        Node::slot("turn-token")
            .class(&status.seat.map(|seat| token(record.setup(), seat)).unwrap_or_default()),
        Node::slot("status")
            .children([Node::new("b", "").text(&status.text), Node::new("span", "").text(detail)]),
        Node::slot("counter").text(&status.counter),
        Node::slot("tally").text(&screen.score),
        Node::slot("standing").hidden(screen.score.is_empty()),
        Node::slot("stakes").text(screen.stakes),
        Node::slot("aim").text(game_aim.unwrap_or_default()),
        Node::slot("strip").maybe("data-counting", status.countdown),
    ];
    slots.extend(tools(mode, screen.tools));
    let (tip, offers) = match aim {
        Some(place) => {
            let play = Node::button(words::play::play_at(place), Event::Move(place.clone()));
            (words::play::touch_again(place), vec![play.class("primary")])
        }
        None => (screen.tip.clone(), std::mem::take(&mut screen.offers)),
    };
    let (panel, side) = (screen.panel.take(), Node::slot("lesson"));
    slots.extend([
        Node::slot("tip").text(tip),
        Node::slot("quote").text(&screen.quote),
        Node::slot("offers").children(offers),
        Node::slot("actions").children(std::mem::take(&mut screen.actions)),
        Node::slot("way-out").children(screen.way_out.take()),
        Node::slot("study").hidden(!has_study).children(screen.study.take().unwrap_or_default()),
        match panel {
            Some(panel) => side
                .hidden(false)
                .with("data-kind", panel.kind)
                .with("aria-label", panel.label)
                .children(panel.nodes),
            None => side.hidden(true).children([]),
        },
    ]);
    slots
}

/// The standing buttons. In Study and for a reader, Undo and Redo are the steps back and on.
fn tools(mode: Mode, tools: Tools) -> [Node; 9] {
    let is_study = matches!(mode, Mode::Analysis | Mode::Reader);
    let tool = |id, state: Option<bool>, event| {
        // A step that is disabled would drop the focus, and the arrow keys with it.
        let is_off = state == Some(false);
        let node = Node::slot(id).hidden(state.is_none()).on_press(event);
        node.disabled(is_off && !is_study)
            .maybe("aria-disabled", (is_off && is_study).then_some(true))
    };
    let can_turn = (mode == Mode::Analysis).then_some(true);
    let (in_study, step) = (is_study.then_some(true), |step| Event::Control(Control::Step(step)));
    [
        tool("to-start", in_study.and(tools.undo), step(Step::First)),
        tool("undo", tools.undo, Event::Control(Control::Undo)),
        tool("redo", tools.redo, Event::Control(Control::Redo)),
        tool("to-end", in_study.and(tools.redo), step(Step::Last)),
        tool("hint", tools.hint, Event::Control(Control::Hint)),
        tool("give-up", tools.resign, Event::Play(play::Event::Resign)),
        tool(
            "study-button",
            (mode == Mode::Play).then_some(true),
            Event::Analysis(analysis::Event::Open),
        ),
        tool("turn-board", can_turn, Event::Study(study::Event::Turn)),
        tool("mirror-board", can_turn, Event::Study(study::Event::Mirror)),
    ]
}
