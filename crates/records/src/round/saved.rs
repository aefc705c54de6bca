//! `parlour-game`, version 2: one copy of a game, as it is stored and sent.

use parlour_engine::{
    format::{Format, Unreadable},
    game::{Basis, Controller, Game, Layout, Options, Seats, Setup, TimeControl, quoted},
    record::{Headers, Record, Termination},
    tree::{BoardMark, FlatTree, Glyph},
};
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    correspondence::Correspondence,
    state::{Ending, Origin, Progress, Round, Use},
    stopwatch::Stopwatch,
    v1::{SeatV1, WrittenOptions},
};
use crate::hex;

pub const FORMAT: Format = Format { name: "parlour-game", noun: "a saved game", version: 2 };

const BASES: [(char, Basis); 5] = [
    ('g', Basis::Guess),
    ('r', Basis::Remembered),
    ('p', Basis::OtherPruned),
    ('f', Basis::Forced),
    ('h', Basis::Hopeless),
];

/// Which copy of which game this is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// The game's id.
    #[serde(with = "hex")]
    pub id: u64,
    /// The changes that the copy has had.
    pub clock: Clock,
    /// When it was last on a board, in milliseconds since 1970.
    pub touched: u64,
}

impl Stamp {
    /// Whether its copy leaves no use for the other's. Of two with the same changes, the one last on
    /// a board has the position that was shown last.
    pub fn covers(&self, other: &Self) -> bool {
        self.id == other.id
            && self.clock.covers(&other.clock)
            && (self.clock != other.clock || self.touched >= other.touched)
    }
}

/// A [`Round`] that has not been replayed. A field without a comment is that of a `Round`, its
/// `Record` or its [`FlatTree`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the live types describe them")]
pub struct SavedRound {
    pub stamp: Stamp,
    pub changed: u64,
    pub(super) date: String,
    #[serde(with = "game_id")]
    pub game: Game,
    #[serde(with = "hex")]
    pub(super) seed: u64,
    pub(super) options: WrittenOptions,
    /// Those on the panel that differ.
    pub(super) pending: WrittenOptions,
    pub(super) starter: SeatV1,
    /// The text of its `Layout`, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) position: Option<String>,
    /// For Green and Red, a level or `null` for a person.
    pub(super) levels: [Option<String>; 2],
    /// With a space between each two.
    pub(super) moves: String,
    pub(super) branches: Vec<(usize, usize)>,
    pub(super) comments: Vec<(usize, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<(usize, Vec<BoardMark>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) glyphs: Vec<(usize, Glyph)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) millis: Vec<(usize, u32)>,
    pub(super) end: usize,
    pub(super) ply: usize,
    pub(super) length: Option<usize>,
    pub headers: Headers,
    pub origin: Origin,
    pub(super) flags: Vec<Flag>,
    pub(super) endings: Vec<SavedEnding>,
    pub(super) loser: Option<SeatV1>,
    pub(super) termination: Option<SavedTermination>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) link_seat: Option<SeatV1>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stopwatch: Option<Stopwatch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) correspondence: Option<SavedCorrespondence>,
    /// A letter of [`BASES`] for each move, or `-`.
    pub(super) bases: String,
}

/// Something that is true of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Flag {
    Played,
    Helped,
    Counted,
    PlayedOut,
    CountingDown,
    Altered,
    Borrowed,
    Analysed,
    CanReturn,
}

