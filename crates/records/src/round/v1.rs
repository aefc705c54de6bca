//! Version 1 of `parlour-game`. Its key told which game it was of.

use parlour_engine::game::Seat;
use serde::{Deserialize, Serialize};

pub type WrittenOptions = std::collections::BTreeMap<String, String>;

#[derive(Deserialize)]
pub struct V1 {
    /// When it was last on the board, in milliseconds since 1970.
    pub touched: u64,
    pub game: GameV1,
}

#[derive(Default, Deserialize)]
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
    pub bases: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatV1 {
    #[default]
    Green,
    Red,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OriginV1 {
    #[default]
    Own,
    Link,
    Record,
}

impl From<Seat> for SeatV1 {
    fn from(seat: Seat) -> Self {
        [Self::Green, Self::Red][seat.index()]
    }
}

impl From<SeatV1> for Seat {
    fn from(seat: SeatV1) -> Self {
        Self::BOTH[seat as usize]
    }
}
