//! The style sheet's colours, for the canvas.

use std::cell::RefCell;

use parlour_engine::game::Seat;
use wasm_bindgen::prelude::*;
use web_sys::CssStyleDeclaration;

use crate::dom;

/// The name of a design token in `base.css`; or, for light and shade, a see-through `#rgba`.
pub type Colour = &'static str;

/// The colour of a seat's pieces.
pub const fn colour_of(seat: Seat) -> Colour {
    match seat {
        Seat::Green => "--green",
        Seat::Red => "--red",
    }
}

/// The colour of a seat's small marks, which must stand out from the board.
pub const fn marker_of(seat: Seat) -> Colour {
    match seat {
        Seat::Green => "--green-marker",
        Seat::Red => "--red-marker",
    }
}

/// The colour of a number on a seat's piece.
pub const fn ink_of(seat: Seat) -> Colour {
    match seat {
        Seat::Green => "--on-green",
        Seat::Red => "--on-red",
    }
}

/// The tokens as they are at one moment. Each is read from the page once.
pub struct Palette {
    style: CssStyleDeclaration,
    known: RefCell<Vec<(Colour, String)>>,
}

impl Palette {
    pub fn new() -> Self {
        let style =
            dom::window().get_computed_style(&dom::element("board")).unwrap_throw().unwrap_throw();
        Self { style, known: RefCell::default() }
    }

    pub fn css(&self, name: Colour) -> String {
        if !name.starts_with("--") {
            return name.into();
        }
        let mut known = self.known.borrow_mut();
        let index = known.iter().position(|(own, _)| *own == name).unwrap_or_else(|| {
            known.push((name, self.style.get_property_value(name).unwrap_or_default()));
            known.len() - 1
        });
        known[index].1.trim().into()
    }
}
