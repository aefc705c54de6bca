//! What she may know of a game.

use parlour_engine::game::{Options, Played, Player, Position};

use crate::talk::{
    subject::Subject,
    topic::{Rule, Topic},
};

/// A count of captures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Captures {
    pub taken: usize,
    /// The count that would win, with the other side's as it is.
    pub to_win: usize,
    /// Whether they are pairs, and not single stones.
    pub are_pairs: bool,
}

/// Her knowledge of a game. Each method is given only positions and options of that game.
pub trait GameTalk: Sync {
    /// Triggers for words that mean something in this game, written as in `questions::triggers`.
    fn triggers(&self) -> &'static [(Topic, &'static str)] {
        &[]
    }

    /// Her answer about a part of the rules, if the game has that part. The options are those in
    /// force, if it is the game on the board.
    fn rule(&self, _: Rule, _: Option<&Options>) -> Option<String> {
        None
    }

    /// Phrases that name a term of the game, each with its meaning.
    fn terms(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The usual reasons for which a move is refused.
    fn refusals(&self) -> Option<&'static str> {
        None
    }

    /// Why things leave the board.
    fn removals(&self, _: &Options) -> Option<&'static str> {
        None
    }

    /// The sentence for a past move that was not played on the board.
    fn recount(&self, _: Subject, _: &Played) -> Option<String> {
        None
    }

    /// The clause that says where a player's pieces are: "your piece is on c3".
    fn whereabouts(&self, _: &dyn Position, _: Player, _: Subject) -> Option<String> {
        None
    }

    /// What a player has captured, if the game has captures.
    fn captures(&self, _: &dyn Position, _: Player) -> Option<Captures> {
        None
    }

    /// Whether to say what the last move did can give away a win. It is the same in every position,
    /// so that her warning about help gives nothing away.
    fn explaining_helps(&self) -> bool {
        false
    }

    /// Whether the `mover` can take the other's piece, in a game that is won so.
    fn danger(&self, _: &dyn Position, _mover: Subject) -> Option<String> {
        None
    }

    /// Phrases that name a mark on the board, each with its meaning.
    fn marks(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The surname of an author of the original, in lower case.
    fn author(&self) -> Option<&'static str> {
        None
    }

    /// Her remarks on this way of ending a game, if she has special ones.
    fn on_ending(&self, _: &dyn Position, _she_won: bool) -> Option<&'static [&'static str]> {
        None
    }
}
