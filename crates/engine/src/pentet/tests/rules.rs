//! The rules, each in every direction and on both boards where that could matter.

use super::*;
use crate::{
    game::{Outcome, Position, Words},
    pentet::{Colour, Illegal},
};

const FIRST_WINS: Option<Outcome<Colour>> = Some(Outcome::Win(Colour::First));
const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// Plays the stones in order for their owners. The other side passes, by a stone far from them.
fn arrange(size: u8, stones: &[(Colour, Point)]) -> Board {
    let mut board = empty(size, false);
    board.try_play(board.centre()).unwrap();
    for &(colour, point) in stones {
        if board.turn() != colour {
            let is_spare = |&spare: &Point| {
                stones.iter().all(|(_, stone)| stone.distance(spare) > 3)
                    && board.points().all(|p| p.distance(spare) > 1 || board.stone(p).is_none())
                    && (3..size - 3).contains(&spare.column())
            };
            let spare = board.moves().find(is_spare).unwrap();
            board.try_play(spare).unwrap();
        }
        board.try_play(point).unwrap();
    }
    board
}

/// The point `n` steps from E15, which is four from two edges and five from the centre.
fn along((dx, dy): (i8, i8), n: i8) -> Point {
    Point::new((4 + n * dx) as u8, (14 + n * dy) as u8)
}

#[test]
fn a_stone_that_joins_two_runs_wins() {
    let board = after("K10 A1 N10 A3 L10 A5 O10 A7 P10 A9 M10");
    assert_eq!((board.result(), board.ending()), (FIRST_WINS, Some("with five in line")));
    assert_eq!(board.fives(), [[point("K10"), point("P10")]]);
}

#[test]
fn runs_of_any_lengths_win_when_joined_into_five_or_more() {
    for (direction, colour) in DIRECTIONS.into_iter().zip([Colour::First, Colour::Second].repeat(4))
    {
        for (behind, ahead) in (0..=4).flat_map(|b| (0..=4).map(move |a| (b, a))) {
            let order = (-behind..=ahead).filter(|&n| n != 0).chain([0]);
            let stones: Vec<_> = order.map(|n| (colour, along(direction, n))).collect();
            let wins = behind + ahead >= 4;
            assert_eq!(arrange(19, &stones).result(), wins.then_some(Outcome::Win(colour)));
        }
    }
}

#[test]
fn exactly_two_stones_are_captured_in_each_of_eight_directions() {
    for direction in DIRECTIONS {
        for enemies in 1..=3 {
            let mut stones: Vec<_> =
                (1..=enemies).map(|n| (Colour::Second, along(direction, n))).collect();
            stones.extend([enemies + 1, 0].map(|n| (Colour::First, along(direction, n))));
            let board = arrange(19, &stones);
            assert_eq!(board.pairs(Colour::First), u8::from(enemies == 2));
            assert_eq!(board.stone(along(direction, 1)).is_none(), enemies == 2);
        }
    }
}

#[test]
fn one_stone_can_take_eight_pairs_and_so_win() {
    let ring = |n, colour| DIRECTIONS.map(|direction| (colour, along(direction, n)));
    let mut stones =
        [ring(3, Colour::First), ring(1, Colour::Second), ring(2, Colour::Second)].concat();
    stones.push((Colour::First, along((0, 0), 0)));
    let board = arrange(21, &stones);
    assert_eq!((board.pairs(Colour::First), board.result()), (8, FIRST_WINS));
}

#[test]
fn moving_between_two_enemy_stones_is_safe() {
    let board = after("K10 L10 N10 M10 A1");
    assert_eq!((board.pairs(Colour::First), board.stone(point("M10"))), (0, Some(Colour::Second)));
}

#[test]
fn the_fifth_pair_wins() {
    let mut board = after(&format!("{FOUR_PAIRS} J1 J2 A19 J3"));
    assert_eq!((board.pairs(Colour::First), board.result()), (4, None));
    assert_eq!(board.play_written(" j4 ").unwrap().taken, ["J3", "J2"]);
    assert_eq!((board.result(), board.ending()), (FIRST_WINS, Some("with five captures")));
}

#[test]
fn a_five_stands_though_a_capture_could_break_it() {
    let board = after("K10 K9 K11 A1 L10 A3 M10 A5 N10 A7 O10");
    assert_eq!(board.captures(point("K12"), Colour::Second).count() / 2, 1);
    assert_eq!(board.result(), FIRST_WINS);
}

#[test]
fn a_refused_move_changes_nothing_and_keeps_the_turn() {
    let by_capture = format!("{FOUR_PAIRS} J1 J2 A19 J3 J4");
    for (moves, text, cause) in [
        ("K10 A1 N10 A3 L10 A5 O10 A7 P10 A9 M10", "A11", "The game is over."),
        (&by_capture, "A11", "The game is over."),
        ("K10 L10", "K10", "K10 is taken."),
        ("K10 L10", "l10", "L10 is taken."),
        ("K10", "U5", "U5 is off the 19×19 board."),
        ("K10", "A20", "A20 is off the 19×19 board."),
        ("", "L11", "The first stone goes on the centre, K10."),
        ("K10", "I5", "“I5” is not a point"),
        ("K10", "A0", "“A0” is not a point"),
        ("K10", "A256", "“A256” is not a point"),
        ("K10", "é1", "“é1” is not a point"),
        ("K10", "", "“” is not a point"),
    ] {
        let mut board = after(moves);
        let refusal = board.play_written(text).unwrap_err().0;
        assert!(refusal.starts_with(cause), "{refusal}");
        assert_eq!(board, after(moves));
    }
}

