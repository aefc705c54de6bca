//! One game at the table: its options, its moves, and what is known of it besides.

use serde::{Deserialize, Serialize};

use super::{First, History, Options};
use crate::{
    game::{Level, Outcome, Player, Rng, Seat},
    games::Game,
    talk::Finish,
};

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    /// The player started it.
    #[default]
    Own,
    /// A link or a host page did. A plain visit goes back to the player's own game.
    Link,
    /// It was opened from a record file.
    Record,
}

/// What is known of a game that its moves do not tell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    /// Varies the computer's choice among equal moves.
    pub seed: u64,
    /// Whether a person has made a move in it here, or asked for one.
    pub played: bool,
    /// Whether it has had undo, hints or other help.
    pub helped: bool,
    /// Set when it first ends, so that it is counted once however often it is undone.
    pub counted: bool,
    /// Who lost it most lately.
    pub loser: Option<Seat>,
    /// Whether the learner resigned after the last move.
    pub resigned: bool,
    /// Whether the player has turned a resignation down.
    pub played_out: bool,
    /// Where it came from.
    pub origin: Origin,
    /// Those of the record that it was opened from.
    pub headers: Vec<(String, String)>,
}

/// A game in progress, or one just finished.
pub struct Round {
    pub(super) options: Options,
    pub(super) history: History,
    pub(super) marks: Marks,
}

impl Round {
    /// The first game under `options`.
    pub(super) fn first(game: Game, options: Options, seed: u64) -> Self {
        let history = History::new(game, options.setup(options.first.opener()));
        Self::given(options, history, seed)
    }

    /// A game with these moves. One that comes ready-made has had help.
    pub(super) fn given(options: Options, history: History, seed: u64) -> Self {
        let helped = history.place() > history.floor();
        Self { options, history, marks: Marks { seed, helped, ..Marks::default() } }
    }

    /// The game after this one.
    pub(super) fn next(&self, options: Options) -> Self {
        let last = self.history.setup().starter;
        let starter = match options.first {
            First::Alternate if self.options.first == First::Alternate => last.other(),
            First::Loser => self.marks.loser.unwrap_or(last),
            first => first.opener(),
        };
        let history = History::new(self.history.game(), options.setup(starter));
        Self::given(options, history, Rng::new(self.marks.seed).bits())
    }

    /// The options that it is played under.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Its moves.
    pub const fn history(&self) -> &History {
        &self.history
    }

    /// The headers of the record that it was opened from. Its Result goes once the moves change.
    pub fn headers(&self) -> &[(String, String)] {
        &self.marks.headers
    }

    /// Who makes the move after `place` others.
    pub const fn seat_at(&self, place: usize) -> Seat {
        self.history.setup().seat(Player::after(place))
    }

    /// Whose turn it is in the position shown, unless the game ends there.
    pub fn turn(&self) -> Option<Seat> {
        let over = self.is_resigned() || self.history.position().outcome().is_some();
        (!over).then(|| self.seat_at(self.history.place()))
    }

    /// Whether the position shown is the one in which the learner resigned.
    pub const fn is_resigned(&self) -> bool {
        self.marks.resigned && self.history.is_latest()
    }

    /// The result, if the game ends at the position shown.
    pub fn finish(&self) -> Option<Finish> {
        if self.is_resigned() {
            return Some(Finish { winner: Some(Seat::You), how: "by resignation".into() });
        }
        let position = self.history.position();
        let winner = match position.outcome()? {
            Outcome::Win(player) => Some(self.history.setup().seat(player)),
            Outcome::Draw => None,
        };
        Some(Finish { winner, how: position.ending()?.into() })
    }

    /// Whether the learner sits opposite.
    pub fn has_learner(&self) -> bool {
        self.options.level == Level::Learner && !self.options.two_players
    }

    fn is_persons(&self, place: usize) -> bool {
        self.options.is_person(self.seat_at(place))
    }

    /// Where Undo goes: back to a person's turn.
    pub fn undo_place(&self) -> Option<usize> {
        (self.history.floor()..self.history.place()).rfind(|&place| self.is_persons(place))
    }

    /// Where Redo goes: on to a person's turn, or to the end.
    pub fn redo_place(&self) -> Option<usize> {
        let end = self.history.moves().len();
        (self.history.place() + 1..=end).find(|&place| place == end || self.is_persons(place))
    }

    /// Drops what was true only of the moves as they were.
    pub(super) fn moves_changed(&mut self) {
        self.marks.resigned = false;
        self.marks.headers.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    }

    /// Whether a player would miss it. A link or record that was only looked at can be opened again.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.marks.played && (self.marks.origin == Origin::Own || self.finish().is_none())
    }
}
