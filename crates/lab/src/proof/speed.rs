//! The solver against Master's own prover, on positions from real games.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use parlour_engine::{
    game::{Goal, Task, Thinker, Value},
    pentet::{Board, Point, Rules},
};
use parlour_players::master::{
    Searcher,
    solver::{afresh_from, layout_after},
};

/// The moves of a game that are played before it is measured. The defender is then to move.
pub const MEASURED_MOVES: usize = 9;

/// The numbers, from 1, of the 200 reference games that are kept for measuring. Nothing is tuned on
/// them. They are evenly spread among the games that the first player won in 13 to 21 moves, less
/// any that repeats an earlier one's position or its image.
pub fn measured_games() -> impl Iterator<Item = usize> {
    let numbers = include_str!("measured-games.txt").split_whitespace();
    numbers.map(|number| number.parse().expect("a game's number"))
}

/// What it took to prove that every reply loses.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// The moves played.
    pub nodes: u64,
    /// Processor time on Linux, and elsewhere time by the clock.
    pub time: Duration,
}

/// The time for which this thread has run, where the system tells.
fn processor_time() -> Option<Duration> {
    // The count is brought up to date when the thread gives way.
    thread::yield_now();
    let counts = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(counts.split(' ').next()?.parse().ok()?))
}

fn timed(prove: impl FnOnce() -> Option<u64>) -> Option<Work> {
    let (before, started) = (processor_time(), Instant::now());
    let (nodes, elapsed) = (prove()?, started.elapsed());
    let time = processor_time().zip(before).map_or(elapsed, |(after, before)| after - before);
    Some(Work { nodes, time })
}

/// Master's value of a position, and its nodes. A limit of depth keeps it from shortening a win.
fn analyse(master: &mut Searcher, board: &Board, nodes: u64) -> (Option<Value>, u64) {
    let task = Task { nodes: Some(nodes), depth: Some(60), ..Task::new(Goal::Analyse(1), 0) };
    let report = master.think(board, task);
    (report.lines.first().map(|line| line.value), report.nodes)
}

/// The work of the solver and of Master after `moves`, for each that succeeds within so many nodes.
/// Master's is the less of one search, and of one for each reply with its table kept.
///
/// # Panics
/// If the moves are not the start of a game on 19×19, with the second player to move.
pub fn compare(moves: &[Point], limit: u64) -> [Option<Work>; 2] {
    let mut board = Board::new(Rules::pente(19, false));
    moves.iter().for_each(|&point| _ = board.try_play(point).expect("a legal move"));
    let (&last, before) = moves.split_last().filter(|_| moves.len() % 2 == 1).expect("an odd move");
    let solver = timed(|| {
        let attempt = afresh_from(19, &layout_after(before), last, limit);
        attempt.win.map(|_| attempt.nodes)
    });
    let whole = timed(|| match analyse(&mut Searcher::default(), &board, limit) {
        (Some(Value::Loss(_)), nodes) => Some(nodes),
        _ => None,
    });
    let (limit, mut master) = (whole.map_or(limit, |work| work.nodes), Searcher::default());
    let by_reply = timed(|| {
        board.moves().try_fold(0, |spent, reply| {
            let mut after = board.clone();
            after.play_unchecked(reply);
            match analyse(&mut master, &after, limit.checked_sub(spent)?) {
                (Some(Value::Win(_)), nodes) => Some(spent + nodes),
                _ => None,
            }
        })
    });
    [solver, whole.into_iter().chain(by_reply).min_by_key(|work| work.time)]
}
