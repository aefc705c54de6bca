//! `parlour-game`: one game in progress or put aside.

use parlour_engine::{
    format::{Format, Unreadable},
    game::{Basis, Controller, Game, Seat, Seats, Setup, quoted},
    record::Record,
    tree::FlatTree,
};
use serde::{Deserialize, Serialize};

use crate::round::{Origin, Progress, Round, Use};

pub type WrittenOptions = std::collections::BTreeMap<String, String>;

const FORMAT: Format = Format { name: "parlour-game", noun: "a saved game", version: 1 };

#[derive(Serialize, Deserialize)]
pub struct V1 {
    /// When it was last on the board, in milliseconds since 1970.
    pub touched: u64,
    pub game: GameV1,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameV1 {
    /// Ids and seeds are hexadecimal text, because JavaScript's numbers cannot hold them.
    pub id: String,
    pub seed: String,
    pub options: WrittenOptions,
    pub pending: WrittenOptions,
    pub starter: SeatV1,
    /// For Green and Red, a level or `null` for a person.
    pub levels: [Option<String>; 2],
    /// These five are those of a `FlatTree`.
    pub moves: Vec<String>,
    pub branches: Vec<(usize, usize)>,
    pub comments: Vec<(usize, String)>,
    pub end: usize,
    pub place: usize,
    pub origin: OriginV1,
    pub analysed: bool,
    pub game_length: Option<usize>,
    #[serde(default)]
    pub by_link: bool,
    pub headers: Vec<(String, String)>,
    pub played: bool,
    pub helped: bool,
    pub counted: bool,
    pub loser: Option<SeatV1>,
    pub resigned: Option<SeatV1>,
    pub played_out: bool,
    pub counting_down: bool,
    pub altered: bool,
    /// A letter of [`BASES`] for each move, or `-`.
    pub bases: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatV1 {
    #[default]
    Green,
    Red,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OriginV1 {
    #[default]
    Own,
    Link,
    Record,
}

const BASES: [(char, Basis); 5] = [
    ('g', Basis::Guess),
    ('r', Basis::Remembered),
    ('p', Basis::OtherPruned),
    ('f', Basis::Forced),
    ('h', Basis::Hopeless),
];

const fn write_seat(seat: Seat) -> SeatV1 {
    match seat {
        Seat::Green => SeatV1::Green,
        Seat::Red => SeatV1::Red,
    }
}

const fn read_seat(seat: SeatV1) -> Seat {
    match seat {
        SeatV1::Green => Seat::Green,
        SeatV1::Red => Seat::Red,
    }
}

fn read_number(text: &str) -> Result<u64, Unreadable> {
    u64::from_str_radix(text, 16).map_err(|_| Unreadable::damaged(quoted(text) + " is no number"))
}

impl V1 {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read()
    }

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }
}

impl GameV1 {
    pub fn of(round: &Round) -> Self {
        let FlatTree { moves, branches, comments, end, ply } = FlatTree::of(&round.record.tree);
        let (record, progress) = (&round.record, &round.progress);
        let letter = |basis| BASES.iter().find(|(_, own)| Some(*own) == basis).map_or('-', |b| b.0);
        Self {
            id: format!("{:x}", round.id),
            seed: format!("{:x}", round.seed),
            options: record.options().written(),
            pending: round.pending.written(),
            starter: write_seat(record.setup().starter),
            levels: record.seats.level_ids(),
            moves,
            branches,
            comments,
            end,
            place: ply,
            origin: match round.origin {
                Origin::Own => OriginV1::Own,
                Origin::Link => OriginV1::Link,
                Origin::File => OriginV1::Record,
            },
            analysed: round.is_analysed(),
            game_length: match round.usage {
                Use::Play => None,
                Use::Analysis { can_return } => {
                    record.length.or(can_return.then(|| record.tree.first_ply()))
                }
            },
            by_link: progress.by_link,
            headers: record.headers.clone(),
            played: progress.played,
            helped: progress.helped,
            counted: progress.counted,
            loser: progress.loser.map(write_seat),
            resigned: record.resigned.map(write_seat),
            played_out: progress.played_out,
            counting_down: progress.counting_down,
            altered: progress.altered,
            bases: progress.bases.iter().copied().map(letter).collect(),
        }
    }

    /// Checks every option and replays every move, so that an impossible game counts as damaged.
    pub fn restore(&self, game: Game) -> Result<Round, Unreadable> {
        let options = |written| game.read_options(written).map_err(Unreadable::damaged);
        let setup =
            Setup { game, options: options(&self.options)?, starter: read_seat(self.starter) };
        let Self { moves, branches, comments, end, place, .. } = self.clone();
        let tree = FlatTree { moves, branches, comments, end, ply: place }.replay(setup);
        let tree = tree.map_err(Unreadable::damaged)?;
        let controller = |level: &Option<String>| match level {
            None => Ok(Controller::Person),
            Some(id) => (game.level(id).map(Controller::Computer))
                .ok_or_else(|| Unreadable::damaged(quoted(id) + " is no level")),
        };
        let basis = |letter| BASES.iter().find(|(own, _)| *own == letter).map(|(_, basis)| *basis);
        let seats = Seats([controller(&self.levels[0])?, controller(&self.levels[1])?]);
        let is_from_file = self.origin == OriginV1::Record;
        let mut record = Record {
            length: self.game_length.filter(|&length| length > tree.first_ply()),
            tree,
            // A file's game is its own players', whatever level was on the panel when it was opened.
            seats: if self.analysed && is_from_file {
                Seats([Controller::Person; 2])
            } else {
                seats
            },
            resigned: self.resigned.map(read_seat),
            headers: self.headers.clone(),
        };
        let usage = if self.analysed {
            Use::Analysis { can_return: !is_from_file && self.game_length.is_some() }
        } else {
            record.adopt_line();
            Use::Play
        };
        let mut round = Round {
            id: read_number(&self.id)?,
            seed: read_number(&self.seed)?,
            record,
            pending: options(&self.pending)?,
            origin: match self.origin {
                OriginV1::Own => Origin::Own,
                OriginV1::Link => Origin::Link,
                OriginV1::Record => Origin::File,
            },
            usage,
            progress: Progress {
                played: self.played,
                helped: self.helped,
                counted: self.counted,
                loser: self.loser.map(read_seat),
                played_out: self.played_out,
                counting_down: self.counting_down,
                altered: self.altered,
                pruned: 0,
                by_link: self.by_link,
                bases: self.bases.chars().map(basis).collect(),
            },
        };
        round.progress.counting_down &= round.record.finish().is_some();
        Ok(round)
    }
}
