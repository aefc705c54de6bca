//! The header and the control panel.

use parlour_dom as dom;
use parlour_engine::{
    event::{Event, Part},
    game::{Game, options::Choice},
    view::{Field, View},
};

use wasm_bindgen::UnwrapThrowExt;

use crate::action::{self, Action, Node};

fn tab(game: Game, is_shown: bool) -> Node {
    Node::button("", Action::Send(Event::Show(game)))
        .with("id", &format!("tab-{}", game.id))
        .with("role", "tab")
        .with("aria-controls", "stage")
        .with("aria-selected", if is_shown { "true" } else { "false" })
        .number("tabindex", if is_shown { 0 } else { -1 })
        .text(game.name)
}

fn field(field: &Field) -> Node {
    let option =
        |choice: &Choice| Node::new("option", "").with("value", choice.id).text(choice.label);
    let mut list = Node::new("select", "").with("id", field.id).flag("disabled", field.is_idle);
    if field.waits {
        list = list.with("aria-describedby", "waiting");
    }
    Node::new("div", if field.waits { "field waits" } else { "field" }).children(vec![
        Node::new("label", "").with("for", field.id).text(field.label),
        list.children(field.choices.iter().map(option).collect()),
    ])
}

pub fn render(view: &View) {
    dom::fill("tabs", Game::ALL.iter().map(|&game| tab(game, game == view.game)).collect());
    dom::mark("stage", "aria-labelledby", &format!("tab-{}", view.game.id));
    dom::fill("fields", view.fields.iter().map(field).collect());
    for field in &view.fields {
        dom::set_value(field.id, field.value);
    }
    let waits = view.fields.iter().any(|field| field.waits);
    dom::mark("new-game", "class", if waits { "primary waits" } else { "primary" });
    dom::state("sound-button", "aria-pressed", view.settings.sound);
    dom::set_text("tally", &view.score);
}

/// The panel is one element, which is in the sheet for as long as that is open.
pub fn move_to_sheet() {
    move_into("options");
}

fn move_into(parent: &str) {
    dom::element(parent).append_child(&dom::element("controls")).unwrap_throw();
}

pub fn listen() {
    dom::on(&dom::element("options"), "close", |_| {
        if !dom::dialog("options").open() {
            move_into("controls-place");
        }
    });
    action::on_press("options-above", Action::OpenOptions);
    action::on_press("options-below", Action::OpenOptions);
    action::on_press("open-record", Action::Command(Part::Library, "open"));
    action::on_press("save-record", Action::Command(Part::Library, "save"));
    action::on_press("sound-button", Action::ToggleSound);
    action::on_press("learn-button", Action::Command(Part::Learn, "learn"));
    action::on_press("puzzles-button", Action::Command(Part::Learn, "puzzles"));
    action::on_press("games-button", Action::Command(Part::Library, "games"));
    action::on_press("new-game", Action::Send(Event::NewGame));
    dom::on(&dom::element("fields"), "change", |event| {
        let id = dom::target(&event).map(|list| list.id());
        if let Some(option) = Game::every_option().iter().find(|it| Some(it.id) == id.as_deref()) {
            action::send(Event::Choose(option.id, dom::value(option.id)));
        }
    });
}
