//! Turns the canvas's events into the board's input.

use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent, WheelEvent};

use crate::{
    action::{self, Action, BoardInput, Pointer},
    art::{backdrop, sprite},
    dom,
    grid::Xy,
    keys,
};

/// How much a press of + or − magnifies.
const ZOOM_STEP: f64 = 1.3;

fn tell(input: BoardInput) {
    action::dispatch(Action::Board(input));
}

/// Where a pointer is, in the canvas's unit square. The bounds are read afresh: the page may have shifted.
fn place(event: &Event) -> Xy {
    let bounds = dom::element("board").get_bounding_client_rect();
    let along =
        |name, start, length| (dom::get(event, name).as_f64().unwrap_or(0.0) - start) / length;
    Xy(
        along("clientX", bounds.left(), bounds.width()),
        along("clientY", bounds.top(), bounds.height()),
    )
}

fn pointer(event: &Event) -> Pointer {
    let own: &PointerEvent = event.unchecked_ref();
    Pointer { id: own.pointer_id(), at: place(event), is_touch: own.pointer_type() == "touch" }
}

fn listen_to_pointers(canvas: &web_sys::HtmlElement) {
    dom::on(canvas, "pointerdown", |event| {
        if event.unchecked_ref::<PointerEvent>().button() == 0 {
            let pointer = pointer(&event);
            // So that a drag goes on beyond the edge, and its end is heard.
            _ = dom::element("board").set_pointer_capture(pointer.id);
            tell(BoardInput::Down(pointer));
        }
    });
    for (kind, input) in [
        ("mousedown", BoardInput::StartMark as fn(Xy) -> BoardInput),
        ("mouseup", BoardInput::EndMark),
    ] {
        dom::on(canvas, kind, move |event| {
            if event.unchecked_ref::<PointerEvent>().button() == 2 {
                tell(input(place(&event)));
            }
        });
    }
    dom::on(canvas, "contextmenu", |event| {
        if dom::closest(&event, "[data-mode=analysis][data-layout=side]").is_some() {
            event.prevent_default();
        }
    });
    dom::on(canvas, "pointermove", |event| tell(BoardInput::Move(pointer(&event))));
    for kind in ["pointerup", "pointercancel"] {
        dom::on(canvas, kind, |event| tell(BoardInput::Up(pointer(&event).id)));
    }
    dom::on(canvas, "pointerleave", |_| tell(BoardInput::Leave));
    dom::on(canvas, "click", |event| {
        let is_repeat = event.unchecked_ref::<PointerEvent>().detail() > 1;
        tell(BoardInput::Click { at: place(&event), is_repeat });
    });
    // A pinch on a touchpad comes as the wheel with Ctrl.
    dom::on(canvas, "wheel", |event| {
        let wheel: &WheelEvent = event.unchecked_ref();
        if wheel.ctrl_key() && dom::closest(&event, "[data-fine]").is_some() {
            event.prevent_default();
            tell(BoardInput::Zoom(1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0, place(&event)));
        }
    });
}

fn key_input(event: &KeyboardEvent) -> Option<BoardInput> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match event.key().as_str() {
        "ArrowLeft" => Some(BoardInput::MoveCursor(-1, 0)),
        "ArrowRight" => Some(BoardInput::MoveCursor(1, 0)),
        "ArrowUp" => Some(BoardInput::MoveCursor(0, 1)),
        "ArrowDown" => Some(BoardInput::MoveCursor(0, -1)),
        "Enter" | " " => Some(BoardInput::PlayAtCursor),
        "+" | "=" => Some(BoardInput::Zoom(ZOOM_STEP, Xy(0.5, 0.5))),
        "-" => Some(BoardInput::Zoom(1.0 / ZOOM_STEP, Xy(0.5, 0.5))),
        _ => (keys::letter(event)? == 'r').then_some(BoardInput::ReadPosition),
    }
}

/// Redraws when the pixel ratio leaves its present value, as on a move to another screen.
fn watch_pixel_ratio() {
    let ratio = js_sys::JSON::stringify(&dom::window().device_pixel_ratio().into()).unwrap_throw();
    let query = format!("(resolution: {}dppx)", String::from(ratio));
    if let Ok(Some(list)) = dom::window().match_media(&query) {
        list.set_onchange(Some(&dom::callback(|event| {
            dom::set(&event.target().unwrap_throw(), "onchange", &JsValue::NULL);
            watch_pixel_ratio();
            tell(BoardInput::Redraw);
        })));
    }
}

pub fn listen() {
    let canvas = dom::element("board");
    listen_to_pointers(&canvas);
    dom::on(&dom::element("zoom"), "click", |_| tell(BoardInput::ToggleZoom));
    dom::on(&canvas, "keydown", |event| {
        if let Some(input) = key_input(event.unchecked_ref()) {
            event.prevent_default();
            // A key that is held down plays once.
            if input != BoardInput::PlayAtCursor || !event.unchecked_ref::<KeyboardEvent>().repeat()
            {
                tell(input);
            }
        }
    });
    dom::on(&canvas, "contextrestored", |_| {
        sprite::forget_all();
        backdrop::forget();
    });
    for kind in ["focus", "blur", "contextrestored"] {
        dom::on(&canvas, kind, |_| tell(BoardInput::Redraw));
    }
    dom::on_media_change("(prefers-color-scheme: dark)", || tell(BoardInput::Redraw));
    if let Ok(viewport) = dom::get(&dom::window(), "visualViewport").dyn_into() {
        dom::on(&viewport, "resize", |_| tell(BoardInput::Redraw));
    }
    dom::on_resize("board", || tell(BoardInput::Redraw));
    watch_pixel_ratio();
}
