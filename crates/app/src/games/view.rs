//! The tabs, and the control panel with the next game's options.

use parlour_engine::game::{
    Game, Level, OptionSpec, Options, TimeControl,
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

/// The options that are never folded away.
pub const ALWAYS_SHOWN: [&str; 4] =
    [options::FIRST.id, options::SIDE.id, options::LEVEL, options::VARIANT];

/// The button that goes back to the person's own game, while another has borrowed the board. Someone
/// who came by a link may have none.
pub fn my_game(session: &Session) -> Option<Node> {
    let round = &session.round;
    let has_one = session.waiting.is_some() || round.is_borrowed && round.origin != Origin::Link;
    has_one
        .then(|| Node::button(words::frame::label::BACK_TO_MY_GAME, Event::Games(Request::MyGame)))
}

/// The button that goes back to that game from a lesson, a puzzle or the like.
pub fn way_out() -> Node {
    Node::button(words::frame::label::BACK_TO_MY_GAME, Event::Games(Request::LeaveExercise))
}

pub fn slots(session: &Session) -> Vec<Node> {
    let (round, shown) = (&session.round, session.game());
    let (waits, is_unfolded) =
        (round.pending != *round.record.options(), session.shows_more_options);
    let has_no_clock = round.pending.clock.or(round.record.options().clock).is_none();
    vec![
        Node::slot("tabs").children(Game::ALL.iter().map(|&game| tab(game, game == shown))),
        Node::slot("stage").with("aria-labelledby", format!("tab-{}", shown.id)),
        Node::slot("fields").children(
            round
                .pending
                .iter()
                .map(|(spec, chosen)| {
                    field(spec, chosen, round).hidden(!is_unfolded && folds(spec, round))
                })
                .chain([clock_field(round).hidden(!is_unfolded && has_no_clock)]),
        ),
        Node::slot("more-options")
            .with("aria-expanded", is_unfolded)
            .on_press(Event::Games(Request::MoreOptions(!is_unfolded))),
        Node::slot("new-game")
            .class(if waits { "primary waits" } else { "primary" })
            .on_press(Event::Games(Request::NewGame)),
        Node::slot("new-game-above").on_press(Event::Games(Request::NewGame)),
        Node::slot("options-above").on_press(Event::OpenDialog(Dialog::Options)),
        Node::slot("options-below").on_press(Event::OpenDialog(Dialog::Options)),
    ]
}

/// A rarely used option folds away while it has its usual value, or one that a variant has fixed.
fn folds(spec: &OptionSpec, round: &Round) -> bool {
    let usual = round.record.game().default_options().get(spec.id);
    let is_usual = |all: &Options| all.get(spec.id) == usual || all.fixed(spec.id).is_some();
    !ALWAYS_SHOWN.contains(&spec.id) && is_usual(&round.pending) && is_usual(round.record.options())
}

fn tab(game: Game, is_shown: bool) -> Node {
    Node::new("button", "")
        .on_press(Event::Games(Request::Show(game)))
        .children([
            Node::new("span", "").text(game.name),
            Node::new("small", "").with("data-text", game.tagline),
        ])
        .with("aria-label", game.name)
        .with("aria-description", game.tagline)
        .id(&format!("tab-{}", game.id))
        .with("role", "tab")
        .with("aria-controls", "stage")
        .with("aria-selected", is_shown)
        .with("tabindex", if is_shown { 0 } else { -1 })
}

/// The values to list. Adaptive heads its list, and a rung is listed only once it has been chosen.
pub fn listed(spec: &OptionSpec, chosen: Choice) -> Vec<Choice> {
    let mut choices = spec.choices();
    let adaptive =
        choices.pop_if(|last| spec.id == options::LEVEL && last.id == Level::ADAPTIVE.id);
    choices.retain(|choice| choice.listed || *choice == chosen);
    choices.splice(..0, adaptive);
    choices
}

fn field(spec: &'static OptionSpec, chosen: Choice, round: &Round) -> Node {
    let (two_players, mut choices) = (round.pending.two_players(), listed(spec, chosen));
    choices.retain(|choice| round.pending.allows(spec.id, choice.id));
    if two_players && spec.id == options::FIRST.id {
        words::frame::name_starters_by_colour(&mut choices);
    }
    let is_idle = two_players && [options::LEVEL, options::RESIGN.id].contains(&spec.id)
        || round.pending.fixed(spec.id).is_some();
    let waits = round.record.options().get(spec.id) != Some(chosen.id);
    let list = Node::new("select", "")
        .id(spec.id)
        .disabled(is_idle)
        .children(choices.iter().map(|choice| Node::option(choice.id, choice.label)))
        .value(chosen.id)
        .on_input(|value| Event::Games(Request::Choose(spec.id, value)));
    cell(spec.id, spec.label, list, waits)
}

fn cell(id: &str, label: &str, list: Node, waits: bool) -> Node {
    Node::new("div", if waits { "field waits" } else { "field" }).children([
        Node::new("label", "").with("for", id).text(label),
        list.maybe("aria-describedby", waits.then_some("waiting")),
    ])
}

/// The usual time controls, and `chosen` if it is another.
pub fn clock_list(chosen: Option<TimeControl>) -> Node {
    let usual = [(1, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 0)];
    let usual = usual.map(|(minutes, increment)| TimeControl { seconds: minutes * 60, increment });
    let timed = usual.into_iter().chain(chosen.filter(|it| !usual.contains(it)));
    let id =
        |clock: Option<TimeControl>| clock.map_or(TimeControl::OFF.into(), |it| it.to_string());
    let option = |clock| Node::option(id(clock), words::clocks::control(clock));
    Node::new("select", "")
        .children([None].into_iter().chain(timed.map(Some)).map(option))
        .value(id(chosen))
}

fn clock_field(round: &Round) -> Node {
    let list = clock_list(round.pending.clock)
        .id(TimeControl::ID)
        .on_input(|value| Event::Games(Request::Choose(TimeControl::ID, value)));
    let waits = round.pending.clock != round.record.options().clock;
    cell(TimeControl::ID, words::clocks::label::CLOCK, list, waits)
}
