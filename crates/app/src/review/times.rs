//! The chart of the time that each move of a timed game took.

use parlour_engine::{game::Seat, record::Record};

use crate::{
    analysis,
    event::Event,
    view::{Node, seat_class},
    words::clocks,
};

/// How far the tallest bar reaches, and the width of a move.
const REACH: u64 = 50;
const MOVE: usize = 10;

/// Green's bars go up and Red's down, each under its move in the review's own chart.
pub fn chart(record: &Record) -> Node {
    let (tree, game) = (&record.tree, record.game_line());
    let moves = &game[tree.first_ply()..];
    let Some(longest) = moves.iter().filter_map(|&id| tree.node(id).millis).max() else {
        return Node::new("div", "").hidden(true);
    };
    let bars = moves.iter().enumerate().filter_map(|(column, &id)| {
        let height = (u64::from(tree.node(id).millis?) * REACH / u64::from(longest.max(1))).max(1);
        let seat = record.mover(id);
        let bar =
            Node::new("rect", seat_class(seat)).with("x", column * MOVE).with("width", MOVE - 1);
        let bar = bar.with("y", if seat == Seat::Green { REACH - height } else { REACH });
        Some(bar.with("height", height).on_press(Event::Analysis(analysis::Event::GoTo(id))))
    });
    Node::new("div", "").id("times").children([
        Node::new("svg", "bars")
            .with("viewBox", format!("0 0 {} {}", moves.len() * MOVE, 2 * REACH))
            .with("preserveAspectRatio", "none")
            .with("role", "img")
            .with("aria-label", clocks::label::TIMES)
            .children(bars),
        Node::new("p", "small").text(clocks::times_key(tree.node(tree.cursor()).millis, longest)),
    ])
}
