//! The study panel, and what study draws on the board.

use parlour_engine::{
    game::{Basis, Seat},
    record::Record,
};

use super::{event::Event as Request, moves};
use crate::{
    analysis,
    event::{Control, Destination, Event},
    rating::Score,
    review,
    session::Session,
    settings::Setting,
    value::shown,
    view::{Node, Overlay},
    words::{self, play::Tip, study::label},
};

/// The analysis board's own parts of the panel.
pub struct BoardControls {
    /// Whose game a record is.
    pub players: Vec<Node>,
    /// The button that goes back to play.
    pub way_back: Node,
    /// The comment box, and the buttons that change the tree.
    pub edits: Vec<Node>,
    pub play_from_here: Vec<Node>,
}

/// The hint, or that one is on its way.
pub fn hint(session: &Session) -> Option<String> {
    if session.study.awaits_hint() {
        return Some(Tip::AwaitingHint.words());
    }
    session.study.hint().map(|line| words::study::hint(session.round.record.tree.position(), line))
}

/// What to say while a mistake is being tried again.
pub fn retry(session: &Session) -> Option<String> {
    let (mistake, attempt) = session.study.retrying()?;
    Some(words::review::retry(&session.round.record.tree, mistake, attempt))
}

/// A button for each legal move that cannot be made on the board.
pub fn move_buttons(record: &Record) -> impl Iterator<Item = Node> {
    let buttons = record.tree.position().buttons().into_iter();
    buttons.map(|(notation, label)| Node::button(label, Event::Move(notation.into())))
}

fn shows_numbers(session: &Session) -> bool {
    session.study.is_open() && session.settings().numbered.contains(&session.game())
}

pub fn overlay(session: &Session) -> Overlay {
    let (study, previewed) = (&session.study, session.study.previewed());
    // The ranks of the lines would be taken for the numbers of the one previewed.
    let report = study.analysis().filter(|_| previewed.is_none());
    Overlay {
        hint: study.hint().map(|line| line.moves[0].clone()),
        marks: Vec::new(),
        analysis: study
            .is_analysing()
            .then(|| report.map(|it| it.lines.clone()).unwrap_or_default()),
        has_numbers: shows_numbers(session),
        line: previewed.map(|line| line.moves.clone()).unwrap_or_default(),
        evaluation: evaluation(session),
    }
}

/// Green's chance in the position shown, while analysis or a review has something to say.
fn evaluation(session: &Session) -> Option<f32> {
    let (record, study) = (&session.round.record, &session.study);
    let (tree, green) = (&record.tree, record.setup().player(Seat::Green));
    if let Some(outcome) = tree.position().outcome().filter(|_| study.is_analysing()) {
        return Some(outcome.winner().map_or(0.5, |winner| f32::from(u8::from(winner == green))));
    }
    let is_first = record.setup().starter == Seat::Green;
    let analysed = study.analysed_chance().map(|first| if is_first { first } else { 1.0 - first });
    analysed.or_else(|| {
        let (chance, _) = study.review()?.standing(tree.ply(), green)?;
        record.game_line().contains(&tree.cursor()).then_some(chance)
    })
}

/// The panel, if it is open. `bases` say why the learner made each move of the game.
pub fn panel(
    board: Option<BoardControls>,
    bases: &[Option<Basis>],
    is_thinking: bool,
    session: &Session,
) -> Option<Vec<Node>> {
    if !session.study.is_open() {
        return None;
    }
    let (record, is_analysing) = (&session.round.record, session.study.is_analysing());
    let scores = Score::all(record.setup(), &session.profile.results);
    let score = Score::table("score", &scores).hidden(board.is_some());
    let BoardControls { players, way_back, edits, play_from_here } =
        board.unwrap_or_else(|| BoardControls {
            players: Vec::new(),
            way_back: Node::button(label::ANALYSIS_BOARD, Event::Analysis(analysis::Event::Open)),
            edits: Vec::new(),
            play_from_here: Vec::new(),
        });
    let part = |class, id, nodes: Vec<Node>| {
        Node::new("div", class).id(id).hidden(nodes.is_empty()).children(nodes)
    };
    // Engine lines and a review together would push the move list out of sight.
    let (review, gap) = (review::view::section(session), Node::new("div", "").hidden(true));
    let (above_moves, below_moves) = if is_analysing { (gap, review) } else { (review, gap) };
    let modes = [
        Node::button(label::ANALYSIS, Event::Study(Request::Analyse(!is_analysing)))
            .with("aria-pressed", is_analysing),
        Node::button(label::REVIEW_GAME, Event::Review(review::Event::Start))
            .disabled(record.game_line().len() <= record.tree.first_ply() + 1),
        way_back,
    ];
    Some(vec![
        part("", "players-named", players),
        Node::new("div", "row modes").children(modes),
        part("", "analysis", best_lines(session)),
        above_moves,
        moves::steps(session),
        moves::list(bases, session),
        part("row", "edits", edits),
        below_moves,
        part("row", "play-from-here", play_from_here),
        extras(is_thinking, session),
        // The library fills this.
        Node::new("div", "").id("explorer"),
        score,
    ])
}

fn extras(is_thinking: bool, session: &Session) -> Node {
    let (game, has_numbers) = (session.game(), shows_numbers(session));
    Node::new("div", "row").children([
        Node::button(label::COMPUTER_PLAYS, Event::Control(Control::AskComputer))
            .disabled(is_thinking || !session.round.can_go_on()),
        Node::button(label::NUMBERS, Event::Set(Setting::Numbers(game, !has_numbers)))
            .id("numbers")
            .with("aria-pressed", has_numbers),
        Node::button(label::SHARE, Event::Study(Request::Share)),
        Node::button(label::SAVE_PICTURE, Event::Study(Request::Picture)),
        Node::button(label::HOW_IT_THINKS, Event::Open(Destination::Thinking))
            .hidden(game.learner.is_some() || session.round.is_analysed()),
    ])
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
