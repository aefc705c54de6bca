//! The search's own position: a [`Grid`] with captures, a hash key and a list of threats, all kept
//! up to date move by move. It has no turn, so a search can let one player move twice.

use std::ops::Range;

use super::{
    grid::Grid,
    pattern::{self, Mark, Marks, PATTERNS, Tables},
};
use crate::{
    game::{Player, Rng},
    pentet::{Board, Point},
};

/// The eight directions.
pub(super) const STEPS: [i16; 8] = [1, -1, 32, -32, 33, -33, 31, -31];

/// A move that does not win changes at most nine stones, and each of those 36 patterns.
const TOUCHED: usize = 512;

/// An empty point that has marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub point: Point,
    pub marks: Marks,
}

/// What a move replaces and taking it back restores.
#[derive(Clone, Copy)]
struct State {
    key: u64,
    pairs: [u8; 2],
    /// The marks of all spots together.
    marks: Marks,
    first_spot: usize,
    end_spot: usize,
    first_change: usize,
}

pub(super) struct Field {
    pub grid: Grid,
    /// Moves played, whether or not they were taken back.
    pub visits: u64,
    table: &'static [Marks; PATTERNS],
    builds: &'static [[bool; 2]],
    state: State,
    earlier: Vec<State>,
    /// The spots of each position on the way here, the present one last, then spare room.
    spots: Vec<Spot>,
    /// Every stone put down or lifted on the way here.
    changes: Vec<(Point, Player)>,
    /// Points that may have gained marks in the last move.
    touched: [Point; TOUCHED],
    /// The visit on which each point was last surveyed.
    surveyed: [u64; Point::CELLS],
}

const fn hash(what: usize, player: Player) -> u64 {
    Rng::new((2 * what + player.index()) as u64).bits()
}

impl Field {
    pub fn new(board: &Board) -> Self {
        let pairs = [Player::First, Player::Second].map(|player| board.pairs(player).min(4));
        let key = Rng::new(!(2 * u64::from(board.size()) + u64::from(board.tournament()))).bits();
        let mut field = Self {
            grid: Grid::new(board.size()),
            visits: 0,
            table: &Tables::get().marks,
            builds: &Tables::get().builds,
            state: State {
                key,
                pairs,
                marks: Marks::default(),
                first_spot: 0,
                end_spot: 0,
                first_change: 0,
            },
            earlier: Vec::new(),
            spots: Vec::new(),
            changes: Vec::new(),
            touched: [board.centre(); TOUCHED],
            surveyed: [u64::MAX; Point::CELLS],
        };
        for point in board.points() {
            if let Some(player) = board.stone(point) {
                field.toggle(point, player, &mut 0);
            }
        }
        field.touched.iter_mut().zip(board.points()).for_each(|(slot, point)| *slot = point);
        field.survey(0..0, board.points().count());
        field
    }

    /// Tells positions apart. Stones and pairs together fix whose turn it is.
    pub const fn key(&self) -> u64 {
        let [first, second] = self.state.pairs;
        self.state.key ^ hash(Point::CELLS + 8 * first as usize + second as usize, Player::First)
    }

    pub const fn pairs(&self, player: Player) -> u8 {
        self.state.pairs[player.index()]
    }

    pub fn changes(&self) -> &[(Point, Player)] {
        &self.changes
    }

    /// Whether the last move took a pair.
    pub const fn just_captured(&self) -> bool {
        self.changes.len() > self.state.first_change + 1
    }

    /// Whether `player` has this mark anywhere.
    pub const fn has(&self, player: Player, mark: Mark) -> bool {
        self.state.marks.has(player, mark)
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots[self.spot_indices()]
    }

    /// Indices for [`Self::spot`], which stay good while moves are played and taken back.
    pub const fn spot_indices(&self) -> Range<usize> {
        self.state.first_spot..self.state.end_spot
    }

    pub fn spot(&self, index: usize) -> Spot {
        self.spots[index]
    }

    /// The points on which `player` has this mark.
    pub fn marked(&self, player: Player, mark: Mark) -> impl Iterator<Item = Point> {
        self.spots().iter().filter(move |spot| spot.marks.has(player, mark)).map(|spot| spot.point)
    }

