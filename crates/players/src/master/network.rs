//! The network in fixed point: a table of embeddings, and the heads that read their pooled sums.
//!
//! `docs/developers/master.md` has its shape, and `evaluator` the part that follows the board.

use std::{array, f32::consts::LOG2_E};

use parlour_engine::pentet::Colour;

use super::{
    layer::{self, Bias, Layer, UNIT, fixed},
    pattern::{self, PATTERNS},
    score::{self, Score},
    simd::{LANES, Longs, Shorts, Simd, Vectors, with_simd},
    weights::{self, Weights},
};

// Widths, in vectors.
pub(super) const OWN: usize = weights::OWN / LANES;
pub(super) const LINKED: usize = weights::LINKED / LANES;
pub(super) const VIEW: usize = OWN + LINKED;
const EMBEDDED: usize = VIEW + LINKED;
const MIXED: usize = weights::MIXED / LANES;
const WIDE: usize = weights::WIDE / LANES;
const NARROW: usize = weights::NARROW / LANES;

/// The sum of four embeddings this large and nine messages fits in an `i16`.
const LARGEST: i16 = 7000;
/// The shift that [`weights::POOLING`] stands for.
const POOLING_BITS: i32 = 4;

/// The first player's view, then the second's. A message is already weighted.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Embedding(pub [[Shorts; EMBEDDED]; 2]);

/// Each player's view of the activations, summed over the board.
pub(super) type Pooled = [[[Longs; 2]; VIEW]; 2];

/// The network's view of the whole board, for the player to move.
#[derive(Clone, Copy)]
pub(super) struct Summary([Shorts; WIDE]);

/// The weights that score a point's activations as a move, in each player's view.
pub(super) struct Policy(pub [[Shorts; VIEW]; 2]);

pub(super) struct Network {
    pub embeddings: Box<[Embedding; PATTERNS]>,
    wide: Layer<WIDE>,
    pairs: Vec<[Bias; WIDE]>,
    narrow: Layer<NARROW>,
    value: Layer<1>,
    policy: Layer<{ 2 * VIEW }>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let in_bits = weights.policy.iter().map(|row| row.map(|weight| weight * LOG2_E));
        Self {
            embeddings: embeddings(weights),
            wide: Layer::new(&weights.wide),
            pairs: weights.pairs.iter().map(|row| layer::bias(row)).collect(),
            narrow: Layer::new(&weights.narrow),
            value: Layer::new(&weights.value),
            policy: Layer::new(&in_bits.collect::<Vec<_>>()),
        }
    }

    /// `pairs` is five times the mover's progress by captures, plus the opponent's.
    #[inline(always)]
    pub fn summary(&self, v: impl Simd, pooled: &Pooled, mover: Colour, pairs: u8) -> Summary {
        let mut inputs = [Shorts::default(); 2 * VIEW];
        for (i, input) in inputs.iter_mut().enumerate() {
            let [low, high] = &pooled[(i / VIEW) ^ mover.index()][i % VIEW];
            *input = v.store(v.narrow::<POOLING_BITS>([v.load_longs(low), v.load_longs(high)]));
        }
        Summary(self.wide.apply(v, &inputs, &self.pairs[usize::from(pairs)], 0))
    }

    #[inline(always)]
    pub fn value(&self, v: impl Simd, summary: &Summary) -> Score {
        let hidden = self.narrow.apply(v, &summary.0, &self.narrow.bias, 0);
        let [Shorts(outputs)] = self.value.apply(v, &hidden, &self.value.bias, i16::MIN);
        score::from_log_odds(f32::from(outputs[0]) / UNIT)
    }

    #[inline(always)]
    pub fn policy(&self, v: impl Simd, summary: &Summary, mover: Colour) -> Policy {
        let weights = self.policy.apply(v, &summary.0, &self.policy.bias, i16::MIN);
        let views = weights.as_chunks::<VIEW>().0;
        Policy([views[mover.index()], views[mover.other().index()]])
    }
}

/// Works out the embedding of every pattern.
fn embeddings(weights: &Weights) -> Box<[Embedding; PATTERNS]> {
    let vectors = |row: &[f32; weights::MIXED]| -> [Shorts; MIXED] {
        array::from_fn(|n| Shorts(array::from_fn(|i| fixed(row[n * LANES + i] * UNIT))))
    };
    let rows: Vec<_> = weights.features.iter().map(vectors).collect();
    let weighted = |row: &[f32; weights::EMBEDDED]| -> [f32; weights::EMBEDDED] {
        let weight = |i: usize| i.checked_sub(weights::VIEW).map_or(1.0, weights::message_weight);
        array::from_fn(|i| row[i] * weight(i))
    };
    let embed = Layer::new(&weights.embed.iter().map(weighted).collect::<Vec<_>>());
    let (mut table, vectors) = (vec![Embedding::default(); PATTERNS], Vectors::default());
    for pattern in 0..PATTERNS as u16 {
        let mirrored = pattern::mirrored(pattern);
        if mirrored < pattern {
            continue;
        }
        let features = [pattern, mirrored].map(weights::features);
        let view = with_simd!(vectors, |v| view(v, &rows, &embed, features));
        for pattern in [pattern, mirrored] {
            table[usize::from(pattern)].0[0] = view;
            table[usize::from(pattern::exchanged(pattern))].0[1] = view;
        }
    }
    let Ok(table) = table.try_into() else { unreachable!("an entry for each pattern") };
    table
}

/// One player's view of the pattern that has these features, read from either end.
#[inline(always)]
fn view(
    v: impl Simd,
    rows: &[[Shorts; MIXED]],
    embed: &Layer<EMBEDDED>,
    features: [Option<[u16; 6]>; 2],
) -> [Shorts; EMBEDDED] {
    let mut mixed = [Shorts::default(); MIXED];
    for features in features.into_iter().flatten() {
        for (n, mixed) in mixed.iter_mut().enumerate() {
            let mut sum = v.splat(0);
            for feature in features {
                sum = v.add(sum, v.load(&rows[usize::from(feature)][n]));
            }
            *mixed = v.store(v.add(v.load(mixed), v.max(sum, v.splat(0))));
        }
    }
    let mut view = embed.apply(v, &mixed, &embed.bias, -LARGEST);
    for vector in &mut view {
        *vector = v.store(v.min(v.load(vector), v.splat(LARGEST)));
    }
    view
}
