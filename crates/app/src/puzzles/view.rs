//! What is shown of a puzzle: the board's remarks, and the panel with the ways to other puzzles.

use parlour_engine::game::Game;

use super::{
    diagram::ply_of,
    event::{Choice, Event as PuzzleEvent},
    hint::Hint,
    miss::Miss,
    scoring::{MissedWin, Scoring},
    solving::{Remark, Solving, Stage},
    theme::Theme,
};
use crate::{
    activity::{Screen, SidePanel},
    event::{Destination, Event},
    games,
    session::Session,
    store::End,
    view::Node,
    words::puzzles::{self as words, label, status},
};

/// The ids of the list of themes, and of the text to share.
const THEME: &str = "puzzle-theme";
pub const SHARED: &str = "puzzle-shared";

const fn open(choice: Choice) -> Event {
    Event::Open(Destination::Puzzle(choice))
}

pub fn screen(solving: &Solving, scoring: &Scoring, is_sharing: bool, session: &Session) -> Screen {
    let game = solving.diagram.game();
    let mut screen = solving.board.screen(turn_indicator(solving));
    screen.tip = tip(solving);
    screen.tools.hint = solving.has_hint();
    let hint = solving.hint.as_ref().filter(|_| solving.stage == Stage::Choosing);
    screen.overlay.marks = hint.map(Hint::marks).unwrap_or_default();
    screen.link = solving.diagram.query();
    let shared = is_sharing.then(|| sharing(solving, scoring, session));
    let nodes = vec![
        heading(scoring),
        Node::new("p", "small").text(facts(solving, scoring)),
        actions(solving, scoring),
        Node::new("div", "puzzle-sharing")
            .hidden(!is_sharing)
            .children(shared.into_iter().flatten()),
        Node::new("div", "puzzle-ways").children([
            theme_list(game, session),
            daily_row(game, scoring, session),
            missed_wins(scoring),
            Node::button(label::LEAVE, Event::Games(games::Event::LeaveExercise)),
        ]),
    ];
    screen.panel = Some(SidePanel { kind: "puzzle", label: label::PUZZLE, nodes });
    screen
}

fn turn_indicator(solving: &Solving) -> String {
    String::from(match (solving.stage, &solving.remark) {
        (Stage::Choosing, _) => return status::win_in(solving.moves_left()),
        (Stage::Fetching | Stage::Proving | Stage::Judging, _) => status::THINKING,
        (Stage::Answering, _) => status::RIGHT,
        (Stage::Refuting, Remark::Missed(_, Miss::Slower)) => status::SLOWER,
        (Stage::Refuting, Remark::Missed(_, Miss::Undecided(_) | Miss::Unjudged)) => {
            status::NOT_PROVED
        }
        (Stage::Refuting, _) => status::WRONG,
        (Stage::Over(End::Shown), _) => status::SOLUTION,
        (Stage::Over(End::Solved), _) => status::SOLVED,
        (Stage::Unproved, _) => status::NO_WIN,
    })
}

fn tip(solving: &Solving) -> String {
    let (tree, left) = (&solving.board.record().tree, solving.moves_left());
    let last = tree.node(tree.cursor());
    let purpose = || {
        let before = tree.position_at(last.parent.expect("a diagram has moves"));
        before.explain(&last.notation)
    };
    match (solving.stage, &solving.remark) {
        (Stage::Over(End::Solved), _) => {
            words::solved(tree.position().ending().unwrap_or_default(), solving.help)
        }
        (Stage::Over(End::Shown), _) => words::solution(&solving.board.played()),
        (Stage::Unproved, _) => words::NO_WIN.into(),
        (Stage::Fetching | Stage::Judging, _) => String::new(),
        (Stage::Proving, _) if !solving.takes_move() => String::new(),
        (Stage::Answering, _) => words::right(&last.notation, &purpose()),
        (Stage::Refuting, Remark::Missed(tried, miss)) => words::missed(tried, miss, left),
        (_, Remark::Start) => words::task(left),
        (_, Remark::Right) => words::answered(&last.notation, &purpose()),
        (_, Remark::Missed(tried, miss)) => words::taken_back(tried, miss, left),
        (_, Remark::Hint(hint)) => words::hint(hint),
    }
}

fn is_missed_win(scoring: &Scoring) -> bool {
    scoring.totals.missed.iter().any(|win| win.id == scoring.id)
}

fn heading(scoring: &Scoring) -> Node {
    let title = match scoring.daily {
        Some(_) => label::DAILY,
        None if is_missed_win(scoring) => label::MISSED_WIN,
        None => label::PUZZLE,
    };
    let (class, change) = match scoring.totals.points - scoring.points_before {
        0 => ("", String::new()),
        gain @ 1.. => ("gain", format!(" +{gain}")),
        loss => ("loss", format!(" −{}", -loss)),
    };
    let rating = Node::new("p", "puzzle-rating").children([
        Node::new("span", "small").text(label::RATING),
        Node::new("b", "").text(scoring.totals.points.to_string()),
        Node::new("b", class).text(change),
    ]);
    Node::new("div", "heading").children([Node::new("h2", "").text(title), rating])
}

