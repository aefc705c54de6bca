//! The tabs, the control panel and the settings.

use parlour_engine::{
    games::Game,
    table::{Column, Key, Table, Tally},
};

use crate::dom::{self, Node};

/// Whether an option on the panel differs from the one in force.
fn waits(table: &Table, key: Key) -> bool {
    key.applies_to(table.game()) && table.pending().get(key) != table.round().options().get(key)
}

pub fn any_waits(table: &Table) -> bool {
    Key::ALL.into_iter().any(|key| waits(table, key))
}

pub fn render(table: &Table) {
    let game = table.game();
    for tab in Game::ALL {
        let id = format!("tab-{}", tab.id());
        dom::state(&id, "aria-selected", tab == game);
        dom::mark(&id, "tabindex", if tab == game { "0" } else { "-1" });
    }
    dom::mark("stage", "aria-labelledby", &format!("tab-{}", game.id()));

    let option = |value: &str, text| Node::new("option", "").with("value", value).text(text);
    let levels = game.facts().levels.iter().map(|level| option(&level.id(), level.name()));
    dom::fill("level", levels.collect());
    let firsts = [
        ("you", "You"),
        ("computer", "Computer"),
        ("alternate", "Alternate"),
        ("loser", "The loser"),
    ];
    let offers_loser = game.facts().loser_starts || table.pending().get(Key::First) == "loser";
    let firsts = firsts.into_iter().filter(|(value, _)| *value != "loser" || offers_loser);
    dom::fill("first", firsts.map(|(value, text)| option(value, text)).collect());
    for key in Key::ALL {
        let (field, waits) = (format!("{}-field", key.id()), waits(table, key));
        dom::set_value(key.id(), &table.pending().get(key));
        dom::show(&field, key.applies_to(game));
        dom::mark(&field, "class", if waits { "field waits" } else { "field" });
        dom::set_attribute(&dom::element(key.id()), "aria-describedby", waits.then_some("waiting"));
    }
    dom::mark("new-game", "class", if any_waits(table) { "primary waits" } else { "primary" });

    let options = table.round().options();
    let [alone, helped] = [false, true]
        .map(|helped| table.score().tally(Column { game, level: options.level, helped }));
    let mut score =
        format!("Against {}: {} won, {} lost", options.level.name(), alone.won, alone.lost);
    if helped != Tally::default() {
        score += &format!(" (with help, {}–{})", helped.won, helped.lost);
    }
    dom::set_text("tally", if options.two_players { "" } else { &score });

    let settings = table.settings();
    dom::set(&dom::element("sound"), "checked", &settings.sound.into());
    dom::set(&dom::element("remarks"), "checked", &settings.remarks.into());
    dom::set_value("seconds", &settings.seconds.to_string());
}
