//! The study panel: its tabs, and all of the Moves tab but the list itself.

use parlour_engine::game::Basis;

use super::{
    event::{Event as Request, Tab},
    help, moves,
    view::shows_numbers,
};
use crate::{
    analysis,
    event::{Control, Destination, Event},
    review,
    session::Session,
    settings::Setting,
    value::shown,
    view::Node,
    words::{self, study::label},
};

/// The analysis board's own parts of the Moves tab.
pub struct BoardControls {
    /// Whose game a record is.
    pub players: Vec<Node>,
    /// The comment box, and the buttons that change the tree.
    pub edits: Vec<Node>,
    /// The tools that draw on the board.
    pub marks: Vec<Node>,
    pub play_from_here: Vec<Node>,
    /// The ways to a position or a puzzle of one's own.
    pub making: Vec<Node>,
}

/// `bases` say why the learner made each move of the game.
pub fn nodes(
    board: BoardControls,
    bases: &[Option<Basis>],
    is_thinking: bool,
    session: &Session,
) -> Vec<Node> {
    let shown = session.study.tab;
    let contents = match shown {
        Tab::Moves => moves_tab(board, bases, is_thinking, session),
        Tab::Review => review::view::tab(session),
        Tab::Explorer if help::would_count(&session.round) => {
            help::offer(label::SHOW_EXPLORER, Event::Study(Request::AcceptHelp))
        }
        // The library fills the first.
        Tab::Explorer => vec![Node::new("div", "").id("explorer"), proved(session)],
    };
    vec![
        Node::new("div", "")
            .id("study-tabs")
            .with("role", "tablist")
            .with("aria-label", words::frame::label::STUDY)
            .children(Tab::ALL.map(|tab| tab_button(tab, shown))),
        Node::new("div", "study-page")
            .id(&format!("{}-page", shown.id()))
            .with("role", "tabpanel")
            .with("aria-labelledby", shown.id())
            .children(contents),
    ]
}

/// Who wins from the position shown, if that is proved.
fn proved(session: &Session) -> Node {
    let (record, value) = (&session.round.record, session.study.value());
    let text = record
        .turn()
        .zip(value)
        .and_then(|(mover, value)| words::study::proved(record, mover, value));
    Node::new("p", "small").id("proved").hidden(text.is_none()).text(text.unwrap_or_default())
}

fn tab_button(tab: Tab, shown: Tab) -> Node {
    // The arrow keys go on stepping through the game, so each tab is a stop for the Tab key.
    Node::button(words::study::tab(tab), Event::Study(Request::Show(tab)))
        .id(tab.id())
        .with("role", "tab")
        .with("aria-selected", tab == shown)
}

fn moves_tab(
    board: BoardControls,
    bases: &[Option<Basis>],
    is_thinking: bool,
    session: &Session,
) -> Vec<Node> {
    let part = |class, id, nodes: Vec<Node>| {
        Node::new("div", class).id(id).hidden(nodes.is_empty()).children(nodes)
    };
    vec![
        part("", "players-named", board.players),
        part("row", "study-tools", tools(is_thinking, session)),
        part("", "analysis", best_lines(session)),
        moves::list(bases, session),
        part("row", "edits", board.edits),
        part("row", "marking", board.marks)
            .with("role", "group")
            .with("aria-label", words::marks::label::DRAW),
        part("row", "play-from-here", board.play_from_here),
        part("row", "making", board.making),
    ]
}

fn tools(is_thinking: bool, session: &Session) -> Vec<Node> {
    let (game, has_numbers) = (session.game(), shows_numbers(session));
    let is_analysing = session.study.is_analysing();
    let has_search =
        session.last_search.as_ref().is_some_and(|last| last.search.setup.game == game);
    vec![
        Node::button(label::BEST_MOVES, Event::Study(Request::Analyse(!is_analysing)))
            .with("aria-pressed", is_analysing),
        Node::button(label::NUMBERS, Event::Set(Setting::Numbers(game, !has_numbers)))
            .id("numbers")
            .with("aria-pressed", has_numbers),
        Node::button(label::COMPUTER_PLAYS, Event::Control(Control::AskComputer))
            .disabled(is_thinking || !session.round.can_go_on()),
        Node::button(words::thinking::TITLE, Event::Open(Destination::Thinking))
            .hidden(!has_search),
    ]
}

fn best_lines(session: &Session) -> Vec<Node> {
    if !session.study.is_analysing() {
        return Vec::new();
    }
    let (report, solved) = (session.study.analysis(), session.game().solved);
    let rows = report.iter().flat_map(|report| &report.lines).enumerate().map(|(rank, line)| {
        let button = Node::new("button", "")
            .with("data-rank", rank)
            .on_press(Event::Analysis(analysis::Event::AddLine(shown(&line.moves).into())))
            .on_point(Event::Study(Request::Preview(Some(rank))))
            .on_leave(Event::Study(Request::Preview(None)));
        Node::new("li", "").children([button.children([
            Node::new("b", "").text(&line.moves[0]),
            Node::new("span", "").text(format!(" {}", words::study::line(line, solved).trim())),
        ])])
    });
    let heading = words::study::analysis_heading(session.round.can_go_on(), solved, report);
    vec![
        Node::new("p", "small").id("analysis-heading").text(heading),
        Node::new("ol", "").id("lines").children(rows),
        Node::new("p", "small threats").text(words::study::THREATS_KEY),
    ]
}