#[test]
fn tournament_rules_bar_the_central_square_for_the_third_stone_only() {
    for size in [19, 21] {
        let area = usize::from(size).pow(2);
        for (tournament, third) in [(true, area - 26), (false, area - 2)] {
            let mut board = empty(size, tournament);
            for (name, choices) in [("", 1), ("A1", area - 1), ("A3", third), ("A5", area - 3)] {
                assert_eq!(board.moves().count(), choices);
                board.try_play(Point::read(name).unwrap_or(board.centre())).unwrap();
            }
        }
    }
    let board = played(&played(&empty(19, true), point("K10")), point("A1"));
    assert_eq!(board.check(point("M12")), Err(Illegal::Barred(point("M12"))));
    assert_eq!(board.check(point("N10")), Ok(()));
}

/// Every run of `length` points that crosses an edge, as a flat array or a torus would have it.
fn wrapped(size: u8, length: i32) -> Vec<Vec<Point>> {
    let side = i32::from(size);
    let at = |x: i32, y: i32| Point::new(x.rem_euclid(side) as u8, y.rem_euclid(side) as u8);
    let mut runs = Vec::new();
    for before in 1..length {
        for dy in -1..=1 {
            let across = (0..length).map(|n| (side - before + n, 4 + n * dy));
            runs.push(across.clone().map(|(x, y)| at(x, y)).collect());
            runs.push(across.clone().map(|(x, y)| at(y, x)).collect());
            runs.push(across.map(|(x, y)| at(x, y + x / side)).collect());
        }
    }
    runs
}

#[test]
fn neither_a_line_nor_a_capture_wraps_round_an_edge() {
    for size in [19, 21] {
        for run in wrapped(size, 5) {
            let stones: Vec<_> = run.iter().map(|&point| (Colour::First, point)).collect();
            assert_eq!(arrange(size, &stones).result(), None, "{run:?}");
        }
        for run in wrapped(size, 4) {
            for [near, far] in [[0, 3], [3, 0]] {
                let pair = [1, 2].map(|n| (Colour::Second, run[n]));
                let ends = [far, near].map(|n| (Colour::First, run[n]));
                assert_eq!(arrange(size, &[pair, ends].concat()).pairs(Colour::First), 0);
            }
        }
    }
}

#[test]
fn a_five_may_run_along_an_edge_into_a_corner() {
    for (size, line) in
        [(19, "T15 T16 T17 T18 T19"), (21, "R21 S21 T21 U21 V21"), (21, "E5 D4 C3 B2 A1")]
    {
        let stones: Vec<_> = line.split(' ').map(|name| (Colour::First, point(name))).collect();
        assert_eq!(arrange(size, &stones).result(), FIRST_WINS);
    }
}

#[test]
fn a_new_game_has_no_stones_and_no_captures() {
    let old = after(FOUR_PAIRS);
    let new = empty(old.size(), old.rules().tournament());
    assert_eq!([&old, &new].map(|board| board.pairs(Colour::First)), [4, 0]);
    assert_eq!((new.pairs(Colour::Second), new.turn()), (0, Colour::First));
    assert!(new.points().all(|point| new.stone(point).is_none()));
}

#[test]
fn a_full_board_is_a_draw() {
    for size in [19, 21] {
        let moves = drawn_game(size);
        let mut board = empty(size, true);
        for &point in &moves {
            assert_eq!(board.result(), None);
            board.try_play(point).unwrap();
        }
        assert_eq!(
            (board.result(), board.ending()),
            (Some(Outcome::Draw), Some("on a full board"))
        );
        assert!(board.legal_moves().is_empty());
    }
}

#[test]
fn move_sequences_are_counted() {
    // A second stone inside the central square leaves 336 third stones, and one outside it 335.
    assert_eq!([1, 2, 3].map(|depth| empty(19, true).perft(depth)), [1, 360, 24 * 336 + 336 * 335]);
    assert_eq!(empty(21, false).perft(3), 440 * 439);
}

#[test]
fn a_board_knows_the_order_of_its_first_stones_and_is_equal_in_any_order() {
    let (moves, mut board) = (drawn_game(19), empty(19, true));
    for (plies, &point) in moves[..70].iter().enumerate() {
        let undo = board.try_play(point).unwrap();
        board.unmake(undo);
        assert_eq!(board.history(), (plies <= 64).then(|| &moves[..plies]));
        board.try_play(point).unwrap();
    }
    let [one, other] = ["K10 A1 B5 A3 C9", "K10 A3 B5 A1 C9"].map(|moves| {
        let mut board = empty(19, false);
        moves.split(' ').for_each(|name| _ = board.play_written(name).unwrap());
        board
    });
    assert!(one == other && one.history() != other.history());
}
