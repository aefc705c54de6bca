//! The search's own position: a [`Grid`] with captures, a hash key and a list of threats, all kept
//! up to date move by move. It has no turn, so a search can let one player move twice.

use std::ops::Range;

use parlour_engine::{
    game::Rng,
    pentet::{Account, Board, Colour, PlayRule, Point, Ruling, Variant},
};

use super::{
    grid::Grid,
    pattern::{self, PATTERNS, PatternSet, Tables, Tactic, Tactics},
    rule::Rule,
};

/// The eight directions.
pub(super) const STEPS: [i16; 8] = [1, -1, 32, -32, 33, -33, 31, -31];

/// A move changes at most 26 stones, and each of those 36 patterns.
const TOUCHED: usize = 1024;

/// An empty point that has tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TacticalPoint {
    pub point: Point,
    pub tactics: Tactics,
}

/// What a move replaces and taking it back restores.
#[derive(Clone, Copy)]
struct State {
    key: u64,
    account: Account,
    /// Whether the last move lost the game there and then.
    has_backfired: bool,
    /// The tactics of all tactical points together.
    tactics: Tactics,
    first_tactical: usize,
    end_tactical: usize,
    first_change: usize,
}

pub(super) struct Field<R> {
    pub grid: Grid,
    /// Moves played, whether or not they were taken back.
    pub visits: u64,
    pub rule: R,
    table: &'static [Tactics; PATTERNS],
    tactical: &'static PatternSet,
    builds: &'static [[bool; 2]],
    state: State,
    earlier: Vec<State>,
    /// Those of each position on the way here, the present one last, then spare room.
    tactical_points: Vec<TacticalPoint>,
    /// Every stone put down or lifted on the way here.
    changes: Vec<(Point, Colour)>,
    /// Points that may have gained tactics in the last move.
    touched: [Point; TOUCHED],
    /// The visit on which each point was last surveyed.
    surveyed: [u64; Point::CELLS],
}

/// What [`hash`] is given for a game from a set-up position: beyond any point or count of captures.
const SET_UP: usize = 1 << 20;

const fn hash(what: usize, colour: Colour) -> u64 {
    Rng::new((2 * what + colour.index()) as u64).bits()
}

impl<R: Rule> Field<R> {
    /// The board's game must be under `rule`, and not over.
    pub fn new(board: &Board, rule: R) -> Self {
        let mut field =
            Self::set_up(&Board::new(board.rules()), board.stones(), board.account(), rule);
        if board.is_set_up() {
            // The same stones can be set up with either side to move, and with no opening's rule.
            // Each stone that is played stays or is credited, so this parity lasts the whole game.
            let taken: usize = board.account().taken.map(usize::from).iter().sum();
            let parity = (board.plies() + board.stones().count() + taken) % 2;
            field.state.key ^= hash(SET_UP + parity, Colour::First);
        }
        field
    }

    /// The empty `board` with these stones on it, whether or not a game could put them there.
    pub fn set_up(
        board: &Board,
        stones: impl Iterator<Item = (Point, Colour)>,
        account: Account,
        rule: R,
    ) -> Self {
        let rules = board.rules();
        let variant = Variant::ALL.iter().position(|&known| known == rules.variant()).unwrap_or(0);
        let kind = 64 * variant as u64 + 2 * u64::from(rules.size) + u64::from(rules.tournament());
        let key = Rng::new(!kind).bits();
        let Tables { tactics, tactical, builds } = Tables::get(rule.play());
        let mut field = Self {
            grid: Grid::new(board.size()),
            visits: 0,
            rule,
            table: tactics,
            tactical,
            builds,
            state: State {
                key,
                account,
                has_backfired: false,
                tactics: Tactics::default(),
                first_tactical: 0,
                end_tactical: 0,
                first_change: 0,
            },
            earlier: Vec::new(),
            tactical_points: Vec::new(),
            changes: Vec::new(),
            touched: [board.centre(); TOUCHED],
            surveyed: [u64::MAX; Point::CELLS],
        };
        for (point, colour) in stones {
            field.toggle(point, colour, &mut 0);
        }
        field.touched.iter_mut().zip(board.points()).for_each(|(slot, point)| *slot = point);
        field.survey(0..0, board.points().count());
        field
    }

    /// Tells positions apart. Within a game, stones and captures together fix whose turn it is.
    pub fn key(&self) -> u64 {
        let [first, second] = self.state.account.taken.map(usize::from);
        let taken = if R::IS_PLAIN { 4 * first + second / 2 } else { 256 * first + second };
        self.state.key ^ hash(Point::CELLS + taken, Colour::First)
    }

