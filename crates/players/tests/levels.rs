//! What all of Pentet's levels promise.

use parlour_engine::{
    game::{Game, Goal, Position, Task, Value},
    pentet::{Board, Rules, levels},
};

/// The first player takes four pairs.
const FOUR_PAIRS: &str = "K10 A2 A1 A3 A4 C2 C1 C3 C4 E2 E1 E3 E4 G2 G1 G3 G4 T19";

#[test]
fn every_level_wins_in_one_instead_of_blocking() {
    let by_capture = format!("{FOUR_PAIRS} J1 T18 A19 T17 C19 J2 E19 J3 G19 T16");
    let mut opponent = parlour_players::thinker(Game::Pentet);
    for (moves, winners) in [
        ("K10 A1 N10 A2 L10 A3 M10 A4", &["J10", "O10"][..]),
        ("K10 A1 K11 A2 K13 A3 K14 A4", &["K12"]),
        ("K10 A1 L11 B2 M12 D4 T1 E5 N13", &["C3"]),
        (&by_capture, &["J4"]),
    ] {
        let mut board = Board::new(Rules::pente(19, false));
        for text in moves.split_whitespace() {
            board.play_written(text).unwrap();
        }
        for level in [levels::NAIVE, levels::SMART, levels::EXPERT, levels::MASTER] {
            for seed in 0..4 {
                let task = Task { nodes: Some(2000), ..Task::new(Goal::Play(level), seed) };
                let line = &opponent.think(&board, task).lines[0];
                assert!(winners.contains(&&*line.moves[0]), "{level:?} after {moves}: {line:?}");
                assert_eq!(line.value, Value::Win(1));
            }
        }
    }
}
