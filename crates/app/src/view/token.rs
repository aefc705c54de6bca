//! The classes by which the style sheets know a seat.

use parlour_engine::game::{Seat, Setup, options::Mark};

pub const fn seat_class(seat: Seat) -> &'static str {
    match seat {
        Seat::Green => "green",
        Seat::Red => "red",
    }
}

/// The classes of a small picture of a seat's piece.
pub fn token(setup: &Setup, seat: Seat) -> String {
    let shape = match setup.options.mark(seat) {
        None => "plain",
        Some(Mark::X) => "x",
        Some(Mark::O) => "o",
    };
    format!("token {} {shape}", seat_class(seat))
}
