//! The editor's panel: its tools, the side to move, the captures and the rules.

use parlour_engine::game::{Draft, Piece, Seat, options};

use super::{
    event::{Event as Request, Tool},
    link,
    state::{Editor, MOST_CAPTURES, tools},
};
use crate::{
    activity::{Screen, SidePanel, Status, Tools},
    event::Event,
    games, library,
    view::{Node, Overlay, token},
    words::editor::{self as said, label},
};

fn button(label: impl Into<String>, request: Request) -> Node {
    Node::button(label, Event::Editor(request))
}

fn list(
    id: &str,
    label: impl Into<String>,
    options: impl IntoIterator<Item = Node>,
    value: impl ToString,
    request: impl Fn(String) -> Request + 'static,
) -> Node {
    let list = Node::new("select", "").id(id).children(options).value(value);
    Node::new("div", "entry").children([
        Node::new("label", "").with("for", id).text(label),
        list.on_input(move |text| Event::Editor(request(text))),
    ])
}

fn fields(editor: &Editor) -> Vec<Node> {
    let (draft, record) = (&editor.draft, &editor.record);
    let sides = Seat::BOTH.map(|seat| Node::option(seat.index(), record.colour(seat).label()));
    let to_move = |index: String| Request::ToMove(Seat::BOTH[usize::from(index == "1")]);
    let mut fields = vec![list("to-move", label::TO_MOVE, sides, draft.to_move.index(), to_move)];

    // The counts that the rules allow are those with which an empty board is possible.
    let is_allowed = |stones: u8| {
        let mut empty = Draft::empty(&draft.setup());
        empty.captures = [stones, 0];
        empty.check().is_ok()
    };
    for seat in Seat::BOTH {
        let own = draft.captures[seat.index()];
        let counts: Vec<_> =
            (0..=MOST_CAPTURES).filter(|&it| it == own || is_allowed(it)).collect();
        let request = move |text: String| Request::Captures(seat, text.parse().unwrap_or(0));
        let options = counts.iter().map(|&stones| Node::option(stones, said::stones(stones)));
        let field = list(
            ["green-taken", "red-taken"][seat.index()],
            said::taken(record.colour(seat)),
            options,
            own,
            request,
        );
        fields.push(field.hidden(counts.len() < 2));
    }

    let rules = draft.setup().options;
    for (spec, chosen) in
        rules.iter().filter(|(spec, _)| spec.id == options::VARIANT || spec.is_implied)
    {
        let choices = spec.choices().into_iter().filter(|it| rules.allows(spec.id, it.id));
        let options = choices.map(|choice| Node::option(choice.id, choice.label));
        fields.push(list(
            &format!("set-{}", spec.id),
            said::rule(spec),
            options,
            chosen.id,
            |text| Request::Rule(spec.id, text),
        ));
    }
    fields
}

pub fn screen(editor: &Editor) -> Screen {
    let (draft, record) = (&editor.draft, &editor.record);
    let fault = draft.check().err();
    let tool = |tool: Tool| {
        let picture = match tool {
            Tool::Put(Piece::Of(seat)) => Some(Node::new("span", &token(record.setup(), seat))),
            _ => None,
        };
        Node::new("button", "")
            .on_press(Event::Editor(Request::Hold(tool)))
            .with("aria-pressed", tool == editor.tool)
            .children(
                picture.into_iter().chain([Node::new("span", "").text(said::tool(tool, record))]),
            )
    };
    let play = Seat::BOTH.map(|seat| {
        button(said::play_as(record.colour(seat)), Request::Play(seat)).disabled(fault.is_some())
    });
    let others = [
        button(label::CLEAR, Request::Clear),
        button(label::RESTORE, Request::Restore).hidden(editor.left.is_none()),
    ];
    let nodes = vec![
        Node::new("div", "row")
            .id("piece-tools")
            .with("role", "group")
            .with("aria-label", label::TOOLS)
            .children(tools(draft).into_iter().map(tool)),
        Node::new("div", "entries").children(fields(editor)),
        Node::new("div", "row").children(others.into_iter().chain(play)),
    ];
    Screen {
        status: Status { text: said::TITLE.into(), seat: Some(draft.to_move), ..Status::default() },
        tip: fault.as_ref().map_or(said::HOW.into(), ToString::to_string),
        tools: Tools { undo: Some(!editor.earlier.is_empty()), ..Tools::default() },
        actions: vec![
            Node::button(label::SAVE, Event::Library(library::Event::Save))
                .disabled(fault.is_some()),
            button(label::STUDY, Request::Study).class("primary").disabled(fault.is_some()),
        ],
        way_out: Some(games::view::way_out()),
        overlay: Overlay { takes_places: true, ..Overlay::default() },
        panel: Some(SidePanel { kind: "editor", label: said::TITLE, nodes }),
        link: link::query(draft),
        ..Screen::default()
    }
}
