//! A line of the protocol, read but not yet checked against the game.

use std::{str::FromStr, time::Duration};

use parlour_engine::game::{Player, quoted};

pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    Position(Vec<String>),
    Go(Limits),
    Perft(u8),
    Query(Question),
    Stop,
    Quit,
    /// A line that cannot be read, and why.
    Bad(String),
}

pub enum Question {
    P1Turn,
    GameOver,
    Result,
}

impl Command {
    /// Reads a line. A blank one is no command.
    pub fn read(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let (verb, rest) = words.split_first()?;
        Some(Self::from_words(verb, rest).unwrap_or_else(Self::Bad))
    }

    fn from_words(verb: &str, rest: &[&str]) -> Result<Self, String> {
        let alone = |command| match rest {
            [] => Ok(command),
            [word, ..] => Err(format!("{verb} takes nothing after it, not {}", quoted(word))),
        };
        match (verb, rest) {
            ("ugi", _) => alone(Self::Ugi),
            ("isready", _) => alone(Self::IsReady),
            ("uginewgame", _) => alone(Self::NewGame),
            ("stop", _) => alone(Self::Stop),
            ("quit", _) => alone(Self::Quit),
            ("setoption", ["name", name, "value", value @ ..]) => {
                Ok(Self::SetOption { name: (*name).into(), value: value.join(" ") })
            }
            ("setoption", _) => Err("write setoption name NAME value VALUE".into()),
            ("position", ["startpos"]) => Ok(Self::Position(Vec::new())),
            ("position", ["startpos", "moves", moves @ ..]) => {
                Ok(Self::Position(moves.iter().map(|&text| text.into()).collect()))
            }
            ("position", ["fen", ..]) => {
                Err("these games have no FEN: write position startpos moves …".into())
            }
            ("position", _) => Err("write position startpos, or position startpos moves …".into()),
            ("go", ["perft", depth]) => number("perft, at most 255,", depth).map(Self::Perft),
            ("go", ["perft", ..]) => Err("write go perft DEPTH".into()),
            ("go", _) => Limits::read(rest).map(Self::Go),
            ("query", ["p1turn"]) => Ok(Self::Query(Question::P1Turn)),
            ("query", ["gameover"]) => Ok(Self::Query(Question::GameOver)),
            ("query", ["result"]) => Ok(Self::Query(Question::Result)),
            ("query", _) => Err("write query p1turn, query gameover or query result".into()),
            _ => Err(format!("{} is not a command", quoted(verb))),
        }
    }
}

/// What follows `go`. Times are in milliseconds, and arrays are indexed by [`Player`].
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub infinite: bool,
    movetime: Option<u64>,
    /// Signed, because a runner that allows a margin sends a clock that has run out.
    clocks: [Option<i64>; 2],
    increments: [u64; 2],
    moves_to_go: Option<u64>,
}

impl Limits {
    /// The time for a `go` with no limit: the same as on the page.
    const USUAL_TIME: u64 = 1000;
    /// The moves that a clock is shared among, unless the runner says.
    const MOVES_TO_GO: u64 = 20;
    /// What is kept on the clock for stopping and for the pipe.
    const RESERVE: u64 = 30;

    fn read(words: &[&str]) -> Result<Self, String> {
        let mut limits = Self::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut value = || words.next().ok_or_else(|| format!("{name} needs a number"));
            match name {
                "infinite" => limits.infinite = true,
                "movetime" => limits.movetime = Some(number(name, value()?)?),
                "nodes" => limits.nodes = Some(number(name, value()?)?),
                "depth" => limits.depth = Some(number(name, value()?)?),
                "p1time" => limits.clocks[0] = Some(number(name, value()?)?),
                "p2time" => limits.clocks[1] = Some(number(name, value()?)?),
                "p1inc" => limits.increments[0] = number(name, value()?)?,
                "p2inc" => limits.increments[1] = number(name, value()?)?,
                "movestogo" => limits.moves_to_go = Some(number(name, value()?)?),
                _ => return Err(format!("{} is not a limit of go", quoted(name))),
            }
        }
        Ok(limits)
    }

    /// How long `mover` may think, if time is a limit at all.
    pub fn time(self, mover: Player) -> Option<Duration> {
        let share = self.clocks[mover.index()].map(|clock| {
            let clock = u64::try_from(clock).unwrap_or(0).saturating_sub(Self::RESERVE);
            let share = clock / self.moves_to_go.unwrap_or(Self::MOVES_TO_GO).max(1);
            share.saturating_add(self.increments[mover.index()]).min(clock - clock / 4)
        });
        let unlimited = !self.infinite && self.nodes.is_none() && self.depth.is_none();
        let time = self.movetime.into_iter().chain(share).min();
        time.or(unlimited.then_some(Self::USUAL_TIME)).map(Duration::from_millis)
    }
}

pub fn number<N: FromStr>(name: &str, text: &str) -> Result<N, String> {
    text.parse().map_err(|_| format!("{name} needs a whole number in range, not {}", quoted(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(limits: &str, mover: Player) -> Option<u128> {
        let limits = Limits::read(&limits.split_whitespace().collect::<Vec<_>>()).unwrap();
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
        assert_eq!(time("movetime 7 p1time 60000", Player::First), Some(7));
        for limit in ["infinite", "depth 3", "nodes 5"] {
            assert_eq!(time(limit, Player::First), None);
        }
    }
}
