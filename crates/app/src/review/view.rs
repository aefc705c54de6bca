//! The review in the study panel: its progress, its chart and the mistakes that it found.

use parlour_coach::{Mistake, Review};
use parlour_engine::game::Seat;

use super::{event::Event as Request, requests::is_computers};
use crate::{
    analysis,
    event::Event,
    session::Session,
    view::{Node, seat_class},
    words::{self, review::label},
};

/// The chart's height, and the width of one move in it.
const HEIGHT: i32 = 100;
const MOVE: i32 = 10;

fn button(label: &str, request: Request) -> Node {
    Node::button(label, Event::Review(request))
}

pub fn section(session: &Session) -> Node {
    let section = Node::new("div", "").id("review");
    let Some(review) = session.study.review() else { return section.hidden(true) };
    let verdict = words::review::verdict(&session.round.record, review).unwrap_or_default();
    let mistakes = review.mistakes().map(|it| mistake(it, review, session));
    section.children([
        progress(review),
        chart(review, session),
        Node::new("p", "small").text(words::review::CHART_KEY),
        Node::new("p", "").id("verdict").text(verdict),
        Node::new("ol", "").id("mistakes").children(mistakes),
    ])
}

fn progress(review: &Review) -> Node {
    let (row, (done, all)) = (Node::new("div", "row"), review.progress());
    if review.is_finished() {
        return row.hidden(true);
    }
    let bar = Node::new("progress", "").id("review-bar").with("aria-label", label::PROGRESS);
    row.children([
        bar.with("max", all).with("value", done),
        if review.is_stopped() {
            button(label::GO_ON, Request::Start)
        } else {
            button(label::STOP, Request::Stop)
        },
    ])
}

/// A bar for each position: up where Green stands better, down where Red does.
fn chart(review: &Review, session: &Session) -> Node {
    let record = &session.round.record;
    let (game, green) = (record.game_line(), record.setup().player(Seat::Green));
    let plies = record.tree.first_ply()..=review.length();
    let mut shapes = Vec::new();
    for (column, ply) in (0..).zip(plies.clone()) {
        let bar = |class: &str, top: i32, height: i32| {
            let bar = Node::new("rect", class).with("x", column * MOVE).with("y", top);
            bar.with("width", MOVE - 1).with("height", height)
        };
        if let Some((chance, is_proven)) = review.standing(ply, green) {
            let reach = ((chance - 0.5) * (HEIGHT - 16) as f32) as i32;
            let seat = seat_class(if reach >= 0 { Seat::Green } else { Seat::Red });
            let certainty = if is_proven { "proven" } else { "estimate" };
            let top = HEIGHT / 2 - reach.max(0);
            shapes.push(bar(&format!("{seat} {certainty}"), top, reach.abs().max(1)));
        }
        let here = if game[ply] == record.tree.cursor() { " here" } else { "" };
        let is_losing = review.losing_move().is_some_and(|mistake| mistake.ply + 1 == ply);
        let class = format!("step{here}{}", if is_losing { " losing" } else { "" });
        shapes.push(
            bar(&class, 0, HEIGHT).on_press(Event::Analysis(analysis::Event::GoTo(game[ply]))),
        );
    }
    Node::new("svg", "bars")
        .id("chart")
        .with("viewBox", format!("0 0 {} {HEIGHT}", plies.count() as i32 * MOVE))
        .with("preserveAspectRatio", "none")
        .with("role", "img")
        .with("aria-label", label::CHART)
        .children(shapes)
}

fn mistake(mistake: &Mistake, review: &Review, session: &Session) -> Node {
    let record = &session.round.record;
    let seat = record.setup().seat(mistake.player);
    let label = if is_computers(mistake, session) { label::SHOW } else { label::TRY_AGAIN };
    Node::new("li", if review.losing_move() == Some(mistake) { "losing" } else { "" }).children([
        Node::new("p", "").children([
            Node::new("b", seat_class(seat)).text(words::review::culprit(record, mistake)),
            Node::new("span", "").text(format!(" {} ", words::review::mistake(mistake))),
        ]),
        button(label, Request::TryAgain(mistake.ply)),
    ])
}

/// The ways on, once a move that was tried in the place of a mistake has been judged.
pub fn offers(session: &Session) -> Option<Vec<Node>> {
    let (mistake, attempt) = session.study.retrying()?;
    if !attempt?.holds()? {
        return Some(vec![button(label::TRY_AGAIN, Request::TryAgain(mistake.ply))]);
    }
    let seat = session.round.record.setup().seat(mistake.player);
    let play_on =
        Node::button(label::PLAY_ON, Event::Analysis(analysis::Event::PlayFromHere(seat)));
    let mut all = session.study.review()?.mistakes();
    let next = all.find(|next| next.player == mistake.player && next.ply > mistake.ply);
    let next = next.map(|next| button(label::NEXT_MISTAKE, Request::TryAgain(next.ply)));
    Some(session.round.can_go_on().then_some(play_on).into_iter().chain(next).collect())
}
