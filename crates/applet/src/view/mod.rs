//! The HTML round the board, made to match the table after every event.

mod captures;
mod controls;
mod mind;
mod review;
mod strip;
mod study;
mod tree;

use parlour_engine::{
    game::Seat,
    games::Game,
    table::{Mark, Round, Theme},
};

use crate::{
    app::App,
    dom::{self, Node},
};

pub use study::reveal as reveal_study;

pub fn render(app: &App) {
    let table = &app.table;
    let theme =
        table.settings().theme.map(|theme| if theme == Theme::Dark { "dark" } else { "light" });
    dom::set_attribute(&dom::root(), "data-theme", theme);
    dom::set_value("theme", theme.unwrap_or("auto"));
    dom::set_attribute(&dom::root(), "data-game", Some(&table.game().id()));
    dom::set_attribute(&dom::root(), "data-study", app.studying.then_some(""));
    dom::show("chat", table.has_chat());
    dom::show("notices", !table.notices().is_empty());
    dom::fill(
        "notice-list",
        table.notices().iter().map(|text| Node::new("p", "").text(text)).collect(),
    );
    // Without storage, only a link can carry the game across the reload that an update needs.
    let resume = (!table.is_stored()).then(|| table.link());
    dom::set_attribute(&dom::element("update"), "data-resume", resume.as_deref());

    controls::render(table);
    strip::render(app);
    dom::show("study", app.studying);
    dom::state("study-button", "aria-expanded", app.studying);
    if app.studying {
        study::render(table);
    }
    match table.game() {
        Game::Pounce => {}
        Game::Pentet => captures::render(table.round()),
        Game::Pancet => mind::render(table),
    }
}

pub fn listen() {
    for id in ["tree-room", "big-tree-room"] {
        dom::on_resize(id, |app, _| render(app));
    }
}

const fn class_of(seat: Seat) -> &'static str {
    match seat {
        Seat::You => "you",
        Seat::Computer => "computer",
    }
}

/// The classes of a small picture of a seat's piece.
fn token(round: &Round, seat: Seat) -> String {
    let shape = match round.options().mark(seat) {
        _ if !round.history().game().facts().marked => "plain",
        Mark::X => "x",
        Mark::O => "o",
    };
    format!("token {} {shape}", class_of(seat))
}
