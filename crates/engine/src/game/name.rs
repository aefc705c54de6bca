//! What each seat is called.

use super::side::Seat;

/// What a seat is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    /// The one person.
    You,
    /// The one computer.
    Computer,
    /// One of two people, or of two computers.
    Colour(Seat),
    /// The same, where the stones are black and white.
    Black,
    /// Black's opponent.
    White,
    /// A player of a record, as it names them. This is someone's text.
    Given(&'a str),
}

impl<'a> Name<'a> {
    /// As a label has it, or the start of a sentence.
    pub const fn label(self) -> &'a str {
        match self {
            Self::You => "You",
            Self::Computer => "Computer",
            Self::Colour(Seat::Green) => "Green",
            Self::Colour(Seat::Red) => "Red",
            Self::Black => "Black",
            Self::White => "White",
            Self::Given(name) => name,
        }
    }
}
