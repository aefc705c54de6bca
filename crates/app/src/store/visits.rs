//! What the person has met so far, which decides how the next visit opens.

use parlour_engine::{format::Unreadable, game::Game};

use super::{
    formats::visits::{FORMAT, V1},
    item::Item,
    shared::{Data, keep_greater},
};

/// The tab last shown, and what is no longer new to the person.
#[derive(Default)]
pub struct Visits(pub(super) V1);

impl Visits {
    /// The game whose tab was chosen last.
    pub fn tab(&self) -> Option<Game> {
        Game::find(&self.0.tab.as_ref()?.1).ok()
    }

    /// Whether they have ever made a move in `game`.
    pub fn has_tried(&self, game: Game) -> bool {
        self.0.tried.contains(game.id)
    }

    /// Whether they meet Adaptive in each game unasked.
    pub const fn starts_adaptive(&self) -> bool {
        self.0.starts_adaptive
    }
}

impl Data for Visits {
    const ITEM: Item = Item::Visits;

    fn merge(&mut self, Self(theirs): &Self) {
        keep_greater(&mut self.0.tab, &theirs.tab);
        self.0.tried.extend(theirs.tried.iter().cloned());
        self.0.starts_adaptive |= theirs.starts_adaptive;
        self.0.has_asked_to_persist |= theirs.has_asked_to_persist;
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
