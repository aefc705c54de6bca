//! The keyboard, away from the board: typed moves, the tabs, and stepping through a game.

use parlour_engine::{
    games::Game,
    table::{Event, Study},
};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{app::App, dom};

/// The code that Safari gives to the Return that ends a composition.
const COMPOSING: u32 = 229;

/// Whether this is Return, and not the end of an input method's composition.
pub fn is_return(event: &web_sys::Event) -> bool {
    let key: &KeyboardEvent = event.unchecked_ref();
    dom::get(key, "key") == "Enter" && !key.is_composing() && key.key_code() != COMPOSING
}

/// Whether the event belongs to a field or a dialog, and so is no shortcut.
pub fn is_spoken_for(event: &web_sys::Event) -> bool {
    dom::closest(event, "input, textarea, select, dialog").is_some()
}

fn type_move(app: &mut App) {
    let text = dom::value("move");
    if text.trim().is_empty() {
        return;
    }
    app.send(Event::Move(text));
    // A refused move stays, selected, so that it can be read and typed over.
    match app.table.note() {
        Some(_) => dom::element("move").unchecked_ref::<web_sys::HtmlInputElement>().select(),
        None => dom::set_value("move", ""),
    }
}

/// Where an arrow key, Home or End leads from `at`, in `0..=last`.
fn step(key: &str, at: usize, last: usize) -> Option<usize> {
    match key {
        "ArrowLeft" => at.checked_sub(1),
        "ArrowRight" => Some(at + 1).filter(|&next| next <= last),
        "Home" => Some(0),
        "End" => Some(last),
        _ => None,
    }
}

fn press(app: &mut App, event: &KeyboardEvent) -> Option<()> {
    let key = event.key();
    if event.ctrl_key() || event.meta_key() {
        let request = match key.as_str() {
            "z" | "Z" if !event.shift_key() => Study::Undo,
            "z" | "Z" | "y" => Study::Redo,
            _ => return None,
        };
        app.send(Event::Study(request));
    } else if event.alt_key() || dom::closest(event, "canvas, #transcript").is_some() {
        return None;
    } else if dom::closest(event, "[role=tab]").is_some() {
        let game = Game::ALL[step(&key, app.table.game() as usize, Game::ALL.len() - 1)?];
        app.send(Event::Show(game));
        dom::element(&format!("tab-{}", game.id())).focus().ok()?;
    } else if app.studying {
        let history = app.table.round().history();
        let place = step(&key, history.place(), history.moves().len())?;
        app.send(Event::Study(Study::Seek(place)));
    } else {
        return None;
    }
    Some(())
}

pub fn listen() {
    dom::on(&dom::element("move"), "keydown", |app, event| {
        if is_return(&event) {
            type_move(app);
        }
    });
    dom::on(&dom::document(), "keydown", |app, event| {
        if !is_spoken_for(&event) && press(app, event.unchecked_ref()).is_some() {
            event.prevent_default();
        }
    });
}
