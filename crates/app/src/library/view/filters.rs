//! The fields that choose games.

use parlour_engine::game::{Game, Outcome, Player, options::VARIANT};
use parlour_records::{
    library::{GameFilter, ResultFilter, Scope, Variant},
    round::Kind,
};

use crate::{
    event,
    library::{
        event::{Event, FilterChange, ListEvent},
        list::GameList,
    },
    view::Node,
    words::library::{self as words, label},
};

const BOUNDS: [&str; 4] = ["filter-shortest", "filter-longest", "filter-lowest", "filter-highest"];

const RESULTS: [ResultFilter; 6] = [
    ResultFilter::Is(Some(Outcome::Win(Player::First))),
    ResultFilter::Is(Some(Outcome::Win(Player::Second))),
    ResultFilter::Is(Some(Outcome::Draw)),
    ResultFilter::Is(None),
    ResultFilter::Won,
    ResultFilter::Lost,
];

const fn changed(change: FilterChange) -> event::Event {
    event::Event::Library(Event::List(ListEvent::Filter(change)))
}

fn field(label: &str, control: Node) -> Node {
    Node::new("label", "").children([Node::new("span", "").text(label), control])
}

fn select(id: &str, label: &str) -> Node {
    Node::new("select", "").id(id).with("aria-label", label)
}

/// A scope, as the value of its option, which must outlast the coming and going of other files.
fn value(scope: &Scope) -> String {
    match scope {
        Scope::All => "all".into(),
        Scope::Opened => "opened".into(),
        Scope::Here => "here".into(),
        Scope::File(name) => format!("file:{name}"),
    }
}

fn scopes(chosen: &Scope, files: &[(String, usize)], has_opened: bool) -> Node {
    let mut scopes = vec![(Scope::All, 0), (Scope::Here, 0)];
    scopes.extend(has_opened.then_some((Scope::Opened, 0)));
    scopes.extend(files.iter().map(|(name, count)| (Scope::File(name.clone()), *count)));
    if scopes.iter().all(|(scope, _)| scope != chosen) {
        scopes.push((chosen.clone(), 0));
    }
    select("filter-scope", label::FROM)
        .children(
            scopes.iter().map(|(it, count)| Node::option(value(it), words::scope(it, *count))),
        )
        .value(value(chosen))
        .on_input(move |text| {
            let found = scopes.iter().find(|(scope, _)| value(scope) == text);
            changed(FilterChange::Scope(found.map(|(scope, _)| scope.clone()).unwrap_or_default()))
        })
}

fn range(label: &str, first: usize, bounds: &[String; 4]) -> Node {
    let end = |index: usize| {
        Node::new("input", "")
            .id(BOUNDS[index])
            .with("type", "number")
            .with("min", 0)
            .with("aria-label", label::BOUNDS[index])
            .with("placeholder", label::FROM_TO[index - first])
            .value(&bounds[index])
            .on_input(move |text| changed(FilterChange::Bound(index, text)))
    };
    Node::new("div", "range").children([
        Node::new("span", "").text(label),
        end(first),
        end(first + 1),
    ])
}

/// The variants of the game chosen, or else of every game that has any.
fn variants(filter: &GameFilter) -> Node {
    const PLAIN: &str = "plain";
    let games = Game::ALL.iter().filter(|&&game| filter.game.is_none_or(|chosen| chosen == game));
    let mut options = Vec::new();
    for defaults in games.map(|game| game.default_options()) {
        for (spec, plain) in defaults.iter().filter(|(spec, _)| spec.id == VARIANT) {
            let others = spec.choices().into_iter().filter(|&choice| choice != plain);
            options.extend(others.map(|choice| Node::option(choice.id, choice.label)));
        }
    }
    let usual = [Node::option("", label::ANY), Node::option(PLAIN, label::NO_VARIANT)];
    select("filter-variant", label::VARIANT)
        .disabled(options.is_empty())
        .children(usual.into_iter().chain(options))
        .value(match &filter.variant {
            None => "",
            Some(Variant::Plain) => PLAIN,
            Some(Variant::Named(id)) => id,
        })
        .on_input(|id| {
            changed(FilterChange::Variant(match id.as_str() {
                "" => None,
                PLAIN => Some(Variant::Plain),
                _ => Some(Variant::Named(id)),
            }))
        })
}

/// A button for all games, and one for each kind.
pub fn kinds(chosen: Option<Kind>) -> Node {
    let kinds =
        [None, Some(Kind::Going), Some(Kind::Finished), Some(Kind::Study), Some(Kind::File)];
    let button = |kind| {
        Node::button(words::kinds(kind), changed(FilterChange::Kind(kind)))
            .with("aria-pressed", kind == chosen)
    };
    Node::new("div", "row")
        .id("kinds")
        .with("role", "group")
        .with("aria-label", label::SHOW)
        .children(kinds.map(button))
}

pub fn node(list: &GameList, files: &[(String, usize)], has_opened: bool) -> Node {
    let (filter, any) = (&list.filter, || [Node::option("", label::ANY)].into_iter());
    let player = Node::new("input", "")
        .id("filter-player")
        .with("type", "search")
        .with("placeholder", label::NAME)
        .with("autocomplete", "off")
        .with("spellcheck", false)
        .value(&filter.player)
        .on_input(|name| changed(FilterChange::Player(name)));
    let results = RESULTS.into_iter().enumerate().map(|(index, result)| {
        let needs_player =
            !matches!(result, ResultFilter::Is(_)) && filter.player.trim().is_empty();
        Node::option(index, words::result(result)).disabled(needs_player)
    });
    let chosen = RESULTS.iter().position(|&result| Some(result) == filter.result);
    let result = select("filter-result", label::RESULT)
        .children(any().chain(results))
        .value(chosen.map(|index| index.to_string()).unwrap_or_default())
        .on_input(|index| {
            let result = index.parse().ok().and_then(|index: usize| RESULTS.get(index));
            changed(FilterChange::Result(result.copied()))
        });
    let game = select("filter-game", label::GAME)
        .children(any().chain(Game::ALL.iter().map(|game| Node::option(game.id, game.name))))
        .value(filter.game.map_or("", |game| game.id))
        .on_input(|id| changed(FilterChange::Game(Game::find(&id).ok())));
    let fields = Node::new("div", "").id("filters").with("role", "search").children([
        field(label::PLAYER, player),
        field(label::RESULT, result),
        field(label::FROM, scopes(&filter.scope, files, has_opened)),
        field(label::GAME, game),
        field(label::VARIANT, variants(filter)),
        range(label::MOVES, 0, &list.bounds),
        range(label::RATING, 2, &list.bounds),
    ]);
    Node::new("details", "").children([Node::new("summary", "").text(label::FILTERS), fields])
}
