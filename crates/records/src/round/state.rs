//! A game's record, and what is known of it that a file does not keep.

use parlour_engine::{
    game::{Basis, Goal, Notation, Options, Rng, Seat, Seats, Setup, options::First},
    record::Record,
    search::Search,
    tree::GameTree,
};
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    correspondence::{Awaited, Correspondence},
    stopwatch::Stopwatch,
};
use crate::{header, summary::Summary};

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The person started it.
    #[default]
    Own,
    /// A link or a host page did.
    Link,
    /// It was read from a file.
    File,
    /// It is the analysis of a lesson or a puzzle.
    Exercise,
}

/// What Games lists a game as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// It is being played here, and has not ended.
    Going,
    /// It was played here to its end.
    Finished,
    /// Its moves were tried on the analysis board, and are nobody's game.
    Study,
    /// It came from a file.
    File,
}

/// A way in which a game has ended on the board here. After Undo it may end in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The [digest](Summary::ending) of its moves and its result.
    pub digest: u64,
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    /// Whether it came with help. Every ending but the first does.
    pub helped: bool,
}

/// What the person was last doing with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Playing it.
    Play,
    /// Analysing it.
    Analysis {
        /// Whether it was being played here before that, and can go on.
        can_return: bool,
    },
}

/// What has happened in a game that its moves do not tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Whether a person has put anything into it here: a move, a comment or a title. From then on
    /// it is in Games.
    pub played: bool,
    /// Whether it has had undo, hints or other help.
    pub helped: bool,
    /// Whether it has ever ended, here or before it came.
    pub counted: bool,
    /// How it has ended here, in order.
    pub endings: Vec<Ending>,
    /// Who lost it most lately.
    pub loser: Option<Seat>,
    /// Whether the person has turned the learner's resignation down.
    pub played_out: bool,
    /// Whether the next game is about to start by itself.
    pub counting_down: bool,
    /// Whether its moves are no longer those that it came with.
    pub altered: bool,
    /// The person's seat, in a game for two that came as a plain link of moves. They may move for
    /// either side, and once they have moved for both, they have none.
    pub link_seat: Option<Seat>,
    /// The time that a person has spent on the move that is awaited.
    pub stopwatch: Stopwatch,
    /// Why the learner made each move of the game, as it stood before it learnt from them. Empty
    /// until then.
    pub bases: Vec<Option<Basis>>,
    /// How many moves its end made the learner prune, in this visit.
    pub pruned: usize,
}

/// A game in progress, under analysis, or just finished.
#[derive(Clone)]
pub struct Round {
    /// Tells it from every other game, in every tab.
    pub id: u64,
    /// Varies the computer's choice among equal moves.
    pub seed: u64,
    /// Its moves and players.
    pub record: Record,
    /// The options on the control panel, which wait for New Game.
    pub pending: Options,
    /// Where it came from.
    pub origin: Origin,
    /// Which activity takes it up.
    pub usage: Use,
    /// What has happened in it.
    pub progress: Progress,
    /// This page's side of it, if it is played with a friend by link.
    pub correspondence: Option<Correspondence>,
    /// Whether it has only borrowed the board, so that the person's own game and options wait.
    pub is_borrowed: bool,
    /// The changes that this copy has had.
    pub clock: Clock,
    /// When it had the last of them, in milliseconds since 1970.
    pub changed: u64,
    /// When it was last on a board.
    pub touched: u64,
    /// The day on which it was played, as a file writes it.
    pub date: String,
}

impl Round {
    /// A game with the moves of `tree`, between the controllers that its options ask for. One that
    /// comes ready-made has had help, and one that comes finished is somebody else's result.
    pub fn new(id: u64, seed: u64, tree: GameTree, origin: Origin) -> Self {
        let pending = tree.setup().options;
        let progress = Progress {
            helped: tree.length() > tree.first_ply() || tree.setup().layout.is_some(),
            counted: tree.node(tree.end()).next.is_none(),
            ..Progress::default()
        };
        let length = Some(tree.length());
        let record = Record { seats: Seats::for_setup(tree.setup()), length, ..Record::new(tree) };
        Self {
            id,
            seed,
            record,
            pending,
            origin,
            usage: Use::Play,
            progress,
            correspondence: None,
            is_borrowed: origin != Origin::Own,
            clock: Clock::default(),
            changed: 0,
            touched: 0,
            date: String::new(),
        }
    }

    /// A file's game, on the analysis board. Its moves are a game, which trial moves do not
    /// lengthen, unless they came with no headers at all.
    pub fn of_file(id: u64, record: Record) -> Self {
        let length = record.game_line().len() - 1;
        let is_game = !record.headers.is_empty() && length > record.tree.first_ply();
        let blank = Self::new(id, id, GameTree::new(*record.setup()), Origin::File).for_analysis();
        Self { record: Record { length: is_game.then_some(length), ..record }, ..blank }
    }

    /// This game on the analysis board, where trial moves lengthen its main line and nobody has a seat.
    #[must_use]
    pub fn for_analysis(mut self) -> Self {
        (self.usage, self.record.length) = (Use::Analysis { can_return: false }, None);
        self.record.seats = Seats::TWO_PEOPLE;
        self
    }

