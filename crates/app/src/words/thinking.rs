//! A search, in plain words. "It" is the computer, and every value is to the computer.

use parlour_engine::game::{
    Value,
    trace::{Branch, Method, Worth},
};

use crate::thinking::{
    LastSearch,
    position::{TracePosition, percent},
};

pub const TITLE: &str = "How it thinks";
pub const STATUS: &str = "Before its last move";
pub const TIP: &str = "Point at a move to see its line. Press it to see the replies.";
pub const START: &str = "Start";
pub const SHOW_REPLIES: &str = "Show its replies";
pub const NO_SEARCH: &str = "Once the computer has made a move, this shows how it chose.";

/// What it did, in all.
pub fn summary(last: &LastSearch) -> String {
    let (report, choice) = (&last.report, &last.report.lines[0].moves[0]);
    let (depth, positions) = (moves(report.depth), positions(report.nodes));
    match last.trace.method {
        Method::ByEye if last.trace.moves.listed[0].worth == Worth::Unknown => {
            format!(
                "It chose {choice} at a glance, with no search: this level can overlook things."
            )
        }
        Method::ByEye => format!(
            "It did not look ahead. It gave points for what each move makes and blocks, and chose \
             {choice}."
        ),
        Method::FullWidth => {
            format!("It looked {depth} ahead, at {positions}, and chose {choice}.")
        }
        Method::Selective => {
            format!(
                "It looked at {positions}, furthest down the likeliest lines, and chose {choice}."
            )
        }
        Method::Solving => format!("It worked the game out to its end, and chose {choice}."),
        Method::Book => format!(
            "It did not search. Its book of openings has the moves that long searches found best \
             here, and it picked {choice} from them by chance."
        ),
    }
}

/// The heading of the list of moves.
pub fn heading(here: &TracePosition) -> String {
    match here.path.last() {
        None => "Its moves".into(),
        Some(last) if here.is_computers() => format!("Its answers to {}", last.notation),
        Some(last) => format!("Your replies to {}", last.notation),
    }
}

/// What the figures in the list are.
pub const fn unit(here: &TracePosition) -> &'static str {
    match here.last.trace.method {
        Method::ByEye => "its score",
        _ => "its chance of winning",
    }
}

/// A move's value, in a word or two.
pub fn figure(here: &TracePosition, branch: &Branch) -> String {
    let is_bound = !matches!(branch.worth, Worth::Exactly(_));
    let is_ceiling = matches!(branch.worth, Worth::AtMost(_)) == here.is_computers();
    match (here.value(branch), branch.worth) {
        (None, Worth::Points(points)) => points.to_string(),
        (None, _) => String::new(),
        (Some(Value::Win(_)), _) if is_bound && is_ceiling => "no better".into(),
        (Some(Value::Loss(_)), _) if is_bound && !is_ceiling => "no worse".into(),
        (Some(Value::Win(_)), _) => "it wins".into(),
        (Some(Value::Loss(_)), _) => "it loses".into(),
        (Some(value), _) if !is_bound => format!("{}%", percent(value)),
        (Some(value), _) if is_ceiling => format!("≤ {}%", percent(value)),
        (Some(value), _) => format!("≥ {}%", percent(value)),
    }
}

/// What became of the move at `index`.
pub fn fate(here: &TracePosition, index: usize) -> &'static str {
    match (index, here.branches.listed[index].worth) {
        (0, _) if here.path.is_empty() => "played",
        (0, _) if here.is_cut_off() => "enough",
        (0, Worth::Exactly(_)) => "expected",
        (_, Worth::AtMost(_)) => "cut off",
        _ => "",
    }
}

/// The move at `index`, in full.
pub fn detail(here: &TracePosition, index: usize) -> String {
    let branch = &here.branches.listed[index];
    let notation = &branch.notation;
    let mut words = format!("{notation} {}.", here.position.explain(notation));
    match (branch.worth, here.value(branch)) {
        (Worth::Exactly(_), Some(Value::Win(plies))) => {
            words += &format!(" It wins within {} of the start.", moves(plies.into()));
        }
        (Worth::Exactly(_), Some(Value::Loss(plies))) => {
            words += &format!(" You win within {} of the start.", moves(plies.into()));
        }
        (Worth::AtMost(_), _) => {
            words += " It stopped once it saw that this was no better than another move.";
        }
        _ => {}
    }
    let line = here.line(index);
    if let Some(rest) = line.get(here.path.len() + 1..).filter(|rest| !rest.is_empty()) {
        words += &format!(" It expects {}.", rest[..rest.len().min(7)].join(", "));
    }
    if branch.nodes > 1 {
        words += &format!(" This took {}.", positions(branch.nodes));
    }
    words
}

/// The moves that are not in the list, and why.
pub fn others(here: &TracePosition) -> String {
    let (unlisted, untried) = (here.branches.unlisted, here.untried());
    let mut sentences = Vec::new();
    if unlisted > 0 {
        sentences.push(format!("It weighed {unlisted} more, and found none better."));
    }
    let moves = if untried == 1 { "1 other move".into() } else { format!("{untried} other moves") };
    match (here.last.trace.method, here.path.last()) {
        _ if untried == 0 => {}
        (_, Some(last)) if here.is_cut_off() => sentences.push(format!(
            "Cut off: {moves}. {} is a good enough answer to {}, so there was no need to go on.",
            here.branches.listed[0].notation, last.notation
        )),
        (Method::ByEye, _) => sentences.push(format!("Not weighed: {moves}.")),
        (Method::FullWidth, _) => {
            sentences.push(format!("Left out: {moves}, where a piece is lost at once."))
        }
        (Method::Selective, _) => {
            sentences.push(format!("Left out: {moves}, as too unlikely or not needed."))
        }
        (Method::Book, _) => sentences.push(format!("Not in its book: {moves}.")),
        (Method::Solving, _) => {
            sentences.push(format!("Left out: {moves}, which its proof did not need."))
        }
    }
    sentences.join(" ")
}

fn moves(count: u32) -> String {
    if count == 1 { "1 move".into() } else { format!("{count} moves") }
}

/// A count of positions, with commas between the thousands.
fn positions(count: u64) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    if count == 1 { "1 position".into() } else { format!("{} positions", groups.join(",")) }
}
