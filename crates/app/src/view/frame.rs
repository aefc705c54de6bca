//! What is round every activity: the header, the notices, the menu, Settings and Help.

use super::node::Node;
use crate::{
    activity::{Mode, Screen},
    analysis,
    event::{Control, Destination, Dialog, Event},
    library,
    notice::Notice,
    play, puzzles,
    session::Session,
    settings::{Setting, Theme},
    share,
    words::{self, frame::label},
};

const PUZZLES: Event = Event::Open(Destination::Puzzle(puzzles::Choice::Next));

pub fn slots(mode: Mode, screen: &Screen, session: &Session) -> Vec<Node> {
    let (game, framing, settings) = (session.game(), session.framing, session.settings());
    let notices = &session.output.notices;
    let (mode_name, layout) = match mode {
        Mode::Play => ("play", "play"),
        Mode::Analysis => ("analysis", "side"),
        Mode::Exercise => ("exercise", "side"),
        Mode::Reader => ("reader", "reader"),
    };
    let opens = |id, dialog| Node::slot(id).on_press(Event::OpenDialog(dialog));
    let switch = |id, is_on: bool, setting: fn(bool) -> Setting| {
        Node::slot(id).value(is_on).on_input(move |value| Event::Set(setting(value == "true")))
    };
    vec![
        Node::slot("page")
            .maybe("data-theme", settings.theme.map(Theme::id))
            .with("data-game", game.id)
            .with("data-mode", mode_name)
            .with(
                "data-layout",
                if framing.board_only && mode != Mode::Reader { "board" } else { layout },
            )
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
        Node::slot("share-button").on_press(Event::Share(share::Event::Open)),
        opens("about-button", Dialog::About),
        opens("learn-button", Dialog::Lessons),
        Node::slot("puzzles-button").hidden(!game.has_puzzles).on_press(PUZZLES),
        Node::slot("sound-button")
            .with("aria-pressed", settings.sound)
            .on_press(Event::Set(Setting::Sound(!settings.sound))),
        opens("settings-button", Dialog::Settings),
        opens("help-button", Dialog::Help),
        opens("menu-button", Dialog::Menu),
        Node::slot("menu-items").children(menu(mode, screen, session)),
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
        Node::slot("stones")
            .value(settings.is_monochrome)
            .on_input(|value| Event::Set(Setting::Monochrome(value == "true"))),
        Node::slot("embed")
            .value(share::embed_code(&format!("{}?game={}", session.address, game.id), [640, 480])),
    ]
}

/// All that the header and the standing buttons may have no room for.
fn menu(mode: Mode, screen: &Screen, session: &Session) -> Vec<Node> {
    let item = |icon: &str, label, event| {
        Node::new("button", "")
            .on_press(event)
            .children([Node::icon(icon), Node::new("span", "").text(label)])
    };
    let closing = |icon, label, event| item(icon, label, event).closes();
    let (game, has_sound) = (session.game(), session.settings().sound);
    let is_playing = mode == Mode::Play;
    vec![
        closing("learn", label::LEARN, Event::OpenDialog(Dialog::Lessons)),
        closing("friend", words::friends::label::PLAY_A_FRIEND, Event::OpenDialog(Dialog::Friend)),
        closing("puzzles", label::PUZZLES, PUZZLES).hidden(!game.has_puzzles),
        closing("games", label::GAMES, Event::Library(library::Event::ShowGames)),
        closing("ladder", label::SCORE, Event::OpenDialog(Dialog::Score)),
        closing("share", label::SHARE, Event::Share(share::Event::Open)),
        closing("study", label::STUDY, Event::Analysis(analysis::Event::Open)).hidden(!is_playing),
        closing("rename", words::study::label::SET_UP, Event::Open(Destination::Editor(None))),
        closing("resign", label::RESIGN, Event::Play(play::Event::Resign))
            .hidden(!is_playing)
            .disabled(screen.tools.resign != Some(true)),
        closing("hint", label::MOVE_FOR_ME, Event::Control(Control::AskComputer))
            .hidden(!is_playing)
            .disabled(screen.tools.hint != Some(true)),
        item(
            if has_sound { "sound" } else { "muted" },
            label::SOUND,
            Event::Set(Setting::Sound(!has_sound)),
        )
        .with("aria-pressed", has_sound),
        closing("settings", label::SETTINGS, Event::OpenDialog(Dialog::Settings)),
        closing("help", label::HELP, Event::OpenDialog(Dialog::Help)),
        closing("about", label::ABOUT, Event::OpenDialog(Dialog::About)),
    ]
}
