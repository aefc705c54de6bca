//! Turns what a person does to an element into the event that its node carries. The document hears
//! everything, and looks outwards from the target for a handler.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    iter::successors,
};

use parlour_app::{Event, view::Handler};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

use super::dialogs;
use crate::{
    action::{self, Action},
    dom, files,
};

/// The property of an element that holds its number.
const NUMBER: &str = "parlourNumber";

thread_local! {
    /// Those of the view that is shown. They are apart from the page, because a listener must
    /// answer at once, even while the page is at work.
    static INSTALLED: RefCell<Handlers> = RefCell::default();
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
    /// Whether the person last used a finger. Safari calls every click a mouse's.
    static IS_TOUCHING: Cell<bool> = const { Cell::new(false) };
}

/// Every handler of one view, by its element's [`number`].
#[derive(Default)]
pub struct Handlers(BTreeMap<u32, Vec<Handler>>);

impl Handlers {
    pub fn add(&mut self, number: u32, handlers: Vec<Handler>) {
        self.0.entry(number).or_default().extend(handlers);
    }

    /// Puts these in the place of the last view's.
    pub fn install(self) {
        INSTALLED.set(self);
    }
}

fn known_number(element: &Element) -> Option<u32> {
    dom::get(element, NUMBER).as_f64().map(|number| number as u32)
}

/// The number that an element keeps for life.
pub fn number(element: &Element) -> u32 {
    known_number(element).unwrap_or_else(|| {
        LAST_NUMBER.set(LAST_NUMBER.get() + 1);
        dom::set(element, NUMBER, &LAST_NUMBER.get().into());
        LAST_NUMBER.get()
    })
}

/// What `pick` makes of the innermost element round the event's target that it makes anything of.
fn innermost<T>(
    event: &web_sys::Event,
    pick: impl Fn(&Element, &[Handler]) -> Option<T>,
) -> Option<T> {
    INSTALLED.with_borrow(|installed| {
        successors(dom::target(event), |element| element.parent_element())
            .find_map(|element| pick(&element, installed.0.get(&known_number(&element)?)?))
    })
}

/// The same, of one handler at a time.
fn find<T>(event: &web_sys::Event, pick: impl Fn(&Handler) -> Option<T>) -> Option<T> {
    innermost(event, |_, handlers| handlers.iter().find_map(&pick))
}

/// What a finger's tap on an element sends instead of its press.
fn touch(handlers: &[Handler]) -> Option<Event> {
    handlers.iter().find_map(|handler| match handler {
        Handler::Touch(sent) if IS_TOUCHING.get() => Some(sent.clone()),
        _ => None,
    })
}

fn click(event: &web_sys::Event) -> Option<Event> {
    let is_selecting =
        || dom::window().get_selection().ok().flatten().is_some_and(|it| !it.is_collapsed());
    if dom::closest(event, "#transcript p").is_some() && is_selecting() {
        return None;
    }
    let press = |handler: &Handler| match handler {
        Handler::Press(sent) => Some(sent.clone()),
        _ => None,
    };
    // This is found first, since the button goes when its dialog closes.
    let sent = innermost(event, |_, all| touch(all).or_else(|| all.iter().find_map(press)));
    if let Some(dialog) = dom::closest(event, "[data-closes]").and_then(|it| dialogs::round(&it)) {
        action::send(Event::CloseDialog(dialog));
    }
    sent
}

/// The pointer or the focus `arrives` at the event's target, or leaves it.
fn cross(event: &web_sys::Event, arrives: bool) -> Option<Event> {
    if let Some(kind) = dom::get(event, "pointerType").as_string() {
        IS_TOUCHING.set(kind == "touch");
    }
    let other = dom::get(event, "relatedTarget").dyn_into::<web_sys::Node>().ok();
    innermost(event, |element, handlers| {
        let sent = handlers.iter().find_map(|handler| match (handler, arrives) {
            (Handler::Point(sent), true) | (Handler::Leave(sent), false) => Some(sent),
            _ => None,
        })?;
        let counts = !element.contains(other.as_ref()) && touch(handlers).is_none();
        Some(counts.then(|| sent.clone()))
    })?
}

fn value(field: &Element) -> String {
    if dom::is_check_box(field) {
        return dom::get(field, "checked").is_truthy().to_string();
    }
    dom::get(field, "value").as_string().unwrap_or_default()
}

fn key(event: &web_sys::Event) -> Option<Event> {
    IS_TOUCHING.set(false);
    let (key, target) = (event.unchecked_ref::<KeyboardEvent>(), dom::target(event)?);
    let is_plain = !(key.alt_key() || key.ctrl_key() || key.meta_key());
    let sent = find(event, |handler| match handler {
        Handler::Return(send) if dom::is_return(event) => Some(send(value(&target))),
        Handler::Key(name, sent) if is_plain && dom::get(key, "key") == *name => Some(sent.clone()),
        _ => None,
    })?;
    // The event may hand the focus to a button, which this same key would then press.
    event.prevent_default();
    if target.id() != "move" {
        return Some(sent);
    }
    if !value(&target).trim().is_empty() {
        action::dispatch(Action::TypeMove(sent));
    }
    None
}

/// Text is heard as it is typed, and any other field once it is set.
fn edit(event: &web_sys::Event) -> Option<Event> {
    let field = dom::target(event)?;
    let is_choice = field.matches("select, [type=checkbox], [type=color], [type=file]") == Ok(true);
    if is_choice != (event.type_() == "change") {
        return None;
    }
    find(event, |handler| match handler {
        Handler::Input(send) => Some(send(value(&field))),
        Handler::Files(send) => {
            let input: &HtmlInputElement = field.unchecked_ref();
            let files = files::hold_all(input.files());
            // So that the same file can be picked again.
            input.set_value("");
            (!files.is_empty()).then(|| send(files))
        }
        _ => None,
    })
}

pub fn listen() {
    let on = |kind, read: fn(&web_sys::Event) -> Option<Event>| {
        dom::capture(&dom::document(), kind, move |event| {
            if let Some(sent) = read(&event) {
                action::send(sent);
            }
        });
    };
    on("click", click);
    on("keydown", key);
    on("input", edit);
    on("change", edit);
    on("pointerover", |event| cross(event, true));
    on("focusin", |event| cross(event, true));
    on("pointerout", |event| cross(event, false));
    on("focusout", |event| cross(event, false));
    dom::on(&dom::document(), "pointerdown", |event| {
        IS_TOUCHING.set(dom::get(&event, "pointerType") == "touch");
    });
}
