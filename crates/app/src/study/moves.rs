//! The move list with its variations and comments, and the keys that walk it.

use parlour_engine::{
    game::Basis,
    pentet::Pick,
    tree::{GameTree, NodeId},
};

use super::window::{Order, Window};
use crate::{
    analysis,
    event::Event,
    session::Session,
    view::{Node, seat_class},
    words::{self, study::label},
};

/// Variations that are nested deeper are indented no further.
const DEEPEST_INDENT: usize = 4;

/// A run of moves that no variation interrupts.
struct Run {
    /// 0 in the game, 1 in a variation of it, 2 in a variation of that.
    depth: usize,
    /// Whether it begins a variation, and does not go on with one.
    opens: bool,
    /// Never empty.
    moves: Vec<NodeId>,
}

/// Breaks the listed moves wherever a variation begins or ends.
fn runs(tree: &GameTree, order: &Order<'_>, moves: &[NodeId]) -> Vec<Run> {
    let goes_on =
        |&last: &NodeId, &id: &NodeId| tree.node(id).parent == Some(last) && !order.opens(id);
    let run = |moves: &[NodeId]| Run {
        depth: order.depth(moves[0]),
        opens: order.opens(moves[0]),
        moves: moves.into(),
    };
    moves.chunk_by(goes_on).map(run).collect()
}

/// Gives `node` the keys that change variation and delete.
fn with_keys(node: Node) -> Node {
    use analysis::Event::{Delete, Sibling};
    let keys = [("ArrowUp", Sibling(-1)), ("ArrowDown", Sibling(1)), ("Delete", Delete)];
    keys.into_iter().fold(node, |node, (key, request)| node.on_key(key, Event::Analysis(request)))
}

/// The column of the game's move: each number has a row, and so has a pick.
fn column(tree: &GameTree, id: NodeId) -> &'static str {
    match tree.number(id) {
        _ if Pick::read(&tree.node(id).notation).is_some() => "pick",
        (_, false) => "first",
        (_, true) => "reply",
    }
}

/// `bases` say why the learner made each move of the game.
pub fn list(bases: &[Option<Basis>], session: &Session) -> Node {
    let (record, tree) = (&session.round.record, &session.round.record.tree);
    let game = record.game_line();
    // The move shown is the list's one stop for the Tab key; the arrow keys do the rest.
    let button = |id: NodeId| {
        let node = tree.node(id);
        let ply = Some(node.depth - 1).filter(|_| game.get(node.depth) == Some(&id));
        let basis = ply.and_then(|ply| *bases.get(ply)?);
        let is_mistake = ply.and_then(|ply| session.study.review()?.mistake(ply)).is_some();
        let class = [seat_class(record.mover(id)), if is_mistake { " mistake" } else { "" }];
        let go_to = Event::Analysis(analysis::Event::GoTo(id));
        let number = (column(tree, id) != "pick").then(|| words::play::number(tree, id) + " ");
        Node::new("button", "")
            .on_press(go_to)
            .children(
                [
                    Node::new("span", "number").text(number.unwrap_or_default()),
                    Node::new("span", "").text(words::study::entry(node, basis, is_mistake)),
                ]
                .into_iter()
                .chain(node.millis.map(|it| {
                    Node::new("small", "took").text(format!(" {}", words::clocks::took(it)))
                })),
            )
            .class(&class.concat())
            .with("aria-current", if id == tree.cursor() { "step" } else { "false" })
            .with("tabindex", if id == tree.cursor() { 0 } else { -1 })
    };
    let comment = |tag, id| {
        let text = &tree.node(id).comment;
        (!text.is_empty()).then(|| Node::new(tag, "comment").with("dir", "auto").text(text))
    };
    let more = |label, id| {
        let button = Node::button(label, Event::Analysis(analysis::Event::GoTo(id)));
        Node::new("li", "more").children([button])
    };
    let order = Order::of(record);
    let Window { moves, before, after } = order.window(session.study.first_listed);
    let earlier = before.map(|id| more(label::EARLIER_MOVES, id));
    let mut items = Vec::from_iter(earlier.or_else(|| comment("li", GameTree::ROOT)));
    for Run { depth, opens, moves } in runs(tree, &order, &moves) {
        if depth == 0 {
            for id in moves {
                items.push(Node::new("li", column(tree, id)).children([button(id)]));
                items.extend(comment("li", id));
            }
        } else {
            let opening = opens.then(|| Node::new("span", "unseen").text(label::VARIATION));
            let parts = moves.into_iter().flat_map(|id| [Some(button(id)), comment("span", id)]);
            let item = Node::new("li", if opens { "variation opens" } else { "variation" });
            let item = item.with("data-depth", depth.min(DEEPEST_INDENT));
            items.push(item.children([opening].into_iter().chain(parts).flatten()));
        }
    }
    items.extend(after.map(|id| more(label::LATER_MOVES, id)));
    with_keys(Node::new("ol", "").id("moves"))
        .with("aria-label", label::MOVES_SO_FAR)
        .with("tabindex", if tree.ply() == 0 { 0 } else { -1 })
        .children(items)
}
