//! The review in the study panel: its progress, the coach, its chart and the mistakes that it found.

use parlour_coach::{Mistake, Review};
use parlour_engine::game::Seat;

use super::{
    event::Event as Request,
    requests::{has_moves, is_computers},
    times,
    turning_point::turning_point,
};
use crate::{
    analysis,
    event::{Destination, Event},
    games,
    session::Session,
    study::{Tab, help},
    view::{Node, seat_class},
    words::{self, review::label},
};

/// The chart's height, and the width of one move in it.
const HEIGHT: i32 = 100;
const MOVE: i32 = 10;

fn button(label: &str, request: Request) -> Node {
    Node::button(label, Event::Review(request))
}

/// The mistake that led to the position shown, while the coach is explaining it.
pub fn shown(session: &Session) -> Option<&Mistake> {
    let (study, record) = (&session.study, &session.round.record);
    let is_explaining = study.tab == Tab::Review && study.retrying().is_none();
    let ply = record.tree.ply().checked_sub(1).filter(|_| is_explaining)?;
    let mistake = study.review()?.mistake(ply)?;
    (record.game_line()[ply + 1] == record.tree.cursor()).then_some(mistake)
}

/// The contents of the Review tab.
pub fn tab(session: &Session) -> Vec<Node> {
    let (round, start) = (&session.round, Event::Review(Request::Start));
    let habits = Node::button(label::HABITS, Event::Open(Destination::Habits));
    let Some(review) = session.study.review() else {
        return match (has_moves(round), help::would_count(round)) {
            (true, true) => help::offer(label::REVIEW_GAME, start),
            (true, false) => vec![
                Node::new("div", "row").children([Node::button(label::REVIEW_GAME, start), habits]),
            ],
            (false, _) => vec![
                Node::new("p", "").text(words::review::NO_MOVES),
                Node::new("div", "row").children([habits]),
            ],
        };
    };
    let is_over = round.progress.counted && analysis::can_go_back(round);
    let rematch = Node::button(words::play::label::REMATCH, Event::Games(games::Event::Rematch));
    let mistakes = review.mistakes().map(|it| mistake(it, review, session));
    vec![
        progress(review),
        coach(review, session),
        chart(review, session),
        Node::new("p", "small").text(words::review::chart_key(&round.record)),
        times::chart(&round.record),
        Node::new("ol", "").id("mistakes").with("aria-label", label::MISTAKES).children(mistakes),
        Node::new("div", "row").children([rematch.hidden(!is_over), habits]),
    ]
}

/// Why the move shown was a mistake, or else the verdict on the whole game.
fn coach(review: &Review, session: &Session) -> Node {
    let (record, shown) = (&session.round.record, shown(session));
    let verdict =
        words::review::verdict(record, review).filter(|_| session.study.retrying().is_none());
    let other = shown.filter(|&shown| turning_point(&session.round.record, review) != Some(shown));
    let heading = other.map(|mistake| words::review::heading(record, mistake)).or(verdict);
    let onward = match (shown, turning_point(&session.round.record, review)) {
        (Some(own), _) if !is_computers(own, session) => {
            Some(button(label::TRY_AGAIN, Request::TryAgain(own.ply)).class("primary"))
        }
        (None, Some(losing)) if heading.is_some() => {
            Some(Node::button(label::SHOW_WHY, go_to(losing, session)))
        }
        _ => None,
    };
    let reason = shown.map(|mistake| words::review::explained(record, mistake));
    Node::new("div", "").id("coach").hidden(heading.is_none()).children([
        Node::new("div", "heading").children(
            [Node::new("p", "").id("verdict").text(heading.unwrap_or_default())]
                .into_iter()
                .chain(onward),
        ),
        Node::new("p", "")
            .id("reason")
            .with("aria-live", "polite")
            .text(reason.unwrap_or_default()),
    ])
}

fn go_to(mistake: &Mistake, session: &Session) -> Event {
    Event::Analysis(analysis::Event::GoTo(session.round.record.game_line()[mistake.ply + 1]))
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
        let is_losing = turning_point(&session.round.record, review)
            .is_some_and(|mistake| mistake.ply + 1 == ply);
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
    let is_shown = shown(session) == Some(mistake);
    let row =
        Node::new("button", "").on_press(go_to(mistake, session)).with("aria-current", is_shown);
    Node::new(
        "li",
        if turning_point(&session.round.record, review) == Some(mistake) { "losing" } else { "" },
    )
    .children([row.children([
        Node::new("b", seat_class(seat)).text(words::review::numbered(record, mistake)),
        Node::new("span", "").text(format!(" {}", words::review::summary(record, mistake))),
    ])])
}

/// The ways on, once a move that was tried in the place of a mistake has been judged.
pub fn offers(session: &Session) -> Vec<Node> {
    let Some((mistake, Some(attempt))) = session.study.retrying() else { return Vec::new() };
    match attempt.holds() {
        None => Vec::new(),
        Some(false) => {
            vec![button(label::TRY_AGAIN, Request::TryAgain(mistake.ply)).class("primary")]
        }
        Some(true) => {
            let seat = session.round.record.setup().seat(mistake.player);
            let play_on =
                Node::button(label::PLAY_ON, Event::Analysis(analysis::Event::PlayFromHere(seat)));
            let mut all = session.study.review().into_iter().flat_map(Review::mistakes);
            let next = all.find(|next| next.player == mistake.player && next.ply > mistake.ply);
            let next = next.map(|next| button(label::NEXT_MISTAKE, Request::TryAgain(next.ply)));
            session.round.can_go_on().then_some(play_on).into_iter().chain(next).collect()
        }
    }
}
