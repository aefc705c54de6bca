//! The explorer, in the study panel: what the library's games played from the position shown.

use parlour_engine::{
    game::{Player, Seat},
    record::Record,
};
use parlour_records::library::{Continuation, Exploration, GameFilter, Outcomes};

use crate::{
    analysis,
    event::Event,
    games,
    library::{
        event::{Event as LibraryEvent, ExplorerChange},
        explorer::Explorer,
    },
    view::Node,
    words::library::{self as words, label},
};

pub fn slot(explorer: &Explorer, shown: &Record, has_failed: bool, is_loading: bool) -> Node {
    let slot = Node::slot("explorer");
    let Some(position) = &explorer.position else {
        return slot.with("aria-busy", false).children([]);
    };
    let blank = Exploration::default();
    let found = explorer.found.as_ref().filter(|_| !has_failed).unwrap_or(&blank);
    let (seats, count) = (Player::BOTH.map(|it| position.setup.seat(it)), found.outcomes.games);
    let remark = match () {
        () if has_failed => words::FAILED,
        () if explorer.found.is_none() || is_loading => words::LOADING_GAMES,
        () if count > 0 => "",
        () if explorer.limits != GameFilter::default() => words::NONE_WITHIN_LIMITS,
        () => words::NOT_REACHED,
    };
    let all = Node::button(words::games(count), Event::Library(LibraryEvent::ShowReached))
        .class("quiet")
        .with("title", label::LIST_THEM);
    let elsewhere = found.elsewhere.map(|(setup, count)| {
        Node::button(
            words::explore_elsewhere(&setup, count),
            Event::Games(games::Event::Explore(setup)),
        )
    });
    let item = |button| Node::new("li", "").children([button]);
    let moves =
        found.moves.iter().map(|it| item(continuation(it, seats, shown, explorer.is_current)));
    let examples = found.examples.iter().map(|game| {
        let open = Event::Library(LibraryEvent::OpenHere(game.key));
        item(Node::button(&game.title, open).with("title", &game.title))
    });
    slot.with("aria-busy", !has_failed && (!explorer.is_current || is_loading)).children([
        limits(explorer),
        Node::new("div", "heading")
            .hidden(count == 0)
            .children([Node::new("span", "small").text(label::EXPLORER_KEY), all]),
        Node::new("p", "small").text(remark).hidden(remark.is_empty()),
        Node::new("div", "row").hidden(elsewhere.is_none()).children(elsewhere),
        Node::button(label::RETRY_EXPLORER, Event::Library(LibraryEvent::Retry))
            .hidden(!has_failed),
        Node::new("ul", "played").with("aria-label", label::PLAYED_HERE).children(moves),
        Node::new("ul", "examples").with("aria-label", label::REACHED_IT).children(examples),
    ])
}

/// The fields that keep it to one player's games, or to strong players'.
fn limits(explorer: &Explorer) -> Node {
    let changed = |change| Event::Library(LibraryEvent::Explore(change));
    let field = |id, label| {
        Node::new("input", "").id(id).with("aria-label", label).with("placeholder", label)
    };
    let sides = [None, Some(Player::First), Some(Player::Second)];
    Node::new("div", "limits").children([
        field("explorer-player", label::PLAYER)
            .with("type", "search")
            .with("autocomplete", "off")
            .value(&explorer.limits.player)
            .on_input(move |name| changed(ExplorerChange::Player(name))),
        Node::new("select", "")
            .id("explorer-side")
            .with("aria-label", label::SIDE)
            .hidden(explorer.limits.player.trim().is_empty())
            .children(
                sides
                    .into_iter()
                    .enumerate()
                    .map(|(index, side)| Node::option(index, words::side(side))),
            )
            .value(explorer.limits.side.map_or(0, |side| side.index() + 1))
            .on_input(move |index| {
                changed(ExplorerChange::Side(
                    index.parse().ok().and_then(|at: usize| *sides.get(at)?),
                ))
            }),
        field("explorer-rating", label::LEAST_RATING)
            .with("type", "number")
            .with("min", 0)
            .with("step", 100)
            .value(&explorer.rating)
            .on_input(move |text| changed(ExplorerChange::Rating(text))),
    ])
}

fn continuation(played: &Continuation, seats: [Seat; 2], shown: &Record, is_current: bool) -> Node {
    let results = words::outcomes(played.outcomes, seats.map(|seat| shown.colour(seat)));
    let mut button = Node::new("button", "").with("title", &results).disabled(!played.is_legal);
    // A move of the position before may be no move here.
    if is_current {
        let line = vec![played.notation.clone()];
        button = button.on_press(Event::Analysis(analysis::Event::AddLine(line)));
    }
    button.children([
        Node::new("b", "").text(&played.notation),
        Node::new("span", "unseen").text(results),
        Node::new("span", "count")
            .with("aria-hidden", true)
            .text(words::number(played.outcomes.games)),
        bar(played.outcomes, seats),
    ])
}

/// The first player's wins from the left, the second's from the right, and the rest between.
fn bar(outcomes: Outcomes, seats: [Seat; 2]) -> Node {
    // Shares are in thousandths.
    let [first, second] =
        outcomes.wins.map(|wins| (1000 * wins + outcomes.games / 2) / outcomes.games);
    let percent = |tenths: usize| format!("{}.{}%", tenths / 10, tenths % 10);
    let part = |seat: Seat, start, share| {
        Node::new("rect", ["green", "red"][seat.index()])
            .with("x", percent(start))
            .with("width", percent(share))
            .with("height", "100%")
    };
    let figure = |middle, share: usize| {
        let text = if share >= 220 { format!("{}%", (share + 5) / 10) } else { String::new() };
        Node::new("text", "").with("x", percent(middle)).with("y", "50%").text(text)
    };
    Node::new("svg", "").with("aria-hidden", true).children([
        part(seats[0], 0, first),
        part(seats[1], 1000 - second, second),
        figure(first / 2, first),
        figure(1000 - second / 2, second),
    ])
}
