//! A puzzle's rating, from which rungs of the ladder solve it.

use parlour_app::puzzles::{Diagram, Puzzle};
use parlour_app::rating::Ladder;
use parlour_engine::game::{Game, Goal, Level, Task, Thinker, Value};

/// Attempts by each rung at each puzzle.
const ATTEMPTS: u64 = 4;
/// No puzzle is rated lower than the lowest rung.
const FLOOR: f64 = 400.0;
/// Added for each move more than three, and taken off for each fewer. A rung is content to find
/// one move at a time, but a person wants to see the end first.
const PER_MOVE: f64 = 120.0;
/// The rating of a player who guesses, in a game with no ladder.
const GUESSER: f64 = 600.0;

/// Rates each puzzle of a set.
pub fn rate(game: Game, set: &mut [Puzzle]) {
    let (ladder, mut thinker) = (Ladder::of(game), parlour_players::thinker(game));
    for puzzle in set {
        let Ok(diagram) = puzzle.diagram() else { continue };
        let rating = match &ladder {
            Some(ladder) => by_rungs(ladder, &mut *thinker, &diagram, puzzle),
            None => by_chance(&diagram, puzzle),
        };
        let rating = rating + PER_MOVE * (puzzle.solution.length() as f64 - 3.0);
        puzzle.rating = 10 * (rating.max(FLOOR) / 10.0).round() as i32;
    }
}

/// The rating at which the rungs would be expected to solve it as often as they do.
fn by_rungs(ladder: &Ladder, thinker: &mut dyn Thinker, diagram: &Diagram, puzzle: &Puzzle) -> f64 {
    let mut solved = 0;
    for (index, (rung, _)) in ladder.rungs().enumerate() {
        let seeds = (0..ATTEMPTS).map(|attempt| index as u64 * ATTEMPTS + attempt);
        solved += seeds.filter(|&seed| solves(thinker, rung, seed, diagram, puzzle)).count();
    }
    // Half an attempt either way keeps the rating finite when all solve it, or none.
    let attempts = (ladder.rungs().count() as u64 * ATTEMPTS) as f64;
    let solved = (solved as f64).clamp(0.5, attempts - 0.5);
    let expected = |rating: f64| {
        let chance = |strength: f64| 1.0 / (1.0 + 10_f64.powf((rating - strength) / 400.0));
        ladder.rungs().map(|(_, strength)| ATTEMPTS as f64 * chance(strength.rating)).sum::<f64>()
    };
    let ratings = (100..4000).step_by(10).map(f64::from);
    ratings.take_while(|&rating| expected(rating) >= solved).last().unwrap_or(100.0)
}

/// Whether a rung keeps to the solution until it wins or proves a win. A slower one will do, as it
/// costs a person nothing either.
fn solves(
    thinker: &mut dyn Thinker,
    rung: Level,
    seed: u64,
    diagram: &Diagram,
    puzzle: &Puzzle,
) -> bool {
    let (mut position, mut played) = (diagram.position(), Vec::new());
    loop {
        let mut line =
            thinker.think(&*position, Task::new(Goal::Play(rung), seed)).lines.swap_remove(0);
        if matches!(line.value, Value::Win(_)) {
            return true;
        }
        played.push(line.moves.swap_remove(0));
        played.extend(puzzle.solution.after(&played).pop());
        let turn = (played.len() - 1) / 2 * 2;
        for notation in &played[turn..] {
            position.play_written(notation).expect("a legal move");
        }
        if played.len() % 2 == 1 {
            return position.outcome().is_some();
        }
    }
}

/// The rating at which a guesser would be expected to follow the main line as often as they do.
fn by_chance(diagram: &Diagram, puzzle: &Puzzle) -> f64 {
    let line = puzzle.solution.main_line();
    let turns = (0..line.len()).step_by(2).filter_map(|ply| diagram.after(&line[..ply]));
    let ways: usize = turns.map(|position| position.legal_moves().len()).product();
    GUESSER + 400.0 * (ways.max(2) as f64 - 1.0).log10()
}
