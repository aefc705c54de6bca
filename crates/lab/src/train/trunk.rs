//! The points' activations in floating point, followed through a game, and their slopes.
//!
//! As in the search, a move costs only the points that it changes. A point's numbers hold for a
//! *span* of positions. The slopes of the pooled sums are added up as the game goes, so what a
//! span owes is the rise in that total, and it is sent back once, when the span ends.

use std::array;

use parlour_engine::pentet::{Colour, Point};
use parlour_players::master::learning::{
    self, CEILING, CHANNELS, Grid, Points, STAR, Weights, message_weight,
};

use wide::{CmpGt, CmpLt};

use super::{
    embeddings::Embeddings,
    rows::{Eight, ZERO, add_scaled, get, raise, set},
};

// Widths, in eights.
const OWN: usize = learning::OWN / 8;
const LINKED: usize = learning::LINKED / 8;
const VIEW: usize = OWN + LINKED;

/// The points that hear a point's messages.
const SQUARE: [i16; 9] = [-33, -32, -31, -1, 0, 1, 31, 32, 33];

/// A number for each linked channel in each player's view.
type LinkedChannels = [[Eight; LINKED]; 2];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct PointState {
    activations: [f32; CHANNELS],
    /// Their slopes as moves in this span, less the pooled total when it began.
    slopes: [f32; CHANNELS],
    /// The linked channels before they are clipped.
    sums: LinkedChannels,
    /// The total of their slopes in the spans that have ended.
    sum_slopes: LinkedChannels,
    /// What the point's own lines give to `sums`.
    shares: LinkedChannels,
    /// Clipped, but not weighted.
    messages: LinkedChannels,
    /// What has been sent back for `shares`, and for `messages`.
    sent: [LinkedChannels; 2],
    /// The slots of its embeddings.
    lines: [[u16; 4]; 2],
}

const SILENT: PointState = {
    let zero = [[ZERO; LINKED]; 2];
    PointState {
        activations: [0.0; CHANNELS],
        slopes: [0.0; CHANNELS],
        sums: zero,
        sum_slopes: zero,
        shares: zero,
        messages: zero,
        sent: [zero; 2],
        lines: [[0; 4]; 2],
    }
};

#[inline(always)]
fn clip(x: Eight) -> Eight {
    x.fast_max(ZERO).fast_min(Eight::splat(CEILING))
}

/// A slope, passed back through a clip that gave `output`.
#[inline(always)]
fn unclip(output: Eight, slope: Eight) -> Eight {
    output.cmp_gt(ZERO) & output.cmp_lt(Eight::splat(CEILING)) & slope
}

#[inline(always)]
fn message_weights(n: usize) -> Eight {
    Eight::splat(message_weight(8 * n))
}

impl PointState {
    /// Ends the span of eight activations, and returns their slope before the clip.
    #[inline(always)]
    fn end_span(&mut self, n: usize, total: &[f32; CHANNELS]) -> Eight {
        let slope = get(&self.slopes, n) + get(total, n);
        set(&mut self.slopes, n, ZERO - get(total, n));
        unclip(get(&self.activations, n), slope)
    }

    #[inline(always)]
    fn activate(&mut self, n: usize, sum: Eight, pooled: &mut [f32; CHANNELS]) {
        raise(pooled, n, clip(sum) - get(&self.activations, n));
        set(&mut self.activations, n, clip(sum));
    }
}

/// Channels here are the first player's view, then the second's.
pub struct Trunk {
    pub grid: Grid,
    pub embeddings: Embeddings,
    /// The sum of the activations.
    pub pooled: [f32; CHANNELS],
    /// The total of its slopes so far in this game.
    pub pooled_slopes: [f32; CHANNELS],
    cells: Box<[PointState; Point::CELLS]>,
    /// A point that is far from every stone.
    blank: PointState,
    /// The points that are no longer so.
    touched: Points,
    /// The points whose lines are changing, and those whose linked channels are.
    star: Vec<Point>,
    window: Vec<Point>,
}

impl Trunk {
    pub fn new() -> Self {
        Self {
            grid: Grid::new(19),
            embeddings: Embeddings::new(),
            pooled: [0.0; CHANNELS],
            pooled_slopes: [0.0; CHANNELS],
            cells: vec![SILENT; Point::CELLS].try_into().ok().expect("a cell for each point"),
            blank: SILENT,
            touched: Points::default(),
            star: Vec::new(),
            window: Vec::new(),
        }
    }

    pub fn begin_batch(&mut self, weights: &Weights) {
        self.embeddings.begin(weights);
        let shares = [array::from_fn(|n| get(&self.embeddings.rows[0].0, OWN + n) * 4.0); 2];
        self.blank = PointState { shares, sums: shares, ..SILENT };
        self.cells.fill(self.blank);
    }

    pub fn activations(&self, point: Point) -> &[f32; CHANNELS] {
        &self.cells[point.index()].activations
    }

    /// Adds to the slopes of one point's activations.
    pub fn blame(&mut self, point: Point, slopes: &[f32; CHANNELS], scale: f32) {
        add_scaled(&mut self.cells[point.index()].slopes, slopes, scale);
    }

