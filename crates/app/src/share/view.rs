//! The Share dialog.

use xxhash_rust::xxh3::xxh3_64;

use super::{
    embed::{Showing, embed_code},
    event::Event as Request,
    state::{Shared, Sharing},
};
use crate::{
    colours::Rgb,
    event::{Dialog, Event},
    library,
    session::Session,
    view::{Node, dialog::heading},
    words::{
        self,
        share::{self as said, label},
    },
};

pub const LINK: &str = "link";
/// Some chat programs take no longer message, in characters.
const LONGEST_LINK: usize = 2000;

fn button(label: &str, request: Request) -> Node {
    Node::button(label, Event::Share(request))
}

fn switch(id: &str, label: &str, is_on: bool, request: fn(bool) -> Request) -> Node {
    let tick = Node::new("input", "").id(id).with("type", "checkbox").value(is_on);
    let tick = tick.on_input(move |value| Event::Share(request(value == "true")));
    Node::new("label", "switch").children([tick, Node::new("span", "").text(label)])
}

/// A text to copy, its button, and the word that it has been. That word goes when the text changes.
fn copy(field: Node, id: &'static str, [name, action]: [&str; 2], text: &str) -> Node {
    let field = field.id(id).with("aria-label", name).flag("readonly", true).value(text);
    let copied = Node::new("p", "small").id(&format!("{id}-copied")).with("aria-live", "polite");
    Node::new("div", "").children([
        Node::new("div", "copy").children([field, button(action, Request::Copy(id))]),
        Node::new("div", "").key(xxh3_64(text.as_bytes()) as usize).children([copied]),
    ])
}

pub fn contents(sharing: &Sharing, shared: &Shared, session: &Session) -> Vec<Node> {
    let link = sharing.link(shared, session);
    let is_game = shared.record.is_some() || shared.is_too_large;
    let warning = match link.len() {
        _ if shared.is_too_large => said::TOO_LARGE.into(),
        ..=LONGEST_LINK => String::new(),
        length => said::too_long(length),
    };
    let save =
        Node::button(label::SAVE_FILE, Event::Library(library::Event::Save)).hidden(!is_game);
    let mut nodes = vec![
        heading(Dialog::Share, words::frame::label::SHARE),
        copy(Node::new("input", ""), LINK, [label::LINK, label::COPY], &link),
        switch("whole-game", label::WHOLE, sharing.is_whole, Request::Whole)
            .hidden(shared.record.is_none()),
        Node::new("p", "warning").id("link-warning").hidden(warning.is_empty()).text(&warning),
    ];
    nodes.extend(shared.result.as_ref().map(|result| {
        let field = Node::new("textarea", "").with("rows", 3);
        copy(
            field,
            "shared-text",
            [label::RESULT, label::COPY_RESULT],
            &format!("{result}\n{link}"),
        )
    }));
    nodes.push(
        Node::new("div", "row").children([
            if warning.is_empty() { save } else { save.class("primary") },
            button(label::SAVE_PICTURE, Request::SavePicture),
            button(label::SAVE_GIF, Request::SaveAnimation).hidden(!shared.has_moves),
            button(label::EMBED, Request::Embed(!sharing.shows_embed))
                .with("aria-expanded", sharing.shows_embed),
        ]),
    );
    nodes.extend(sharing.shows_embed.then(|| embed(sharing, shared, session)));
    nodes
}

fn embed(sharing: &Sharing, shared: &Shared, session: &Session) -> Node {
    let (source, showing) = (sharing.source(shared, session), sharing.showing);
    let ways =
        Showing::ALL.into_iter().filter(|&it| it != Showing::Reader || shared.record.is_some());
    let list = Node::new("select", "")
        .id("showing")
        .with("aria-label", label::SHOW_AS)
        .children(ways.map(|way| Node::option(way as usize, said::showing(way))))
        .value(showing as usize)
        .on_input(|index| {
            let way = index.parse().ok().and_then(|index: usize| Showing::ALL.get(index));
            Event::Share(Request::Show(way.copied().unwrap_or_default()))
        });
    let colour = |id, name: &str, colour: Rgb, request: fn(String) -> Request| {
        let well = Node::new("input", "").id(id).with("type", "color").value(format!("#{colour}"));
        let well = well.on_input(move |text| Event::Share(request(text)));
        Node::new("label", "switch")
            .hidden(!sharing.is_recoloured)
            .children([well, Node::new("span", "").text(name)])
    };
    // A new frame for each address adds nothing to the browser's history. Only the reader's view
    // stores nothing, so no other can be played in here.
    let preview = Node::new("iframe", "")
        .key(xxh3_64(source.as_bytes()) as usize)
        .with("title", label::PREVIEW)
        .with("src", &source)
        .with("data-showing", showing as usize)
        .flag("inert", showing != Showing::Reader);
    Node::new("div", "").id("embedding").children([
        Node::new("div", "row").children([
            list,
            switch("start-here", label::START_HERE, sharing.starts_here, Request::StartHere)
                .hidden(showing != Showing::Reader || !shared.has_moves),
            switch("recolour", label::RECOLOUR, sharing.is_recoloured, Request::Recolour),
            colour("accent", label::ACCENT, sharing.accent, Request::Accent),
            colour("background", label::BACKGROUND, sharing.background, Request::Background),
        ]),
        copy(
            Node::new("input", ""),
            "embed-code",
            [label::EMBED_CODE, label::COPY_CODE],
            &embed_code(&source, showing.size()),
        ),
        preview,
    ])
}
