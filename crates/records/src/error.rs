//! What can be wrong with a file, or with one game in it.

use std::fmt;

use parlour_engine::{
    game::{BadLayout, Refusal, options::BadValue, quoted},
    pentet::Illegal,
};

use crate::{foreign::Foreign, limits, text::NotText};

/// Why a file was refused unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    /// It has no bytes.
    Empty,
    /// It is over [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// It is a zip, and what is in it is over that.
    UnpacksTooLarge,
    /// It starts as a zip does, and is not one.
    DamagedZip,
    /// It is in no encoding that is read.
    NotText(NotText),
    /// The browser would not hand its bytes over.
    Unavailable,
    /// It is in a format that is known, and not read.
    Foreign(Foreign),
    /// It is a backup.
    Backup,
    /// It has more games than this, which is as many as were read.
    TooManyGames(usize),
}

/// Refuses a file by its length alone, before any of it is loaded.
pub const fn check_size(bytes: u64) -> Result<(), BadFile> {
    if bytes > limits::MAX_BYTES as u64 { Err(BadFile::TooLarge) } else { Ok(()) }
}

impl fmt::Display for BadFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "The file is empty.",
            Self::TooLarge => "The file is over 50 MB. Split it between games, and open a part.",
            Self::UnpacksTooLarge => "The zip unpacks to over 50 MB. Unpack it, and open a part.",
            Self::DamagedZip => "The zip is damaged or cut short. Download it again.",
            Self::NotText(why) => return why.fmt(f),
            Self::Foreign(format) => return format.fmt(f),
            Self::Unavailable => "The browser could not read that file.",
            Self::Backup => "This is a backup of all Parlour. Import it in Settings.",
            Self::TooManyGames(count) => {
                return write!(f, "Reading stopped after {count} games. Split the file.");
            }
        })
    }
}

impl std::error::Error for BadFile {}

/// A game that could not be read, or the lack of any game. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadGame {
    /// Which game of its file it is, from 1; or 0 if the file has no game at all.
    pub number: usize,
    /// The line of its first fault, from 1.
    pub line: usize,
    /// The move at fault: its number in the record, and its text.
    pub(crate) at: Option<(usize, Box<str>)>,
    pub(crate) cause: GameFault,
    /// The entry of a zip that it is in.
    pub(crate) entry: Option<Box<str>>,
}

impl BadGame {
    /// A fault in a game that the reader has yet to number.
    pub(crate) const fn at(line: usize, cause: GameFault) -> Self {
        Self { number: 0, line, at: None, cause, entry: None }
    }
}

