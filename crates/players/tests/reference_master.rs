//! Master on the endings of real games.
//!
//! A move gets a fixed number of nodes, so the result is the same everywhere. To measure against
//! the clock instead, set `PARLOUR_MOVETIME` to milliseconds and pass `--release` and `--nocapture`.

use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use parlour_engine::{
    game::{Goal, Outcome, Pace, Step, Task, Thinker, Value},
    pentet::{Board, Point, levels},
};
use parlour_players::master::Searcher;
use parlour_records::Reader;

const NODES: u64 = 100_000;

/// The first hundred games that were won on the board, each seven moves before its end.
fn endings() -> Vec<Board> {
    let folder = env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    let games = Reader::new(fs::read(Path::new(&folder).join("pente-games.pgn")).unwrap()).unwrap();
    let won = games.map(Result::unwrap).filter(|game| game.summary().outcome.is_some());
    let ending = won.take(100).map(|game| {
        let moves = game.summary().moves;
        game.record.setup().after(&moves[..moves.len() - 7]).unwrap().typed::<Board>().clone()
    });
    ending.collect()
}

/// Plays the best move that `searcher` finds, and returns its value.
fn play(searcher: &mut Searcher, board: &mut Board) -> Value {
    let time = env::var("PARLOUR_MOVETIME").ok().map(|ms| ms.parse().expect("milliseconds"));
    let end = time.map(|ms| Instant::now() + Duration::from_millis(ms));
    let nodes = end.is_none().then_some(NODES);
    searcher.start(board, Task { nodes, ..Task::new(Goal::Play(levels::MASTER), 0) });
    let mut pace =
        || if end.is_some_and(|end| Instant::now() >= end) { Pace::Pause } else { Pace::Go };
    while searcher.run(&mut pace) == Step::Deepened {}
    let line = searcher.report().lines.swap_remove(0);
    board.try_play(Point::read(&line.moves[0]).unwrap()).unwrap();
    line.value
}

#[test]
#[ignore = "needs the reference data"]
fn master_announces_most_real_wins_seven_moves_ahead_and_delivers_them_all() {
    let (mut attacker, mut defender) = (Searcher::default(), Searcher::default());
    let mut announced = 0;
    for (index, mut board) in endings().into_iter().enumerate() {
        let (winner, start) = (board.turn(), board.plies());
        let Value::Win(plies) = play(&mut attacker, &mut board) else { continue };
        announced += 1;
        while board.result().is_none() {
            play(if board.turn() == winner { &mut attacker } else { &mut defender }, &mut board);
        }
        assert_eq!(board.result(), Some(Outcome::Win(winner)), "ending {index}");
        assert!(board.plies() - start <= usize::from(plies), "ending {index} took over {plies}");
    }
    println!("{announced} wins announced and delivered");
    assert!(announced >= 75, "{announced}");
}
