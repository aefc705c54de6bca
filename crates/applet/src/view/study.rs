//! The study panel: its buttons, the analysis and the score.

mod board;
mod moves;

use std::cell::Cell;

use parlour_dom as dom;
use parlour_engine::{
    event::{Board, Event, Part, Play, Study},
    view::{AnalysisView, LineView, ScoreRow, StudyView},
};
use wasm_bindgen::prelude::*;

use super::study_review;
use crate::action::{self, Action, Node, event_button};

thread_local! {
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
}

pub fn render(study: &StudyView) {
    if !IS_LISTENING.replace(true) {
        listen();
    }
    let was_focused = has_focus("#study");
    // Engine lines and a review together would push the move list out of sight.
    let (review, gap) = (study_review::review(study), Node::new("div", "").flag("hidden", true));
    let (above_moves, below_moves) =
        if study.analysis.is_some() { (gap, review) } else { (review, gap) };
    let changed = dom::fill(
        "study",
        vec![
            board::players(study),
            modes(study),
            analysis(study.analysis.as_ref()),
            above_moves,
            moves::steps(study),
            moves::list(study),
            board::edits(study),
            below_moves,
            board::play_from_here(study),
            extras(study),
            // The library fills this.
            Node::new("div", "").with("id", "explorer"),
            score(&study.score).flag("hidden", study.board.is_some()),
        ],
    );
    board::show_comment(study);
    if changed {
        moves::keep_in_view();
    }
    // From the move list the arrow keys go on stepping; on the board they would move its cursor.
    if has_focus("#moves") || was_focused && !has_focus("#study :enabled, #study [tabindex]") {
        // This waits until the page has done its own finding of a place for a lost focus.
        dom::window().queue_microtask(Closure::once_into_js(moves::focus).unchecked_ref());
    }
}

fn has_focus(selector: &str) -> bool {
    let focused = dom::document().active_element();
    focused.is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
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

fn toggle(label: &str, is_on: bool, request: fn(bool) -> Study) -> Node {
    event_button(label, Event::Study(request(!is_on)))
        .with("aria-pressed", if is_on { "true" } else { "false" })
}

fn modes(study: &StudyView) -> Node {
    let way = match &study.board {
        None => event_button("Analysis board", Event::Board(Board::Open)),
        Some(board) => event_button("Back to the game", Event::Board(Board::BackToGame))
            .flag("hidden", !board.can_go_back),
    };
    Node::new("div", "row modes").children(vec![
        toggle("Analysis", study.analysis.is_some(), Study::Analyse),
        event_button("Review game", Event::Study(Study::Review))
            .flag("disabled", !study.can_review),
        way,
    ])
}

fn extras(study: &StudyView) -> Node {
    Node::new("div", "row").children(vec![
        event_button("Computer plays", Event::Play(Play::AskComputer))
            .flag("disabled", !study.can_ask_computer),
        toggle("Numbers", study.has_numbers, Study::Numbers).with("id", "numbers"),
        Node::button("", Action::Share).text("Share"),
        event_button("Save picture", Event::Study(Study::Picture)),
        Node::button("", Action::Command(Part::Learn, "thinking"))
            .flag("hidden", !study.can_explain)
            .text("How it thinks"),
    ])
}

fn analysis(analysis: Option<&AnalysisView>) -> Node {
    let section = Node::new("div", "").with("id", "analysis");
    let Some(analysis) = analysis else { return section.flag("hidden", true) };
    let row = |(rank, line): (usize, &LineView)| {
        let button =
            Node::button("", Action::Send(line.event.clone())).number("data-rank", rank as i32);
        Node::new("li", "").children(vec![button.children(vec![
            Node::new("b", "").text(&line.notation),
            Node::new("span", "").text(&format!(" {}", line.text.trim())),
        ])])
    };
    let rows = analysis.lines.iter().enumerate().map(row).collect();
    section.children(vec![
        Node::new("p", "small").with("id", "analysis-heading").text(&analysis.heading),
        Node::new("ol", "").with("id", "lines").children(rows),
        Node::new("p", "small threats").text("Threats: ■ to win, ▲ an open four, ● a capture."),
    ])
}

fn score(rows: &[ScoreRow]) -> Node {
    let column = |text| Node::new("th", "").with("scope", "col").text(text);
    let heads = Node::new("tr", "").children(["Won–lost", "Alone", "With help"].map(column).into());
    let row = |row: &ScoreRow| {
        Node::new("tr", "").children(vec![
            Node::new("th", "").with("scope", "row").text(row.level),
            Node::new("td", "").text(&row.alone),
            Node::new("td", "").text(&row.helped),
        ])
    };
    Node::new("table", "").children(vec![
        Node::new("thead", "").children(vec![heads]),
        Node::new("tbody", "").with("id", "score").children(rows.iter().map(row).collect()),
    ])
}

fn listen() {
    let panel = dom::element("study");
    for (kind, arrives) in
        [("pointerover", true), ("focusin", true), ("pointerout", false), ("focusout", false)]
    {
        dom::on(&panel, kind, move |event| {
            if let Some(line) = dom::closest(&event, "[data-rank]") {
                let rank = line.get_attribute("data-rank").and_then(|rank| rank.parse().ok());
                action::send(Event::Study(Study::Preview(rank.filter(|_| arrives))));
            }
        });
    }
    board::listen();
    moves::listen();
}
