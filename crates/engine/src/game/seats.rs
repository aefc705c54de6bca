//! Who chooses the moves of each seat.

use serde::{Deserialize, Serialize};

use super::{level::Level, name::Name, options::Options, setup::Setup, side::Seat};

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// Someone at this page.
    Person,
    /// The computer, at this level.
    Computer(Level),
}

/// The controller of each seat, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub [Controller; 2]);

impl Seats {
    /// A person in each.
    pub const TWO_PEOPLE: Self = Self([Controller::Person; 2]);

    /// The controllers that a game's options ask for.
    pub fn chosen_by(options: &Options) -> Self {
        let computer = Controller::Computer(options.level());
        Self([
            Controller::Person,
            if options.two_players() { Controller::Person } else { computer },
        ])
    }

    /// The same for a game's start. A learner knows only games from the usual start, so from a
    /// set-up position the game's strongest level takes its seat.
    pub fn for_setup(setup: &Setup) -> Self {
        Self(Self::chosen_by(&setup.options).0.map(|controller| match controller {
            Controller::Computer(level) if level.learns && setup.layout.is_some() => {
                Controller::Computer(setup.game.strongest())
            }
            other => other,
        }))
    }

    /// Whether a person chooses the moves of `seat`.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.level(seat).is_none()
    }

    /// The level at which the computer plays from `seat`, if it does.
    pub const fn level(&self, seat: Seat) -> Option<Level> {
        match self.0[seat.index()] {
            Controller::Person => None,
            Controller::Computer(level) => Some(level),
        }
    }

    /// For each seat, the id of its level, or `None` for a person.
    pub fn level_ids(&self) -> [Option<String>; 2] {
        Seat::BOTH.map(|seat| self.level(seat).map(|level| level.id.into()))
    }

    /// The person's seat and the computer's level, if one of each is playing.
    pub fn person_against_computer(&self) -> Option<(Seat, Level)> {
        let mut people = Seat::BOTH.into_iter().filter(|&seat| self.is_person(seat));
        people.find_map(|seat| Some((seat, self.level(seat.other())?)))
    }

    /// What to call `seat`, where no record names it.
    pub fn name(&self, seat: Seat) -> Name<'static> {
        match self.person_against_computer() {
            Some((person, _)) if person == seat => Name::You,
            Some(_) => Name::Computer,
            None => Name::Colour(seat),
        }
    }
}
