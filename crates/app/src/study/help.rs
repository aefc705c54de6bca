//! When study counts as help. To look back over a game is none, nor is it to prepare before one.

use crate::{event::Event, round::Round, view::Node, words};

/// Whether the game is being played against the computer, and has had no help yet.
pub fn would_count(round: &Round) -> bool {
    let (record, progress) = (&round.record, &round.progress);
    let has_begun = record.length.is_some_and(|length| length > record.tree.first_ply());
    let is_open = !progress.helped && !progress.counted;
    has_begun && is_open && record.seats.person_against_computer().is_some()
}

/// Notes that a move has been tried, or the engine asked.
pub fn count(round: &mut Round) {
    if would_count(round) || !round.is_analysed() {
        round.mark_helped();
    }
}

/// Says what a tab would cost a game that has had no help, and offers it all the same.
pub fn offer(label: &str, event: Event) -> Vec<Node> {
    vec![
        Node::new("p", "").text(words::study::WOULD_BE_HELP),
        Node::new("div", "row").children([Node::button(label, event)]),
    ]
}
