//! Searches from positions that were set up, which no game need be able to reach.

use parlour_engine::{
    game::{Goal, Rng, Task, Thinker, Value},
    pentet::{Board, Colour, Opening, PlayRule, Point, Rules},
};

use super::{after, check_short_proofs, point, wins_within};
use crate::master::{Searcher, book, field::Field, rule::Plain};

/// Stones strewn on a small board, in any proportion, with any captures. It comes twice: with each
/// side to move.
fn strewn(play: PlayRule, rng: &mut Rng) -> Option<[Board; 2]> {
    let rules = Rules { size: 7, play, opening: Opening::Tournament };
    let (density, share) = (25 + rng.below(30), 35 + rng.below(30));
    let mut stones = Vec::new();
    for point in Board::new(rules).points() {
        if rng.below(100) < density {
            stones.push((point, Colour::BOTH[usize::from(rng.below(100) < share)]));
        }
    }
    let most = if play == PlayRule::GOMOKU { 0 } else { play.capture.stones_to_win() };
    let unit = if play.counts_pairs() { 2 } else { 1 };
    let [own, other] = [(); 2].map(|()| rng.below(most.into()) as u8 / unit * unit);
    let turned = stones.iter().map(|&(point, colour)| (point, colour.other()));
    let second = Board::try_set_up(rules, turned, [other, own]).ok()?;
    Some([Board::try_set_up(rules, stones.into_iter(), [own, other]).ok()?, second])
}

#[test]
fn from_set_up_positions_short_proofs_agree_with_a_plain_full_search() {
    for rule in PlayRule::ALL {
        // One searcher has them all, so that its table could mislead it.
        let (mut rng, mut searcher) = (Rng::new(7), Searcher::default());
        let mut checked = [0; 7];
        for mut board in (0..150).filter_map(|_| strewn(rule, &mut rng)).flatten() {
            let task = Task { nodes: Some(3000), ..Task::new(Goal::Analyse(3), 0) };
            let lines = searcher.think(&board, task).lines;
            check_short_proofs(&mut board, &lines, &mut checked);
            // Poofs and breakable fives allow quiet wins in three, which the search need not find.
            let plies = if rule.can_backfire() { 1 } else { 3 };
            if wins_within(&mut board, plies) {
                assert!(matches!(lines[0].value, Value::Win(n) if n <= plies), "{lines:?}");
            }
        }

        assert!(checked[1..=5].iter().all(|&count| count >= 5), "{rule:?}: {checked:?}");
    }
}

#[test]
fn the_same_stones_with_another_side_to_move_have_another_key() {
    let set_up = |stones: &[(&str, Colour)]| {
        let stones = stones.iter().map(|&(name, colour)| (point(name), colour));
        Board::try_set_up(Rules::pente(19, false), stones, [0; 2]).unwrap()
    };
    let first_to_move = set_up(&[("K10", Colour::First)]);
    let mut second_to_move = set_up(&[]);
    second_to_move.play_unchecked(point("K10"));
    let [a, b, c] =
        [first_to_move, second_to_move, after("K10")].map(|it| Field::new(&it, Plain).key());
    assert!(a != b && a != c, "{a} {b} {c}");
}

#[test]
fn the_book_is_not_read_in_a_set_up_position() {
    let mut lines = 0;
    for (name, opening) in book::OPENINGS {
        for way in
            book::TEXT.lines().filter_map(|line| Some(line.strip_prefix(name)?.split_once(':')?.0))
        {
            let stones: Vec<Point> = way.split_whitespace().map(point).collect();
            let stones =
                stones.into_iter().enumerate().map(|(ply, point)| (point, Colour::after(ply)));
            let board = Board::try_set_up(
                Rules { size: 19, play: PlayRule::PENTE, opening },
                stones,
                [0; 2],
            );
            assert_eq!(book::moves(&board.unwrap()), []);
            lines += 1;
        }
    }
    assert!(lines > 0);
}
