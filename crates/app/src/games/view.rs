//! The tabs, and the control panel with the next game's options.

use parlour_engine::game::{
    Game, Level, OptionSpec,
    options::{self, Choice},
};

use super::event::Event as Request;
use crate::{
    event::{Dialog, Event},
    round::{Origin, Round},
    session::Session,
    view::Node,
    words,
};

/// The button that goes back to the person's own game, while another has borrowed the board. Someone
/// who came by a link may have none.
pub fn my_game(session: &Session) -> Option<Node> {
    let round = &session.round;
    let has_one = session.waiting.is_some() || round.is_borrowed && round.origin != Origin::Link;
    has_one.then(|| Node::button(words::play::label::MY_GAME, Event::Games(Request::MyGame)))
}

pub fn slots(session: &Session) -> Vec<Node> {
    let (round, shown) = (&session.round, session.game());
    let waits = round.pending != *round.record.options();
    vec![
        Node::slot("tabs").children(Game::ALL.iter().map(|&game| tab(game, game == shown))),
        Node::slot("stage").with("aria-labelledby", format!("tab-{}", shown.id)),
        Node::slot("fields")
            .children(round.pending.iter().map(|(spec, chosen)| field(spec, chosen, round))),
        Node::slot("new-game")
            .class(if waits { "primary waits" } else { "primary" })
            .on_press(Event::Games(Request::NewGame)),
        Node::slot("options-above").on_press(Event::OpenDialog(Dialog::Options)),
        Node::slot("options-below").on_press(Event::OpenDialog(Dialog::Options)),
    ]
}

fn tab(game: Game, is_shown: bool) -> Node {
    Node::button(game.name, Event::Games(Request::Show(game)))
        .id(&format!("tab-{}", game.id))
        .with("role", "tab")
        .with("aria-controls", "stage")
        .with("aria-selected", is_shown)
        .with("tabindex", if is_shown { 0 } else { -1 })
}

fn field(spec: &'static OptionSpec, chosen: Choice, round: &Round) -> Node {
    let two_players = round.pending.two_players();
    let mut choices = spec.choices();
    // Adaptive heads its list. A rung is listed only once it has been chosen, on the ladder.
    let adaptive =
        choices.pop_if(|last| spec.id == options::LEVEL && last.id == Level::ADAPTIVE.id);
    choices.retain(|choice| choice.listed || *choice == chosen);
    choices.splice(..0, adaptive);
    if two_players && spec.id == options::FIRST.id {
        words::frame::name_starters_by_colour(&mut choices);
    }
    let is_idle = two_players && [options::LEVEL, options::RESIGN.id].contains(&spec.id)
        || round.pending.fixed(spec.id).is_some();
    let waits = round.record.options().get(spec.id) != Some(chosen.id);
    Node::new("div", if waits { "field waits" } else { "field" }).children([
        Node::new("label", "").with("for", spec.id).text(spec.label),
        Node::new("select", "")
            .id(spec.id)
            .disabled(is_idle)
            .maybe("aria-describedby", waits.then_some("waiting"))
            .children(choices.iter().map(|choice| Node::option(choice.id, choice.label)))
            .value(chosen.id)
            .on_input(|value| Event::Games(Request::Choose(spec.id, value))),
    ])
}