    /// Puts down or lifts these stones.
    pub fn change(&mut self, weights: &Weights, stones: &[(Point, Colour)]) {
        let (mut star, mut window) = (Points::default(), Points::default());
        for &(stone, colour) in stones {
            self.grid.toggle(stone, colour, |_, _| ());
            STAR.iter().for_each(|&step| star.insert(stone.step(step)));
        }
        list(&self.grid, &star, &mut self.star);
        for point in &self.star {
            SQUARE.iter().for_each(|&step| window.insert(point.step(step)));
        }
        list(&self.grid, &window, &mut self.window);
        self.window.iter().for_each(|&point| self.touched.insert(point));
        self.end_spans();
        self.begin_spans(weights);
    }

    /// Sends back all that is owed, and undoes the game's changes.
    pub fn end_game(&mut self, stones: &[(Point, Colour)]) {
        list(&self.grid, &std::mem::take(&mut self.touched), &mut self.window);
        self.star.clone_from(&self.window);
        self.end_spans();
        self.window.iter().for_each(|point| self.cells[point.index()] = self.blank);
        stones.iter().rev().for_each(|&(stone, colour)| self.grid.toggle(stone, colour, |_, _| ()));
        (self.pooled, self.pooled_slopes) = ([0.0; CHANNELS], [0.0; CHANNELS]);
    }

    #[inline(never)]
    fn end_spans(&mut self) {
        let (cells, total, slopes) =
            (&mut *self.cells, self.pooled_slopes, &mut self.embeddings.slopes[..]);
        for point in &self.window {
            let cell = &mut cells[point.index()];
            for view in 0..2 {
                for n in 0..LINKED {
                    let slope = cell.end_span(view * VIEW + OWN + n, &total);
                    cell.sum_slopes[view][n] += slope;
                }
            }
        }
        for point in &self.star {
            let mut heard = [[ZERO; LINKED]; 2];
            for step in SQUARE {
                let hearer = cells[point.step(step).index()].sum_slopes.as_flattened();
                heard.as_flattened_mut().iter_mut().zip(hearer).for_each(|(sum, &x)| *sum += x);
            }
            let cell = &mut cells[point.index()];
            for (view, heard) in heard.iter().enumerate() {
                let mut slope = [ZERO; VIEW + LINKED];
                for (n, slope) in slope[..OWN].iter_mut().enumerate() {
                    *slope = cell.end_span(view * VIEW + n, &total);
                }
                for n in 0..LINKED {
                    slope[OWN + n] = cell.sum_slopes[view][n] - cell.sent[0][view][n];
                    let owed = (heard[n] - cell.sent[1][view][n]) * message_weights(n);
                    slope[VIEW + n] = unclip(cell.messages[view][n], owed);
                }
                for slot in cell.lines[view] {
                    let row = &mut slopes[usize::from(slot)].0;
                    slope.iter().enumerate().for_each(|(n, &slope)| raise(row, n, slope));
                }
            }
            cell.sent = [cell.sum_slopes, heard];
        }
    }

    #[inline(never)]
    fn begin_spans(&mut self, weights: &Weights) {
        let (cells, mut pooled) = (&mut *self.cells, self.pooled);
        for &point in &self.star {
            for (view, lines) in cells[point.index()].lines.iter_mut().enumerate() {
                for (line, pattern) in lines.iter_mut().zip(self.grid.patterns(point)) {
                    *line = self.embeddings.slot(weights, pattern, view);
                }
            }
        }
        let rows = &self.embeddings.rows[..];
        for point in &self.star {
            let (cell, mut news) = (&mut cells[point.index()], [[ZERO; LINKED]; 2]);
            for (view, news) in news.iter_mut().enumerate() {
                let row = |axis: usize| &rows[usize::from(cell.lines[view][axis])].0;
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                let sum = |n| get(a, n) + get(b, n) + get(c, n) + get(d, n);
                (0..OWN).for_each(|n| cell.activate(view * VIEW + n, sum(n), &mut pooled));
                for (n, news) in news.iter_mut().enumerate() {
                    let (share, message) = (sum(OWN + n), clip(sum(VIEW + n)));
                    cell.sums[view][n] += share - cell.shares[view][n];
                    *news = (message - cell.messages[view][n]) * message_weights(n);
                    (cell.shares[view][n], cell.messages[view][n]) = (share, message);
                }
            }
            for step in SQUARE {
                let sums = cells[point.step(step).index()].sums.as_flattened_mut();
                sums.iter_mut().zip(news.as_flattened()).for_each(|(sum, &x)| *sum += x);
            }
        }
        for point in &self.window {
            let cell = &mut cells[point.index()];
            for view in 0..2 {
                for n in 0..LINKED {
                    cell.activate(view * VIEW + OWN + n, cell.sums[view][n], &mut pooled);
                }
            }
        }
        self.pooled = pooled;
    }
}

/// Makes `list` those of the `points` that are on the board.
fn list(grid: &Grid, points: &Points, list: &mut Vec<Point>) {
    list.clear();
    points.each(|point| list.extend(grid.on_board(point).then_some(point)));
}
