//! `parlour-sitting`: all of one game's tab under one key. It is read, and stored again as a
//! `parlour-game` for each game in it.

use parlour_engine::format::{Format, Unreadable};
use serde::Deserialize;

use super::v1::{GameV1, OriginV1, SeatV1, WrittenOptions};

const FORMAT: Format = Format { name: "parlour-sitting", noun: "a saved game", version: 1 };

#[derive(Deserialize)]
struct V1 {
    pending: OptionsV1,
    round: RoundV1,
    shelf: Vec<RoundV1>,
}

/// Every game had every option. Reading passes over those that a game lacks.
#[derive(Deserialize)]
struct OptionsV1 {
    level: String,
    first: String,
    side: String,
    size: u8,
    tournament: bool,
    two_players: bool,
    resign: bool,
}

#[derive(Deserialize)]
struct RoundV1 {
    options: OptionsV1,
    starter: SideV1,
    moves: Vec<String>,
    place: usize,
    #[serde(rename = "marks")]
    progress: ProgressV1,
}

#[derive(Deserialize)]
struct ProgressV1 {
    seed: u64,
    played: bool,
    helped: bool,
    counted: bool,
    loser: Option<SideV1>,
    resigned: bool,
    played_out: bool,
    origin: OriginV1,
    headers: Vec<(String, String)>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SideV1 {
    You,
    Computer,
}

impl From<SideV1> for SeatV1 {
    fn from(side: SideV1) -> Self {
        match side {
            SideV1::You => Self::Green,
            SideV1::Computer => Self::Red,
        }
    }
}

impl OptionsV1 {
    fn migrate(&self) -> WrittenOptions {
        let mut written = WrittenOptions::new();
        for (id, value) in [
            ("level", self.level.clone()),
            ("first", self.first.clone()),
            ("side", self.side.clone()),
            ("size", self.size.to_string()),
            ("tournament", self.tournament.to_string()),
            ("players", if self.two_players { "2" } else { "1" }.into()),
            ("resign", self.resign.to_string()),
        ] {
            written.insert(id.into(), value);
        }
        written
    }
}

impl RoundV1 {
    fn migrate(self, id: u64) -> GameV1 {
        let Self { options, starter, moves, place, progress } = self;
        GameV1 {
            id: format!("{id:x}"),
            seed: format!("{:x}", progress.seed),
            options: options.migrate(),
            pending: options.migrate(),
            starter: starter.into(),
            levels: [None, (!options.two_players).then_some(options.level)],
            end: moves.len(),
            moves,
            place,
            origin: progress.origin,
            headers: progress.headers,
            played: progress.played,
            helped: progress.helped,
            counted: progress.counted,
            loser: progress.loser.map(SeatV1::from),
            // Only the learner could resign.
            resigned: progress.resigned.then_some(SeatV1::Red),
            played_out: progress.played_out,
            altered: progress.played,
            ..GameV1::default()
        }
    }
}

/// The games that were put aside, oldest first, and then the one on the board. They had no ids,
/// and get them counting from `first_id`.
pub fn read(text: &str, first_id: u64) -> Result<Vec<GameV1>, Unreadable> {
    let V1 { pending, round, shelf } = FORMAT.open(text)?.read()?;
    let id = |index: usize| first_id.wrapping_add(index as u64);
    let mut games: Vec<_> = shelf.into_iter().enumerate().map(|(n, r)| r.migrate(id(n))).collect();
    games.push(GameV1 { pending: pending.migrate(), ..round.migrate(id(games.len())) });
    Ok(games)
}
