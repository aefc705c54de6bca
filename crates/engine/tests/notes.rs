//! Marks, glyphs and times on a tree's moves.

use parlour_engine::{
    game::{Game, Rng, Setup},
    tree::{BadTree, BoardMark, FlatTree, GameTree, Glyph},
};

fn tree() -> GameTree {
    let setup = Setup::new(Game::Pounce, Game::Pounce.default_options());
    GameTree::replay(setup, &["c3".into(), "a2".into()]).0
}

fn ring(place: &str) -> BoardMark {
    BoardMark::Ring(place.into())
}

#[test]
fn marks_are_kept_in_order_once_each_and_only_on_the_board() {
    let (mut tree, arrow) = (tree(), |to: &str| BoardMark::Arrow("a1".into(), to.into()));
    tree.set_marks(
        GameTree::ROOT,
        vec![ring("B2"), ring("f6"), arrow("a1"), ring("b2"), arrow("a3")],
    );
    assert_eq!(tree.node(GameTree::ROOT).marks, [arrow("a3"), ring("b2")]);
    let flat = FlatTree { marks: vec![(1, vec![ring("f6")])], ..FlatTree::of(&tree) };
    assert_eq!(flat.replay(*tree.setup()), Err(BadTree::Mark("f6".into())));
}

#[test]
fn a_time_is_a_change_but_no_annotation() {
    let mut tree = tree();
    let before = tree.revision();
    tree.set_millis(tree.cursor(), Some(3200));
    assert!(tree.revision() != before && !tree.node(tree.cursor()).is_annotated());
    assert_eq!(tree.changes_since(before, GameTree::ROOT), Some(tree));
}

#[test]
fn a_graft_joins_marks_and_keeps_our_glyph_and_time() {
    let (mut ours, mut theirs) = (tree(), tree());
    let [_, first, second] = ours.line().try_into().unwrap();
    for (tree, place, glyph, millis) in
        [(&mut ours, "a1", Glyph::Good, 1), (&mut theirs, "b1", Glyph::Blunder, 2)]
    {
        tree.set_marks(first, vec![ring(place), ring("e5")]);
        tree.set_glyph(first, Some(glyph));
        tree.set_millis(first, Some(millis));
    }
    theirs.set_glyph(second, Some(Glyph::Dubious));
    theirs.set_millis(second, Some(3));
    ours.graft(&theirs, |_, theirs| theirs.into());
    let flat = FlatTree::of(&ours);
    assert_eq!(flat.marks, [(1, ["a1", "b1", "e5"].map(ring).into())]);
    assert_eq!(flat.glyphs, [(1, Glyph::Good), (2, Glyph::Dubious)]);
    assert_eq!(flat.millis, [(1, 1), (2, 3)]);
}

#[test]
fn the_changes_since_a_revision_bring_that_tree_up_to_date() {
    let edit = |tree: &mut GameTree, rng: &mut Rng| {
        let (id, number) = (*rng.pick(tree.line()).unwrap(), rng.below(5));
        match (rng.below(5), rng.pick(&tree.position().legal_moves())) {
            (0, Some(notation)) => drop(tree.play(notation)),
            (1, _) => tree.set_marks(id, vec![ring(&format!("a{number}"))]),
            (2, _) => tree.set_glyph(id, Glyph::ALL[..4].get(number).copied()),
            (3, _) => tree.set_millis(id, (number as u32).checked_sub(1)),
            _ => tree.set_comment(id, "x".repeat(number)),
        }
    };
    let mut told = 0;
    for seed in 0..500 {
        let (mut tree, rng) = (tree(), &mut Rng::new(seed));
        (0..12).for_each(|_| edit(&mut tree, rng));
        let (mut earlier, revision) = (tree.clone(), tree.revision());
        (0..4).for_each(|_| edit(&mut tree, rng));
        if let Some(changes) = tree.changes_since(revision, GameTree::ROOT) {
            earlier.apply(&changes);
            assert_eq!(earlier, tree, "seed {seed}");
            told += 1;
        }
    }
    assert!((300..490).contains(&told), "{told}");
}