    /// The pairs that a stone of `player` on `point` would take.
    pub fn prey(&self, point: Point, player: Player) -> impl Iterator<Item = [Point; 2]> {
        STEPS.into_iter().filter_map(move |step| self.prey_towards(point, step, player))
    }

    #[inline(always)]
    fn prey_towards(&self, point: Point, step: i16, player: Player) -> Option<[Point; 2]> {
        let pair = [point.step(step), point.step(2 * step)];
        let closed = self.grid.holds(pair[0], player.other())
            && self.grid.holds(pair[1], player.other())
            && self.grid.holds(point.step(3 * step), player);
        closed.then_some(pair)
    }

    /// Whether a stone of `player` on the empty `point` makes three in some stretch of five.
    pub fn builds(&self, point: Point, player: Player) -> bool {
        let [a, b, c, d] = self.grid.look_up(point, |pattern| self.builds[pattern][player.index()]);
        a | b | c | d
    }

    /// Whether `player` could make five on the point where an enemy `stone` stands, were it gone.
    pub fn blocks_five(&self, stone: Point, player: Player) -> bool {
        self.marks(stone, pattern::digit(player.other())).has(player, Mark::Win)
    }

    /// Plays on an empty point. The move must not win: a search stops one move short of that.
    pub fn play(&mut self, point: Point, player: Player) {
        let before = self.spot_indices();
        let captures = self.marks(point, pattern::EMPTY).has(player, Mark::Capture);
        self.visits += 1;
        self.earlier.push(self.state);
        self.state.first_change = self.changes.len();
        let mut touched = 0;
        self.toggle(point, player, &mut touched);
        if captures {
            for step in STEPS {
                for stone in self.prey_towards(point, step, player).into_iter().flatten() {
                    self.toggle(stone, player.other(), &mut touched);
                }
            }
            let taken = self.changes.len() - self.state.first_change - 1;
            self.state.pairs[player.index()] += taken as u8 / 2;
        }
        self.survey(before, touched);
    }

    pub fn take_back(&mut self) {
        for &(point, player) in &self.changes[self.state.first_change..] {
            self.grid.toggle(point, player, |_, _| ());
        }
        self.changes.truncate(self.state.first_change);
        self.state = self.earlier.pop().expect("a move to take back");
    }

    #[inline(never)]
    fn toggle(&mut self, point: Point, player: Player, touched: &mut usize) {
        self.changes.push((point, player));
        self.state.key ^= hash(point.index(), player);
        let (table, list, mut count) = (self.table, &mut self.touched, *touched);
        self.grid.toggle(point, player, |seer, pattern| {
            list[count % TOUCHED] = seer;
            count += usize::from(table[usize::from(pattern)].any());
        });
        *touched = count;
    }

    /// The marks of `point` with the digit `lifted` taken off its centre.
    #[inline(always)]
    fn marks(&self, point: Point, lifted: u8) -> Marks {
        let [a, b, c, d] =
            self.grid.look_up(point, |pattern| self.table[pattern - usize::from(lifted)]);
        a + b + c + d
    }

    /// Lists the spots of the new position: those `touched`, and those from `before` that remain.
    fn survey(&mut self, before: Range<usize>, touched: usize) {
        let mut end = self.state.end_spot;
        if self.spots.len() < end + before.len() + touched {
            let spare = Spot { point: Point(0), marks: Marks::default() };
            self.spots.resize(2 * (end + before.len() + touched), spare);
        }
        let Self { grid, table, surveyed, spots, state, visits, .. } = self;
        let (pairs, visit, mut all) = (state.pairs, *visits, Marks::default());
        let (earlier, spots) = spots.split_at_mut(end);
        let (before, touched) = (&earlier[before], &self.touched[..touched]);
        end = 0;
        for index in 0..before.len() + touched.len() {
            let point =
                before.get(index).map_or_else(|| touched[index - before.len()], |spot| spot.point);
            let [a, b, c, d] = grid.look_up(point, |pattern| table[pattern]);
            let marks = (a + b + c + d).with_capture_wins(pairs);
            let fresh = std::mem::replace(&mut surveyed[point.index()], visit) != visit;
            all = all.or(marks);
            // Writing every point and counting only some spares a branch that cannot be predicted.
            spots[end] = Spot { point, marks };
            end += usize::from(fresh & marks.any());
        }
        (state.first_spot, state.end_spot, state.marks) = (earlier.len(), earlier.len() + end, all);
    }
}
