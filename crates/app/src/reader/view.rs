//! What the reader's view shows. It tells nothing of what is to come but the next move's choices.

use parlour_engine::{
    game::Player,
    tree::{GameTree, NodeId},
};
use parlour_records::Summary;

use super::{event::Event as Request, state::Reader};
use crate::{
    activity::{Screen, SidePanel, Status, Tools},
    event::Event,
    session::Session,
    study,
    view::{Node, Overlay, token},
    words::{self, reader::label},
};

pub fn screen(reader: &Reader, session: &Session) -> Screen {
    let (record, tree) = (&reader.record, &reader.record.tree);
    let node = tree.node(tree.cursor());
    let name = |player: Player| {
        let seat = record.setup().seat(player);
        Node::new("span", "").flag("data-to-move", record.turn() == Some(seat)).children([
            Node::new("span", &token(record.setup(), seat)),
            Node::new("bdi", "").text(words::play::name(record.name(seat))),
        ])
    };
    let choice = |&id: &NodeId| {
        Node::button(words::reader::numbered(tree, id), Event::Reader(Request::Follow(id)))
    };
    let has_choices =
        reader.tried.is_none() && (node.children.len() > 1 || tree.cursor() == record.game_end());
    let choices = node.children.iter().filter(|_| has_choices).map(choice);
    let back = reader.way_back().map(|_| Node::button(label::BACK, Event::Reader(Request::Return)));
    let ways: Vec<_> = choices
        .chain(study::view::move_buttons(record).filter(|_| reader.tried.is_some()))
        .chain(back)
        .collect();
    let comment = Node::new("p", "").id("reader-comment").with("dir", "auto");
    let nodes = vec![
        Node::new("div", "names").children(Player::BOTH.map(name)),
        Node::new("div", "told")
            .with("tabindex", 0)
            .with("role", "group")
            .with("aria-label", label::NOTES)
            .children([
                Node::new("div", "row").hidden(ways.is_empty()).children(ways),
                match reader.tried {
                    Some(_) => comment.class("small").text(words::reader::TRYING),
                    None => comment.text(comments(tree)),
                },
            ]),
    ];

    let (query, fragment) =
        reader.link.split_at(reader.link.find('#').unwrap_or(reader.link.len()));
    let (ply, _) = record.fork();
    let link = format!("ply={ply}&{query}{fragment}");
    let whole = Node::new("a", "")
        .with(
            "href",
            format!("{}?{}", session.address, link.replacen("mode=view", "mode=analysis", 1)),
        )
        .with("target", "_blank")
        .with("aria-label", label::OPEN)
        .with("title", label::OPEN)
        .children([Node::icon("open")]);
    Screen {
        status: status(reader),
        tools: Tools {
            undo: Some(tree.ply() > tree.first_ply()),
            redo: Some(!tree.is_at_end()),
            ..Tools::default()
        },
        overlay: Overlay { drawn: node.marks.clone(), ..Overlay::default() },
        panel: Some(SidePanel { kind: "reader", label: label::GAME, nodes }),
        way_out: Some(whole),
        link,
        ..Screen::default()
    }
}

/// The comment on the move shown. The program's own moves cannot be stepped through, so at the
/// start it is all that comes up to there.
fn comments(tree: &GameTree) -> String {
    let from = if tree.ply() == tree.first_ply() { 0 } else { tree.ply() };
    let all = tree.line()[from..=tree.ply()].iter().map(|&id| tree.node(id).comment.as_str());
    all.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The move shown, and the result only once the game's end is.
fn status(reader: &Reader) -> Status {
    let (record, tree) = (&reader.record, &reader.record.tree);
    let has_moves = tree.ply() > tree.first_ply();
    let claimed = || Some(Summary::of(record).result()?.winner().map(|it| record.setup().seat(it)));
    let is_end = has_moves && tree.cursor() == record.game_end();
    let winner = record.finish().map(|finish| finish.winner).or_else(|| is_end.then(claimed)?);
    let text = match (winner, record.turn()) {
        (Some(winner), _) => words::reader::result(record, winner),
        (None, turn) => {
            turn.map(|seat| words::reader::to_move(record.colour(seat))).unwrap_or_default()
        }
    };
    let counter = has_moves.then(|| words::reader::numbered(tree, tree.cursor()));
    Status {
        text,
        seat: winner.unwrap_or(record.turn()),
        counter: counter.unwrap_or_default(),
        ..Status::default()
    }
}
