//! Headers as SGF's properties, and back.

use parlour_engine::{
    game::{Game, Outcome, Player, Position},
    pentet::Board,
    record::Headers,
};

use crate::{
    comment, date,
    header::{self, is},
    pente,
    pgn::{NamedGame, named},
};

/// A name and a value.
pub type Property = (String, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SgfColour {
    Black,
    White,
}

impl SgfColour {
    pub fn read(text: &str) -> Option<Self> {
        match text {
            "B" => Some(Self::Black),
            "W" => Some(Self::White),
            _ => None,
        }
    }
}

/// The colour that each side is written with.
pub const COLOURS: [&str; 2] = ["B", "W"];

/// The index of the side that moves next. In Pentet it is the stone's colour, whoever lays it.
pub fn side_to_move(position: &dyn Position) -> usize {
    position.downcast::<Board>().map_or(position.to_move().index(), |board| board.turn().index())
}

/// Properties that are a header under another name.
const PLAIN: [(&str, &str); 9] = [
    ("PB", "Player 1 Name"),
    ("PW", "Player 2 Name"),
    ("BR", "Player 1 Rating"),
    ("WR", "Player 2 Rating"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("PC", "Site"),
    ("GN", "Title"),
    ("SZ", "Size"),
];
/// Parlour's own property, for any other header: `name:value`.
const OTHER: &str = "HEADER";
/// Parlour's own too, for a move that is no stone: `keep`, `swap` or `add`.
pub const PICK: &str = "PICK";
/// Only pente.org writes this, and it names the first player White while it moves as Black.
const PENTE_ORG: &str = "DBNM";

/// The ways to lose that `RE` has a letter for.
const ENDINGS: [(&str, &str); 3] = [("R", "Resign"), ("T", "Time"), ("F", "Forfeit")];

/// The values of `GM` that have a name. pente.org counts its games from 101, and each even number
/// is the speed form of the one before.
const GAMES: [(u32, &str); 15] = [
    (1, "Go"),
    (4, "Gomoku"),
    (101, "Pente"),
    (103, "Keryo-Pente"),
    (105, "Gomoku"),
    (107, "D-Pente"),
    (109, "G-Pente"),
    (111, "Poof-Pente"),
    (113, "Connect6"),
    (115, "Boat-Pente"),
    (117, "DK-Pente"),
    (125, "O-Pente"),
    (127, "Swap2-Pente"),
    (129, "Swap2-Keryo"),
    (151, "Pente"),
];

/// The text of a property's value, unless it is a comment. Parlour's own may have lines.
pub fn text(name: &str, value: &str) -> String {
    if name == OTHER { comment::unescape(value) } else { one_line(value) }
}

/// The text of a value that has one line. In SGF a line's end or a tab in it is a space.
pub fn one_line(value: &str) -> String {
    comment::unescape(&value.replace(['\n', '\t'], " "))
}

pub fn is_known(name: &str) -> bool {
    PLAIN.iter().any(|&(known, _)| known == name)
        || ["GM", "DT", "RE", "RU", OTHER, PENTE_ORG].contains(&name)
}

fn game_name(value: &str) -> String {
    let named = |number| GAMES.iter().find(|game| game.0 == number).map(|game| game.1.to_owned());
    let number: u32 = value.trim().parse().unwrap_or(0);
    let slower = number.checked_sub(1).filter(|n| (101..151).contains(n));
    let found = named(number).or_else(|| Some([pente::SPEED, &named(slower?)?].concat()));
    found.unwrap_or_else(|| format!("SGF game {value}"))
}

/// `first` is the colour of the first player.
pub fn to_headers(properties: &[Property], first: SgfColour) -> Headers {
    let is_swapped =
        first == SgfColour::White || properties.iter().any(|(name, _)| name == PENTE_ORG);
    let winner = |is_black| if is_black != is_swapped { Player::First } else { Player::Second };
    // Editors that know only Gomoku's number are used for Pente too.
    let is_named = properties.iter().any(|(name, value)| name == "RU" && named(value).is_some());
    let is_other_game = properties.iter().any(|(name, value)| {
        let named = value.strip_prefix("Game:").and_then(|id| Game::find(id).ok());
        name == OTHER && named.is_some_and(|game| !pente::is_pente(game))
    });
    let header = |(name, value): &Property| {
        let (name, value) = match (name.as_str(), value.as_str()) {
            ("GM", "0") | (PENTE_ORG, _) | (_, "") => return None,
            ("GM", "4") if is_named => return None,
            ("SZ", _) if is_other_game => return None,
            ("GM", _) => (header::GAME[0], game_name(value)),
            ("RU", "Rated") => (pente::RATED[0], "Y".into()),
            ("RU", "Unrated") => (pente::RATED[0], "N".into()),
            ("RU", _) if matches!(named(value), Some(NamedGame::Other(_))) => {
                ("Variant", value.clone())
            }
            ("RU", _) => ("Rules", value.clone()),
            ("DT", _) => (
                "Date",
                date::reformat(value, date::ISO, date::PENTE_ORG).unwrap_or_else(|| value.clone()),
            ),
            ("RE", "0" | "Draw") => ("Result", header::result(Outcome::Draw).into()),
            ("RE", _) => match SgfColour::read(value.split('+').next()?) {
                Some(colour) => (
                    "Result",
                    header::result(Outcome::Win(winner(colour == SgfColour::Black))).into(),
                ),
                None => ("Result", value.clone()),
            },
            (OTHER, _) => value.split_once(':').map(|(name, value)| (name, value.into()))?,
            (name, _) => {
                let at = PLAIN.iter().position(|&(known, _)| known == name)?;
                // The first four are in pairs, Black's and White's.
                (PLAIN[if is_swapped && at < 4 { at ^ 1 } else { at }].1, value.clone())
            }
        };
        Some((name.to_owned(), value))
    };
    let mut headers: Headers = properties.iter().filter_map(header).collect();
    let result =
        properties.iter().find(|(name, _)| name == "RE").and_then(|it| it.1.split_once('+'));
    if let Some(("B" | "W", how)) = result.filter(|(_, how)| !how.is_empty()) {
        let word = ENDINGS.iter().find(|ending| ending.0 == how).map_or(how, |ending| ending.1);
        headers.push((header::TERMINATION[0].into(), word.into()));
    }
    // What the other headers mean depends on the game.
    headers.sort_by_key(|(name, _)| name != header::GAME[0]);
    headers
}

/// No property comes twice, so a header that would repeat one of these or of those `given` is
/// written as any other is. `first` is the colour of the first player.
pub fn of_headers(headers: &Headers, first: SgfColour, given: Vec<Property>) -> Vec<Property> {
    let mut properties = given;
    for (name, value) in headers {
        let standard = standard(name, value, first).filter(|(name, value)| {
            !value.is_empty() && properties.iter().all(|(used, _)| used != name)
        });
        let (name, value) = standard.unwrap_or_else(|| (OTHER, format!("{name}:{value}")));
        properties.push((name.into(), value));
    }
    // How a game was lost goes after its winner, if it is a way that SGF knows, or a score.
    let ending = properties.iter().enumerate().find_map(|(at, (name, value))| {
        let how = value
            .strip_prefix(header::TERMINATION[0])?
            .strip_prefix(':')
            .filter(|_| name == OTHER)?;
        let letter = ENDINGS.iter().find(|ending| ending.1 == how).map(|ending| ending.0);
        Some((at, letter.or(how.parse::<f32>().is_ok().then_some(how))?.to_owned()))
    });
    let win = properties.iter_mut().find(|(name, value)| name == "RE" && value.ends_with('+'));
    if let Some(((_, result), (at, how))) = win.zip(ending) {
        *result += &how;
        properties.remove(at);
    }
    properties
}

fn standard(name: &str, value: &str, first: SgfColour) -> Option<(&'static str, String)> {
    Some(match (name, value) {
        ("Game", _) => {
            let slower = value.strip_prefix(pente::SPEED);
            let found = GAMES.iter().find(|game| game.0 > 100 && game.1 == slower.unwrap_or(value));
            ("GM", (found?.0 + u32::from(slower.is_some())).to_string())
        }
        ("Rated", "Y") => ("RU", "Rated".into()),
        ("Rated", "N") => ("RU", "Unrated".into()),
        ("Date", _) => {
            let day =
                [date::PENTE_ORG, date::DOTTED].map(|from| date::reformat(value, from, date::ISO));
            ("DT", day.into_iter().flatten().next().or(is_sgf_date(value).then(|| value.into()))?)
        }
        ("Result", "?") => ("RE", "?".into()),
        ("Result", _) => {
            match header::read_result(value).filter(|&read| header::result(read) == value)? {
                Outcome::Win(winner) => {
                    ("RE", format!("{}+", COLOURS[winner.index() ^ first as usize]))
                }
                Outcome::Draw => ("RE", "0".into()),
            }
        }
        _ => {
            let mut of_players = header::NAMES.iter().chain(&header::RATINGS);
            let at = of_players
                .position(|names| is(name, names))
                .or_else(|| PLAIN.iter().position(|(_, known)| is(name, &[known])))?;
            (PLAIN[if at < 4 { at ^ first as usize } else { at }].0, value.into())
        }
    })
}

/// Whether a text is a year, a month, a day or a list of them, as `DT` has them.
fn is_sgf_date(text: &str) -> bool {
    let is_number =
        |part: &str| matches!(part.len(), 2 | 4) && part.bytes().all(|it| it.is_ascii_digit());
    text.split(['-', ',']).all(is_number)
        && text.split(['-', ',']).next().is_some_and(|year| year.len() == 4)
}
