//! What she can say of one game only. A game with no talk gets her general answers.

mod pancet;
mod pentet;
mod pounce;

use parlour_engine::game::{Game, Options, Player, Position};

use super::questions::{Rule, Topic};

/// A count of captures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Captures {
    pub taken: usize,
    /// The count that would win, with the other side's as it is.
    pub to_win: usize,
    /// Whether they are pairs, and not single stones.
    pub are_pairs: bool,
}

/// Her knowledge of a game. Each method is given only positions and options of that game.
pub(super) trait GameTalk: Sync {
    /// Cues for words that mean something in this game, written as in `questions::cues`.
    fn cues(&self) -> &'static [(Topic, &'static str)] {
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

    /// Where a player's pieces are, to follow "your": "piece is on c3".
    fn whereabouts(&self, _: &dyn Position, _: Player) -> Option<String> {
        None
    }

    /// What a player has captured, if the game has captures.
    fn captures(&self, _: &dyn Position, _: Player) -> Option<Captures> {
        None
    }

    /// Whether to say what the last move did would give away a win for the side to move.
    fn explaining_helps(&self, _: &dyn Position) -> bool {
        false
    }

    /// Her remarks on this way of ending a game, if she has special ones.
    fn on_ending(&self, _: &dyn Position, _she_won: bool) -> Option<&'static [&'static str]> {
        None
    }
}

struct General;

impl GameTalk for General {}

const fn own_talk(game: Game) -> Option<&'static dyn GameTalk> {
    match game {
        Game::Pounce => Some(&pounce::Talk),
        Game::Pentet => Some(&pentet::Talk),
        Game::Pancet => Some(&pancet::Talk),
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    }
}

const _: () = {
    let mut games = Game::ALL;
    while let [game, rest @ ..] = games {
        assert!(own_talk(*game).is_some() == game.descriptor().has_talk);
        games = rest;
    }
};

pub(super) fn talk(game: Game) -> &'static dyn GameTalk {
    own_talk(game).unwrap_or(&General)
}
