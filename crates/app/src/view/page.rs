//! Puts the activity's screen, the panels and the frame together.

use parlour_engine::game::{Game, Notation};

use super::{card, frame, node::Node, pentet, scene::Scene};
use crate::{
    activity::{Activity, Mode},
    colours::Colours,
    event::{Dialog, Event},
    games,
    panel::Panel,
    session::Session,
    training::TreeDrawing,
    words,
};

/// The whole page.
pub struct View {
    /// The board.
    pub scene: Scene,
    /// All the HTML that can change, as [slots](Node::slot). Each is filled in this order, so a
    /// later one may be inside an earlier.
    pub slots: Vec<Node>,
    /// Pancet's trees, each for a pane that the slots have made.
    pub trees: Vec<TreeDrawing>,
    /// The dialog that is open.
    pub dialog: Option<Dialog>,
    /// What kind of activity has the board.
    pub mode: Mode,
    /// The host page's colours.
    pub colours: Colours,
    /// Whether there is any sound.
    pub has_sound: bool,
    /// Whether the person has never moved in this game, so that the board shows them the way.
    pub is_first_visit: bool,
    /// While the next game is about to start by itself, the words that say so.
    pub countdown: Option<String>,
    /// Whether a passing note is shown, such as why a move was refused.
    pub has_note: bool,
    /// Whether the last move tried was refused.
    pub is_move_refused: bool,
    /// The query of a link that opens on what is shown, and waits there.
    pub link: String,
    /// Names the game on the board, so that a reload can go on with it. A lesson or puzzle has none:
    /// it is found again by its link.
    pub bookmark: String,
    /// Whether the person's game would survive a reload.
    pub is_stored: bool,
    /// Whether leaving the page would lose someone's work.
    pub has_unsaved_work: bool,
}

pub fn view(
    activity: &dyn Activity,
    panels: &[Box<dyn Panel>],
    aim: Option<&Notation>,
    session: &Session,
) -> View {
    let (mode, record) = (activity.mode(), activity.record(session));
    let (mut screen, chooser) = (activity.screen(session), activity.chooser(session).ok());
    let aim = aim.filter(|_| chooser.is_some());
    let note = session.output.refusal.as_ref().or(session.output.note.as_ref());
    let countdown = screen.status.countdown.map(|_| screen.tip.clone());

    let mut slots = frame::slots(mode, &screen, session);
    slots.extend(games::view::slots(session));
    slots.push(
        Node::slot("board")
            .with("aria-label", words::play::board(record.game()))
            .class(if chooser.is_some() { "live" } else { "" }),
    );
    // A screen that is only watched has no Move box.
    let takes_moves = chooser.is_some() || screen.tools.hint.is_some() || mode == Mode::Play;
    slots.push(Node::slot("move").hidden(!takes_moves).on_return(Event::Move));
    slots.push(
        Node::slot("position")
            .text(words::play::position(record) + &words::marks::described(&screen.overlay.drawn)),
    );
    slots.push(Node::slot("note").text(note.cloned().unwrap_or_default()));
    slots.extend(card::slots(mode, &mut screen, record, activity.is_thinking(session), aim));
    // `help.html` has a section for each game that is true here. Any other gets its descriptor's
    // rules, and a variant gets its own.
    let (pentet, has_pounce_rules, has_help) = match record.game() {
        Game::Pounce => (None, true, true),
        Game::Pentet => (Some(record), false, true),
        Game::Pancet => (None, false, true),
        #[cfg(feature = "test-game")]
        Game::Rows => (None, false, false),
    };
    let is_plain = record.options().variant().is_none();
    let section = (has_help && is_plain).then(|| format!("help-{}", record.game().id));
    slots.push(Node::slot("help").maybe("data-section", section));
    slots.push(Node::slot("help-rules").text(if has_help { "" } else { record.game().rules }));
    slots.push(Node::slot("pounce-rules").hidden(!has_pounce_rules));
    slots.extend(pentet::slots(pentet, &session.round));
    slots.extend(panels.iter().flat_map(|panel| panel.view(activity, session)));
    View {
        scene: Scene::new(&record.tree, screen.overlay, chooser, aim.cloned()),
        slots,
        trees: panels.iter().flat_map(|panel| panel.trees(session)).chain(screen.tree).collect(),
        dialog: session.dialog,
        mode,
        colours: session.framing.colours,
        has_sound: session.settings().sound,
        is_first_visit: screen.aim.is_some(),
        countdown,
        has_note: note.is_some(),
        is_move_refused: session.output.refusal.is_some(),
        link: screen.link,
        bookmark: if activity.borrows_board() {
            String::new()
        } else {
            session.boards.bookmark().into()
        },
        is_stored: session.profile.storage.works(),
        has_unsaved_work: panels.iter().any(|panel| panel.has_unsaved_work()),
    }
}
