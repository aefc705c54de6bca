//! The study panel: the move list, the analysis and the score.

use parlour_engine::{
    game::{Line, Value},
    table::{Column, Table, Tally, worth},
};

use super::{class_of, mind, review};
use crate::dom::{self, Node};

/// As much of a line as is worth reading.
const LINE_SHOWN: usize = 8;

pub fn render(table: &Table) {
    let round = table.round();
    dom::state("analyse", "aria-pressed", table.is_analysing());
    dom::enable("ask-computer", round.turn().is_some() && !table.is_computers_move());
    dom::enable("review-button", round.history().moves().len() > round.history().floor());
    analysis(table);
    review::render(table);
    moves(table);
    score(table);
}

/// Brings the panel into view, where it has opened below the screen's edge. It scrolls only this
/// page: `scrollIntoView` would move a host page too.
pub fn reveal() {
    /// Enough of it for a review's chart and verdict, in pixels.
    const SHOWN: f64 = 250.0;
    dom::element("panels").set_scroll_top(0);
    let bounds = dom::element("study").get_bounding_client_rect();
    let below = bounds.top() + bounds.height().min(SHOWN) - f64::from(dom::root().client_height());
    dom::window().scroll_by_with_x_and_y(0.0, below.max(0.0));
}

fn moves(table: &Table) {
    let (round, bases) = (table.round(), table.mind().bases(table.round()));
    let history = round.history();
    let mistakes = table.review().map_or(&[][..], |review| review.mistakes());
    let item = |(index, notation): (usize, &String)| {
        let mut class = class_of(round.seat_at(index)).to_owned();
        let mut text = format!("{}. {notation}", index + 1);
        if let Some(basis) = bases.get(index).copied().flatten() {
            text += &format!(" ({})", mind::tag(basis));
        }
        if mistakes.iter().any(|mistake| mistake.place == index) {
            text += "?";
        }
        if index >= history.place() {
            class += " ahead";
        }
        let current = index + 1 == history.place();
        // One stop for the Tab key; the arrow keys do the rest.
        let stop = index + 1 == history.place().max(1);
        let button = Node::button(&class, "seek", index + 1)
            .with("aria-current", if current { "step" } else { "false" })
            .with("tabindex", if stop { "0" } else { "-1" });
        Node::new("li", "").children(vec![button.text(&text)])
    };
    if dom::fill("moves", history.moves().iter().enumerate().map(item).collect()) {
        keep_in_view();
    }
}

/// Scrolls the list to the move shown.
fn keep_in_view() {
    let list = dom::element("moves");
    if let Ok(Some(current)) = list.query_selector("[aria-current=step]") {
        let top = dom::get(&current, "offsetTop").as_f64().unwrap_or(0.0) as i32;
        let lowest = top + current.client_height() + 4 - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(top - 4));
    }
}

fn analysis(table: &Table) {
    dom::show("analysis", table.is_analysing());
    let solved = table.game().facts().solved;
    let report = table.analysis();
    let heading = match report {
        None if table.round().turn().is_none() => "The game is over here.".into(),
        None => "Analysing…".into(),
        Some(_) if solved => "Exact values, in moves by both sides:".into(),
        Some(report) => format!("Best moves at depth {}:", report.depth),
    };
    dom::set_text("analysis-heading", &heading);
    let row = |line: &Line| {
        let proven = !matches!(line.value, Value::Estimate(_));
        let mut words = format!(" {}", worth(line.value));
        if !solved {
            let sequel: Vec<_> = line.moves.iter().skip(1).take(LINE_SHOWN).cloned().collect();
            words += &format!("{} {}", if proven { " (proven)" } else { "" }, sequel.join(" "));
        }
        let parts =
            vec![Node::new("b", "").text(&line.moves[0]), Node::new("span", "").text(&words)];
        Node::new("li", "").children(parts)
    };
    dom::fill("lines", report.iter().flat_map(|report| &report.lines).map(row).collect());
}

fn score(table: &Table) {
    let game = table.game();
    let cell = |Tally { won, lost, drawn }| {
        let drawn = if drawn > 0 { format!("–{drawn}") } else { String::new() };
        Node::new("td", "").text(&format!("{won}–{lost}{drawn}"))
    };
    let rows = game.facts().levels.iter().map(|&level| {
        let [alone, helped] =
            [false, true].map(|helped| cell(table.score().tally(Column { game, level, helped })));
        let name = Node::new("th", "").with("scope", "row").text(level.name());
        Node::new("tr", "").children(vec![name, alone, helped])
    });
    dom::fill("score", rows.collect());
}
