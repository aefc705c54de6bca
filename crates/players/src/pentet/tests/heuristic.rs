//! What Naive and Smart promise.

use std::collections::BTreeSet;

use parlour_engine::{
    game::{Goal, Outcome, Task, Thinker},
    pentet::{Colour, Run, Shape, levels},
};

use super::*;
use crate::pentet::{
    heuristic::{self, Heuristic},
    naive,
};

/// A way of playing: the move for a position and a seed.
type PentetRung = fn(&Board, u64) -> Point;

const NAIVE: PentetRung = |board, seed| heuristic::rank(board, levels::NAIVE, seed)[0].0;
const SMART: PentetRung = |board, seed| heuristic::rank(board, levels::SMART, seed)[0].0;
const RANDOM: PentetRung = |board, seed| {
    let moves: Vec<_> = board.moves().collect();
    *Rng::new(seed << 16 | board.plies() as u64).pick(&moves).unwrap()
};

/// Plays a game out. The seed also chooses the size and the rules.
fn game(styles: [PentetRung; 2], seed: u64) -> (Vec<Point>, Outcome<Colour>) {
    let mut board = empty(if seed.is_multiple_of(2) { 19 } else { 21 }, seed % 4 < 2);
    let mut moves = Vec::new();
    loop {
        let point = styles[board.turn().index()](&board, seed);
        board.try_play(point).unwrap();
        moves.push(point);
        if let Some(outcome) = board.result() {
            return (moves, outcome);
        }
    }
}

/// Games that `style` wins of 200: 100 seeds, with sides swapped.
fn wins(name: &str, style: PentetRung, other: PentetRung) -> usize {
    let as_player = |styles, colour| {
        (0..100).filter(|&seed| game(styles, seed).1 == Outcome::Win(colour)).count()
    };
    let first = as_player([style, other], Colour::First);
    let second = as_player([other, style], Colour::Second);
    println!("{name}: {first} of 100 won moving first, {second} of 100 moving second");
    first + second
}

#[test]
fn naive_and_smart_have_no_move_once_the_game_is_over() {
    let board = after("K10 A1 N10 A2 L10 A3 M10 A4 J10");
    for level in [levels::NAIVE, levels::SMART] {
        assert_eq!(Heuristic::default().think(&board, Task::new(Goal::Play(level), 0)).lines, []);
    }
}

#[test]
fn naive_blocks_a_four_and_a_solid_open_three() {
    for seed in 0..20 {
        assert_eq!(NAIVE(&after("K10 A1 L10 A19 N10 T1 O10"), seed), point("M10"));
        assert!([point("J10"), point("N10")].contains(&NAIVE(&after("K10 A1 L10 A19 M10"), seed)));
    }
}

#[test]
fn both_take_any_win_in_one_and_smart_answers_one_if_anything_can() {
    let (mut taken, mut answered, mut by_capture) = (0, 0, 0);
    for (board, seed) in positions(60).zip(0..) {
        let (me, enemy) = (board.turn(), board.turn().other());
        if can_win(&board) {
            assert!([NAIVE, SMART].iter().all(|style| board.wins(style(&board, seed), me)));
            taken += 1;
        } else if board.moves().any(|point| board.wins(point, enemy)) {
            let choice = SMART(&board, seed);
            if can_win(&played(&board, choice)) {
                assert!(board.moves().all(|point| can_win(&played(&board, point))));
            } else {
                answered += 1;
                by_capture += usize::from(!board.wins(choice, enemy));
            }
        }
    }
    assert!(taken > 100 && answered > 100 && by_capture > 3, "{taken} {answered} {by_capture}");
}

#[test]
fn smart_breaks_an_open_four_by_a_capture() {
    assert_eq!(SMART(&after("K10 K9 K11 A1 L10 A3 M10 A5 N10"), 0), point("K12"));
}

#[test]
fn smart_scores_nine_in_ten_against_naive() {
    assert!(wins("Smart against Naive", SMART, NAIVE) >= 180);
}