/// Enough of someone's text to quote in a message.
pub fn shorten(text: &str) -> String {
    text.chars().take(32).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFault {
    NoGame,
    NoMoves,
    Illegal(Refusal),
    NotAPoint(String),
    NotSteps(String),
    /// Tournament Rules were broken, and a header says that they apply.
    BreaksTournamentRules(Refusal),
    /// The game is over by a five at a side edge, which pente.org may take to be breakable.
    OverAtEdge(Refusal),
    Pass,
    NotPsq(String),
    /// It is not known whether a board of 15 lines has a column I.
    Columns,
    OffBoard(String),
    Layout(BadLayout),
    TooManyMarks,
    OtherGame(String),
    Foreign(Foreign),
    InnerZip,
    Size(String),
    /// This variant is said to be on a board other than these.
    VariantSize(&'static str, &'static str),
    NotOnOrOff(String),
    Header(String),
    LongHeaders,
    /// A note begins with this, and never ends.
    OpenNote(char),
    Value(BadValue),
    TooLong,
    TooDeep,
    NotUnpacked,
    NotText(NotText),
    CutShort,
    LateSetUp,
    /// A set-up puts something here that the game does not have.
    Misplaced(String),
    BadSetUp(&'static str, String),
    OutOfTurn,
    /// The move carries this number.
    Misnumbered(usize),
    Unnumbered,
    AfterResult,
    Unclear,
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cause != GameFault::NoGame {
            write!(f, "Game {}", self.number)?;
            if let Some(entry) = &self.entry {
                write!(f, " in {}", quoted(entry))?;
            }
            write!(f, ", line {}", self.line)?;
            if let Some((number, text)) = &self.at {
                write!(f, ", move {number} {}", quoted(text))?;
            }
            f.write_str(": ")?;
        }
        self.cause.fmt(f)
    }
}

impl fmt::Display for GameFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGame => f.write_str(
                "There is no game in this file. A record is text, with moves like 1. K10 L9 2. N10.",
            ),
            Self::NoMoves => f.write_str("It has headers but no moves."),
            Self::NotAPoint(text) => {
                write!(f, "{} A note goes in {{braces}}.", Illegal::NotAPoint(text.clone()))
            }
            Self::NotSteps(text) => write!(
                f,
                "{} is no point on the board. In a game that starts with 0, a move is its steps \
                 from the centre, like R1D2.",
                quoted(text)
            ),
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::BreaksTournamentRules(illegal) => write!(
                f,
                "{illegal} If the game was played without them, give it the header \
                 [TournamentRules \"Off\"]."
            ),
            Self::OtherGame(name) => write!(
                f,
                "This is a record of {}, which is not one of the games that Parlour plays.",
                quoted(name)
            ),
            Self::OverAtEdge(illegal) => write!(
                f,
                "{illegal} The five at the edge cannot be broken, but pente.org's referee looks for \
                 captures round the side edges, and may have played on."
            ),
            Self::Pass => f.write_str("It is a pass, and no game of Parlour's has passing."),
            Self::NotPsq(text) => write!(f, "{} is no point on the board. In a .psq file, a move is its column and row, like 8,8,0.", quoted(text)),
            Self::Columns => f.write_str(
                "On 15×15, some programs have a column I and Parlour does not. Say which this game \
                 has, with the header [Columns \"A-O\"] or [Columns \"A-P\"].",
            ),
            Self::OffBoard(place) => write!(f, "{} is not on the board.", quoted(place)),
            Self::Layout(bad) => bad.fmt(f),
            Self::TooManyMarks => write!(f, "A game may have {} marks.", limits::MARKS),
            Self::Foreign(format) => format.fmt(f),
            Self::InnerZip => f.write_str("It is a zip inside a zip. Unpack the outer one, and open this."),
            Self::Size(size) => {
                let size = size.trim().replace(['x', 'X', ':'], "×");
                let board = if size.parse::<u8>().is_ok() { format!("{size}×{size}") } else { size };
                write!(f, "The board is {}. Parlour plays on 19×19 and 21×21, and Gomoku on 15×15 too.", quoted(&board))
            }
            Self::VariantSize(name, sizes) => write!(f, "{name} is played only on {sizes}."),
            Self::NotOnOrOff(value) => {
                write!(f, "TournamentRules is On or Off, not {}.", quoted(value))
            }
            Self::Header(text) => {
                write!(f, "The header {} is not closed: write [Name \"value\"].", quoted(text))
            }
            Self::LongHeaders => write!(
                f,
                "A game may have {} headers of {} bytes each.",
                limits::HEADERS,
                limits::HEADER_BYTES
            ),
            Self::OpenNote(opener) => write!(f, "A note opens with {opener} and is never closed."),
            Self::Value(bad) => bad.fmt(f),
            Self::TooLong => write!(f, "A game may have {} moves in a line, and {} in all its variations.", limits::LINE, limits::MOVES),
            Self::TooDeep => write!(f, "Variations may be nested {} deep, and no more.", limits::NESTING),
            Self::NotUnpacked => f.write_str("It cannot be unpacked: it is damaged, has a password, or is packed in a rare way."),
            Self::NotText(why) => why.fmt(f),
            Self::CutShort => f.write_str("The file ends in the middle of the game: a ] or a ) is missing."),
            Self::LateSetUp => f.write_str("It sets stones up after a move or in a variation. A game can have one set-up position, at its start."),
            Self::Misplaced(place) => write!(f, "What it sets up on {place} is not a piece of this game, or is one too many."),
Self::BadSetUp(example, text) => write!(f, "{} is not understood: write it like {example}.", quoted(text)),
            Self::OutOfTurn => f.write_str("It is the other colour's turn: is a move missing?"),
            Self::Misnumbered(number) => write!(
                f,
                "It is numbered {number}, so a move before it is missing, extra or misnumbered."
            ),
            Self::Unnumbered => f.write_str(
                "Each stone before it has a number and this one has none: is a move missing?",
            ),
            Self::AfterResult => f.write_str("It comes after the game's result."),
            Self::Unclear => f.write_str(
                "This could go on with the game or begin another. Number the moves, or end each \
                 game with its result or a ?.",
            ),
        }
    }
}

impl std::error::Error for BadGame {}