    /// The key after a move that takes nothing.
    pub fn key_with(&self, point: Point, colour: Colour) -> u64 {
        self.key() ^ hash(point.index(), colour)
    }

    pub fn rule(&self) -> PlayRule {
        self.rule.play()
    }

    /// How many fifths of the way to a win by captures `colour` is, up to four.
    pub fn progress(&self, colour: Colour) -> u8 {
        self.rule().capture.progress(self.state.account.taken[colour.index()])
    }

    /// The fewest runs that `colour` could still win by taking, from one to eight.
    pub fn runs_needed(&self, colour: Colour) -> u8 {
        let (rule, taken) = (self.rule().capture, self.state.account.taken[colour.index()]);
        rule.stones_to_win().saturating_sub(taken).div_ceil(rule.longest().max(1)).clamp(1, 8)
    }

    /// Whether the last move lost the game there and then. No move may follow it.
    pub const fn has_backfired(&self) -> bool {
        !R::IS_PLAIN && self.state.has_backfired
    }

    /// Whether the last move made a five that the next must break.
    pub const fn has_five_to_break(&self) -> bool {
        !R::IS_PLAIN && self.state.account.five.is_some()
    }

    /// Whether `colour`, who has just moved, wins unless the next move stops it.
    pub const fn threatens_to_win(&self, colour: Colour) -> bool {
        self.has(colour, Tactic::Win) || self.has_five_to_break()
    }

    pub fn changes(&self) -> &[(Point, Colour)] {
        &self.changes
    }

    /// Whether the last move lifted any stone.
    pub const fn just_captured(&self) -> bool {
        self.changes.len() > self.state.first_change + 1
    }

    /// Whether `colour` has this tactic anywhere.
    pub const fn has(&self, colour: Colour, tactic: Tactic) -> bool {
        self.state.tactics.has(colour, tactic)
    }

    pub fn tactical_points(&self) -> &[TacticalPoint] {
        &self.tactical_points[self.tactical_indices()]
    }

    /// Indices for [`Self::tactical_point`], which stay good while moves are played and taken back.
    pub const fn tactical_indices(&self) -> Range<usize> {
        self.state.first_tactical..self.state.end_tactical
    }

    pub fn tactical_point(&self, index: usize) -> TacticalPoint {
        self.tactical_points[index]
    }

    /// The points on which `colour` has this tactic.
    pub fn points_with(&self, colour: Colour, tactic: Tactic) -> impl Iterator<Item = Point> {
        self.tactical_points()
            .iter()
            .filter(move |site| site.tactics.has(colour, tactic))
            .map(|site| site.point)
    }

    /// The stones that a stone of `colour` on `point` would take.
    pub fn captured(&self, point: Point, colour: Colour) -> impl Iterator<Item = Point> {
        let lengths = STEPS.map(|step| self.taken_towards(point, step, colour));
        let runs = STEPS.into_iter().zip(lengths).filter(|&(_, length)| length > 0);
        runs.flat_map(move |(step, length)| (1..=length).map(move |n| point.step(n * step)))
    }

    #[inline]
    fn taken_towards(&self, point: Point, step: i16, colour: Colour) -> i16 {
        self.rule().capture.taken(colour, |n| self.grid.cell(point.step(n * step)))
    }

    /// Whether a stone of `colour` on the empty `point` makes three in some stretch of five.
    pub fn builds(&self, point: Point, colour: Colour) -> bool {
        let [a, b, c, d] = self.grid.look_up(point, |pattern| self.builds[pattern][colour.index()]);
        a | b | c | d
    }

    /// Whether `colour` could make five on the point where an enemy `stone` stands, were it gone.
    pub fn blocks_five(&self, stone: Point, colour: Colour) -> bool {
        self.tactics(stone, pattern::digit(colour.other())).has(colour, Tactic::Win)
    }

