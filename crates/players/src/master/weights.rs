//! The network's numbers, their layout and their file.
//!
//! The file is a version byte, the id of its rule of play and a line feed. Then comes each weight
//! as a whole number of its layer's steps, zigzag coded in 16 bits: all the low bytes, then all the
//! high bytes, which compress to almost nothing.
//!
//! The widths are set by speed in WebAssembly: a wider network judges better, but loses at least as
//! much by searching fewer nodes. One with no messages is faster, but that gains only in searches
//! far shorter than the page's. At this size, more training games add little.

use std::{cmp::Ordering, fmt};

use parlour_engine::pentet::{Colour, PlayRule, Variant};

use super::pattern::{self, EDGE, LineShape, REACH};

/// Features that a pattern can have.
pub const FEATURES: usize = 2 * ARM_FEATURES + 2 * SHAPE_FEATURES;
const ARM_FEATURES: usize = 3 * 40 + 16;
const SHAPE_FEATURES: usize = 2 * 18;
/// Width of the layer between a pattern's features and its embedding.
pub const MIXED: usize = 256;
/// A point's channels that hang on its own lines alone, as one player sees them.
pub const OWN: usize = 16;
/// Those that also hear the messages of the three-by-three square round it.
pub const LINKED: usize = 16;
/// All of a point's channels, as one player sees them.
pub const VIEW: usize = OWN + LINKED;
/// Width of a pattern's embedding: those channels, then a message for each linked one.
pub const EMBEDDED: usize = VIEW + LINKED;
/// Both views: the mover's, then the opponent's.
pub const CHANNELS: usize = 2 * VIEW;
/// Width of the first layer that sees the whole board.
pub const WIDE: usize = 64;
/// Width of the second.
pub const NARROW: usize = 32;
/// A point's activations lie between zero and this.
pub const CEILING: f32 = 3.75;
/// Scales the sum of activations over the board.
pub const POOLING: f32 = 1.0 / 16.0;
/// No weight is larger, so that each fits in fixed point.
pub const LARGEST: f32 = 10.0;

/// What a message counts for in its channel: half of them excite, and half inhibit.
pub const fn message_weight(channel: usize) -> f32 {
    if channel % 16 < 8 { 0.5 } else { -0.5 }
}

const VERSION: u8 = 3;
/// The version before, which names no rule. Folders of training still have it.
const UNNAMED: u8 = 2;

/// A layer has a row for each input. One with a bias has it as a last row.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// From a pattern's features.
    pub features: Vec<[f32; MIXED]>,
    /// To its embedding, with a bias. That is all that a line with no stones has, and it is never
    /// positive, so a point that is far from the stones is silent.
    pub embed: Vec<[f32; EMBEDDED]>,
    /// From the pooled activations.
    pub wide: Vec<[f32; WIDE]>,
    /// The bias of that layer, by five times the mover's pairs plus the opponent's. Under other
    /// rules, a fifth of the stones that win stands for a pair.
    pub pairs: Vec<[f32; WIDE]>,
    /// From the wide layer, with a bias.
    pub narrow: Vec<[f32; NARROW]>,
    /// From the narrow layer to the log-odds that the mover wins, with a bias.
    pub value: Vec<[f32; 1]>,
    /// From the wide layer to the weights that score a point's activations as a move, with a bias.
    pub policy: Vec<[f32; CHANNELS]>,
}

/// Why a file of [`Weights`] was refused.
#[derive(Debug, PartialEq, Eq)]
pub enum BadWeights {
    /// It is some other file, or is for another version of the network.
    NotWeights,
    /// It ends too soon.
    CutShort,
    /// It is for another rule of play: that of the variant with this name.
    OtherRule(&'static str),
}

impl fmt::Display for BadWeights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotWeights => {
                f.write_str("it does not hold weights for this version of the network")
            }
            Self::CutShort => f.write_str("it is cut short"),
            Self::OtherRule(name) => write!(f, "it holds the weights of another rule, {name}"),
        }
    }
}

impl std::error::Error for BadWeights {}

fn header(rule: PlayRule) -> Vec<u8> {
    [&[VERSION], Variant::named_for(rule).id.as_bytes(), b"\n"].concat()
}

/// The rule that a file names, and the bytes after its header.
fn split_header(file: &[u8]) -> Result<(PlayRule, &[u8]), BadWeights> {
    let split = |rule| Some((rule, file.strip_prefix(&header(rule)[..])?));
    PlayRule::ALL.into_iter().find_map(split).ok_or(BadWeights::NotWeights)
}

