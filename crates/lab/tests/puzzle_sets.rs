//! The sets that the site ships. `parlour puzzles GAME --check` proves every puzzle.

use std::collections::HashSet;

use parlour_app::puzzles::{Diagram, Puzzle, Solution, read_set};
use parlour_engine::{
    game::{Game, Goal, Rng, Task},
    pentet,
};
use parlour_lab::puzzles::{PuzzleFault, check, maker_for, select};

const GAMES: [Game; 3] = [Game::Pounce, Game::Pentet, Game::Pancet];

fn shipped(game: Game) -> Vec<Puzzle> {
    read_set(maker_for(game).unwrap().shipped()).unwrap()
}

#[test]
fn a_seeded_sample_of_each_length_is_proved_afresh() {
    for (game, each) in [(Game::Pounce, 4), (Game::Pentet, 2), (Game::Pancet, 4)] {
        let mut set = shipped(game);
        Rng::new(1).shuffle(&mut set);
        for length in 2..=7 {
            for puzzle in set.iter().filter(|puzzle| puzzle.solution.length() == length).take(each)
            {
                assert_eq!(check(puzzle), Ok(()), "{}", puzzle.id);
            }
        }
    }
}

#[test]
fn the_sets_are_large_and_no_two_puzzles_have_one_shape() {
    for (game, least) in GAMES.into_iter().zip([300, 1000, 8]) {
        let set = shipped(game);
        let shape = |puzzle: &Puzzle| maker_for(game).unwrap().shape(&puzzle.diagram().unwrap());
        assert_eq!(set.iter().map(shape).collect::<HashSet<_>>().len(), set.len());
        assert!(set.len() >= least, "{game:?} has {}", set.len());
        assert!(set.iter().all(|puzzle| (2..=7).contains(&puzzle.solution.length())));
    }
}

#[test]
fn a_mirrored_position_has_the_same_shape() {
    let shape = |id| {
        let diagram = Diagram::read(id).unwrap();
        maker_for(diagram.game()).unwrap().shape(&diagram)
    };
    // K10 L9 N10, then its reflection in a diagonal, then another position.
    assert_eq!(shape("pentet-kjlinj"), shape("pentet-kjjkkm"));
    assert_ne!(shape("pentet-kjlinj"), shape("pentet-kjjinj"));
    assert_eq!(shape("pounce-aabcba"), shape("pounce-eedcde"));
    assert_ne!(shape("pounce-aabcba"), shape("pounce-aabcab"));
}

#[test]
fn smart_finds_the_first_move_of_under_half_of_pentets() {
    let (set, mut smart) = (shipped(Game::Pentet), parlour_players::thinker(Game::Pentet));
    let finds = |puzzle: &&Puzzle| {
        let task = Task::new(Goal::Play(pentet::levels::SMART), 7);
        let report = smart.think(&*puzzle.diagram().unwrap().position(), task);
        report.lines[0].moves[0] == puzzle.solution.main_line()[0]
    };
    assert!(2 * set.iter().filter(finds).count() < set.len());
}

#[test]
fn a_solution_that_leaves_out_a_winning_move_is_caught() {
    for game in [Game::Pounce, Game::Pentet] {
        let forks =
            |puzzle: &Puzzle| puzzle.solution.length() == 4 && puzzle.solution.lines().count() > 1;
        let mut puzzle = shipped(game).into_iter().find(forks).unwrap();
        puzzle.solution = Solution::new(&[puzzle.solution.main_line()]);
        assert!(matches!(check(&puzzle), Err(PuzzleFault::Winners(..))), "{}", puzzle.id);
    }
}

#[test]
fn a_win_that_needs_the_defences_help_or_is_slow_is_caught() {
    let puzzle = |id: &str, line: &str| Puzzle {
        can_wait: false,
        id: id.into(),
        solution: Solution::new(&[line.split(' ').map(String::from).collect()]),
        ..shipped(Game::Pancet).remove(0)
    };
    // K10 A1 N10 A3 L10 A5, where M10 makes an open four.
    let id = "pentet-kjaanjacljae";
    assert_eq!(check(&puzzle(id, "M10 J10 O10")), Ok(()));
    assert_eq!(
        check(&puzzle(id, "M10 J10 P10")),
        Err(PuzzleFault::Line(["M10", "J10", "P10"].map(String::from).into()))
    );
    assert_eq!(
        check(&puzzle(id, "O10 A7 M10")),
        Err(PuzzleFault::Winners(vec![], vec!["M10".into()]))
    );
    assert_eq!(check(&puzzle(id, "T1 A7 M10 J10 O10")), Err(PuzzleFault::Faster(vec![])));
}

#[test]
fn the_same_seed_makes_the_same_proved_puzzles() {
    let maker = maker_for(Game::Pounce).unwrap();
    let [first, second] =
        [9, 9].map(|seed| select(maker, maker.find_candidates(&mut Rng::new(seed))));
    assert_eq!(first, second);
    assert!(first.len() > 5);
    first.iter().take(5).for_each(|puzzle| assert_eq!(check(puzzle), Ok(())));
}
