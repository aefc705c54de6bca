//! What the engine says of a search or a position.

use std::{
    io::{self, Write},
    time::Duration,
};

use parlour_engine::game::{Outcome, Player, Position, Report, Value};

use super::{command::UgiQuery, inbox::Inbox};

pub fn inform(out: &mut impl Write, report: &Report, time: Duration) -> io::Result<()> {
    let Report { depth, nodes, lines } = report;
    let score = match lines[0].value {
        Value::Win(plies) => format!("mate {plies}"),
        Value::Loss(plies) => format!("mate -{plies}"),
        Value::Estimate(worth) => format!("cp {worth}"),
    };
    let rate = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let (time, play) = (time.as_millis(), lines[0].moves.join(" "));
    writeln!(out, "info depth {depth} score {score} nodes {nodes} time {time} nps {rate} pv {play}")
}

pub fn answer(question: &UgiQuery, position: &dyn Position) -> String {
    match (question, position.outcome()) {
        (UgiQuery::P1Turn, _) => (position.to_move() == Player::First).to_string(),
        (UgiQuery::Moves, _) => position.legal_moves().join(" "),
        (UgiQuery::GameOver, outcome) => outcome.is_some().to_string(),
        (UgiQuery::Result, Some(Outcome::Win(winner))) => format!("p{}win", winner.index() + 1),
        (UgiQuery::Result, Some(Outcome::Draw)) => "draw".into(),
        (UgiQuery::Result, None) => "none".into(),
    }
}

/// Counts move sequences in pieces, between which it listens for `stop`.
pub fn perft(position: &dyn Position, depth: u8, inbox: &mut Inbox) -> Option<u64> {
    /// Quick even on Pentet's board.
    const PIECE: u8 = 3;
    if depth <= PIECE {
        return Some(position.perft(depth.into()));
    }
    let count = |notation: String| {
        while inbox.poll() {}
        if inbox.has_stop() {
            return None;
        }
        let mut next = position.boxed();
        next.play_written(&notation).expect("a legal move");
        perft(next.as_ref(), depth - 1, inbox)
    };
    position.legal_moves().into_iter().map(count).sum()
}
