//! Reading a game in any version that a release has stored.

use jiff::{Timestamp, tz::Offset};
use parlour_engine::{
    format::Unreadable,
    game::{Game, Seat, quoted},
};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    attribution::write_date,
    clock::Clock,
    saved::{FORMAT, Flag, SavedEnding, SavedRound, SavedTermination, Stamp},
    sitting,
    state::Origin,
    v1::{GameV1, OriginV1, V1},
};

/// Reads the `parlour-game` under `key`, which is one of those of `game`.
pub fn read_stored(game: Game, key: &str, text: &str) -> Result<SavedRound, Unreadable> {
    let contents = FORMAT.open(text)?;
    if contents.version > 1 {
        return contents.read();
    }
    // One tab wrote each key, with a later time at each change.
    let V1 { touched, game: old } = contents.read()?;
    let writer = format!("{:x}", xxh3_64(key.as_bytes()));
    migrate(game, old, Clock::at(&writer, touched), touched)
}

/// The games of a `parlour-sitting`, the one that was on the board last. Whoever reads the same text
/// gets the same copies.
pub fn read_sitting(game: Game, text: &str) -> Result<Vec<SavedRound>, Unreadable> {
    let games = sitting::read(text, xxh3_64(text.as_bytes()))?;
    let checked = |(touched, old)| {
        let saved = migrate(game, old, Clock::of_text(text), touched)?;
        saved.restore().map(|_| SavedRound { date: String::new(), ..saved })
    };
    let mut games: Vec<SavedRound> = (1..).zip(games).map(checked).collect::<Result<_, _>>()?;
    // That release went on with whichever game was played last, however it had begun.
    if let Some(last) = games.last_mut().filter(|last| last.is_played()) {
        last.flags.retain(|&flag| flag != Flag::Borrowed);
    }
    Ok(games)
}

fn number(text: &str) -> Result<u64, Unreadable> {
    u64::from_str_radix(text, 16).map_err(|_| Unreadable::damaged(quoted(text) + " is no number"))
}

fn migrate(game: Game, old: GameV1, clock: Clock, touched: u64) -> Result<SavedRound, Unreadable> {
    let origin = match old.origin {
        OriginV1::Own => Origin::Own,
        OriginV1::Link => Origin::Link,
        OriginV1::Record => Origin::File,
    };
    let is_from_file = origin == Origin::File;
    // Which moves it first ended with is not known.
    let winner = old.loser.map(|loser| Seat::from(loser).other().into());
    let ending = SavedEnding { digest: 0, winner, helped: old.helped };
    let time = Timestamp::from_millisecond(touched as i64).unwrap_or_default();
    let (by_link, played) = (old.by_link, old.played);
    let mut saved = SavedRound {
        stamp: Stamp { id: number(&old.id)?, clock, touched },
        changed: touched,
        date: write_date(Offset::UTC.to_datetime(time).date()),
        game,
        seed: number(&old.seed)?,
        options: old.options,
        pending: old.pending,
        starter: old.starter,
        position: None,
        // A file's game is its own players', whatever level was on the panel when it was opened.
        levels: if old.analysed && is_from_file { [None, None] } else { old.levels },
        moves: old.moves.join(" "),
        branches: old.branches,
        comments: old.comments,
        marks: Vec::new(),
        glyphs: Vec::new(),
        millis: Vec::new(),
        end: old.end,
        ply: old.place,
        length: old.game_length,
        headers: old.headers,
        origin,
        flags: Flag::those([
            (Flag::Played, old.played),
            (Flag::Helped, old.helped),
            (Flag::Counted, old.counted),
            (Flag::PlayedOut, old.played_out),
            (Flag::CountingDown, old.counting_down),
            (Flag::Altered, old.altered),
            (
                Flag::Borrowed,
                origin == Origin::Link || is_from_file && (old.analysed || !old.played),
            ),
            (Flag::Analysed, old.analysed),
            (Flag::CanReturn, old.analysed && !is_from_file && old.game_length.is_some()),
        ]),
        endings: Vec::from_iter((old.counted && old.played).then_some(ending)),
        loser: old.loser,
        termination: old.resigned.map(SavedTermination::Resignation),
        link_seat: None,
        stopwatch: None,
        correspondence: None,
        bases: old.bases,
    };
    if by_link {
        // The person made the last move, or else was to answer it.
        let record = saved.restore()?.record;
        let mover = record.mover(record.game_end());
        saved.link_seat = Some(if played { mover } else { mover.other() }.into());
    }
    Ok(saved)
}
