//! A game's clock: the time that each side has, and how a computer player shares its own out.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::options::BadValue;

/// The longest that a side may have, in seconds: a day.
const LONGEST: u32 = 24 * 60 * 60;
/// The largest increment, in seconds.
const LARGEST_INCREMENT: u16 = 600;

/// Time for the whole game, and more for each move. It is written `5+3`: minutes, and seconds.
///
/// ```
/// use parlour_engine::game::TimeControl;
///
/// assert_eq!(TimeControl::read("0.5 2")?, Some(TimeControl { seconds: 30, increment: 2 }));
/// assert_eq!(TimeControl::read("off")?, None);
/// # Ok::<(), parlour_engine::game::options::BadValue>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// What each side starts with.
    pub seconds: u32,
    /// The seconds that each of its moves adds.
    pub increment: u16,
}

impl TimeControl {
    /// The name of the option in links and messages.
    pub const ID: &str = "clock";
    /// The option's value for a game with no clock.
    pub const OFF: &str = "off";

    /// Reads the option's value. A link's `+` may have become a space.
    pub fn read(text: &str) -> Result<Option<Self>, BadValue> {
        let written = text.trim();
        if written.eq_ignore_ascii_case(Self::OFF) {
            return Ok(None);
        }
        let (minutes, increment) = written.split_once(['+', ' ']).unwrap_or((written, "0"));
        let read = || {
            let seconds = (thousandths(minutes)?.checked_mul(60)?.checked_add(500)?) / 1000;
            let increment = increment.parse().ok().filter(|&it| it <= LARGEST_INCREMENT)?;
            (1..=LONGEST).contains(&seconds).then_some(Self { seconds, increment })
        };
        let allowed = vec![Self::OFF, "or up to 1440 minutes and 600 seconds a move, as in 5+3"];
        read().map(Some).ok_or_else(|| BadValue { name: Self::ID, text: text.into(), allowed })
    }

    /// How long to think about a move, with `left` on the clock to last for so many moves. All
    /// times are in milliseconds.
    pub fn share(left: u64, increment: u64, moves_to_go: u64) -> u64 {
        (left / moves_to_go.max(1)).saturating_add(increment).min(left - left / 4)
    }
}

/// A number with a decimal point or none, times 1000.
fn thousandths(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    is_digits.then(|| format!("{whole}{fraction:0<3.3}").parse().ok())?
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = format!("{}.{:03}", self.seconds / 60, (self.seconds % 60 * 1000 + 30) / 60);
        write!(f, "{}+{}", minutes.trim_end_matches('0').trim_end_matches('.'), self.increment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_reads_as_it_is_written() {
        for seconds in (1..700).chain([LONGEST]) {
            let control = TimeControl { seconds, increment: (seconds % 7) as u16 };
            assert_eq!(TimeControl::read(&control.to_string()), Ok(Some(control)));
        }
        assert_eq!(TimeControl { seconds: 600, increment: 0 }.to_string(), "10+0");
        assert_eq!(TimeControl::read(" 3 "), Ok(Some(TimeControl { seconds: 180, increment: 0 })));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in
            ["", "0+5", "-1+0", "5+", "5+3+1", "5+601", "1441", "1e3", "NaN", "９", "99999999999"]
        {
            assert!(TimeControl::read(text).is_err(), "{text}");
        }
    }
}
