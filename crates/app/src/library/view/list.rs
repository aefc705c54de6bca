//! The list of games, its pages, and what can be done with a selection.

use parlour_records::{
    Format,
    library::{FriendScore, Listing, PAGE, Scope},
};

use super::{filters, row::row};
use crate::{
    event,
    library::{
        event::{Event, FilterChange, ListEvent},
        list::GameList,
        report::Purpose,
        state::Library,
    },
    view::Node,
    words::{
        friends as friend_words,
        library::{self as words, label},
    },
};

pub const LIST: &str = "record-list";
pub const DELETE: &str = "delete-games";
pub const KEEP: &str = "keep-games";

const fn about_list(event: ListEvent) -> event::Event {
    event::Event::Library(Event::List(event))
}

pub fn nodes(library: &Library) -> [Node; 7] {
    let (list, loading, blank) = (&library.list, library.condition.is_loading, Listing::default());
    let listing = list.listing.as_ref().unwrap_or(&blank);
    let is_of_file = list.filter.scope == Scope::Opened;
    let is_bare = is_of_file && !list.is_filtered() && listing.matching == 0;
    let is_hidden = library.purpose == Purpose::Open && is_bare;
    let count = words::count(list.listing.as_ref(), list.filter.reached.is_some(), loading);
    [
        friends(&listing.friends)
            .hidden(library.purpose == Purpose::Open || listing.friends.is_empty()),
        filters::kinds(list.filter.kind)
            .hidden(library.purpose == Purpose::Open || listing.total == 0),
        filters::node(list, &listing.files, library.has_opened)
            .hidden(is_hidden || listing.total == 0),
        Node::new("div", "row").hidden(is_hidden).children([
            Node::new("p", "").id("library-count").with("aria-live", "polite").text(count),
            Node::button(label::CLEAR_FILTERS, about_list(ListEvent::ClearFilters))
                .class("quiet")
                .hidden(!list.is_filtered()),
        ]),
        Node::new("ul", "")
            .id(LIST)
            .with("aria-label", if is_of_file { label::IN_FILE } else { label::IN_LIBRARY })
            .with("aria-busy", loading || list.is_awaited())
            .hidden(listing.matching == 0)
            .children(
                listing
                    .rows
                    .iter()
                    .zip(&list.pictures)
                    .map(|(game, picture)| row(game, picture, library)),
            ),
        pages(listing, &list.number),
        actions(list, listing.matching, loading),
    ]
}

/// Each friend by link, with the score and the games that wait. A press lists their games.
fn friends(scores: &[FriendScore]) -> Node {
    let row = |score: &FriendScore| {
        let [yours, theirs] = friend_words::waiting(score);
        let filter = about_list(ListEvent::Filter(FilterChange::Player(score.friend.clone())));
        Node::new("li", "").children([
            Node::button(friend_words::name(&score.friend), filter)
                .with("dir", "auto")
                .disabled(score.friend.is_empty()),
            Node::new("span", "").text(friend_words::score(score)),
            Node::new("b", "").hidden(yours.is_empty()).text(yours),
            Node::new("span", "small").hidden(theirs.is_empty()).text(theirs),
        ])
    };
    Node::new("ul", "")
        .id("friend-scores")
        .with("aria-label", friend_words::label::FRIENDS)
        .children(scores.iter().map(row))
}

fn pages(listing: &Listing, number: &str) -> Node {
    let count = listing.matching.div_ceil(PAGE);
    let turn = |label, page: usize| {
        Node::button(label, about_list(ListEvent::Page(page))).disabled(page >= count)
    };
    let number = Node::new("input", "")
        .id("record-number")
        .with("type", "number")
        .with("min", 1)
        .with("aria-label", label::GO_TO_GAME)
        .with("placeholder", label::GO_TO_GAME)
        .value(number)
        .on_input(|number| about_list(ListEvent::GoTo(number)))
        .on_return(|_| event::Event::Library(Event::OpenFound));
    Node::new("div", "row").id("record-pages").hidden(count < 2).children([
        turn(label::EARLIER, listing.page.wrapping_sub(1)),
        turn(label::LATER, listing.page + 1),
        number,
        Node::new("span", "small").text(words::page(listing.page + 1, count)),
    ])
}

fn actions(list: &GameList, matching: usize, loading: bool) -> Node {
    let is_ticked = !list.ticked.is_empty();
    let count = if is_ticked { list.ticked.len() } else { matching };
    let button = |label, event, is_answer: bool| {
        Node::button(label, event::Event::Library(event)).hidden(is_answer != list.is_asking)
    };
    let ask = |is_asking| Event::List(ListEvent::AskToDelete(is_asking));
    Node::new("div", "row").id("record-actions").hidden(count == 0).children([
        Node::new("span", if list.is_asking { "question" } else { "small" })
            .id("selection")
            .text(words::selection(count, is_ticked, list.is_asking)),
        button(label::EXPORT, Event::Export(Format::Pgn), false),
        button(label::EXPORT_AS_SGF, Event::Export(Format::Sgf), false),
        // Nobody is asked to delete so many games while more are still joining them.
        button(label::DELETE, ask(true), false).id(DELETE).disabled(loading && !is_ticked),
        button(label::DELETE_THEM, Event::Delete, true),
        button(label::KEEP_THEM, ask(false), true).id(KEEP).with("aria-describedby", "selection"),
    ])
}
