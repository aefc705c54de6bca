use std::rc::Rc;

use parlour_engine::{
    game::{Position, Rng, Seat},
    pancet::{Conclusion, EdgeEnd, LearnerResult, Memory, MemoryTree, MoveHistory},
};

use super::{
    camera::{TreeCamera, TreeSizes},
    chart,
    drawing::{LaidOutTree, TreeDrawing},
    four_games,
    layout::TreeLayout,
};
use crate::view::{Content, Node};

#[test]
fn the_four_games_are_three_losses_that_each_prune_a_guess_and_then_a_win() {
    let all = four_games::walkthroughs();
    let games: Vec<_> = all.iter().map(|it| it.game.notations().concat()).collect();
    assert_eq!(
        games,
        ["BDADBCADBD", "BDADBCBDADBCADBD", "BDADBCBDADBCBDADBCADBD", "BDADBCBDADBCBDADBCBDACB"]
    );
    let pruned_at = all.iter().filter_map(|it| it.slides[it.last()].focus);
    let pruned_at: Vec<_> = pruned_at.map(|pattern| pattern.to_string()).collect();
    assert_eq!(pruned_at, ["2211", "2111", "1101"]);
    let results: Vec<_> = all[3].after.results().iter().map(|result| result.won).collect();
    assert_eq!(results, [false, false, false, true]);
}

#[test]
fn the_walk_back_ends_with_the_board_before_the_pruned_move() {
    let first = four_games::walkthroughs().swap_remove(0);
    let last = &first.slides[first.last()];
    assert_eq!(first.game.notations()[last.ply], "A");
    assert_eq!(
        last.words,
        "Back past a forced move: here it chose A, and lost. It prunes A, and will play B next time."
    );
    let pruned = first.slides.iter().map(|slide| first.state(slide).0.pruned());
    assert!(pruned.eq(first.slides.iter().map(|slide| usize::from(slide.is_learnt))));
}

#[test]
fn the_win_rate_runs_over_the_last_ten_games() {
    let result = |game| LearnerResult { won: game >= 2, started: true, trained: false };
    let rates = chart::win_rates(&(0..12).map(result).collect::<Vec<_>>());
    assert_eq!(rates, [0, 0, 33, 50, 60, 66, 71, 75, 77, 80, 90, 100]);
}

/// A game against someone whose moves are random `careless` times in four, and otherwise perfect.
fn play(memory: &Memory, careless: usize, rng: &mut Rng) -> MoveHistory {
    let mut game = MoveHistory::new(Seat::BOTH[rng.below(2)]);
    while game.board().outcome().is_none() {
        let moves = game.board().solved_moves(rng.bits());
        let theirs = moves[if rng.below(4) < careless { rng.below(moves.len()) } else { 0 }].0;
        game.try_play(memory.choose(&game, rng).map_or(theirs, |chosen| chosen.pit)).unwrap();
    }
    game
}

/// The trees of learners of every age, at each move of their next game.
fn trees(learners: u64) -> Vec<MemoryTree> {
    let mut trees = Vec::new();
    for seed in 0..learners {
        let (mut memory, mut rng) = (Memory::default(), Rng::new(seed));
        let careless = 1 + rng.below(4);
        for games in 1..=1024_u64 {
            let game = play(&memory, careless, &mut rng);
            if games.is_power_of_two() {
                trees.extend((0..=game.moves().count()).map(|ply| memory.tree(&game.up_to(ply))));
            }
            assert!(memory.learn(&game, Conclusion::Board, games));
        }
    }
    trees
}

#[test]
fn at_every_age_the_layout_is_tidy_and_small() {
    for tree in trees(60) {
        let TreeLayout { columns, rows, centres, curves } = TreeLayout::new(&tree);
        // The picture is scaled to its room, and at this size its boards can still be made out.
        assert!(columns <= 14 && rows <= 10);
        let (width, height) = (columns as f32, rows as f32);
        for (index, &[x, y]) in centres.iter().enumerate() {
            assert!((0.49..width - 0.49).contains(&x) && (0.49..height - 0.49).contains(&y));
            let is_apart = |other: &[f32; 2]| x - other[0] > 0.99 || y - other[1] > 0.99;
            assert!(centres[..index].iter().all(is_apart), "nodes overlap");
        }
        assert_eq!(curves.len(), tree.edges.len());
        for (edge, curve) in tree.edges.iter().zip(curves) {
            assert!(
                (0.0..=width).contains(&curve.tip[0]) && (0.0..=height).contains(&curve.tip[1])
            );
            if let EdgeEnd::Child(child) = edge.to {
                assert!((centres[child][1] - centres[edge.from][1] - 1.0).abs() < 0.01);
            }
        }
    }
}

fn children(node: &Node) -> &[Node] {
    if let Content::Children(children) = &node.content { children } else { &[] }
}

fn translation(node: &Node) -> [f32; 2] {
    let numbers =
        node.attribute("transform").unwrap().trim_matches(|c: char| "translate()".contains(c));
    <[&str; 2]>::from(numbers.split_once(' ').unwrap()).map(|number| number.parse().unwrap())
}

#[test]
fn a_cross_or_a_star_keeps_off_the_discs_of_other_moves() {
    let (mut marks, mut covering) = (0, 0);
    for tree in trees(8) {
        let drawing = TreeDrawing { pane: "", tree: Rc::new(LaidOutTree::new(tree)), focus: None };
        let layers = drawing.shapes(false);
        let discs = children(&layers[3]);
        for (disc, mark) in discs.iter().filter_map(|disc| Some((disc, children(disc).get(2)?))) {
            let [x, y] = [0, 1].map(|axis| translation(disc)[axis] + translation(mark)[axis]);
            marks += 1;
            covering += usize::from(
                discs.iter().map(translation).any(|at| (at[0] - x).hypot(at[1] - y) < 8.0),
            );
        }
    }
    assert_eq!(covering, 0, "of {marks}");
    assert!(marks > 1000);
}

#[test]
fn the_camera_starts_whole_zooms_about_a_point_and_never_leaves_the_drawing() {
    let sizes = TreeSizes { drawing: [400.0, 800.0], room: [200.0, 200.0] };
    let mut camera = TreeCamera::WHOLE;
    assert_eq!(camera.view(sizes), [-200.0, 0.0, 800.0, 800.0]);
    camera.zoom(sizes, 4.0, [0.0, 50.0]);
    assert_eq!(camera.view(sizes), [100.0, 450.0, 200.0, 200.0]);
    camera.pan(sizes, [1000.0, -1000.0]);
    assert_eq!(camera.view(sizes), [0.0, 600.0, 200.0, 200.0]);
    camera.zoom(sizes, 0.1, [0.0; 2]);
    assert_eq!(camera, TreeCamera::WHOLE);
}
