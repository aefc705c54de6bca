//! The one dialog in which files are opened and the library is browsed, and the buttons round it.

use parlour_engine::record::Record;
use parlour_records::{
    Summary,
    library::{Reading, Stage},
    pente,
};

use super::{explorer, list};
use crate::{
    event::{self, Dialog},
    library::{
        event::Event,
        report::{Purpose, Report},
        state::{Library, WORKER, is_open},
    },
    rating::Score,
    session::Session,
    view::{Handler, Node, dialog::heading},
    words::{
        library::{self as words, label},
        score,
    },
};

const RECORD_INPUT: &str = "record-file";
pub const UNDELETE: &str = "undelete";
const BACKUP_INPUT: &str = "backup-file";

fn button(label: &str, event: Event) -> Node {
    Node::button(label, event::Event::Library(event))
}

pub fn slots(library: &Library, on_board: &Record, session: &Session) -> Vec<Node> {
    let has_failed = session.has_failed(WORKER);
    let sends = |id, event| Node::slot(id).on_press(event::Event::Library(event));
    let input = |id| Node::new("input", "").id(id).with("type", "file").hidden(true);
    // The inputs come first, so that opening the dialog leaves them as they are.
    let mut nodes = vec![
        input(RECORD_INPUT)
            .flag("multiple", true)
            .on(Handler::Files(|files| event::Event::Library(Event::Dropped(files)))),
        input(BACKUP_INPUT)
            .on(Handler::Files(|files| event::Event::Library(Event::Restore(files)))),
    ];
    if is_open(session) {
        nodes.extend(contents(library, on_board, has_failed, session));
    }
    let mut slots = vec![
        sends("games-button", Event::ShowGames),
        sends("export-all", Event::BackUp),
        sends("import-all", Event::Pick(BACKUP_INPUT)),
        Node::slot(Dialog::Games.id()).children(nodes),
    ];
    if library.explorer.position.is_some() {
        slots.push(explorer::slot(
            &library.explorer,
            on_board,
            has_failed,
            library.condition.is_loading,
        ));
    }
    slots
}

fn contents(
    library: &Library,
    on_board: &Record,
    has_failed: bool,
    session: &Session,
) -> Vec<Node> {
    let is_games = library.purpose == Purpose::Games;
    let title = words::title(library.purpose, pente::name(on_board.setup()));
    let trouble = words::trouble(&library.condition, has_failed);
    let trouble =
        Node::new("div", "warning").id("library-trouble").hidden(trouble.is_empty()).children([
            Node::new("p", "").text(trouble),
            button(label::TRY_AGAIN, Event::Retry).hidden(!has_failed),
        ]);
    let mut nodes = vec![
        heading(Dialog::Games, title),
        entrance(&library.typed, is_games),
        report(library.report.as_ref().filter(|_| !has_failed)),
        Node::new("div", "").with("aria-live", "polite").children([trouble]),
    ];
    nodes.extend(list::nodes(library));
    nodes.push(
        Node::new("div", "row on-board").hidden(!is_games).children([
            Node::new("span", "small").text(label::ON_BOARD),
            button(label::SAVE, Event::Save),
            button(label::SAVE_AS_SGF, Event::SaveAsSgf),
            button(label::SAVE_MAIN_LINE, Event::SaveMainLine)
                .hidden(!Summary::of(on_board).is_annotated),
        ]),
    );
    let mut scores = Score::all(on_board.setup(), &session.profile.results);
    scores.retain(Score::has_games);
    nodes.push(Node::new("details", "").hidden(!is_games || scores.is_empty()).children([
        Node::new("summary", "").text(score::your_score(on_board.setup())),
        Score::table("library-score", &scores),
    ]));
    nodes
}

/// The ways in for a file or a text.
fn entrance(typed: &str, is_games: bool) -> Node {
    let text = Node::new("textarea", "")
        .id("record-text")
        .with("aria-label", label::RECORD)
        .with("rows", 2)
        .with("spellcheck", false)
        .with("placeholder", "1. K10 N11 2. N10 L11")
        .value(typed)
        .on_input(|text| event::Event::Library(Event::Typed(text)));
    Node::new("div", "entrance").children([
        Node::new("p", "").text(words::WAYS_IN).hidden(is_games),
        text.hidden(is_games),
        Node::new("div", "row").children([
            button(
                if is_games { label::OPEN } else { label::CHOOSE_FILE },
                Event::Pick(RECORD_INPUT),
            )
            .maybe("class", (!is_games).then_some("primary")),
            button(label::READ_TEXT, Event::ReadTyped).hidden(is_games),
            button(label::ALL_GAMES, Event::ShowGames).class("quiet").hidden(is_games),
            button(label::PASTE, Event::ShowOpen).hidden(!is_games),
            Node::new("span", "small").text(label::OR_DROP).hidden(!is_games),
        ]),
    ])
}

fn report(report: Option<&Report>) -> Node {
    let (summary, faults) = match report {
        None => Default::default(),
        Some(it @ Report::Reading(reading)) => (words::report(it), reading.faults.clone()),
        Some(it @ (Report::NotRestored(_) | Report::Interrupted)) => {
            (String::new(), vec![words::report(it)])
        }
        Some(it) => (words::report(it), Vec::new()),
    };
    let percent = match report {
        Some(Report::Reading(Reading { stage: Stage::Partway(percent), .. })) => Some(*percent),
        _ => None,
    };
    let summary = Node::new("p", "")
        .id("record-summary")
        .with("aria-live", "polite")
        .with("aria-busy", percent.is_some())
        .text(summary);
    let can_undo = matches!(report, Some(Report::Deleted { gone, shared }) if gone + shared > 0);
    let bar = Node::new("progress", "")
        .with("aria-label", label::READ_SO_FAR)
        .with("max", 100)
        .with("value", percent.unwrap_or(0));
    let list = Node::new("ul", "warning")
        .id("record-faults")
        .with("aria-label", label::NOT_READ)
        .with("tabindex", 0)
        .hidden(faults.is_empty())
        .children(faults.into_iter().map(|fault| Node::new("li", "").text(fault)));
    Node::new("div", "report").children([
        summary,
        button(label::UNDO_DELETE, Event::Undelete).id(UNDELETE).hidden(!can_undo),
        Node::new("div", "row")
            .hidden(percent.is_none())
            .children([bar, button(label::STOP, Event::Stop)]),
        Node::new("div", "").with("aria-live", "polite").children([list]),
    ])
}
