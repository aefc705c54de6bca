//! Fitting the weights, with a rate that rises quickly and then falls to nothing.

use parlour_engine::game::Rng;
use parlour_players::master::learning::{
    CHANNELS, EMBEDDED, LARGEST, MIXED, NARROW, WIDE, Weights,
};
use rayon::prelude::*;

use super::{
    examples::TrainingGame,
    gradient::{Losses, Trainer},
    soap::Soap,
};

/// A batch is in this many parts, however many cores there are, so its sums round the same way.
const PARTS: usize = 2;
/// Games in a part.
const PART: usize = 32;
const WARM_UP: f32 = 100.0;
const DECAY: f32 = 0.02;
/// Each layer's width, and its share of the rate.
const LAYERS: [(usize, f32); 7] = [
    (MIXED, 2.5),
    (EMBEDDED, 1.0),
    (WIDE, 1.0),
    (WIDE, 2.0),
    (NARROW, 1.0),
    (1, 0.5),
    (CHANNELS, 1.0),
];

/// Weights to start from.
pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::zero();
    let spreads = [0.3, 0.025, 0.08, 0.1, 0.2, 0.001, 0.003];
    for (layer, spread) in weights.layers().into_iter().zip(spreads) {
        layer.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
    }
    weights.embed[MIXED].fill(-0.01);
    // Every rectifier of the head starts open.
    weights.pairs.as_flattened_mut().iter_mut().for_each(|bias| *bias += 1.0);
    weights.narrow[WIDE].fill(0.5);
    // With no opinion of any position and a liking for crowded points, the first games are fights.
    weights.policy[WIDE].fill(0.5);
    weights
}

/// Learns from about so many `samples` of the games' positions. Returns the errors over the last
/// tenth of them.
pub fn descend(
    weights: &mut Weights,
    games: &[&TrainingGame],
    samples: usize,
    rate: f32,
    rng: &mut Rng,
) -> Losses {
    let mut trainers: Vec<_> = (0..PARTS).map(|_| Trainer::new()).collect();
    let sizes = weights.layers().map(|layer| layer.len());
    let soap = |(size, (width, pace))| (Soap::new(size, width), pace);
    let mut optimisers: Vec<_> = sizes.into_iter().zip(LAYERS).map(soap).collect();
    let (mut errors, mut order) = (Losses::default(), Vec::new());
    let batch_size = (PARTS * PART).min(games.len());
    let steps = (samples * games.len()).div_ceil((positions(games) * batch_size).max(1));
    for step in 0..steps {
        if step == steps - steps.div_ceil(10) {
            errors = Losses::default();
        }
        if order.len() < batch_size {
            order = games.to_vec();
            rng.shuffle(&mut order);
        }
        let batch = order.split_off(order.len() - batch_size);
        let parts = trainers.par_iter_mut().zip(batch.par_chunks(PART));
        let results: Vec<_> =
            parts.map(|(trainer, part)| trainer.backpropagate(weights, part)).collect();
        let mut gradient = Weights::zero();
        for (found, mut part) in results {
            errors += found;
            for (sums, slopes) in gradient.layers().into_iter().zip(part.layers()) {
                sums.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += *slope);
            }
        }
        let rate =
            rate * ((step + 1) as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32);
        let layers = weights.layers().into_par_iter().zip(gradient.layers()).zip(&mut optimisers);
        layers.with_max_len(1).for_each(|((weights, slopes), (soap, pace))| {
            for (weight, push) in weights.iter_mut().zip(soap.step(slopes)) {
                *weight =
                    (*weight - rate * *pace * (push + DECAY * *weight)).clamp(-LARGEST, LARGEST);
            }
        });
        weights.embed[MIXED].iter_mut().for_each(|bias| *bias = bias.min(-0.002));
    }
    errors
}

pub fn positions(games: &[&TrainingGame]) -> usize {
    games.iter().map(|training_game| training_game.examples.len()).sum()
}

/// The errors on `games`, with nothing learnt.
pub fn measure(weights: &Weights, games: &[&TrainingGame]) -> Losses {
    Trainer::new().backpropagate(weights, games).0
}
