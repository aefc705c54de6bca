use parlour_app::puzzles::Theme;
use parlour_engine::{
    game::Rng,
    pentet::{Board, Point},
};

use super::{exact::ExactProver, master::RULES, plain::PlainPentetProver, themes};
use crate::puzzles::prover::WinProver;

/// A crowded middle of the board, full of threats and captures, in which nobody wins at once.
fn melee(rng: &mut Rng) -> Board {
    loop {
        let (mut board, plies) = (Board::new(RULES), 16 + rng.below(50));
        for name in ["K10", "L10", "N10"] {
            board.try_play(Point::read(name).unwrap()).unwrap();
        }
        for _ in 0..plies {
            let _ = board.try_play(Point::new(6 + rng.below(7) as u8, 6 + rng.below(7) as u8));
        }
        if board.result().is_none() && !board.moves().any(|p| board.wins(p, board.turn())) {
            return board;
        }
    }
}

/// How many of these positions are won in `length`. `PARLOUR_CASES` multiplies them, and the
/// count is divided by it.
fn compare(positions: usize, length: usize) -> usize {
    let times = std::env::var("PARLOUR_CASES").map_or(1, |times| times.parse().unwrap());
    let mut rng = Rng::new(length as u64);
    let is_won = |_: &usize| {
        let board = melee(&mut rng);
        let mut exact = ExactProver::new(&board, u64::MAX);
        let wins = exact.wins(length).unwrap();
        let mut fast = exact.winners(length, usize::MAX).unwrap();
        let mut plain = PlainPentetProver::new(&board).winners(length, usize::MAX).unwrap();
        fast.sort();
        plain.sort();
        assert_eq!((wins, fast), (!plain.is_empty(), plain), "{board:?}");
        wins
    };
    (0..times * positions).filter(is_won).count() / times
}

#[test]
fn the_exact_search_finds_the_wins_in_two_that_the_plain_one_does() {
    assert!((30..270).contains(&compare(300, 2)));
}

#[test]
fn the_exact_search_finds_the_wins_in_three_that_the_plain_one_does() {
    assert!((1..4).contains(&compare(4, 3)));
}

fn themes_of(moves: &str, line: &str) -> Vec<Theme> {
    let mut board = Board::new(RULES);
    for name in moves.split(' ') {
        board.try_play(Point::read(name).unwrap()).unwrap();
    }
    let line: Vec<_> = line.split(' ').map(String::from).collect();
    let (effects, end) = themes::effects(&board, &line);
    assert!(end.result().is_some());
    themes::themes(&effects, &end)
}

#[test]
fn two_open_threes_are_a_fork_that_ends_in_an_open_four() {
    let themes = themes_of("K10 A1 N11 A3 L10 A5 N12 A7", "N10 M10 N13 N14 N9");
    assert_eq!(themes, [Theme::Fork, Theme::OpenFour]);
}

#[test]
fn taking_the_stone_that_blocks_a_five_opens_the_line() {
    let themes = themes_of("K10 M10 N10 M11 L10 A1 O10 A3 M9 A5", "M12 A7 M10");
    assert_eq!(themes, [Theme::Clearance]);
}
