//! The game on the board, made ready for a file or the library.

use jiff::civil::Date;
use parlour_engine::{
    game::Name,
    record::{Headers, Record},
    tree::GameTree,
};

use crate::{header::SEATS, summary::Summary};

/// The header that names the record which a game was played on from.
const BASED_ON: &str = "BasedOn";

/// `record` with headers that are true of it. Those of a file stand only while its moves do: once
/// it `is_altered`, the game is its new players'.
pub fn attributed(record: &Record, is_altered: bool, today: Date) -> Record {
    if !is_altered && !record.headers.is_empty() {
        return record.clone();
    }
    let game = Summary::of(record);
    let mut headers = own_headers(&game, today);
    headers.extend(source(&game).map(|source| (BASED_ON.into(), source)));
    Record { headers, ..record.clone() }
}

/// `record` without its variations and comments, shown at its end.
pub fn main_line_only(record: Record) -> Record {
    let (tree, _) = GameTree::replay(*record.setup(), &Summary::of(&record).moves);
    Record { tree, length: None, ..record }
}

fn source(game: &Summary<'_>) -> Option<String> {
    if let Some(earlier) = game.header(BASED_ON) {
        return Some(earlier.into());
    }
    let names = game.sides().map(|player| game.name(player));
    let players = names.map(|name| name.unwrap_or("?")).join(" v ");
    let date = game.header("Date").map(|date| format!(", {date}")).unwrap_or_default();
    (names != [None; 2]).then(|| players + &date)
}

fn own_headers(game: &Summary<'_>, today: Date) -> Headers {
    let date = format!("{:02}/{:02}/{}", today.month(), today.day(), today.year());
    let (mut headers, seats) = (vec![("Date".into(), date)], game.record.seats);
    for (side, player) in (1..).zip(game.sides()) {
        let seat = game.record.setup().seat(player);
        let (name, kind) = match seats.level(seat) {
            Some(level) => (format!("Parlour {}", level.name), "Computer"),
            None if seats.name(seat) == Name::You => ("You".into(), "Human"),
            None => (SEATS[seat.index()].into(), "Human"),
        };
        headers.push((format!("Player {side} Name"), name));
        headers.push((format!("Player {side} Type"), kind.into()));
    }
    headers
}
