//! Which games are wanted.

use parlour_engine::game::{Game, Notation, Outcome, Player, Setup};
use serde::{Deserialize, Serialize};

use super::{
    entry::Entry,
    folding::{self, Folding},
};
use crate::round::Kind;

/// Where the games came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// Anywhere.
    #[default]
    All,
    /// The files that were opened last, in this visit.
    Opened,
    /// They were begun here.
    Here,
    /// A file of this name.
    File(String),
}

/// A way to play a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    /// The game itself.
    Plain,
    /// The variant with this id.
    Named(String),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResultFilter {
    /// So, or not at all.
    Is(Option<Outcome>),
    /// The player who is named won it.
    Won,
    /// The player who is named lost it.
    Lost,
}

/// A position, by the legal moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveSequence {
    /// The start.
    pub setup: Setup,
    /// The moves.
    pub moves: Vec<Notation>,
}

impl MoveSequence {
    pub(crate) fn position(&self) -> Box<dyn Folding> {
        let mut position = folding::start(&self.setup);
        for notation in &self.moves {
            position.play(notation);
        }
        position
    }
}

/// All of these must hold. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFilter {
    /// Where it came from.
    pub scope: Scope,
    /// Which game it is of.
    pub game: Option<Game>,
    /// Which variant of that.
    pub variant: Option<Variant>,
    /// What it is listed as.
    pub kind: Option<Kind>,
    /// A player's name in any case; or, if nobody has just that name, a part of one.
    pub player: String,
    /// The side that the player who is named had.
    pub side: Option<Player>,
    /// Its result.
    pub result: Option<ResultFilter>,
    /// The fewest and the most moves.
    pub length: [Option<usize>; 2],
    /// The lowest and the highest rating: of the player who is named, or else of both.
    pub rating: [Option<usize>; 2],
    /// A position that it reached.
    pub reached: Option<MoveSequence>,
}

/// A filter, made ready to be asked of many games.
pub(crate) struct Matcher<'a> {
    filter: &'a GameFilter,
    name: String,
    is_whole_name: bool,
    key: Option<u64>,
}

impl<'a> Matcher<'a> {
    pub fn new<'e>(filter: &'a GameFilter, mut entries: impl Iterator<Item = &'e Entry>) -> Self {
        let name = filter.player.trim().to_lowercase();
        let is_whole_name = !name.is_empty() && entries.any(|entry| entry.names.contains(&name));
        let key = filter.reached.as_ref().map(|line| line.position().fold().key);
        Self { filter, name, is_whole_name, key }
    }

    pub fn passes(&self, entry: &Entry) -> bool {
        let filter = self.filter;
        let is_in_scope = match &filter.scope {
            Scope::All | Scope::Opened => true,
            Scope::Here => entry.is_own,
            Scope::File(name) => entry.sources.iter().any(|source| source.file == *name),
        };
        is_in_scope
            && filter.game.is_none_or(|game| game == entry.game)
            && filter.variant.as_ref().is_none_or(|variant| match variant {
                Variant::Plain => entry.variant.is_none(),
                Variant::Named(id) => entry.variant.as_ref() == Some(id),
            })
            && filter.kind.is_none_or(|kind| kind == entry.kind)
            && is_within(filter.length, Some(entry.line.codes.len()))
            && Player::BOTH.into_iter().any(|player| self.suits(entry, player))
            && self.key.is_none_or(|key| entry.reaches(key).is_some())
    }

    /// Whether `player` could be the one who is named.
    fn suits(&self, entry: &Entry, player: Player) -> bool {
        let is_rated = |player: Player| {
            is_within(self.filter.rating, entry.ratings[player.index()].map(usize::from))
        };
        let name = &entry.names[player.index()];
        let is_named = match self.name.as_str() {
            "" => is_rated(player.other()),
            _ if self.filter.side.is_some_and(|side| side != player) => false,
            wanted if self.is_whole_name => name == wanted,
            wanted => name.contains(wanted),
        };
        let wanted = self.filter.result.map(|result| match result {
            ResultFilter::Is(result) => result,
            ResultFilter::Won => Some(Outcome::Win(player)),
            ResultFilter::Lost => Some(Outcome::Win(player.other())),
        });
        is_named && is_rated(player) && wanted.is_none_or(|result| entry.result == result)
    }
}

/// A value that is not known is within no bound.
fn is_within([least, most]: [Option<usize>; 2], value: Option<usize>) -> bool {
    least.is_none_or(|least| value.is_some_and(|value| value >= least))
        && most.is_none_or(|most| value.is_some_and(|value| value <= most))
}
