//! The learner's running win rate.

use parlour_engine::pancet::LearnerResult;

use crate::{view::Node, words::training as words};

/// Each point is the share of wins among so many games, up to and including its own.
const WINDOW: usize = 10;
/// How many of the latest games are charted.
const CHARTED: usize = 200;

/// After each game, the percentage of the latest games that Pancet won.
pub fn win_rates(results: &[LearnerResult]) -> Vec<usize> {
    let rate = |end: usize| {
        let latest = &results[end.saturating_sub(WINDOW)..end];
        100 * latest.iter().filter(|result| result.won).count() / latest.len()
    };
    (results.len().saturating_sub(CHARTED) + 1..=results.len()).map(rate).collect()
}

pub fn chart(results: &[LearnerResult]) -> Node {
    let rates = win_rates(results);
    let points: Vec<_> =
        (1..).zip(&rates).map(|(game, rate)| format!("{game} {}", 100 - rate)).collect();
    let first = rates.first().map(|rate| format!("0 {} ", 100 - rate)).unwrap_or_default();
    let line = first + &points.join(" ");
    let plot = Node::new("svg", "")
        .with("id", "results")
        .with("viewBox", format!("0 -4 {} 108", rates.len().max(WINDOW)))
        .with("preserveAspectRatio", "none")
        .with("aria-hidden", "true")
        .children([
            Node::new("polygon", "").with("points", format!("0 100 {line} {} 100", rates.len())),
            Node::new("polyline", "").with("points", line),
        ]);
    let caption = [
        Node::new("b", "").text(words::win_rate(rates.last().copied())),
        Node::new("span", "").text(words::win_rate_span(results.len().min(WINDOW))),
    ];
    Node::new("div", "win-rate").children([plot, Node::new("p", "").children(caption)])
}
