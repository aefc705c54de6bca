//! Keeps the second half of a double click or tap from whatever the first has brought under it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use crate::{dom, grid::Xy};

/// Not every browser counts taps. Two that are so close in time and place are one double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: f64 = 30.0;

struct Press {
    time: f64,
    at: Xy,
    /// What the control said, or if it has no words, its id.
    control: String,
}

impl Press {
    fn of(event: &web_sys::Event) -> Self {
        let number = |name| dom::get(event, name).as_f64().unwrap_or(0.0);
        let control = dom::closest(event, "button, a, summary, label, input, canvas");
        let name =
            control.map(|it| it.text_content().filter(|text| !text.is_empty()).unwrap_or(it.id()));
        Self {
            time: event.time_stamp(),
            at: Xy(number("clientX"), number("clientY")),
            control: name.unwrap_or_default(),
        }
    }
}

/// This must be the first to hear a click.
pub fn listen() {
    let (last, is_touch) = (RefCell::new(None::<Press>), Rc::new(Cell::new(false)));
    let touching = is_touch.clone();
    dom::capture(&dom::window(), "pointerdown", move |event| {
        touching.set(dom::get(&event, "pointerType") == "touch")
    });
    dom::capture(&dom::window(), "click", move |event| {
        // A key or a script makes a click whose count is nought.
        let (count, press) =
            (dom::get(&event, "detail").as_f64().unwrap_or(0.0), Press::of(&event));
        let lands_elsewhere = last.borrow().as_ref().is_some_and(|first| {
            let is_near = press.time - first.time < DOUBLE_TAP_MILLIS
                && press.at.distance(first.at) < DOUBLE_TAP_PIXELS;
            let is_second = count > 1.0 || count > 0.0 && is_touch.get() && is_near;
            is_second && !first.control.is_empty() && first.control != press.control
        });
        if lands_elsewhere {
            event.prevent_default();
            event.stop_propagation();
        } else if count > 0.0 {
            last.replace(Some(press));
        }
    });
}
