//! The formats that games are written in.

use parlour_engine::record::Record;
use serde::{Deserialize, Serialize};

use crate::{file_game::FileGame, pgn, saving, sgf, summary::Summary};

/// A way to write records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// pente.org's, with variations and comments as in chess's Portable Game Notation.
    Pgn,
    /// The Smart Game Format.
    Sgf,
}

impl Format {
    /// A game as text. Such texts can be joined into one file.
    ///
    /// Its headers are kept, but those that name the game, its rules, its seats and the position
    /// shown are made true of it. So is its result, where the board or a resignation has decided it.
    pub fn write(self, record: &Record) -> String {
        self.write_game(record, true)
    }

    /// As [`Self::write`], for a game at which nobody sat on a near side or a far one.
    pub fn write_without_seats(self, record: &Record) -> String {
        self.write_game(record, false)
    }

    /// As [`Self::write`], with seats only if the game's own file told them.
    pub fn rewrite(self, game: &FileGame) -> String {
        self.write_game(&game.record, game.has_seats)
    }

    fn write_game(self, record: &Record, has_seats: bool) -> String {
        let game = Summary::of(record);
        if !record.tree.node(game.end).children.is_empty() {
            let mut marked = Record { length: None, ..record.clone() };
            marked.tree.end_main_line_at(game.end);
            return self.write_game(&marked, has_seats);
        }
        let headers = saving::headers(&game, has_seats);
        match self {
            Self::Pgn => pgn::write(&game, &headers),
            Self::Sgf => sgf::write(&game, headers),
        }
    }

    /// How a file's name ends.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
        }
    }
}
