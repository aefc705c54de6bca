//! A game with the headers that a file or a list gives it.

use jiff::civil::Date;
use parlour_engine::{
    game::{Name, Seat, Seats, TimeControl},
    record::{Headers, Record, Termination},
    tree::GameTree,
};

use super::state::{Kind, Origin, Round};
use crate::{
    format::Format,
    header::{self, SEATS},
    summary::Summary,
};

/// The header that names the record which a game was played on from.
const BASED_ON: &str = "BasedOn";

/// In characters. File systems allow 255 bytes.
const LONGEST_FILE_NAME: usize = 60;

/// A day as pente.org writes it.
pub fn write_date(day: Date) -> String {
    format!("{:02}/{:02}/{}", day.month(), day.day(), day.year())
}

/// The record of `round`, with headers that are true of it. Those of a file stand only while its
/// moves do: once they are altered, the game is no longer its players'.
pub fn attributed(round: &Round) -> Record {
    let (record, game) = (&round.record, Summary::of(&round.record));
    // A study is nobody's game, whatever level is on the panel.
    let seats = if round.is_analysed() && round.kind() == Kind::Study {
        Seats::TWO_PEOPLE
    } else {
        record.seats
    };
    let mut headers = own_headers(&game, seats, &round.date);
    match round.origin {
        Origin::File if !round.progress.altered => headers.clone_from(&record.headers),
        Origin::File => {
            let title = game.header(header::TITLE[0]).map(String::from);
            headers.extend(title.map(|title| (header::TITLE[0].into(), title)));
            headers.extend(source(&game).map(|source| (BASED_ON.into(), source)));
        }
        Origin::Own | Origin::Link | Origin::Exercise => {
            for (name, value) in &record.headers {
                header::set(&mut headers, &[name], value);
            }
        }
    }
    if round.progress.played {
        header::set(&mut headers, header::ID, &format!("{:x}", round.id));
    }
    Record { headers, ..record.clone() }
}

/// One short line for a game: what the person has called it, or else its players, date and result.
pub fn title(round: &Round) -> String {
    let record = attributed(round);
    let game = Summary::of(&record);
    game.header(header::TITLE[0]).map_or_else(|| game.title(), header::brief)
}

/// The text of a file with `round` in it. A file's game gets seats only if it came with them.
pub fn write(round: &Round, format: Format) -> String {
    let record = attributed(round);
    let has_seats = round.origin != Origin::File
        || record.setup().starter != Seat::Green
        || header::starter(&record.headers).is_some();
    if has_seats { format.write(&record) } else { format.write_without_seats(&record) }
}

/// A name for a file of `round`, less its ending: its title, or else its game, players and date.
pub fn file_name(round: &Round) -> String {
    let record = attributed(round);
    let game = Summary::of(&record);
    let facts =
        [Some(record.setup().name().into()), game.players(), game.header("Date").map(String::from)];
    let name = match game.header(header::TITLE[0]).filter(|it| it.contains(char::is_alphanumeric)) {
        Some(title) => title.into(),
        None => facts.into_iter().flatten().collect::<Vec<String>>().join(" "),
    };
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.join("-").to_lowercase().chars().take(LONGEST_FILE_NAME).collect()
}

/// `record` without its variations, comments, marks, glyphs and times, shown at its end.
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
    let date = game.header(header::DATE[0]).map(|date| format!(", {date}")).unwrap_or_default();
    (names != [None; 2]).then(|| players + &date)
}

fn own_headers(game: &Summary<'_>, seats: Seats, date: &str) -> Headers {
    let mut headers =
        Vec::from_iter((!date.is_empty()).then(|| (header::DATE[0].into(), date.into())));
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
    if let Some(TimeControl { seconds, increment }) = game.record.options().clock {
        header::set(&mut headers, header::TIME_CONTROL, &format!("{seconds}+{increment}"));
    }
    if let Some(Termination::Time(_)) = game.record.termination {
        header::set(&mut headers, header::TERMINATION, "Time");
    }
    headers
}
