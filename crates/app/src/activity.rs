//! What is being done with the board. An activity owns its state, its events and its view.

use parlour_engine::{
    game::{Notation, Refusal, Report, Seat, trace::Trace},
    record::Record,
    search::Search,
};

use crate::{
    event::Event,
    host::Standing,
    notice::Refused,
    session::Session,
    training::TreeDrawing,
    view::{Node, Overlay},
};

/// The kinds of activity, as the style sheets and Eliza tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A game is being played.
    Play,
    /// It is being studied, on the analysis board.
    Analysis,
    /// A lesson, a puzzle, a demonstration or the editor has the board.
    Exercise,
    /// Someone's record is being read.
    Reader,
}

/// A pause that an activity or a panel is waiting out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// Its length.
    pub millis: u32,
    /// Tells it from the last one. If this changes during the pause, the pause starts again.
    pub occasion: usize,
}

/// A timed game's clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// Each seat's milliseconds.
    pub left: [u32; 2],
    /// The seat whose time is running.
    pub running: Option<Seat>,
}

/// One use of the board.
///
/// No activity starts or cancels a search or a timer. After each event it is asked what it is
/// waiting for, and it hears only the answer to that, so a stale reply is never played.
pub trait Activity {
    /// Its kind.
    fn mode(&self) -> Mode;

    /// Whether the person's own game is waiting for it to finish.
    fn borrows_board(&self) -> bool {
        true
    }

    /// The game on the board.
    fn record<'a>(&'a self, session: &'a Session) -> &'a Record {
        &session.round.record
    }

    /// The seat for which a person may move now.
    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        Err(Refused::NotNow)
    }

    /// Plays a person's move, once [`Self::chooser`] has allowed one.
    fn play(&mut self, _text: &str, _: &mut Session) -> Result<(), Refusal> {
        unreachable!("an activity that takes moves says how")
    }

    /// Takes the events that are its own, and passes over the rest.
    fn handle(&mut self, event: &Event, session: &mut Session);

    /// The search that it is waiting for.
    fn search(&self, _: &Session) -> Option<Search> {
        None
    }

    /// Whether the computer is choosing a move.
    fn is_thinking(&self, _: &Session) -> bool {
        false
    }

    /// Takes what that search has found so far.
    fn deepened(&mut self, _: &Report) {}

    /// Takes that search's answer.
    fn answered(&mut self, _: Report, _: Option<Trace>, _: &mut Session) {}

    /// Hears that the search cannot be made until a failed part is tried again.
    fn search_failed(&mut self, _: &mut Session) {}

    /// The pause that it is waiting out.
    fn wait(&self, _: &Session) -> Option<Wait> {
        None
    }

    /// Goes on after that pause.
    fn wake(&mut self, _: &mut Session) {}

    /// How the clocks stand, if it has a timed game.
    fn clocks(&self, _: &Session) -> Option<Clocks> {
        None
    }

    /// What a host page is told of the game, or `None` until the board is ready for a move.
    fn standing(&self, session: &Session) -> Option<Standing> {
        Some(Standing::of(self.record(session)))
    }

    /// All that it shows.
    fn screen(&self, session: &Session) -> Screen;
}

impl dyn Activity + '_ {
    /// The game on the board, unless that is a position being set up which is still impossible.
    pub fn sound_record<'a>(&'a self, session: &'a Session) -> Option<&'a Record> {
        Some(self.record(session)).filter(|it| it.setup().under(*it.options()).is_ok())
    }
}

/// What an activity shows, with its words already chosen.
#[derive(Default)]
pub struct Screen {
    /// The turn indicator.
    pub status: Status,
    /// The score, beside it.
    pub score: String,
    /// Whether help would make the game unrated, or has.
    pub stakes: &'static str,
    /// The game's aim, for someone who has never moved in it.
    pub aim: Option<&'static str>,
    /// The most pressing thing to say.
    pub tip: String,
    /// Someone's own words, such as a friend's message.
    pub quote: String,
    /// Buttons for what can be done about it.
    pub offers: Vec<Node>,
    /// The standing buttons.
    pub tools: Tools,
    /// The buttons that lead on through a lesson, a puzzle or a demonstration. They are always in view.
    pub actions: Vec<Node>,
    /// The button that leaves the screen.
    pub way_out: Option<Node>,
    /// What is drawn over the position.
    pub overlay: Overlay,
    /// The study panel.
    pub study: Option<Vec<Node>>,
    /// The panel of a lesson, a puzzle or a demonstration.
    pub panel: Option<SidePanel>,
    /// The tree that goes in that panel.
    pub tree: Option<TreeDrawing>,
    /// The query of a link that opens on what is shown, with any fragment.
    pub link: String,
    /// Whether the game is still on its way, so that the board has nothing to do with it.
    pub is_waiting: bool,
    /// A result to share with that link.
    pub result_to_share: Option<String>,
}

/// The turn indicator.
#[derive(Default)]
pub struct Status {
    /// Whose turn it is, or who won.
    pub text: String,
    /// How they won, to follow that.
    pub detail: String,
    /// The seat to move, or the winner.
    pub seat: Option<Seat>,
    /// Whether the game ends at the position shown.
    pub is_result: bool,
    /// The move counter.
    pub counter: String,
    /// Seconds until the next game starts by itself.
    pub countdown: Option<u8>,
}

/// Whether each standing button can be pressed, or `None` if the screen does not have it.
#[derive(Clone, Copy, Default)]
pub struct Tools {
    pub undo: Option<bool>,
    pub redo: Option<bool>,
    pub hint: Option<bool>,
    pub resign: Option<bool>,
}

/// The panel beside a borrowed board.
pub struct SidePanel {
    /// Tells the style sheets whose it is.
    pub kind: &'static str,
    /// Its accessible name.
    pub label: &'static str,
    pub nodes: Vec<Node>,
}

/// The move that a report chooses.
pub fn choice(mut report: Report) -> Notation {
    report.lines.swap_remove(0).moves.swap_remove(0)
}
