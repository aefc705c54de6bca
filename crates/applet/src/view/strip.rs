//! The turn indicator above the board, and the line of words and buttons below it.

use parlour_engine::{game::Level, table::Table};

use super::{class_of, controls, token};
use crate::{
    app::App,
    art,
    dom::{self, Node},
};

fn button(action: &str, text: &str) -> Node {
    Node::button("", action, 0).text(text)
}

/// The most pressing thing to say, and what can be done about it.
fn offer(app: &App) -> (String, Vec<Node>) {
    let (table, round) = (&app.table, app.table.round());
    let history = round.history();
    if table.mind().is_training() {
        return (format!("Training games left: {}", table.mind().games_left()), Vec::new());
    }
    if round.turn().is_none() {
        return after_the_game(table);
    }
    if table.is_computers_move() {
        return match table.depth().filter(|_| round.options().level == Level::Master) {
            Some(depth) => (format!("Depth {depth}"), vec![button("move-now", "Move Now")]),
            None => (waiting(table).unwrap_or_default(), Vec::new()),
        };
    }
    if let Some(aim) = app.board.aim(table) {
        return (
            format!("Touch {aim} again to play it."),
            vec![button("confirm", &format!("Play {aim}"))],
        );
    }
    let words = if table.awaits_hint() {
        "Looking for a hint…".into()
    } else if let Some(hint) = table.hint() {
        format!("Hint: {} {}.", hint.notation, hint.why)
    } else if let Some(words) = waiting(table) {
        words
    } else if history.is_latest() {
        table.thought().unwrap_or_else(|| art::of(table.game(), history.position()).tip().into())
    } else {
        format!(
            "After move {} of {}. Play on from here, or Redo.",
            history.place(),
            history.moves().len()
        )
    };
    let buttons = match table.has_earlier_game() {
        _ if !table.is_persons_move() => vec![button("ask-computer", "Let it move")],
        true => vec![button("resume", "Earlier game")],
        false => Vec::new(),
    };
    (words, buttons)
}

fn waiting(table: &Table) -> Option<String> {
    controls::any_waits(table).then(|| "Your changes wait for New Game.".into())
}

fn after_the_game(table: &Table) -> (String, Vec<Node>) {
    let mut buttons = vec![button("review", "Review")];
    if table.round().is_resigned() {
        buttons.push(button("play-out", "Play it out"));
    }
    let words = match table.countdown() {
        Some(seconds) => {
            buttons.push(button("stay", "Stay"));
            format!("Next game in {seconds}")
        }
        None => {
            buttons.extend(table.has_earlier_game().then(|| button("resume", "Earlier game")));
            waiting(table).unwrap_or_else(|| "Press New Game for another.".into())
        }
    };
    (words, buttons)
}

pub fn render(app: &App) {
    let (table, round) = (&app.table, app.table.round());
    let finish = round.finish().filter(|_| !table.mind().is_training());
    let seat = round.turn().or(finish.as_ref().and_then(|finish| finish.winner));
    let ended = finish.map(|finish| finish.winner.map_or("drawn", class_of));
    dom::set_attribute(&dom::element("turn"), "data-won", ended);
    dom::mark("turn-token", "class", &seat.map_or_else(String::new, |seat| token(round, seat)));
    dom::set_text("status", &table.status());
    dom::set_text("counter", &format!("Move {}", table.move_number()));
    dom::set_text("position", &table.position_words());
    dom::mark("board", "aria-label", &format!("{} board", table.game().facts().name));
    dom::mark("board", "class", if table.is_persons_move() { "live" } else { "" });

    let (words, buttons) = offer(app);
    dom::set_text("note", table.note().unwrap_or_default());
    dom::set_text("tip", &words);
    dom::fill("offers", buttons);
    dom::enable("undo", round.undo_place().is_some());
    dom::enable("redo", round.redo_place().is_some());
    dom::enable("hint", round.turn().is_some() && !table.is_computers_move());
}
