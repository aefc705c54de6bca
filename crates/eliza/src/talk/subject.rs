//! What she calls each player.

use parlour_engine::game::{Name, Seat};

/// A seat as she speaks of it. She takes the computer's part, so that is "I".
#[derive(Clone, Copy)]
pub(super) struct Subject<'a>(pub Name<'a>);

impl<'a> Subject<'a> {
    /// At the start of a sentence: "You", "I", "Green".
    pub fn opening(self) -> &'a str {
        match self.0 {
            Name::You => "You",
            Name::Computer => "I",
            Name::Colour(Seat::Green) => "Green",
            Name::Colour(Seat::Red) => "Red",
            Name::Given(name) => name,
        }
    }

    /// Inside one.
    pub fn inner(self) -> &'a str {
        if self.0 == Name::You { "you" } else { self.opening() }
    }

    /// "your", "my", "Green's".
    pub fn possessive(self) -> String {
        match self.0 {
            Name::You => "your".into(),
            Name::Computer => "my".into(),
            Name::Colour(_) | Name::Given(_) => format!("{}'s", self.opening()),
        }
    }

    /// "yours", "mine", "Green's".
    pub fn owner(self) -> String {
        match self.0 {
            Name::You => "yours".into(),
            Name::Computer => "mine".into(),
            Name::Colour(_) | Name::Given(_) => format!("{}’s", self.opening()),
        }
    }

    /// The form of a verb that goes with it: `agree("have", "has")`.
    pub fn agree(self, plain: &'static str, third_person: &'static str) -> &'static str {
        if matches!(self.0, Name::Colour(_) | Name::Given(_)) { third_person } else { plain }
    }
}
