//! The tree of choices, and the way back along it.

use super::{LOSS, Visitor, any_seat, game};
use crate::{
    game::{Basis, Rng, Seat},
    pancet::{
        Alternative, Conclusion, EdgeEnd, Memory, MemoryTree, MoveHistory, MoveStatus, board::Turn,
    },
};

fn edges(tree: &MemoryTree) -> Vec<String> {
    let words = tree.edges.iter().map(|edge| {
        let to = match edge.to {
            EdgeEnd::Child(node) | EdgeEnd::Link(node) => tree.nodes[node].pattern.to_string(),
            stub => format!("{stub:?}"),
        };
        let (from, path) = (tree.nodes[edge.from].pattern, if edge.on_path { "*" } else { "" });
        format!("{from} {} {:?} {to}{path}", edge.pit, edge.status)
    });
    words.collect()
}

#[test]
fn the_tree_grows_with_each_guess_and_is_trimmed_by_a_loss() {
    let mut memory = Memory::default();
    let at = |memory: &Memory, moves| edges(&memory.tree(&game(Seat::Red, moves)));
    assert!(at(&memory, "").is_empty());
    assert_eq!(at(&memory, "B"), ["2222 B Guessed Open*"]);
    assert_eq!(at(&memory, "BDADBCA"), ["2222 B Guessed 2211*", "2211 A Guessed Open*"]);
    memory.learn(&game(Seat::Red, LOSS), Conclusion::Board, 1);
    assert_eq!(at(&memory, LOSS), ["2222 B Stored 2211*", "2211 A Pruned Lost*"]);
    assert_eq!(at(&memory, ""), ["2222 B Stored 2211", "2211 A Pruned Lost"]);
    assert_eq!(
        at(&memory, "BDADBCBDADBC"),
        ["2222 B Stored 2211*", "2211 A Pruned Lost", "2211 B Forced 2111*"]
    );
}

fn check(tree: &MemoryTree, game: &MoveHistory) {
    for (index, node) in tree.nodes.iter().enumerate() {
        for earlier in &tree.nodes[..index] {
            assert_ne!((node.pattern, node.to_move), (earlier.pattern, earlier.to_move));
        }
        let visited = |turn: Turn| (turn.pattern, turn.seat()) == (node.pattern, node.to_move);
        let on_path = visited(game.turn()) || game.steps.iter().any(|&(turn, _)| visited(turn));
        assert_eq!(node.on_path, on_path);
        let entered = tree.edges.iter().any(|edge| {
            edge.on_path && (edge.to == EdgeEnd::Child(index) || edge.to == EdgeEnd::Link(index))
        });
        assert_eq!(entered, on_path && index >= 2, "the path is unbroken");
    }
    assert_eq!(tree.nodes.iter().filter(|node| node.current).count(), 1);
    let (mut next, mut parent) = (2, 0);
    for edge in &tree.edges {
        assert!(edge.status != MoveStatus::Pruned || edge.on_path || edge.to == EdgeEnd::Lost);
        if let EdgeEnd::Child(child) = edge.to {
            assert!(child == next && edge.from >= parent, "branches cross");
            (next, parent) = (next + 1, edge.from);
        }
    }
    assert_eq!(next, tree.nodes.len());
}

#[test]
fn at_every_stage_the_tree_has_each_choice_once_and_shows_the_whole_path() {
    for seed in 0..60 {
        let (mut memory, mut rng) = (Memory::default(), Rng::new(seed));
        let visitor = Visitor { careless: 1 + rng.below(4), ..Visitor::any(&mut rng) };
        for games in [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512] {
            visitor.teach(&mut memory, games, &mut rng);
            let (whole, _) = visitor.play(&memory, any_seat(&mut rng), &mut rng);
            for game in (0..=whole.steps.len()).map(|count| whole.up_to(count)) {
                check(&memory.tree(&game), &game);
            }
        }
    }
}

#[test]
fn the_way_back_from_a_loss_ends_at_the_move_that_it_will_not_repeat() {
    let mut rng = Rng::new(1);
    for _ in 0..20 {
        let (mut memory, visitor) = (Memory::default(), Visitor { careless: 1, ..Visitor::RANDOM });
        for _ in 0..40 {
            let (game, ending) = visitor.play(&memory, any_seat(&mut rng), &mut rng);
            memory.learn(&game, ending, rng.bits());
            let blamed = memory.blame(&game);
            assert_eq!(blamed.is_empty(), !game.turn().computer || game.steps.len() < 2);
            let Some(last) = blamed.last() else { continue };
            assert_eq!(game.steps[last.ply].1, last.pit);
            let choice = memory.choose(&game.up_to(last.ply), &mut rng).unwrap();
            match last.alternative {
                Alternative::Open(other) => assert_eq!(choice.pit, other),
                _ => assert!(last.ply < 2 && choice.basis == Basis::Hopeless),
            }
        }
    }
}
