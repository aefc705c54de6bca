//! The list of games: its filters, its page and its selection.

use std::collections::BTreeSet;

use parlour_records::library::{
    Caption, GameFilter, GameKey, ListStart, Listing, Request, Selection,
};

use super::event::{FilterChange, ListEvent};
use crate::view::{Node, picture};

fn final_position(Caption { setup, moves, .. }: &Caption) -> Node {
    let moves: Vec<_> = moves.split_whitespace().collect();
    picture(setup, &*setup.after(&moves).expect("the library has replayed it"))
}

#[derive(Default)]
pub struct GameList {
    pub filter: GameFilter,
    /// The filter's numbers as they were typed, in the order of [`FilterChange::Bound`].
    pub bounds: [String; 4],
    /// What Go to game holds.
    pub number: String,
    page: usize,
    pub listing: Option<Listing>,
    /// The board at the end of each of its games.
    pub pictures: Vec<Node>,
    pub ticked: BTreeSet<GameKey>,
    /// Whether Delete waits to be confirmed.
    pub is_asking: bool,
    /// Whether the worker has been asked since the list or the library last changed.
    pub is_asked: bool,
    /// The numbers of the last request, and of the last that was answered.
    asked: u32,
    answered: u32,
    /// Whether the next answer is to be scrolled to, even if it is the same page.
    is_turned: bool,
}

impl GameList {
    pub fn handle(&mut self, event: &ListEvent) {
        match event {
            ListEvent::Filter(change) => self.change_filter(change.clone()),
            ListEvent::ClearFilters => {
                self.reset(self.unfiltered());
            }
            ListEvent::Page(page) => self.turn(*page, ""),
            ListEvent::GoTo(number) => self.turn(0, number),
            ListEvent::Tick(id) => {
                if !self.ticked.remove(id) {
                    self.ticked.insert(*id);
                }
                self.is_asking = false;
            }
            ListEvent::AskToDelete(is_asking) => self.is_asking = *is_asking,
        }
    }

    fn change_filter(&mut self, change: FilterChange) {
        match change {
            FilterChange::Player(name) => self.filter.player = name,
            FilterChange::Result(result) => self.filter.result = result,
            FilterChange::Scope(scope) => self.filter.scope = scope,
            FilterChange::Game(game) => (self.filter.game, self.filter.variant) = (game, None),
            FilterChange::Variant(variant) => self.filter.variant = variant,
            FilterChange::Kind(kind) => self.filter.kind = kind,
            FilterChange::Bound(index, text) => self.bounds[index] = text,
        }
        let [fewest, most, lowest, highest] = self.bounds.each_ref().map(|text| text.parse().ok());
        (self.filter.length, self.filter.rating) = ([fewest, most], [lowest, highest]);
        self.deselect();
        self.turn(0, "");
    }

    fn turn(&mut self, page: usize, number: &str) {
        (self.page, self.number) = (page, number.into());
        (self.is_asked, self.is_turned) = (false, true);
    }

    /// Starts afresh under this filter, which has no bounds.
    pub fn reset(&mut self, filter: GameFilter) {
        (self.filter, self.bounds) = (filter, Default::default());
        if let Some(listing) = &mut self.listing {
            listing.rows.clear();
        }
        self.deselect();
        self.turn(0, "");
    }

    pub fn deselect(&mut self) {
        self.ticked.clear();
        self.is_asking = false;
    }

    /// Whether any field but From narrows it.
    pub fn is_filtered(&self) -> bool {
        self.filter != self.unfiltered()
    }

    fn unfiltered(&self) -> GameFilter {
        let GameFilter { scope, kind, .. } = self.filter.clone();
        GameFilter { scope, kind, ..GameFilter::default() }
    }

    /// What to ask the worker, unless it has been asked.
    pub fn request(&mut self) -> Option<Request> {
        if std::mem::replace(&mut self.is_asked, true) {
            return None;
        }
        self.asked += 1;
        let start = self.number.parse().map_or(ListStart::Page(self.page), ListStart::Game);
        Some(Request::List(self.asked, Box::new(self.filter.clone()), start))
    }

    /// Shows the answer to the last request, and no other. Says whether the list is to be scrolled
    /// to its top or its marked game.
    pub fn show(&mut self, number: u32, listing: &Listing) -> bool {
        if number != self.asked {
            return false;
        }
        self.answered = number;
        self.pictures = listing.rows.iter().map(|row| final_position(&row.caption)).collect();
        let old = self.listing.replace(listing.clone());
        // What Delete would take has changed since it was asked about.
        self.is_asking &= old.as_ref().is_some_and(|old| old.matching == listing.matching);
        std::mem::take(&mut self.is_turned)
            || old.is_none_or(|old| (old.page, old.found) != (listing.page, listing.found))
    }

    /// Whether a newer list is on its way.
    pub const fn is_awaited(&self) -> bool {
        self.answered != self.asked
    }

    /// The key of the game that Go to game has marked, unless a newer list is on its way.
    pub fn found(&self) -> Option<GameKey> {
        let listing = self.listing.as_ref().filter(|_| !self.is_awaited())?;
        listing.rows.iter().find(|row| Some(row.number) == listing.found).map(|row| row.key)
    }

    /// The games that are ticked, or all that pass the filters if none is.
    pub fn selection(&self) -> Selection {
        match self.ticked.is_empty() {
            true => Selection::Matching(Box::new(self.filter.clone())),
            false => Selection::Keys(self.ticked.iter().copied().collect()),
        }
    }
}
