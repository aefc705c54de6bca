//! One game of the list, and the form in which it is renamed.

use parlour_records::{
    library::ListedGame,
    round::{Awaited, Field},
};

use crate::{
    event,
    library::{
        event::{Event, ListEvent},
        renaming::Renaming,
        state::{Library, rename_id},
    },
    view::Node,
    words::library::{self as words, label},
};

pub const TITLE: &str = "game-title";

/// In characters. A header may have 4,000 bytes.
const LONGEST: usize = 900;

const fn sent(event: Event) -> event::Event {
    event::Event::Library(event)
}

pub fn row(game: &ListedGame, picture: &Node, library: &Library) -> Node {
    let (list, caption) = (&library.list, &game.caption);
    let renaming = library.renaming.as_ref().filter(|renaming| renaming.key == game.key);
    let tick = Node::new("button", "tick")
        .with("role", "checkbox")
        .with("aria-checked", list.ticked.contains(&game.key))
        .with("aria-label", words::select(game.number))
        .on_press(sent(Event::List(ListEvent::Tick(game.key))));
    let is_found = list.listing.as_ref().is_some_and(|listing| listing.found == Some(game.number));
    let open = Node::new("button", "game")
        .maybe("aria-current", is_found.then_some(true))
        .flag(
            "data-yours",
            game.by_link
                .as_ref()
                .is_some_and(|it| matches!(it.awaited, Some(Awaited::Move | Awaited::Sending))),
        )
        .on_press(sent(Event::Open(game.key)))
        .children([
            picture.clone(),
            Node::new("b", "")
                .with("dir", "auto")
                .text(&caption.title)
                .hidden(caption.title.is_empty()),
            Node::new("span", "summary").text(format!("{}. {}", game.number, caption.summary)),
            Node::new("span", "small").text(words::detail(game)),
        ]);
    let rename = Node::new("button", "rename")
        .id(&rename_id(game.key))
        .with("aria-label", words::rename(game.number))
        .with("title", label::RENAME)
        .with("aria-expanded", renaming.is_some())
        .on_press(sent(Event::Rename(renaming.is_none().then_some(game.key))))
        .children([Node::icon("rename")]);
    Node::new("li", "").children([tick, open, rename].into_iter().chain(renaming.map(form)))
}

fn form(renaming: &Renaming) -> Node {
    let field = |field: Field| {
        let input = Node::new("input", "")
            .id([TITLE, "first-name", "second-name"][field as usize])
            .with("autocomplete", "off")
            .with("dir", "auto")
            .with("maxlength", LONGEST)
            .value(&renaming.typed[field as usize])
            .on_input(move |text| sent(Event::Describe(field, text)))
            .on_return(|_| sent(Event::Rename(None)));
        Node::new("label", "").children([Node::new("span", "").text(words::field(field)), input])
    };
    let done = Node::button(label::DONE, sent(Event::Rename(None)));
    Node::new("div", "renaming").children(Field::ALL.map(field).into_iter().chain([done]))
}