    /// Plays on an empty point. The move must not win: a search stops one move short of that.
    pub fn play(&mut self, point: Point, colour: Colour) {
        let before = self.tactical_indices();
        let tactics = self.tactics(point, pattern::EMPTY);
        let captures = tactics.has(colour, Tactic::Capture);
        let is_eventful = captures || tactics.has(colour, Tactic::Win) || self.has_five_to_break();
        let ruling = (!R::IS_PLAIN && is_eventful).then(|| self.judge(point, colour));
        self.visits += 1;
        self.earlier.push(self.state);
        self.state.first_change = self.changes.len();
        let mut touched = 0;
        self.toggle(point, colour, &mut touched);
        if captures {
            for step in STEPS {
                for n in 1..=self.taken_towards(point, step, colour) {
                    self.toggle(point.step(n * step), colour.other(), &mut touched);
                }
            }
            let taken = self.changes.len() - self.state.first_change - 1;
            let credit = &mut self.state.account.taken[colour.index()];
            *credit = credit.saturating_add(taken as u8);
        }
        if let Some(ruling) = ruling {
            ruling.poofs().for_each(|stone| self.toggle(stone, colour, &mut touched));
            (self.state.account, self.state.has_backfired) =
                (ruling.account, ruling.winner.is_some());
        }
        self.survey(before, touched);
    }

    fn judge(&self, point: Point, colour: Colour) -> Ruling {
        self.rule().judge(&|place| self.grid.cell(place), self.state.account, point, colour)
    }

    pub fn take_back(&mut self) {
        for &(point, colour) in &self.changes[self.state.first_change..] {
            self.grid.toggle(point, colour, |_, _| ());
        }
        self.changes.truncate(self.state.first_change);
        self.state = self.earlier.pop().expect("a move to take back");
    }

    #[inline(never)]
    fn toggle(&mut self, point: Point, colour: Colour, touched: &mut usize) {
        self.changes.push((point, colour));
        self.state.key ^= hash(point.index(), colour);
        let (tactical, list, mut count) = (self.tactical, &mut self.touched, *touched);
        self.grid.toggle(point, colour, |seer, pattern| {
            list[count % TOUCHED] = seer;
            count += usize::from(tactical.contains(pattern));
        });
        *touched = count;
    }

    /// The tactics of `point` with the digit `lifted` taken off its centre.
    #[inline(always)]
    fn tactics(&self, point: Point, lifted: u8) -> Tactics {
        let [a, b, c, d] =
            self.grid.look_up(point, |pattern| self.table[pattern - usize::from(lifted)]);
        a + b + c + d
    }

    /// Lists the new tactical points: those `touched`, and those from `before` that remain.
    fn survey(&mut self, before: Range<usize>, touched: usize) {
        let mut end = self.state.end_tactical;
        if self.tactical_points.len() < end + before.len() + touched {
            let spare = TacticalPoint { point: Point(0), tactics: Tactics::default() };
            self.tactical_points.resize(2 * (end + before.len() + touched), spare);
        }
        let needed = Colour::BOTH.map(|colour| self.runs_needed(colour));
        let Self { grid, table, surveyed, tactical_points, state, visits, .. } = self;
        let (visit, mut all) = (*visits, Tactics::default());
        let (earlier, tactical_points) = tactical_points.split_at_mut(end);
        let (before, touched) = (&earlier[before], &self.touched[..touched]);
        end = 0;
        for index in 0..before.len() + touched.len() {
            let point =
                before.get(index).map_or_else(|| touched[index - before.len()], |site| site.point);
            let [a, b, c, d] = grid.look_up(point, |pattern| table[pattern]);
            let tactics = (a + b + c + d).with_capture_wins(needed);
            let fresh = std::mem::replace(&mut surveyed[point.index()], visit) != visit;
            all = all.or(tactics);
            // Writing every point and counting only some spares a branch that cannot be predicted.
            tactical_points[end] = TacticalPoint { point, tactics };
            end += usize::from(fresh & tactics.any());
        }
        (state.first_tactical, state.end_tactical, state.tactics) =
            (earlier.len(), earlier.len() + end, all);
        if !R::IS_PLAIN && Colour::BOTH.iter().any(|&colour| all.has(colour, Tactic::Win)) {
            self.confirm_wins();
        }
    }

    /// Has the referee rule on each win that the tables suggest.
    fn confirm_wins(&mut self) {
        self.state.tactics = Tactics::default();
        for index in self.tactical_indices() {
            let TacticalPoint { point, mut tactics } = self.tactical_points[index];
            for colour in Colour::BOTH {
                let ruling = tactics.has(colour, Tactic::Win).then(|| self.judge(point, colour));
                if let Some(ruling) = ruling.filter(|ruling| ruling.winner != Some(colour)) {
                    tactics = tactics.without_win(colour, ruling.account.five == Some(point));
                }
            }
            self.tactical_points[index].tactics = tactics;
            self.state.tactics = self.state.tactics.or(tactics);
        }
    }
}