#[test]
fn naive_scores_ninety_nine_in_a_hundred_against_random_play() {
    assert!(wins("Naive against random play", NAIVE, RANDOM) >= 198);
}

#[test]
fn a_seed_replays_its_game_and_other_seeds_play_others() {
    for style in [NAIVE, SMART] {
        assert_eq!(game([style; 2], 7), game([style; 2], 7));
        let openings: BTreeSet<_> =
            (0..20).map(|n| game([style; 2], 4 * n).0[..8].to_vec()).collect();
        assert!(openings.len() >= 18, "{} openings", openings.len());
    }
}

#[test]
fn a_line_that_won_once_does_not_win_again() {
    for (style, games) in [(NAIVE, 0..10), (SMART, 10..30)] {
        let mut won = games.map(|n| game([SMART, style], 4 * n));
        let (moves, _) = won.find(|(_, outcome)| *outcome == Outcome::Win(Colour::First)).unwrap();
        let repeats = (100..150).filter(|&seed| {
            let mut board = empty(19, true);
            moves.iter().all(|&point| {
                let is_same = board.turn() == Colour::First || style(&board, seed) == point;
                is_same && board.try_play(point).is_ok()
            })
        });
        assert!(repeats.count() <= 5);
    }
}

#[test]
fn naive_keeps_tournament_rules_even_when_they_are_off() {
    for (second, seed) in after("K10").moves().zip(0..) {
        let board = played(&after("K10"), second);
        assert!(NAIVE(&board, seed).distance(board.centre()) >= 3);
    }
}

#[test]
fn naive_makes_no_attack_in_its_first_turns_unless_it_must_block() {
    let mut tempted = 0;
    for (board, seed) in positions(100).zip(0..) {
        let (me, enemy) = (board.turn(), board.turn().other());
        if board.plies() < 2 * naive::QUIET_TURNS && !can_win(&board) {
            let choice = NAIVE(&board, seed);
            let is_attack = |point| naive::is_attack(Shape::of(&board, point, me));
            assert!(!is_attack(choice) || Shape::of(&board, choice, enemy).best() >= Run::Four);
            tempted += usize::from(board.moves().any(is_attack));
        }
    }
    assert!(tempted > 300, "{tempted}");
}

/// A plain player. It wins, blocks or makes an open four when it can, and otherwise aims at an open
/// three that is split, or else at one that is solid.
fn three_maker(board: &Board, is_split: bool) -> Point {
    let (me, enemy) = (board.turn(), board.turn().other());
    let makes = |point, colour| Shape::of(board, point, colour).best();
    let longest_row = |point: Point| {
        let row =
            |step| (1..5).take_while(|n| board.stone(point.step(n * step)) == Some(me)).count();
        Point::AXES.map(|axis| 1 + row(axis) + row(-axis)).into_iter().max()
    };
    let liking = |&point: &Point| {
        let urgent = [
            board.wins(point, me),
            board.wins(point, enemy),
            makes(point, me) == Run::OpenFour,
            makes(point, enemy) == Run::OpenFour,
            makes(point, me) == Run::OpenThree && (longest_row(point) < Some(3)) == is_split,
            makes(point, me) == Run::OpenTwo && longest_row(point) == Some(1),
            makes(point, me) == Run::One,
        ];
        (urgent, u8::MAX - point.distance(board.centre()))
    };
    board.moves().max_by_key(liking).unwrap()
}

#[test]
fn a_split_three_beats_naive_but_not_smart() {
    let [split, solid]: [PentetRung; 2] =
        [|b, _| three_maker(b, true), |b, _| three_maker(b, false)];
    assert!(wins("Split threes against Naive", split, NAIVE) >= 180);
    assert!(wins("Solid threes against Naive", solid, NAIVE) <= 100);
    assert!(wins("Split threes against Smart", split, SMART) <= 20);
}
