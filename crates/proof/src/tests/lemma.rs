//! The zone lemma, held to a search of every reply.

use parlour_engine::{game::Rng, pentet::Cell};

use super::{
    DROPPED,
    plain::{Prover, beats_every_reply, empty_points, random_position},
};
use crate::{position::DEFENDER, zone::Condition};

const CASES: u64 = 1500;
/// Sets of extra stones that each win is tried with, the empty set included.
const SETS: usize = 6;

/// What came of one random position.
enum Trial {
    Unproved,
    /// A win of so many plies held, with as many as so many extra stones.
    Held {
        plies: usize,
        extra: usize,
    },
    Broken,
}

fn trial(seed: u64) -> Trial {
    let mut rng = Rng::new(seed);
    let position = random_position(&mut rng);
    let mut prover = Prover { rng: Rng::new(!seed), parts: Vec::new(), effort: 600 };
    let Some(step) = prover.prove(&position, 4) else { return Trial::Unproved };
    let Some((zone, plies)) = prover.check(&position, &step) else { return Trial::Unproved };
    let (mut points, mut most) = (empty_points(&position), 0);
    // The checker rules out a full board by the length of the whole game.
    let Some(spare) = points.len().checked_sub(plies + 1) else { return Trial::Unproved };
    for set in 0..SETS {
        let (mut real, mut left, mut extra) = (position.clone(), zone.clone(), 0);
        let wanted = if set == 0 { 0 } else { spare.min(2 + rng.below(20)) };
        rng.shuffle(&mut points);
        for &point in &points {
            let mut narrower = left.clone();
            if extra < wanted && narrower.take_room(point) {
                (left, extra) = (narrower, extra + 1);
                real.cells[point.index()] = Cell::Stone(DEFENDER);
            }
        }
        if !beats_every_reply(&real, &step, &prover.parts, plies) {
            return Trial::Broken;
        }
        most = most.max(extra);
    }
    Trial::Held { plies, extra: most }
}

#[test]
fn a_checked_win_beats_every_reply_with_any_stones_that_fit_its_zone() {
    let (mut held, mut long, mut crowded) = (0, 0, 0);
    for seed in 0..CASES {
        match trial(seed) {
            Trial::Broken => panic!("the lemma fails with seed {seed}"),
            Trial::Held { plies, extra } => {
                held += 1;
                long += usize::from(plies >= 5);
                crowded += usize::from(extra >= 5);
            }
            Trial::Unproved => {}
        }
    }
    println!("{held} wins held: {long} of five plies or more, {crowded} with five extra stones");
    assert!(held > 200 && long > 30 && crowded > 200);
}

#[test]
fn without_any_one_of_its_conditions_the_lemma_is_false() {
    // Each with a seed that is known to show it, to save time. Any of the seeds above will do.
    let conditions = [
        (Condition::FreeMove, 3),
        (Condition::SameAttack, 1451),
        (Condition::SameDefence, 8),
        (Condition::NoFour, 85),
        (Condition::NoExtraFour, 8),
        (Condition::CapturesAnswered, 1),
        (Condition::ZoneAnswered, 0),
        (Condition::PassTakesRoom, 146),
        (Condition::RepliesFit, 8),
        (Condition::PartFits, 34),
        (Condition::PartTakesRoom, 15),
        (Condition::SameAttackerPairs, 51),
        (Condition::SameDefenderPairs, 1023),
    ];
    for (condition, first) in conditions {
        DROPPED.set(Some(condition));
        let is_broken =
            (first..CASES).chain(0..first).any(|seed| matches!(trial(seed), Trial::Broken));
        assert!(is_broken, "no false proof passes without {condition:?}");
    }
}
