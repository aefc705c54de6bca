//! What a person can say of a game besides its moves: its title, and who played it.

use parlour_engine::{game::Seat, record::Record};

use super::{
    attribution::attributed,
    state::{Origin, Round},
};
use crate::{header, summary::Summary};

/// One such thing. Each is kept in a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// What the game is called.
    Title,
    /// The name of whoever had the first side.
    FirstName,
    /// And the second.
    SecondName,
}

impl Field {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Title, Self::FirstName, Self::SecondName];

    pub(super) const fn header(self) -> &'static [&'static str] {
        [header::TITLE, header::NAMES[0], header::NAMES[1]][self as usize]
    }

    /// What a file of `round` would say.
    pub fn get(self, round: &Round) -> String {
        header::find(&attributed(round).headers, self.header()).unwrap_or_default().into()
    }

    /// Changes it. With no text, a name is again that of the seat.
    pub fn set(self, round: &mut Round, text: &str) {
        if round.origin == Origin::File && round.progress.altered {
            // The file's headers no longer stand, so the text goes among those that do.
            (round.record.headers, round.progress.altered) = (attributed(round).headers, false);
        }
        match text.trim() {
            "" => round.record.headers.retain(|(name, _)| !header::is(name, self.header())),
            text => header::set(&mut round.record.headers, self.header(), text),
        }
        round.progress.played = true;
    }
}

impl Round {
    /// The name that each seat's player has been given, or nothing.
    pub fn names(&self) -> [String; 2] {
        let game = Summary::of(&self.record);
        Seat::BOTH.map(|seat| game.name(self.record.setup().player(seat)).unwrap_or("").into())
    }

    /// Names each seat's player. The headers go by the sides that the players end with, so this is
    /// needed again after a swap.
    pub fn set_names(&mut self, names: &[String; 2]) {
        let (game, setup) = (Summary::of(&self.record), self.record.setup());
        let named = game.sides().map(|player| names[setup.seat(player).index()].trim());
        for (known, name) in header::NAMES.into_iter().zip(named) {
            match name {
                "" => self.record.headers.retain(|(header, _)| !header::is(header, known)),
                name => header::set(&mut self.record.headers, known, name),
            }
        }
    }

    /// Takes back all that was done to its moves since it was `earlier`.
    pub fn revert(&mut self, earlier: Self) {
        let is_result = |(name, _): &(String, String)| {
            header::is(name, header::RESULT) || header::is(name, header::TERMINATION)
        };
        let mut headers = std::mem::take(&mut self.record.headers);
        headers.retain(|header| !is_result(header));
        headers.extend(earlier.record.headers.iter().filter(|header| is_result(header)).cloned());
        self.record = Record { headers, ..earlier.record };
        let progress = &mut self.progress;
        (progress.altered, progress.bases) = (earlier.progress.altered, earlier.progress.bases);
    }
}
