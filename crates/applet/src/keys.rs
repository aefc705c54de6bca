//! The keyboard, away from the board: shortcuts, the tabs, and stepping through a game.

use parlour_app::{Control, Event, Step, games};
use parlour_engine::game::Game;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{action, dom};

/// The Latin letter that a key means in a shortcut, in lower case. That is the letter that it
/// types, or on a layout that types another script, the letter in its place on a US keyboard.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    let only = |text: &str| text.chars().next().filter(|first| first.len_utf8() == text.len());
    let typed = only(&event.key())?;
    let letter = if typed.is_ascii() { typed } else { only(event.code().strip_prefix("Key")?)? };
    Some(letter.to_ascii_lowercase())
}

fn step(event: &KeyboardEvent) -> Option<Step> {
    match event.key().as_str() {
        "Home" => Some(Step::First),
        "ArrowLeft" => Some(Step::Back),
        "ArrowRight" => Some(Step::On),
        "End" => Some(Step::Last),
        _ => None,
    }
}

fn change_tab(from: &str, step: Step) -> Option<()> {
    let count = Game::ALL.len();
    let index = Game::ALL.iter().position(|game| from.strip_prefix("tab-") == Some(game.id))?;
    let game = Game::ALL[match step {
        Step::First => 0,
        Step::Back => (index + count - 1) % count,
        Step::On => (index + 1) % count,
        Step::Last => count - 1,
    }];
    action::send(Event::Games(games::Event::Show(game)));
    dom::element(&format!("tab-{}", game.id)).focus().ok()
}

/// Acts on a key, if it means anything here.
fn press(event: &KeyboardEvent) -> Option<()> {
    if event.alt_key() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        let control = match letter(event)? {
            'z' if !event.shift_key() => Control::Undo,
            'z' | 'y' => Control::Redo,
            _ => return None,
        };
        action::send(Event::Control(control));
    } else if let Some(tab) = dom::closest(event, "[role=tab]") {
        change_tab(&tab.id(), step(event)?)?;
    } else if dom::closest(event, "canvas, #chat").is_none() && !dom::element("to-end").hidden() {
        action::send(Event::Control(Control::Step(step(event)?)));
    } else {
        return None;
    }
    Some(())
}

pub fn listen() {
    dom::on(&dom::document(), "keydown", |event| {
        let is_free = !dom::is_in_field_or_dialog(&event) && !event.default_prevented();
        if is_free && press(event.unchecked_ref()).is_some() {
            event.prevent_default();
        }
    });
}
