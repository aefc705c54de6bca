//! Pentet's Captures window.

use parlour_engine::{game::Seat, pentet::Board, table::Round};

use super::token;
use crate::dom::{self, Node};

pub fn render(round: &Round) {
    let history = round.history();
    let board: &Board = history.position().typed();
    let side = |seat: Seat| {
        let taken = board.pairs(history.setup().player(seat));
        let pair = |index| {
            let class = if index < taken { token(round, seat.other()) } else { "token".into() };
            Node::new("span", "pair").children(vec![Node::new("span", &class); 2])
        };
        let words = format!("{}: {taken}", round.options().name(seat));
        Node::new("div", "taken").children(vec![
            Node::new("p", "").text(&words),
            Node::new("div", "pairs").children((0..taken.max(Board::GOAL)).map(pair).collect()),
        ])
    };
    dom::fill("capture-rows", vec![side(Seat::You), side(Seat::Computer)]);
}
