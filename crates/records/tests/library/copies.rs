//! Copies of one game, which come in any order.

use parlour_engine::tree::FlatTree;
use parlour_records::round::{Origin, Round, SavedRound};

use super::*;

/// Copies that writers have made from one another, each by a few moves or comments.
fn family(rng: &mut Rng) -> Vec<Round> {
    let tree = GameTree::new(Setup::new(Game::Pancet, Game::Pancet.default_options()));
    let mut copies = vec![Round::new(1, 1, tree, Origin::Own)];
    for writer in 0..8 {
        let mut copy = rng.pick(&copies).unwrap().clone();
        let tree = &mut copy.record.tree;
        if let Some(next) = rng.pick(&tree.position().legal_moves()).filter(|_| writer % 3 > 0) {
            tree.play(next).unwrap();
        }
        let comment = format!("{} <{writer}>", tree.node(tree.cursor()).comment);
        tree.set_comment(tree.cursor(), comment);
        copy.record.adopt_line();
        copy.clock.tick(&writer.to_string());
        copy.touched = rng.below(100) as u64;
        copies.push(copy);
    }
    copies
}

fn merged(copies: &[&Round]) -> Vec<FlatTree> {
    let mut stored = StoredGame::new(1);
    for copy in copies {
        stored.merge(&StoredGame::of(SavedRound::of(copy), Vec::new()));
    }
    stored.games().unwrap().iter().map(|game| FlatTree::of(&game.round.record.tree)).collect()
}

#[test]
fn neither_order_nor_repetition_matters_and_there_is_a_game_for_each_way_that_was_played() {
    let (mut rng, mut forks) = (Rng::new(1), 0);
    for _ in 0..200 {
        let copies = family(&mut rng);
        let mut order: Vec<_> = copies.iter().collect();
        let games = merged(&order);
        for _ in 0..12 {
            let again = order[rng.below(order.len())];
            order.insert(rng.below(order.len()), again);
        }
        assert_eq!(merged(&order), games);

        let mut lines: Vec<_> = copies.iter().map(|copy| copy.record.tree.moves()).collect();
        lines.sort();
        lines.dedup();
        let goes_on =
            |line: &Vec<String>| lines.iter().any(|it| it != line && it.starts_with(line));
        assert_eq!(games.len(), lines.iter().filter(|line| !goes_on(line)).count());
        let comments = format!("{games:?}");
        assert!((0..8).all(|writer| comments.contains(&format!("<{writer}>"))));
        forks += games.len() - 1;
    }
    assert!(forks > 100, "{forks}");
}

#[test]
fn copies_from_different_set_up_positions_stay_apart_and_from_one_their_marks_join() {
    let copy = |writer: &str, text: &str| {
        let mut round = Round::of_file(1, records(text).remove(0).record);
        round.clock.tick(writer);
        round
    };
    let ringed = copy("a", "[StartPosition \"K10-L9\"] A1 {[%ring B2] [%emt 2]}");
    let crossed = copy("b", "[StartPosition \"K10-L9\"] A1! {[%cross C3]}");
    let mirrored = copy("c", "[StartPosition \"K10-J9\"] A1");
    let [joined] = merged(&[&ringed, &crossed]).try_into().unwrap();
    assert_eq!(
        (joined.marks[0].1.len(), joined.glyphs.len(), joined.millis),
        (2, 1, vec![(1, 2000)])
    );
    assert_eq!(merged(&[&ringed, &mirrored]).len(), 2);
}
