//! What follows `go`, and the time that it allows.

use std::{str::FromStr, time::Duration};

use parlour_engine::game::{Player, TimeControl, quoted};

/// Times are in milliseconds, and arrays are indexed by [`Player`].
#[derive(Clone, Default)]
pub struct GoLimits {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub infinite: bool,
    movetime: Option<u64>,
    /// Signed, because a runner that allows a margin sends a clock that has run out.
    clocks: [Option<i64>; 2],
    increments: [u64; 2],
    moves_to_go: Option<u64>,
    /// The first word that is no limit. The search goes ahead, since a runner waits for its move.
    pub ignored: Option<String>,
}

impl GoLimits {
    /// The time for a `go` with no limit: the same as on the page.
    const USUAL_TIME: u64 = 1000;
    /// The moves that a clock is shared among, unless the runner says.
    const MOVES_TO_GO: u64 = 20;
    /// What is kept on the clock for stopping and for the pipe.
    const RESERVE: u64 = 30;

    pub fn read(words: &[&str]) -> Result<Self, String> {
        let mut limits = Self::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut value = || words.next().ok_or_else(|| format!("{name} needs a number"));
            match name {
                "infinite" => limits.infinite = true,
                "movetime" => limits.movetime = Some(millis(name, value()?)?),
                "nodes" => limits.nodes = Some(number(name, value()?)?),
                "depth" => limits.depth = Some(number(name, value()?)?),
                "p1time" => limits.clocks[0] = Some(millis(name, value()?)?),
                "p2time" => limits.clocks[1] = Some(millis(name, value()?)?),
                "p1inc" => limits.increments[0] = millis(name, value()?)?,
                "p2inc" => limits.increments[1] = millis(name, value()?)?,
                "movestogo" => limits.moves_to_go = Some(number(name, value()?)?),
                _ => limits.ignored = limits.ignored.or(Some(name.into())),
            }
        }
        Ok(limits)
    }

    /// How long `mover` may think, if time is a limit at all.
    pub fn time(&self, mover: Player) -> Option<Duration> {
        let share = self.clocks[mover.index()].map(|clock| {
            let clock = u64::try_from(clock).unwrap_or(0).saturating_sub(Self::RESERVE);
            let moves_to_go = self.moves_to_go.unwrap_or(Self::MOVES_TO_GO);
            TimeControl::share(clock, self.increments[mover.index()], moves_to_go)
        });
        let unlimited = !self.infinite && self.nodes.is_none() && self.depth.is_none();
        let time = self.movetime.into_iter().chain(share).min();
        time.or(unlimited.then_some(Self::USUAL_TIME)).map(Duration::from_millis)
    }
}

pub fn number<N: FromStr>(name: &str, text: &str) -> Result<N, String> {
    text.parse().map_err(|_| format!("{name} needs a whole number in range, not {}", quoted(text)))
}

/// A time, of which a runner's own arithmetic may have left a fraction.
fn millis<N: FromStr>(name: &str, text: &str) -> Result<N, String> {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = text.split_once('.').filter(|(_, fraction)| is_digits(fraction));
    number(name, parts.map_or(text, |(whole, _)| whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(limits: &str, mover: Player) -> Option<u128> {
        let limits = GoLimits::read(&limits.split_whitespace().collect::<Vec<_>>()).unwrap();
        limits.time(mover).map(|time| time.as_millis())
    }

    #[test]
    fn a_player_spends_a_share_of_its_own_clock() {
        let clocks = "p1time 20030 p2time 2030 p1inc 100 p2inc 0";
        assert_eq!(time(clocks, Player::First), Some(1100));
        assert_eq!(time(clocks, Player::Second), Some(100));
        assert_eq!(time("p1time 4030 movestogo 4", Player::First), Some(1000));
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_given() {
        assert_eq!(time("p1time 130 p1inc 5000", Player::First), Some(75));
        assert_eq!(time("p1time -5 p1inc 5000", Player::First), Some(0));
    }

    #[test]
    fn only_a_go_without_limits_gets_the_usual_second() {
        assert_eq!(time("", Player::First), Some(1000));
        assert_eq!(time("movetime 7.5 p1time 60000", Player::First), Some(7));
        for limit in ["infinite", "depth 3", "nodes 5"] {
            assert_eq!(time(limit, Player::First), None);
        }
    }
}