/// What is known of the puzzle. Its themes would be a hint, so they wait for its end.
fn facts(solving: &Solving, scoring: &Scoring) -> String {
    let Some(puzzle) = &solving.puzzle else {
        return if solving.stage == Stage::Fetching { "" } else { words::NOT_RATED }.into();
    };
    let mut facts = Vec::from_iter(scoring.daily.map(|(day, _)| day.to_string()));
    facts.push(words::rated(puzzle.rating));
    if solving.is_over() {
        facts.extend(puzzle.themes.iter().map(|&theme| words::theme(theme).into()));
    }
    facts.extend(scoring.grade_before.map(|grade| words::tried_before(grade).into()));
    facts.join(" · ")
}

/// The same three buttons throughout, so that the focus is never lost.
fn actions(solving: &Solving, scoring: &Scoring) -> Node {
    let unsolved = scoring.totals.missed.iter().find(|win| !win.is_solved && win.id != scoring.id);
    let next_missed = unsolved.filter(|_| is_missed_win(scoring));
    let next = open(next_missed.map_or(Choice::Next, |win| Choice::Id(win.id.clone())));
    let button = |label, event| Node::button(label, Event::Puzzle(event));
    let (next, study) = if solving.is_over() {
        (
            Node::button(label::NEXT, next).class("primary"),
            button(label::ANALYSE, PuzzleEvent::Analyse),
        )
    } else {
        (Node::button(label::SKIP, next), button(label::SHOW_SOLUTION, PuzzleEvent::ShowSolution))
    };
    let share = button(label::SHARE, PuzzleEvent::Share);
    Node::new("div", "row puzzle-actions").children([next, study, share])
}

fn sharing(solving: &Solving, scoring: &Scoring, session: &Session) -> [Node; 2] {
    let mut text = format!("{}?{}", session.address, solving.diagram.query());
    if let Some(((day, result), puzzle)) = scoring.daily.zip(solving.puzzle.as_ref())
        && result.end.is_some()
    {
        let (game, moves) = (solving.diagram.game(), puzzle.solution.length());
        text =
            format!("{}\n{text}", words::shared(game, day, moves, result, scoring.totals.streak));
    }
    let field = Node::new("textarea", "").id(SHARED).with("aria-label", label::SHARED_TEXT);
    [
        field.flag("readonly", true).with("rows", 4).value(text),
        Node::new("p", "small").id(&format!("{SHARED}-copied")).with("aria-live", "polite"),
    ]
}

fn theme_list(game: Game, session: &Session) -> Node {
    let set = session.puzzles.get(game);
    let themes = set.into_iter().flat_map(|set| &set.themes);
    let options = themes.map(|&theme| Node::option(theme.id(), words::theme(theme)));
    let list = Node::new("select", "")
        .id(THEME)
        .children([Node::option("any", label::ANY_THEME)].into_iter().chain(options))
        .value(session.puzzles.theme(game).map_or("any".into(), Theme::id))
        .on_input(|id| Event::Puzzle(PuzzleEvent::Theme(Theme::read(&id))));
    let name = Node::new("label", "").with("for", THEME).text(label::THEME);
    Node::new("div", "puzzle-way").hidden(set.is_none()).children([name, list])
}

fn daily_row(game: Game, scoring: &Scoring, session: &Session) -> Node {
    let today = session.profile.puzzles.daily(game, session.now.date());
    Node::new("div", "puzzle-way").hidden(session.puzzles.get(game).is_none()).children([
        Node::button(label::DAILY, open(Choice::Daily)),
        Node::new("p", "small").text(words::daily(today, scoring.totals.streak)),
    ])
}

fn missed_wins(scoring: &Scoring) -> Node {
    let missed = &scoring.totals.missed;
    let entry = |win: &MissedWin| {
        let label = words::missed_win(ply_of(&win.id), win.is_solved);
        let button = Node::button(label, open(Choice::Id(win.id.clone())));
        Node::new("li", "").children([button.with("aria-current", win.id == scoring.id)])
    };
    let list = if missed.is_empty() {
        Node::new("p", "small").text(words::NO_MISSED_WINS)
    } else {
        let more = Node::button(label::OLDER_WINS, Event::Puzzle(PuzzleEvent::ListMore));
        let more = (missed.len() > scoring.listed).then(|| Node::new("li", "").children([more]));
        Node::new("ul", "row").children(missed.iter().take(scoring.listed).map(entry).chain(more))
    };
    let unsolved = missed.iter().filter(|win| !win.is_solved).count();
    let summary = Node::new("summary", "").text(words::missed_wins(unsolved));
    Node::new("details", "").children([summary, list])
}