impl Flag {
    pub fn those<const N: usize>(flags: [(Self, bool); N]) -> Vec<Self> {
        flags.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedEnding {
    #[serde(with = "hex")]
    pub digest: u64,
    pub winner: Option<SeatV1>,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedTermination {
    Resignation(SeatV1),
    Time(SeatV1),
    Agreement,
}

impl SavedTermination {
    fn of(termination: Termination) -> Self {
        match termination {
            Termination::Resignation(seat) => Self::Resignation(seat.into()),
            Termination::Time(seat) => Self::Time(seat.into()),
            Termination::Agreement => Self::Agreement,
        }
    }

    fn restore(self) -> Termination {
        match self {
            Self::Resignation(seat) => Termination::Resignation(seat.into()),
            Self::Time(seat) => Termination::Time(seat.into()),
            Self::Agreement => Termination::Agreement,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedCorrespondence {
    seat: SeatV1,
    settled: usize,
    is_unsent: bool,
    draw: Option<SeatV1>,
    rematch: Option<SeatV1>,
    said: String,
    heard: String,
}

impl SavedCorrespondence {
    fn of(live: Correspondence) -> Self {
        let Correspondence { seat, settled, is_unsent, draw, rematch, said, heard } = live;
        let [draw, rematch] = [draw, rematch].map(|seat| seat.map(SeatV1::from));
        Self { seat: seat.into(), settled, is_unsent, draw, rematch, said, heard }
    }

    fn restore(self) -> Correspondence {
        let Self { seat, settled, is_unsent, draw, rematch, said, heard } = self;
        let [draw, rematch] = [draw, rematch].map(|seat| seat.map(Into::into));
        Correspondence { seat: seat.into(), settled, is_unsent, draw, rematch, said, heard }
    }
}

mod game_id {
    use parlour_engine::game::Game;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(game.id)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Game::find(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl SavedRound {
    /// Writes all of `round`.
    pub fn of(round: &Round) -> Self {
        Self::with_tree(round, FlatTree::of(&round.record.tree))
    }

    /// Writes `round` with these moves in the place of its own.
    pub fn with_tree(round: &Round, tree: FlatTree) -> Self {
        let (record, progress) = (&round.record, &round.progress);
        let letter = |basis| BASES.iter().find(|(_, own)| Some(*own) == basis).map_or('-', |b| b.0);
        let (options, mut pending) = (record.options().written(), round.pending.written());
        if options.contains_key(TimeControl::ID) {
            pending.entry(TimeControl::ID.into()).or_insert_with(|| TimeControl::OFF.into());
        }
        pending.retain(|id, value| options.get(id) != Some(value));
        let ending = |&Ending { digest, winner, helped }| SavedEnding {
            digest,
            winner: winner.map(SeatV1::from),
            helped,
        };
        Self {
            stamp: Stamp { id: round.id, clock: round.clock.clone(), touched: round.touched },
            changed: round.changed,
            date: round.date.clone(),
            game: record.game(),
            seed: round.seed,
            options,
            pending,
            starter: record.setup().starter.into(),
            position: record.setup().layout.map(|layout| layout.to_string()),
            levels: record.seats.level_ids(),
            moves: tree.moves.join(" "),
            branches: tree.branches,
            comments: tree.comments,
            marks: tree.marks,
            glyphs: tree.glyphs,
            millis: tree.millis,
            end: tree.end,
            ply: tree.ply,
            length: record.length,
            headers: record.headers.clone(),
            origin: round.origin,
            flags: Flag::those([
                (Flag::Played, progress.played),
                (Flag::Helped, progress.helped),
                (Flag::Counted, progress.counted),
                (Flag::PlayedOut, progress.played_out),
                (Flag::CountingDown, progress.counting_down),
                (Flag::Altered, progress.altered),
                (Flag::Borrowed, round.is_borrowed),
                (Flag::Analysed, round.is_analysed()),
                (Flag::CanReturn, round.usage == Use::Analysis { can_return: true }),
            ]),
            endings: progress.endings.iter().map(ending).collect(),
            loser: progress.loser.map(SeatV1::from),
            termination: record.termination.map(SavedTermination::of),
            link_seat: progress.link_seat.map(SeatV1::from),
            stopwatch: Some(progress.stopwatch).filter(|&it| it != Stopwatch::default()),
            correspondence: round.correspondence.clone().map(SavedCorrespondence::of),
            bases: progress.bases.iter().copied().map(letter).collect(),
        }
    }

    /// The text to store.
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    /// Whether a person has put anything into it.
    pub fn is_played(&self) -> bool {
        self.flags.contains(&Flag::Played)
    }

    /// Whether it only borrowed the board.
    pub fn is_borrowed(&self) -> bool {
        self.flags.contains(&Flag::Borrowed)
    }

    /// The options that it is played under.
    pub fn options(&self) -> Result<Options, Unreadable> {
        self.game.read_options(&self.options).map_err(Unreadable::damaged)
    }

    /// Checks every option and replays every move, so that an impossible game counts as damaged.
    pub fn restore(&self) -> Result<Round, Unreadable> {
        let (game, has) = (self.game, |flag| self.flags.contains(&flag));
        let options = self.options()?;
        let layout = self.position.as_ref().map(|text| Layout::read(game, &options, text));
        let layout = layout.transpose().map_err(Unreadable::damaged)?;
        let setup = Setup { game, options, starter: self.starter.into(), layout };
        let pending = self.options.clone().into_iter().chain(self.pending.clone()).collect();
        let tree = FlatTree {
            moves: self.moves.split_whitespace().map(String::from).collect(),
            branches: self.branches.clone(),
            comments: self.comments.clone(),
            marks: self.marks.clone(),
            glyphs: self.glyphs.clone(),
            millis: self.millis.clone(),
            end: self.end,
            ply: self.ply,
        };
        let tree = tree.replay(setup).map_err(Unreadable::damaged)?;
        let controller = |level: &Option<String>| match level {
            None => Ok(Controller::Person),
            Some(id) => (game.level(id).map(Controller::Computer))
                .ok_or_else(|| Unreadable::damaged(quoted(id) + " is no level")),
        };
        let basis = |letter| BASES.iter().find(|(own, _)| *own == letter).map(|(_, basis)| *basis);
        let ending = |&SavedEnding { digest, winner, helped }| Ending {
            digest,
            winner: winner.map(Into::into),
            helped,
        };
        let mut record = Record {
            length: self.length.filter(|&length| length > tree.first_ply()),
            tree,
            seats: Seats([controller(&self.levels[0])?, controller(&self.levels[1])?]),
            termination: self.termination.map(SavedTermination::restore),
            headers: self.headers.clone(),
            is_monochrome: false,
        };
        let usage = if has(Flag::Analysed) {
            Use::Analysis { can_return: has(Flag::CanReturn) }
        } else {
            record.adopt_line();
            Use::Play
        };
        let progress = Progress {
            played: has(Flag::Played),
            helped: has(Flag::Helped),
            counted: has(Flag::Counted),
            endings: self.endings.iter().map(ending).collect(),
            loser: self.loser.map(Into::into),
            played_out: has(Flag::PlayedOut),
            counting_down: has(Flag::CountingDown) && record.finish().is_some(),
            altered: has(Flag::Altered),
            pruned: 0,
            link_seat: self.link_seat.map(Into::into),
            stopwatch: self.stopwatch.unwrap_or_default(),
            bases: self.bases.chars().map(basis).collect(),
        };
        Ok(Round {
            id: self.stamp.id,
            seed: self.seed,
            record,
            pending: game.read_options(&pending).map_err(Unreadable::damaged)?,
            origin: self.origin,
            usage,
            progress,
            correspondence: self.correspondence.clone().map(SavedCorrespondence::restore),
            is_borrowed: has(Flag::Borrowed),
            clock: self.stamp.clock.clone(),
            changed: self.changed,
            touched: self.stamp.touched,
            date: self.date.clone(),
        })
    }

    /// Restores it as it was once `changes` had been made. Those are a later copy, whose tree is
    /// only `GameTree::changes_since` this one's.
    pub fn restore_with(&self, changes: &Self) -> Result<Round, Unreadable> {
        let (mut tree, later) = (self.restore()?.record.tree, changes.restore()?);
        tree.apply(&later.record.tree);
        let FlatTree { moves, branches, comments, marks, glyphs, millis, end, ply } =
            FlatTree::of(&tree);
        let moves = moves.join(" ");
        Self { moves, branches, comments, marks, glyphs, millis, end, ply, ..changes.clone() }
            .restore()
    }
}
