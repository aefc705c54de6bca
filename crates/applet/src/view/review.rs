//! The review: its progress, its chart and the mistakes that it found.

use parlour_engine::{
    game::Seat,
    table::{Mistake, Review, Table},
};

use super::class_of;
use crate::dom::{self, Node};

/// The chart's height, and the width of one move in it.
const HEIGHT: i32 = 100;
const MOVE: i32 = 10;

pub fn render(table: &Table) {
    dom::show("review", table.review().is_some());
    let Some(review) = table.review() else { return };
    let (done, all) = review.progress();
    dom::show("review-progress", !review.is_finished());
    dom::mark("review-bar", "max", &all.to_string());
    dom::mark("review-bar", "value", &done.to_string());
    let (action, text) = match review.next() {
        Some(_) => ("stop-review", "Stop"),
        None => ("review", "Go on"),
    };
    dom::mark("review-stop", "data-do", action);
    dom::set_text("review-stop", text);
    dom::set_text("verdict", &table.verdict().unwrap_or_default());
    chart(table, review);
    let losing = review.losing_move().filter(|_| review.is_finished());
    let row = |mistake| row(table, mistake, Some(mistake) == losing);
    dom::fill("mistakes", review.mistakes().iter().map(row).collect());
}

/// A bar for each position: up where green stands better, down where red does.
fn chart(table: &Table, review: &Review) {
    let history = table.round().history();
    let (green, floor) = (history.setup().player(Seat::You), history.floor());
    let losing =
        review.losing_move().filter(|_| review.is_finished()).map(|mistake| mistake.place + 1);
    let mut shapes = Vec::new();
    for place in floor..=review.length() {
        let bar = |class: &str, top, height| {
            let bar = Node::new("rect", class).number("x", (place - floor) as i32 * MOVE);
            bar.number("y", top).number("width", MOVE - 1).number("height", height)
        };
        if let Some((chance, proven)) = review.standing(place, green) {
            let reach = ((chance - 0.5) * (HEIGHT - 16) as f32) as i32;
            let seat = if reach >= 0 { Seat::You } else { Seat::Computer };
            let class =
                format!("{} {}", class_of(seat), if proven { "proven" } else { "estimate" });
            shapes.push(bar(&class, HEIGHT / 2 - reach.max(0), reach.abs().max(1)));
        }
        let here = if place == history.place() { " here" } else { "" };
        let class = format!("step{here}{}", if Some(place) == losing { " losing" } else { "" });
        shapes.push(bar(&class, 0, HEIGHT).with("data-do", "seek").number("data-n", place as i32));
    }
    let width = (review.length() + 1 - floor) as i32 * MOVE;
    dom::mark("chart", "viewBox", &format!("0 0 {width} {HEIGHT}"));
    dom::fill("chart", shapes);
}

fn row(table: &Table, mistake: &Mistake, losing: bool) -> Node {
    let (round, seat) = (table.round(), table.round().seat_at(mistake.place));
    let who = format!("Move {}, {}", mistake.place + 1, round.options().name(seat));
    let mut parts = vec![
        Node::new("b", class_of(seat)).text(&who),
        Node::new("span", "").text(&format!(" {} ", table.mistake_words(mistake))),
    ];
    let text = if round.options().is_person(seat) { "Try again" } else { "Show" };
    parts.push(Node::button("", "try-again", mistake.place).text(text));
    Node::new("li", if losing { "losing" } else { "" }).children(parts)
}
