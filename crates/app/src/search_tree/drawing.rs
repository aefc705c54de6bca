//! The small search as a picture, after some of its steps.

use parlour_engine::game::Setup;

use super::search::{SearchStep, SmallSearch};
use crate::{
    view::{Node, seat_class},
    words::machines as words,
};

/// The room that a position has, across and down, and the size of its box.
const CELL: [f32; 2] = [36.0, 52.0];
const BOX: [f32; 2] = [32.0, 32.0];

/// Each leaf has a column, and any other position stands over the middle of its children.
fn centre(search: &SmallSearch, node: usize) -> [f32; 2] {
    let across = match search.nodes[node].children[..] {
        [] => CELL[0] * (search.leaves().take_while(|&leaf| leaf != node).count() as f32 + 0.5),
        [first, ..] => {
            let last = *search.nodes[node].children.last().unwrap_or(&first);
            centre(search, first)[0].midpoint(centre(search, last)[0])
        }
    };
    [across, CELL[1] * search.nodes[node].depth as f32 + BOX[1] / 2.0 + 3.0]
}

/// The tree as it stands after the step at `index`.
pub fn tree(search: &SmallSearch, index: usize, setup: &Setup) -> Node {
    let (steps, current) = (&search.steps[..=index], search.steps[index].node());
    let (mut lines, mut boxes, path) = (Vec::new(), Vec::new(), search.path(current));
    for (id, node) in search.nodes.iter().enumerate() {
        let [x, y] = centre(search, id);
        let latest = steps.iter().rfind(|step| step.node() == id);
        let state = match latest {
            _ if id == current => "current",
            Some(_) => "seen",
            None if search.is_cut_off(id, steps.len()) => "cut",
            None => "waiting",
        };
        if let Some([from_x, from_y]) = node.parent.map(|parent| centre(search, parent)) {
            let is_chosen = steps
                .iter()
                .any(|step| matches!(step, SearchStep::Choose { child, .. } if *child == id));
            let class = if path.contains(&id) {
                "trail"
            } else if is_chosen {
                "chosen"
            } else {
                state
            };
            let (top, bottom) = (from_y + BOX[1] / 2.0, y - BOX[1] / 2.0);
            lines.push(Node::new("path", class).with("d", format!("M{from_x} {top}L{x} {bottom}")));
        }
        let mover = seat_class(setup.seat(node.board.to_move().other()));
        let label = node.square.map_or(words::label::ROOT.into(), |square| square.to_string());
        let figure = if state == "cut" {
            "×".into()
        } else {
            latest.map(|&step| words::figure(step, node.depth)).unwrap_or_default()
        };
        let plate =
            Node::new("rect", "").with("x", -BOX[0] / 2.0).with("y", -BOX[1] / 2.0).with("rx", 6);
        boxes.push(
            Node::new("g", state).with("transform", format!("translate({x} {y})")).children([
                plate.with("width", BOX[0]).with("height", BOX[1]),
                Node::new("text", if id == 0 { "" } else { mover }).with("y", -7).text(label),
                Node::new("text", "").with("y", 7).text(figure),
            ]),
        );
    }
    let width = CELL[0] * search.leaves().count() as f32;
    let height = search.leaves().map(|leaf| centre(search, leaf)[1]).fold(0.0, f32::max)
        + BOX[1] / 2.0
        + 3.0;
    // A tree of few leaves is not blown up to fill the room.
    let spare = (9.0 * CELL[0] - width).max(0.0);
    Node::new("svg", "search-tree")
        .with("viewBox", format!("{} 0 {} {height}", -spare / 2.0, width + spare))
        .with("role", "img")
        .with("aria-label", words::label::TREE)
        .children(lines.into_iter().chain(boxes))
}
