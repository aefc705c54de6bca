//! What is round every activity: the header, the notices, the menu, Settings, Share and Help.

use super::node::Node;
use crate::{
    activity::{Mode, Screen},
    event::{Destination, Dialog, Event},
    library,
    notice::Notice,
    play, puzzles,
    session::Session,
    settings::{Setting, Theme},
    study,
    words::{self, frame::label},
};

const PUZZLES: Event = Event::Open(Destination::Puzzle(puzzles::Choice::Next));

pub fn slots(mode: Mode, screen: &Screen, session: &Session) -> Vec<Node> {
    let (game, framing, settings) = (session.game(), session.framing, session.settings());
    let notices = &session.output.notices;
    let mode = match mode {
        Mode::Play => "play",
        Mode::Analysis => "analysis",
        Mode::Exercise => "exercise",
    };
    let opens = |id, dialog| Node::slot(id).on_press(Event::OpenDialog(dialog));
    let switch = |id, is_on: bool, setting: fn(bool) -> Setting| {
        Node::slot(id).value(is_on).on_input(move |value| Event::Set(setting(value == "true")))
    };
    vec![
        Node::slot("page")
            .maybe("data-theme", settings.theme.map(Theme::id))
            .with("data-game", game.id)
            .with("data-mode", mode)
            .with("data-frame", if framing.board_only { "board" } else { "full" })
            .flag("data-study", screen.study.is_some())
            .flag("data-new", screen.aim.is_some()),
        Node::slot("chat").hidden(!framing.has_chat),
        Node::slot("notices").hidden(notices.is_empty()),
        Node::slot("notice-list")
            .children(notices.iter().map(|it| Node::new("p", "").text(words::notices::notice(it)))),
        Node::slot("retry")
            .hidden(!notices.iter().any(|notice| matches!(notice, Notice::Failed(_))))
            .on_press(Event::Retry),
        Node::slot("rescue")
            .hidden(!notices.iter().any(Notice::calls_for_export))
            .text(words::notices::EXPORT)
            .on_press(Event::Library(library::Event::BackUp)),
        Node::slot("dismiss").on_press(Event::Dismiss),
        opens("learn-button", Dialog::Lessons),
        Node::slot("puzzles-button").hidden(!game.has_puzzles).on_press(PUZZLES),
        Node::slot("sound-button")
            .with("aria-pressed", settings.sound)
            .on_press(Event::Set(Setting::Sound(!settings.sound))),
        opens("settings-button", Dialog::Settings),
        opens("help-button", Dialog::Help),
        opens("menu-button", Dialog::Menu),
        Node::slot("menu-items").children(menu(screen, session)),
        switch("sound", settings.sound, Setting::Sound),
        switch("remarks", settings.remarks, Setting::Remarks),
        Node::slot("theme")
            .value(settings.theme.map_or("auto", Theme::id))
            .on_input(|id| Event::Set(Setting::Theme(Theme::read(&id)))),
        Node::slot("seconds")
            .value(settings.seconds)
            .on_input(|seconds| Event::Set(Setting::Seconds(seconds.parse().unwrap_or(1)))),
        Node::slot("seconds-setting").hidden(!game.levels().iter().any(|level| level.timed)),
        opens("voice-button", Dialog::Script).hidden(!framing.has_chat),
        Node::slot("link").value(format!("{}?{}", session.address, screen.link)),
        Node::slot("embed").value(embed_code(session)),
    ]
}

fn embed_code(session: &Session) -> String {
    let source = format!("{}?game={}", session.address, session.game().id);
    let source = source.replace('&', "&amp;").replace('"', "&quot;");
    let size = r#"width="640" height="480" style="max-width: 100%; border: 0""#;
    format!(r#"<iframe src="{source}" title="Parlour" {size}></iframe>"#)
}

/// All that a small screen has no room for.
fn menu(screen: &Screen, session: &Session) -> Vec<Node> {
    let item = |icon: &str, label, event| {
        let symbol = Node::new("use", "").with("href", format!("#icon-{icon}"));
        Node::new("button", "").on_press(event).children([
            Node::new("svg", "icon").with("aria-hidden", true).children([symbol]),
            Node::new("span", "").text(label),
        ])
    };
    let closing = |icon, label, event| item(icon, label, event).closes();
    let (game, has_sound) = (session.game(), session.settings().sound);
    let study = Event::Study(study::Event::Show(screen.study.is_none()));
    vec![
        closing("learn", label::LEARN, Event::OpenDialog(Dialog::Lessons)),
        closing("puzzles", label::PUZZLES, PUZZLES).hidden(!game.has_puzzles),
        closing("games", label::GAMES, Event::Library(library::Event::ShowGames)),
        closing("ladder", label::LADDER, Event::OpenDialog(Dialog::Ladder))
            .hidden(game.rungs().is_empty()),
        closing("study", label::STUDY, study),
        closing("resign", label::RESIGN, Event::Play(play::Event::Resign))
            .disabled(!screen.tools.resign),
        item(
            if has_sound { "sound" } else { "muted" },
            label::SOUND,
            Event::Set(Setting::Sound(!has_sound)),
        )
        .with("aria-pressed", has_sound),
        closing("settings", label::SETTINGS, Event::OpenDialog(Dialog::Settings)),
        closing("help", label::HELP, Event::OpenDialog(Dialog::Help)),
    ]
}
