//! A line of the protocol, read but not yet checked against the game.

use parlour_engine::game::quoted;

use super::limits::{GoLimits, number};

pub enum UgiCommand {
    Ugi,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    Position(Vec<String>),
    Go(GoLimits),
    Perft(u8),
    Query(UgiQuery),
    Stop,
    Quit,
    /// A line that cannot be read, and why.
    Bad(String),
}

pub enum UgiQuery {
    P1Turn,
    GameOver,
    Result,
    Moves,
}

impl UgiCommand {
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
            ("position", ["fen", line @ ..]) if !line.is_empty() => {
                Ok(Self::Position(book_line(line)))
            }
            ("position", _) => {
                Err("write position startpos or position fen LINE, then any moves …".into())
            }
            ("go", ["perft", depth]) => number("perft, at most 255,", depth).map(Self::Perft),
            ("go", ["perft", ..]) => Err("write go perft DEPTH".into()),
            ("go", _) => GoLimits::read(rest).map(Self::Go),
            ("query", ["p1turn"]) => Ok(Self::Query(UgiQuery::P1Turn)),
            ("query", ["gameover"]) => Ok(Self::Query(UgiQuery::GameOver)),
            ("query", ["result"]) => Ok(Self::Query(UgiQuery::Result)),
            ("query", ["moves"]) => Ok(Self::Query(UgiQuery::Moves)),
            ("query", _) => {
                Err("write query p1turn, query gameover, query result or query moves".into())
            }
            _ => Err(format!("{} is not a command", quoted(verb))),
        }
    }
}

/// The moves of `position fen LINE [moves …]`. The line comes from a runner's opening book just as
/// it was typed, so it may end in a comment, and the last `moves` is the runner's.
fn book_line(words: &[&str]) -> Vec<String> {
    let end = words.iter().rposition(|&word| word == "moves").unwrap_or(words.len());
    let mut moves = parlour_records::move_list(&words[..end].join(" "));
    moves.retain(|word| word != "startpos");
    moves.extend(words.iter().skip(end + 1).map(|&text| text.into()));
    moves
}
