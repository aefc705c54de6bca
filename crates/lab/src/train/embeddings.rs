//! The embeddings of the patterns that a batch meets. Each is worked out once, and its slope is
//! gathered and sent back once.

use parlour_players::master::learning::{
    EMBEDDED, MIXED, PATTERNS, Weights, exchanged, features, mirrored,
};

use super::rows::{ActiveInputs, add, gated, rectified};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct EmbeddingRow(pub [f32; EMBEDDED]);

const UNSEEN: u16 = u16::MAX;

pub struct Embeddings {
    /// For each pattern, the one that stands for it and its mirror image in either player's view.
    views: Vec<[u16; 2]>,
    features: Vec<Option<[u16; 6]>>,
    /// Each pattern's slot in `rows` and `slopes`. The first is for lines with no stones.
    slots: Vec<u16>,
    /// The patterns in the other slots.
    seen: Vec<u16>,
    pub rows: Vec<EmbeddingRow>,
    pub slopes: Vec<EmbeddingRow>,
}

impl Embeddings {
    pub fn new() -> Self {
        let patterns = 0..PATTERNS as u16;
        let features: Vec<_> = patterns.clone().map(features).collect();
        Self {
            views: patterns.map(|p| [p, exchanged(p)].map(|p| p.min(mirrored(p)))).collect(),
            slots: features.iter().map(|found| found.map_or(0, |_| UNSEEN)).collect(),
            features,
            seen: Vec::new(),
            rows: Vec::new(),
            slopes: Vec::new(),
        }
    }

    pub fn begin(&mut self, weights: &Weights) {
        self.seen.drain(..).for_each(|pattern| self.slots[usize::from(pattern)] = UNSEEN);
        self.rows.splice(.., [EmbeddingRow(weights.embed[MIXED])]);
        self.slopes.splice(.., [EmbeddingRow([0.0; EMBEDDED])]);
    }

    /// The slot of a pattern in one player's view.
    #[inline(always)]
    pub fn slot(&mut self, weights: &Weights, pattern: u16, view: usize) -> u16 {
        let pattern = self.views[usize::from(pattern)][view];
        match self.slots[usize::from(pattern)] {
            UNSEEN => self.insert(weights, pattern),
            slot => slot,
        }
    }

    #[cold]
    fn insert(&mut self, weights: &Weights, pattern: u16) -> u16 {
        let (mut sum, other) = (self.mix(weights, pattern), self.mix(weights, mirrored(pattern)));
        add(&mut sum, &other);
        self.seen.push(pattern);
        self.rows.push(EmbeddingRow(
            ActiveInputs::of(&sum).forward(&weights.embed, weights.embed[MIXED]),
        ));
        self.slopes.push(EmbeddingRow([0.0; EMBEDDED]));
        self.slots[usize::from(pattern)] = self.seen.len() as u16;
        self.seen.len() as u16
    }

    fn features(&self, pattern: u16) -> impl Iterator<Item = usize> {
        self.features[usize::from(pattern)]
            .expect("a line with stones")
            .into_iter()
            .map(usize::from)
    }

    /// The layer after the features, for a pattern read in one direction.
    #[inline(always)]
    fn mix(&self, weights: &Weights, pattern: u16) -> [f32; MIXED] {
        let mut sum = [0.0; MIXED];
        self.features(pattern).for_each(|feature| add(&mut sum, &weights.features[feature]));
        rectified(sum)
    }

    pub fn send_back(&self, weights: &Weights, gradient: &mut Weights) {
        add(&mut gradient.embed[MIXED], &self.slopes[0].0);
        for (&pattern, slope) in self.seen.iter().zip(&self.slopes[1..]) {
            let ends = [pattern, mirrored(pattern)];
            let mixed = [self.mix(weights, ends[0]), self.mix(weights, ends[1])];
            let mut sum = mixed[0];
            add(&mut sum, &mixed[1]);
            let back =
                ActiveInputs::of(&sum).backward(&weights.embed, &mut gradient.embed, slope.0);
            for (&end, mixed) in ends.iter().zip(&mixed) {
                let back = gated(&back, mixed);
                self.features(end).for_each(|feature| add(&mut gradient.features[feature], &back));
            }
        }
    }
}
