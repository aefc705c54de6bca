//! What pente.org's reader cannot take.

use std::fmt;

use parlour_engine::pentet::Rules;

use super::names::{USUAL_SIZE, is_pente};
use crate::{date, header, summary::Summary};

/// Why pente.org would not read a saved game rightly. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// Its board is not 19×19.
    Size,
    /// It starts from a set-up position.
    SetUp,
    /// It has variations, comments, marks or glyphs.
    Annotated,
    /// Its moves have times.
    Timed,
    /// Its date is not a whole day, in a form that is known.
    Date,
    /// A rating is not a whole number.
    Rating,
    /// Its time of day or its time control is not in pente.org's form.
    Clock,
    /// Its file has other games too. Only whoever writes that file can tell.
    SeveralGames,
}

impl Caveat {
    /// The gravest of those that a record of Pente has.
    pub fn of(game: &Summary<'_>) -> Option<Self> {
        let setup = Some(game.record.setup()).filter(|setup| is_pente(setup.game))?;
        let breaks = |names: &[&str], is_good: fn(&str) -> bool| {
            header::find(&game.record.headers, names).is_some_and(|value| !is_good(value))
        };
        // Saving rewrites a day that is in ISO's form.
        let is_day = |text: &str| {
            [date::PENTE_ORG, date::DOTTED].iter().any(|format| date::is_in(text, format))
                || date::reformat(text, date::ISO, date::PENTE_ORG).is_some()
        };
        let is_time = |text: &str| numbers(text, ':') == Some(3);
        let is_control = |text: &str| {
            let minutes = text.trim_end_matches("days").trim_end_matches("day").trim_end();
            matches!(numbers(minutes, '+'), Some(1 | 2))
        };
        let found = [
            (Self::Size, Rules::of(&setup.options).size != USUAL_SIZE),
            (Self::SetUp, setup.layout.is_some()),
            (Self::Annotated, game.is_annotated),
            (Self::Timed, game.has_times),
            (Self::Date, breaks(header::DATE, is_day)),
            (
                Self::Rating,
                header::RATINGS.iter().any(|it| breaks(it, |text| text.parse::<i32>().is_ok())),
            ),
            (Self::Clock, breaks(&["Time"], is_time) || breaks(&["TimeControl"], is_control)),
        ];
        found.into_iter().find_map(|(caveat, holds)| holds.then_some(caveat))
    }
}

/// How many whole numbers a text is, with `between` between each two.
fn numbers(text: &str, between: char) -> Option<usize> {
    text.split(between).try_fold(0, |count, part| part.parse::<u32>().ok().map(|_| count + 1))
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "pente.org reads only 19×19 games",
            Self::SetUp => "pente.org reads no set-up positions",
            Self::Annotated => "pente.org reads no variations, comments or marks",
            Self::Timed => "pente.org reads no times among the moves",
            Self::Date => "pente.org needs the date as a whole day, like 03/05/2024",
            Self::Rating => "pente.org needs each rating as a whole number",
            Self::Clock => "pente.org needs Time like 21:02:00, and TimeControl like 20+5",
            Self::SeveralGames => "pente.org reads only one game from a file",
        })
    }
}