impl Weights {
    /// Steps to the unit in each layer of the file.
    const STEPS: [f32; 7] = [128.0, 1024.0, 1024.0, 256.0, 1024.0, 1024.0, 512.0];

    /// All zero.
    pub fn zero() -> Self {
        Self {
            features: vec![[0.0; MIXED]; FEATURES],
            embed: vec![[0.0; EMBEDDED]; MIXED + 1],
            wide: vec![[0.0; WIDE]; CHANNELS],
            pairs: vec![[0.0; WIDE]; 25],
            narrow: vec![[0.0; NARROW]; WIDE + 1],
            value: vec![[0.0]; NARROW + 1],
            policy: vec![[0.0; CHANNELS]; WIDE + 1],
        }
    }

    /// Every weight, layer by layer.
    pub fn layers(&mut self) -> [&mut [f32]; 7] {
        [
            self.features.as_flattened_mut(),
            self.embed.as_flattened_mut(),
            self.wide.as_flattened_mut(),
            self.pairs.as_flattened_mut(),
            self.narrow.as_flattened_mut(),
            self.value.as_flattened_mut(),
            self.policy.as_flattened_mut(),
        ]
    }

    /// Reads the file of a rule's weights, and refuses any other.
    pub fn read(file: &[u8], rule: PlayRule) -> Result<Self, BadWeights> {
        match split_header(file)? {
            (named, codes) if named == rule => Self::decode(codes),
            (named, _) => Err(BadWeights::OtherRule(Variant::named_for(named).name)),
        }
    }

    /// Reads any rule's weights, to train from.
    pub fn read_any(file: &[u8]) -> Result<Self, BadWeights> {
        match file {
            [UNNAMED, codes @ ..] => Self::decode(codes),
            _ => Self::decode(split_header(file)?.1),
        }
    }

    fn decode(bytes: &[u8]) -> Result<Self, BadWeights> {
        let mut weights = Self::zero();
        let count: usize = weights.layers().iter().map(|layer| layer.len()).sum();
        match bytes.len().cmp(&(2 * count)) {
            Ordering::Less => return Err(BadWeights::CutShort),
            Ordering::Greater => return Err(BadWeights::NotWeights),
            Ordering::Equal => {}
        }
        let mut codes = bytes.iter().zip(&bytes[count..]);
        for (layer, steps) in weights.layers().into_iter().zip(Self::STEPS) {
            for (weight, (&low, &high)) in layer.iter_mut().zip(&mut codes) {
                let code = i32::from(u16::from_le_bytes([low, high]));
                *weight = (code >> 1 ^ -(code & 1)) as f32 / steps;
            }
        }
        Ok(weights)
    }

    /// The file for a rule, with each weight rounded to its step.
    pub fn write(mut self, rule: PlayRule) -> Vec<u8> {
        let layers = self.layers().into_iter().zip(Self::STEPS);
        let whole =
            layers.flat_map(|(layer, steps)| layer.iter().map(move |w| (w * steps).round()));
        let codes = whole.map(|n| ((n as i16) << 1 ^ (n as i16) >> 15).to_le_bytes());
        let (low, high): (Vec<_>, Vec<_>) = codes.map(|[low, high]| (low, high)).unzip();
        [header(rule), low, high].concat()
    }
}

/// The features of a pattern as the first player sees it, or none if it has no stones: each arm's
/// inner three points with the centre, its outer two, and what either player makes of the line.
pub fn features(pattern: u16) -> Option<[u16; 6]> {
    let window = pattern::spell(pattern);
    let at = |offset: usize| usize::from(window[offset]);
    let inner = |offsets: [usize; 3]| {
        let on_board = offsets.into_iter().rev().filter(|&offset| window[offset] != EDGE);
        40 * at(REACH) + on_board.fold(0, |code, offset| 3 * code + at(offset) + 1)
    };
    let shape = |colour| {
        let LineShape { stones, stretches, .. } = LineShape::of(window, colour);
        let class = usize::from(3 * stones + stretches.clamp(1, 3) - 1);
        2 * class + usize::from(window[REACH] != pattern::EMPTY)
    };
    let features = || {
        [
            inner([3, 2, 1]),
            120 + 4 * at(1) + at(0),
            ARM_FEATURES + inner([5, 6, 7]),
            ARM_FEATURES + 120 + 4 * at(7) + at(8),
            2 * ARM_FEATURES + shape(Colour::First),
            2 * ARM_FEATURES + SHAPE_FEATURES + shape(Colour::Second),
        ]
        .map(|feature| feature as u16)
    };
    window.iter().any(|cell| cell % EDGE != 0).then(features)
}
