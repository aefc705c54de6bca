//! Whom a sentence of hers is about. Each sentence is written out for every subject that changes it.

use std::fmt;

use parlour_engine::{
    game::{Name, Seat},
    record::Record,
};

/// A player, as she speaks of them. She takes the computer's part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject<'a> {
    You,
    Eliza,
    /// A colour, or a name from a record.
    Named(&'a str),
}

impl<'a> Subject<'a> {
    /// Either both seats of a game are `Named`, or neither is. A record that calls only one of its
    /// players "You" or "Computer" has that one called by their colour.
    pub fn of(record: &'a Record, seat: Seat) -> Self {
        match (record.name(seat), record.name(seat.other())) {
            (Name::You, Name::Computer) => Self::You,
            (Name::Computer, Name::You) => Self::Eliza,
            (Name::Given(name), _) => Self::Named(name),
            _ => Self::Named(record.colour(seat).label()),
        }
    }
}

/// As it opens a sentence: "You", "I", "Green".
impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::You => "You",
            Self::Eliza => "I",
            Self::Named(name) => name,
        })
    }
}
