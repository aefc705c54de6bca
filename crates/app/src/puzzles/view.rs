//! What is shown of a puzzle: the board's remarks, and the panel with the ways to other puzzles.

use parlour_coach::Purpose;
use parlour_engine::game::Game;

use super::{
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
    session::Session,
    share,
    store::End,
    time::Moment,
    view::Node,
    words::puzzles::{self as words, label, status},
};

/// The id of the list of themes.
const THEME: &str = "puzzle-theme";

const fn open(choice: Choice) -> Event {
    Event::Open(Destination::Puzzle(choice))
}

pub fn screen(solving: &Solving, scoring: &Scoring, session: &Session) -> Screen {
    let game = solving.diagram.game();
    let mut screen = solving.board.screen(turn_indicator(solving));
    screen.tip = tip(solving, scoring);
    screen.tools.hint = Some(solving.has_hint());
    screen.actions = actions(solving, scoring);
    screen.result_to_share = result(solving, scoring);
    let hint = solving.hint.as_ref().filter(|_| solving.stage == Stage::Choosing);
    screen.overlay.marks = hint.map(Hint::marks).unwrap_or_default();
    screen.link = solving.diagram.query();
    let share = Node::button(label::SHARE_RESULT, Event::Share(share::Event::Open))
        .hidden(screen.result_to_share.is_none());
    let nodes = vec![
        heading(scoring),
        Node::new("p", "small").text(facts(solving, scoring)),
        Node::new("div", "puzzle-ways").children([
            share,
            theme_list(game, session),
            daily_row(game, scoring, session),
            missed_wins(scoring, session),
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

fn tip(solving: &Solving, scoring: &Scoring) -> String {
    let (tree, left) = (&solving.board.record().tree, solving.moves_left());
    let last = tree.node(tree.cursor());
    let purpose = || {
        let before = tree.position_at(last.parent.expect("a diagram has moves"));
        Purpose::of(&*before, std::slice::from_ref(&last.notation)).words()
    };
    match (solving.stage, &solving.remark) {
        (Stage::Over(End::Solved), _) => {
            let ending = tree.position().ending().unwrap_or_default();
            // The day's result is that of all the tries at it, up to its first end.
            match scoring.daily {
                Some((_, day)) if !day.is_solved() => words::solved_too_late(ending),
                Some((_, day)) => words::solved(ending, day.help),
                None => words::solved(ending, solving.help),
            }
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

/// The same two buttons throughout, so that the focus is never lost.
fn actions(solving: &Solving, scoring: &Scoring) -> Vec<Node> {
    // From one missed win, the next is the first unsolved one after it, round the list.
    let missed = &scoring.totals.missed;
    let next_missed = missed
        .iter()
        .position(|win| win.id == scoring.id)
        .and_then(|at| missed[at + 1..].iter().chain(&missed[..at]).find(|win| !win.is_solved));
    let next = open(next_missed.map_or(Choice::Next, |win| Choice::Id(win.id.clone())));
    let button = |label, event| Node::button(label, Event::Puzzle(event));
    if solving.is_over() {
        vec![
            button(label::ANALYSE, PuzzleEvent::Analyse),
            Node::button(label::NEXT, next).class("primary"),
        ]
    } else {
        vec![
            button(label::SHOW_SOLUTION, PuzzleEvent::ShowSolution),
            Node::button(label::SKIP, next),
        ]
    }
}

/// How the daily puzzle went, once it has ended.
fn result(solving: &Solving, scoring: &Scoring) -> Option<String> {
    let ((day, result), puzzle) = scoring.daily.zip(solving.puzzle.as_ref())?;
    let (game, moves) = (solving.diagram.game(), puzzle.solution.length());
    result.end.map(|_| words::shared(game, day, moves, result, scoring.totals.streak))
}

fn theme_list(game: Game, session: &Session) -> Node {
    let set = session.puzzles.get(game);
    let themes = set.into_iter().flat_map(|set| &set.themes);
    let options = themes.map(|&theme| Node::option(theme.id(), words::theme(theme)));
    let list = Node::new("select", "")
        .id(THEME)
        .children([Node::option("any", label::ANY_THEME)].into_iter().chain(options))
        .value(session.puzzles.theme(game).map_or("any".into(), Theme::id))
        .on_input(|id| open(Choice::Theme(Theme::read(&id))));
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

fn missed_wins(scoring: &Scoring, session: &Session) -> Node {
    let missed = &scoring.totals.missed;
    let entry = |win: &MissedWin| {
        let day = Moment { millis: win.stored.time, ..session.now }.date();
        let label = words::missed_win(win.stored.plies, &win.stored.opponent, day, win.is_solved);
        let remove = Node::button("×", Event::Puzzle(PuzzleEvent::Remove(win.id.clone())));
        Node::new("li", "").children([
            Node::button(&label, open(Choice::Id(win.id.clone())))
                .with("aria-current", win.id == scoring.id),
            remove.with("aria-label", words::remove(&label)).with("title", label::REMOVE),
        ])
    };
    let list = if missed.is_empty() {
        Node::new("p", "small").text(words::NO_MISSED_WINS)
    } else {
        let more = Node::button(label::OLDER_WINS, Event::Puzzle(PuzzleEvent::ListMore));
        let more = (missed.len() > scoring.listed).then(|| Node::new("li", "").children([more]));
        Node::new("ul", "").children(missed.iter().take(scoring.listed).map(entry).chain(more))
    };
    let unsolved = missed.iter().filter(|win| !win.is_solved).count();
    let summary = Node::new("summary", "").text(words::missed_wins(unsolved));
    Node::new("details", "").children([summary, list])
}