    /// The game after this one, under `options` and from the usual start.
    #[must_use]
    pub fn next(&self, id: u64, options: Options) -> Self {
        let Setup { game, options: old, starter: last, .. } = *self.record.setup();
        let starter = match options.first() {
            First::Alternate if old.first() == First::Alternate => last.other(),
            First::Loser => self.progress.loser.unwrap_or(last),
            first => first.opener(),
        };
        let tree = GameTree::new(Setup { game, options, starter, layout: None });
        Self::new(id, Rng::new(self.seed).bits(), tree, Origin::Own)
    }

    /// Whether it is on the analysis board, and not being played.
    pub fn is_analysed(&self) -> bool {
        self.usage != Use::Play
    }

    /// Whether a move can follow the position shown. In analysis, one can follow a termination.
    pub fn can_go_on(&self) -> bool {
        let record = &self.record;
        record.seat_at(record.tree.ply()).is_some()
            && (self.is_analysed() || record.termination_here().is_none())
    }

    /// The moves that have been played in it. Those that were only tried from the start are none.
    pub fn moves(&self) -> Vec<Notation> {
        let (tree, line) = (&self.record.tree, self.record.game_line());
        tree.moves_to(line[self.record.length.unwrap_or(tree.first_ply()).min(line.len() - 1)])
    }

    /// The seed of a choice after `ply` moves.
    pub const fn seed_at(&self, ply: usize) -> u32 {
        Rng::new(self.seed.wrapping_add(ply as u64)).bits() as u32
    }

    /// A search of the position shown, for at most `millis`.
    pub fn search(&self, goal: Goal, millis: u32) -> Search {
        let tree = &self.record.tree;
        let seed = self.seed_at(tree.ply());
        Search { seed, ..Search::new(*tree.setup(), tree.played(), goal, millis) }
    }

    /// Where the learner sits, if it plays in this game. It knows only games from the usual start.
    pub fn learner_seat(&self) -> Option<Seat> {
        let learns = |&seat: &Seat| self.record.seats.level(seat).is_some_and(|level| level.learns);
        Seat::BOTH.into_iter().rfind(learns).filter(|_| self.record.setup().layout.is_none())
    }

    fn is_persons_turn(&self, ply: usize) -> bool {
        self.record.seat_at(ply).is_some_and(|seat| self.record.seats.is_person(seat))
    }

    /// Where Undo goes in play: back to a person's turn, but past no move that a friend has seen.
    pub fn undo_ply(&self) -> Option<usize> {
        let tree = &self.record.tree;
        let settled = self.correspondence.as_ref().map_or(0, |own| own.settled);
        (tree.first_ply().max(settled)..tree.ply()).rfind(|&ply| self.is_persons_turn(ply))
    }

    /// Where Redo goes in play: on to a person's turn, or to the end.
    pub fn redo_ply(&self) -> Option<usize> {
        let (ply, end) = (self.record.tree.ply(), self.record.tree.length());
        (ply + 1..=end).find(|&ply| ply == end || self.is_persons_turn(ply))
    }

    /// Drops what was true only of the game's moves as they were.
    pub fn moves_changed(&mut self) {
        self.record.termination = None;
        self.record.headers.retain(|(name, _)| {
            !header::is(name, header::RESULT) && !header::is(name, header::TERMINATION)
        });
        self.progress.bases.clear();
        self.progress.altered = true;
    }

    /// Has it counted with help, unless it has been counted already.
    pub const fn mark_helped(&mut self) {
        self.progress.helped |= !self.progress.counted;
    }

    /// Stops the countdown to the next game.
    pub const fn stay(&mut self) {
        self.progress.counting_down = false;
    }

    /// What it waits for, if it is a game by link and either side has anything left to do.
    pub fn awaited(&self) -> Option<Awaited> {
        let own = self.correspondence.as_ref()?;
        match self.record.turn_at_end() {
            Some(seat) if seat == own.seat => Some(Awaited::Move),
            _ if own.is_unsent => Some(Awaited::Sending),
            turn => turn.map(|_| Awaited::Friend),
        }
    }

    /// The milliseconds that `seat` had after `ply` moves of the game, if that has a clock. A move
    /// that was not timed costs nothing and adds nothing.
    pub fn time_left(&self, seat: Seat, ply: usize) -> Option<u32> {
        let (record, control) = (&self.record, self.record.options().clock?);
        let own =
            record.game_line().into_iter().take(ply + 1).filter(|&id| record.mover(id) == seat);
        let after = |left: u32, spent| {
            left.saturating_sub(spent).saturating_add(u32::from(control.increment) * 1000)
        };
        Some(own.filter_map(|id| record.tree.node(id).millis).fold(control.seconds * 1000, after))
    }

    /// What Games lists it as.
    pub fn kind(&self) -> Kind {
        // Moves tried from the start, before Back to the game, are no game either.
        let (tree, first) = (&self.record.tree, self.record.tree.first_ply());
        match (self.origin, self.record.length.filter(|&it| it > first || tree.size() == first)) {
            (Origin::File, None) if self.progress.played => Kind::Study,
            (Origin::File, _) => Kind::File,
            (Origin::Exercise, _) | (_, None) => Kind::Study,
            _ if Summary::of(&self.record).result().is_some() => Kind::Finished,
            _ => Kind::Going,
        }
    }
}
