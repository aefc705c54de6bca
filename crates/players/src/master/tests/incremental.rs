//! What is kept up to date move by move equals what is worked out afresh.

use parlour_engine::{
    game::Rng,
    pentet::{Board, Colour, PlayRule, Point},
};

use super::{close_move, crowded, under};
use crate::master::{
    evaluator::Evaluator,
    field::{Field, TacticalPoint},
    pattern::{self, PATTERNS, Tactic},
    rule::Plain,
    shipped,
    simd::{Vectors, with_simd},
    weights::{BadWeights, Weights},
};

fn sorted_points(field: &Field<PlayRule>) -> Vec<TacticalPoint> {
    let mut tactical_points = field.tactical_points().to_vec();
    tactical_points.sort_by_key(|tactical| tactical.point);
    tactical_points
}

fn opinion(evaluator: &mut Evaluator, field: &Field<PlayRule>, board: &Board) -> (i32, Vec<i32>) {
    let (summary, value) = evaluator.evaluate(field, board.turn());
    with_simd!(evaluator.vectors, |v| {
        let policy = evaluator.network.policy(v, &summary, board.turn());
        (value, board.moves().map(|point| evaluator.promise(v, &policy, point)).collect())
    })
}

#[test]
fn playing_and_taking_back_leaves_the_state_that_a_fresh_start_gives() {
    let mut rng = Rng::new(1);
    let (mut captures, mut fives) = (0, 0);
    for (rule, size) in
        PlayRule::ALL.into_iter().flat_map(|rule| [7, 7, 9, 19, 21].map(|size| (rule, size)))
    {
        let mut board = under(rule, size);
        let mut field = Field::new(&board, rule);
        let mut evaluator =
            Evaluator::new(shipped::weights(rule).network(), Vectors::default(), &field.grid);
        let mut undos = Vec::new();
        for _ in 0..200 {
            if let Some(point) = close_move(&board, &mut rng).filter(|_| rng.below(4) > 0) {
                field.play(point, board.turn());
                undos.push(board.play_unchecked(point));
                captures += usize::from(field.just_captured());
                fives += usize::from(field.has_five_to_break());
            } else if let Some(undo) = undos.pop() {
                board.unmake(undo);
                field.take_back();
                evaluator.retreat(&field);
            }
            let fresh = Field::new(&board, rule);
            assert!(field.grid == fresh.grid);
            assert_eq!(field.has_five_to_break(), board.has_five_to_break());
            assert_eq!((field.key(), sorted_points(&field)), (fresh.key(), sorted_points(&fresh)));
            // The evaluator is lazy, so it has to be right after being left behind.
            if rng.below(3) == 0 {
                let mut plain =
                    Evaluator::new(shipped::weights(rule).network(), Vectors::PLAIN, &fresh.grid);
                let expected = opinion(&mut plain, &fresh, &board);
                assert_eq!(opinion(&mut evaluator, &field, &board), expected);
            }
        }
    }
    assert!(captures > 100 && fives > 5, "{captures} captures, {fives} fives");
}

#[test]
fn marks_agree_with_the_rules() {
    let mut rng = Rng::new(2);
    let mut seen = [0; 3];
    for size in [7, 9, 19].repeat(60) {
        let board = crowded(PlayRule::PENTE, size, 30 + rng.below(60), &mut rng);
        let field = Field::new(&board, Plain);
        for colour in [Colour::First, Colour::Second] {
            let points_with = |tactic| field.points_with(colour, tactic).collect::<Vec<_>>();
            let those = |test: &dyn Fn(Point) -> bool| -> Vec<_> {
                board.moves().filter(|&point| test(point)).collect()
            };
            assert_eq!(points_with(Tactic::Win), those(&|p| board.wins(p, colour)));
            assert_eq!(
                points_with(Tactic::Capture),
                those(&|p| board.captures(p, colour).count() > 0)
            );
            let makes_four = |point: Point| {
                let stretches =
                    Point::AXES.iter().flat_map(|&axis| (-4..=0).map(move |n| (axis, n)));
                stretches.into_iter().any(|(axis, start)| {
                    let five = (start..start + 5).map(|n| point.step(n * axis));
                    five.clone().filter(|&p| board.stone(p) == Some(colour)).count() == 3
                        && five.filter(|&p| field.grid.is_empty(p)).count() == 2
                })
            };
            let wins = points_with(Tactic::Win);
            let fours: Vec<_> =
                points_with(Tactic::Four).into_iter().filter(|p| !wins.contains(p)).collect();
            assert_eq!(fours, those(&|p| makes_four(p) && !wins.contains(&p)));
            for (seen, tactic) in seen.iter_mut().zip([Tactic::Win, Tactic::Capture, Tactic::Four])
            {
                *seen += points_with(tactic).len();
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn under_every_rule_the_wins_that_are_marked_are_the_referees() {
    let mut rng = Rng::new(7);
    for rule in PlayRule::ALL {
        let (mut board, mut wins) = (under(rule, 9), 0);
        for _ in 0..3000 {
            match close_move(&board, &mut rng) {
                Some(point) => _ = board.play_unchecked(point),
                None => board = under(rule, 9),
            }
            let field = Field::new(&board, rule);
            for colour in Colour::BOTH {
                let expected: Vec<_> = board.moves().filter(|&p| board.wins(p, colour)).collect();
                assert_eq!(field.points_with(colour, Tactic::Win).collect::<Vec<_>>(), expected);
                wins += expected.len();
            }
        }
        assert!(wins > 500, "{rule:?}: {wins}");
    }
}

#[test]
fn every_pattern_can_be_spelt_and_read_backwards() {
    for number in 0..PATTERNS as u16 {
        let mut window = pattern::spell(number);
        assert_eq!(pattern::number(window), number);
        window.reverse();
        assert_eq!(pattern::number(window), pattern::mirrored(number));
    }
}

#[test]
fn weights_survive_their_file_and_a_damaged_file_is_refused() {
    let bytes = shipped::weights(PlayRule::PENTE).built_in;
    assert!(bytes.len() <= 500_000);
    for rule in PlayRule::ALL {
        let file = shipped::weights(rule).built_in;
        assert!(Weights::read(file, rule).unwrap().write(rule) == file, "{rule:?}");
    }
    let refusal = |file| shipped::weights(PlayRule::PENTE).supply(file).err();
    assert_eq!(
        refusal(shipped::weights(PlayRule::KERYO).built_in),
        Some(BadWeights::OtherRule("Keryo-Pente"))
    );
    assert_eq!(refusal(&bytes[..bytes.len() - 1]), Some(BadWeights::CutShort));
    assert_eq!(refusal(&bytes[1..]), Some(BadWeights::NotWeights));
    assert_eq!(refusal(&[]), Some(BadWeights::NotWeights));
}

#[test]
fn a_file_that_names_no_rule_can_be_trained_from_but_not_played_with() {
    let named = shipped::weights(PlayRule::PENTE).built_in;
    let unnamed = [&[2], named.strip_prefix(b"\x03pente\n").unwrap()].concat();
    assert!(Weights::read_any(&unnamed).unwrap().write(PlayRule::PENTE) == named);
    assert_eq!(shipped::weights(PlayRule::PENTE).supply(&unnamed), Err(BadWeights::NotWeights));
}
