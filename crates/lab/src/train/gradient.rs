//! The network's heads in floating point: its errors on a batch of games, and their gradient.

use std::{fmt, ops::AddAssign};

use parlour_engine::pentet::{Colour, Point};
use parlour_players::master::learning::{CHANNELS, NARROW, POOLING, VIEW, WIDE, Weights};

use super::{
    examples::{Example, TrainingGame, logistic},
    rows::{ActiveInputs, add, add_scaled, dot, rectified},
    trunk::Trunk,
};

/// The weight of the policy's error beside the value's.
const POLICY_SHARE: f32 = 0.15;
/// A move whose log-odds are this far behind the favourite's is left out of the policy's error.
const NEGLIGIBLE: f32 = 8.0;

/// Sums of errors. Those of the value and the policy are cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub(super) value: f64,
    policy: f64,
    positions: usize,
    moves: usize,
    guessed: usize,
}

impl Losses {
    /// What the gradient is of.
    #[cfg(test)]
    pub(super) fn weighted(&self) -> f64 {
        self.value + f64::from(POLICY_SHARE) * self.policy
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.positions += other.positions;
        self.moves += other.moves;
        self.guessed += other.guessed;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (positions, moves) = (self.positions.max(1) as f64, self.moves.max(1) as f64);
        let (value, policy) = (self.value / positions, self.policy / moves);
        let guessed = 100.0 * self.guessed as f64 / moves;
        write!(f, "value {value:.4}, policy {policy:.3}, first guess {guessed:.1}%")
    }
}

pub struct Trainer {
    trunk: Trunk,
    /// Moves, with their log-odds and then their odds.
    odds: Vec<(Point, f32)>,
    gradient: Weights,
    errors: Losses,
}

impl Trainer {
    pub fn new() -> Self {
        let (gradient, errors) = (Weights::zero(), Losses::default());
        Self { trunk: Trunk::new(), odds: Vec::new(), gradient, errors }
    }

    /// The batch's errors, and the gradient of their weighted sum.
    pub fn backpropagate(
        &mut self,
        weights: &Weights,
        batch: &[&TrainingGame],
    ) -> (Losses, Weights) {
        self.trunk.begin_batch(weights);
        for training_game in batch {
            let mut made = 0;
            for example in &training_game.examples {
                self.trunk.change(weights, &training_game.changes[made..example.changes.into()]);
                made = example.changes.into();
                self.judge(weights, example);
            }
            self.trunk.end_game(&training_game.changes[..made]);
        }
        self.trunk.embeddings.send_back(weights, &mut self.gradient);
        (std::mem::take(&mut self.errors), std::mem::replace(&mut self.gradient, Weights::zero()))
    }

    /// Runs the heads, and sends their errors back as far as the trunk.
    #[inline(never)]
    fn judge(&mut self, w: &Weights, example: &Example) {
        let (mover, pairs) = (example.mover, usize::from(example.pairs));
        let mut pooled = [0.0; CHANNELS];
        add_scaled(&mut pooled, &mover_first(self.trunk.pooled, mover), POOLING);
        let pooled = ActiveInputs::of(&pooled);
        let wide = rectified(pooled.forward(&w.wide, w.pairs[pairs]));
        let wide = ActiveInputs::of(&wide);
        let narrow = rectified(wide.forward(&w.narrow, w.narrow[WIDE]));
        let value: [f32; NARROW] = std::array::from_fn(|i| w.value[i][0]);

        let slope = self.judge_value(dot(&narrow, &value) + w.value[NARROW][0], example.chance);
        for ([sum], input) in self.gradient.value.iter_mut().zip(narrow.into_iter().chain([1.0])) {
            *sum += slope * input;
        }
        let back = std::array::from_fn(|i| if narrow[i] > 0.0 { slope * value[i] } else { 0.0 });
        let mut back = wide.backward(&w.narrow, &mut self.gradient.narrow, back);
        let playable = self.trunk.grid.near();
        if let Some(best) = example.best.filter(|&best| playable.contains(best)) {
            let policy = mover_first(wide.forward(&w.policy, w.policy[WIDE]), mover);
            self.odds.clear();
            playable.each(|p| self.odds.push((p, dot(self.trunk.activations(p), &policy))));
            let slope = mover_first(self.judge_moves(&policy, best), mover);
            add(&mut back, &wide.backward(&w.policy, &mut self.gradient.policy, slope));
        }
        add(&mut self.gradient.pairs[pairs], &back);
        let back = pooled.backward(&w.wide, &mut self.gradient.wide, back);
        add_scaled(&mut self.trunk.pooled_slopes, &mover_first(back, mover), POOLING);
    }

    /// The slope at the value.
    fn judge_value(&mut self, log_odds: f32, chance: f32) -> f32 {
        let surprise = (-log_odds.abs()).exp().ln_1p() + log_odds.max(0.0);
        self.errors.value += f64::from(surprise - chance * log_odds);
        self.errors.positions += 1;
        logistic(log_odds) - chance
    }

    /// Blames the points whose `odds` are wrong, and returns the slope at the `policy`.
    #[inline(always)]
    fn judge_moves(&mut self, policy: &[f32; CHANNELS], best: Point) -> [f32; CHANNELS] {
        let top = self.odds.iter().fold(f32::MIN, |top, &(_, x)| if x > top { x } else { top });
        let behind = top - dot(self.trunk.activations(best), policy);
        let mut kept = 0;
        for index in 0..self.odds.len() {
            let (point, log_odds) = self.odds[index];
            self.odds[kept] = (point, log_odds - top);
            kept += usize::from((log_odds > top - NEGLIGIBLE) | (point == best));
        }
        self.odds.truncate(kept);
        // Tiny odds would end as subnormal numbers, which are slow.
        self.odds.iter_mut().for_each(|(_, x)| *x = x.max(-20.0).exp());
        let total: f32 = self.odds.iter().map(|&(_, odds)| odds).sum();
        self.errors.policy += f64::from(behind + total.ln());
        self.errors.moves += 1;
        self.errors.guessed += usize::from(behind == 0.0);
        let mut slope = [0.0; CHANNELS];
        for &(point, odds) in &self.odds {
            let miss = POLICY_SHARE * (odds / total - f32::from(point == best));
            add_scaled(&mut slope, self.trunk.activations(point), miss);
            self.trunk.blame(point, policy, miss);
        }
        slope
    }
}

/// Exchanges the two views if the second player is to move. It is its own inverse.
#[inline(always)]
fn mover_first(mut channels: [f32; CHANNELS], mover: Colour) -> [f32; CHANNELS] {
    if mover == Colour::Second {
        let (first, second) = channels.split_at_mut(VIEW);
        first.swap_with_slice(second);
    }
    channels
}
