//! The sounds. `www/sound.js` makes them, once it has loaded.

use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use crate::dom;

#[derive(Clone, Copy)]
pub enum Sound {
    /// Something comes down on the board.
    Knock,
    Capture,
    Win,
    /// A loss or a draw.
    End,
    /// A click that meant no point.
    Beep,
    LowTime,
}

/// Plays a sound so many milliseconds from now.
pub fn play(sound: Sound, delay: f64) {
    let name = match sound {
        Sound::Knock => "knock",
        Sound::Capture => "capture",
        Sound::Win => "win",
        Sound::End => "end",
        Sound::Beep => "beep",
        Sound::LowTime => "lowTime",
    };
    let options = CustomEventInit::new();
    options.set_detail(&js_sys::Array::of2(&name.into(), &delay.into()));
    let event = CustomEvent::new_with_event_init_dict("parlour:sound", &options).unwrap_throw();
    dom::window().dispatch_event(&event).unwrap_throw();
}
