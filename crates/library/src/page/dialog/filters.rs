//! The fields that choose games.

use parlour_catalog::{Filter, Scope, Verdict};
use parlour_dom as dom;
use parlour_engine::game::{Game, Outcome, Player};
use parlour_records::brief;

use crate::page::{action::Node, words};

pub const ID: &str = "filters";
const SCOPE: &str = "filter-scope";
const GAME: &str = "filter-game";
const PLAYER: &str = "filter-player";
const RESULT: &str = "filter-result";
const LENGTH: [&str; 2] = ["filter-shortest", "filter-longest"];
const RATING: [&str; 2] = ["filter-lowest", "filter-highest"];

const VERDICTS: [(&str, Verdict); 6] = [
    ("First player won", Verdict::Is(Some(Outcome::Win(Player::First)))),
    ("Second player won", Verdict::Is(Some(Outcome::Win(Player::Second)))),
    ("Drawn", Verdict::Is(Some(Outcome::Draw))),
    ("Unfinished", Verdict::Is(None)),
    ("That player won", Verdict::Won),
    ("That player lost", Verdict::Lost),
];

/// A scope, as the value of its option.
fn value(scope: &Scope) -> String {
    serde_json::to_string(scope).unwrap_or_default()
}

/// The filter that the fields give. The position, which has no field, is that of `old`.
pub fn read(old: &Filter) -> Filter {
    let bound = |id| dom::value(id).parse().ok();
    Filter {
        scope: serde_json::from_str(&dom::value(SCOPE)).unwrap_or_default(),
        game: Some(dom::value(GAME)).filter(|id| !id.is_empty()),
        player: dom::value(PLAYER),
        verdict: dom::value(RESULT).parse().ok().map(|index: usize| VERDICTS[index].1),
        length: LENGTH.map(bound),
        rating: RATING.map(bound),
        reached: old.reached.clone(),
    }
}

pub fn clear() {
    [[GAME, PLAYER], LENGTH, RATING]
        .concat()
        .into_iter()
        .chain([RESULT])
        .for_each(|id| dom::set_value(id, ""));
}

/// The list of scopes changes as files come and go, so its choice is set after each drawing.
pub fn show_scope(scope: &Scope) {
    dom::set_value(SCOPE, &value(scope));
}

fn option(value: &str, label: &str) -> Node {
    Node::new("option", "").with("value", value).text(label)
}

fn field(label: &str, control: Node) -> Node {
    Node::new("label", "").children(vec![Node::new("span", "").text(label), control])
}

fn select(id: &str, label: &str, options: impl Iterator<Item = Node>) -> Node {
    field(
        label,
        Node::new("select", "")
            .with("id", id)
            .with("aria-label", label)
            .children(options.collect()),
    )
}

fn range(ids: [&str; 2], label: &str, names: [&str; 2]) -> Node {
    let end = |at: usize| {
        Node::new("input", "")
            .with("id", ids[at])
            .with("type", "number")
            .number("min", 0)
            .with("aria-label", names[at])
            .with("placeholder", ["from", "to"][at])
    };
    Node::new("div", "range").children(vec![Node::new("span", "").text(label), end(0), end(1)])
}

pub fn nodes(filter: &Filter, files: &[(String, usize)], has_opened: bool) -> Node {
    let mut scopes = vec![(Scope::All, "Anywhere".into()), (Scope::Here, "Played here".into())];
    scopes.extend(has_opened.then(|| (Scope::Opened, "Just opened".into())));
    let label = |name, count| format!("{} ({})", brief(name), words::number(count));
    scopes
        .extend(files.iter().map(|(name, count)| (Scope::File(name.clone()), label(name, *count))));
    if let Scope::File(name) = &filter.scope
        && files.iter().all(|(other, _)| other != name)
    {
        scopes.push((filter.scope.clone(), label(name, 0)));
    }
    let any = || [option("", "Any")].into_iter();
    let verdicts = VERDICTS.iter().enumerate().map(|(index, (label, verdict))| {
        let needs_player = !matches!(verdict, Verdict::Is(_)) && filter.player.trim().is_empty();
        option(&index.to_string(), label).flag("disabled", needs_player)
    });
    let player = Node::new("input", "")
        .with("id", PLAYER)
        .with("type", "search")
        .with("placeholder", "Name")
        .with("autocomplete", "off")
        .with("spellcheck", "false");
    Node::new("div", "").with("id", ID).with("role", "search").children(vec![
        field("Player", player),
        select(RESULT, "Result", any().chain(verdicts)),
        select(
            SCOPE,
            "From",
            scopes.iter().map(|(scope, label): &(_, String)| option(&value(scope), label)),
        ),
        select(GAME, "Game", any().chain(Game::ALL.iter().map(|game| option(game.id, game.name)))),
        range(LENGTH, "Moves", ["Fewest moves", "Most moves"]),
        range(RATING, "Rating", ["Lowest rating", "Highest rating"]),
    ])
}
