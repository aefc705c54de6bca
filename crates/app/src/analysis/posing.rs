//! Making a puzzle of the position shown, once the engine has proved that it is won.

use parlour_engine::{
    game::{Draft, Goal, Report, Seat, Setup, Value},
    record::Record,
    search::Search,
};

use crate::{
    event::{Destination, Event},
    puzzles::{Choice, Diagram},
    session::Session,
    share, words,
};

/// How long the proof is sought for. Whoever opens the link allows far longer, for a slower device.
const MILLIS: u32 = 5000;

pub fn search(session: &Session) -> Search {
    session.round.search(Goal::Analyse(1), MILLIS)
}

/// The position shown, by its moves if they can be seated for Green, and else by its pieces.
fn diagram(record: &Record) -> Option<Diagram> {
    let by_pieces = || {
        let setup = Draft::of(record.setup(), record.tree.position()).check().ok()?;
        Diagram::new(&Setup { starter: Seat::Green, ..setup }, Vec::new())
    };
    Diagram::new(record.setup(), record.tree.played())
        .filter(|_| record.setup().layout.is_none())
        .or_else(by_pieces)
}

/// Poses the puzzle as its solvers will see it, and offers its link; or says that there is none.
pub fn conclude(report: &Report, session: &mut Session) {
    let is_won = report.lines.first().is_some_and(|line| matches!(line.value, Value::Win(_)));
    match diagram(&session.round.record).filter(|_| is_won) {
        Some(diagram) => {
            session.send(Event::Open(Destination::Puzzle(Choice::Id(diagram.id()))));
            session.send(Event::Share(share::Event::Open));
        }
        None => session.note(words::study::NO_PUZZLE),
    }
}
