//! Line patterns: what a point sees within four steps along one axis, as a number.
//!
//! Each arm is a base-3 number, nearest point lowest, plus an offset that says where the board
//! ends. A stone therefore adds the same amount to a neighbour's pattern wherever it stands.

use std::{ops::Add, sync::Mutex};

use parlour_engine::pentet::{Cell, Colour, PlayRule};

/// Steps that a pattern reaches on each side of its centre.
pub(super) const REACH: usize = 4;
/// Where the arms with 0 to 4 points on the board begin.
const ARM_START: [u16; REACH + 1] = [120, 117, 108, 81, 0];
const ARMS: u16 = 121;
/// How many patterns there are.
pub const PATTERNS: usize = 3 * (ARMS * ARMS) as usize;
/// The worth of a digit in each place of a [`Window`].
pub(super) const PLACES: [u16; 9] = [9801, 3267, 1089, 363, 1, 3, 9, 27, 81];

/// A pattern spelt out, with the centre in the middle.
pub(super) type Window = [u8; 9];
pub(super) const EMPTY: u8 = 0;
pub(super) const EDGE: u8 = 3;

/// A stone in a [`Window`].
pub(super) const fn digit(colour: Colour) -> u8 {
    colour as u8 + 1
}

/// What a digit of a [`Window`] stands for.
pub(super) const fn cell(digit: u8) -> Cell {
    [Cell::Empty, Cell::Stone(Colour::First), Cell::Stone(Colour::Second), Cell::Margin]
        [digit as usize]
}

/// The pattern with no stones, and so many points of board behind and ahead.
pub(super) fn blank(behind: usize, ahead: usize) -> u16 {
    ARM_START[behind] * PLACES[3] + ARM_START[ahead] * PLACES[5]
}

pub(super) fn spell(pattern: u16) -> Window {
    let mut window = [EDGE; 9];
    window[REACH] = (pattern % 3) as u8;
    for (arm, places) in [(pattern / 3 / ARMS, [3, 2, 1, 0]), (pattern / 3 % ARMS, [5, 6, 7, 8])] {
        let length = ARM_START.iter().filter(|&&start| start > arm).count();
        let mut digits = arm - ARM_START[length];
        for &place in &places[..length] {
            window[place] = (digits % 3) as u8;
            digits /= 3;
        }
    }
    window
}

pub(super) fn number(window: Window) -> u16 {
    let room = |arm: &[u8]| arm.iter().filter(|&&cell| cell != EDGE).count();
    let stones = window.iter().zip(PLACES).map(|(&cell, place)| u16::from(cell % EDGE) * place);
    blank(room(&window[..REACH]), room(&window[REACH + 1..])) + stones.sum::<u16>()
}

/// The same line read from its other end.
pub fn mirrored(pattern: u16) -> u16 {
    pattern / 3 % ARMS * PLACES[3] + pattern / 3 / ARMS * PLACES[5] + pattern % 3
}

/// The same line with the colours exchanged.
pub fn exchanged(pattern: u16) -> u16 {
    number(spell(pattern).map(|cell| [EMPTY, 2, 1, EDGE][usize::from(cell)]))
}

/// What one player's stone on the centre makes of a line, whatever stands there now.
pub(super) struct LineShape {
    /// The most stones, itself included, in any stretch of five that can still be filled.
    pub stones: u8,
    /// How many stretches have that many.
    pub stretches: u8,
    /// The empty places of those stretches, a bit each.
    gaps: u16,
}

impl LineShape {
    pub fn of(window: Window, colour: Colour) -> Self {
        let places = |cell| (0..9).fold(0, |bits, i| bits | u16::from(window[i] == cell) << i);
        let own = places(digit(colour)) | 1 << REACH;
        let empty = places(EMPTY) & !own;
        let mut shape = Self { stones: 0, stretches: 0, gaps: 0 };
        for stretch in (0..=REACH).map(|start| 0b11111 << start) {
            let stones = (own & stretch).count_ones() as u8;
            if (own | empty) & stretch != stretch || stones < shape.stones {
                continue;
            }
            if stones > shape.stones {
                (shape.stones, shape.stretches, shape.gaps) = (stones, 0, 0);
            }
            shape.stretches += 1;
            shape.gaps |= empty & stretch;
        }
        shape
    }

    /// One player's half of the [`Tactics`] of a line with an empty centre.
    fn tactics(&self, window: Window, colour: Colour, rule: PlayRule) -> u32 {
        let fours = if self.stones == 4 { self.gaps.count_ones().min(2) } else { 0 };
        let mut tactics = u32::from(self.stones == 5) | fours << Tactic::Four as u32;
        for step in [1, -1] {
            let at = |n: i16| cell(window[(REACH as i16 + n * step) as usize]);
            tactics += u32::from(rule.capture.taken(colour, at) > 0) << Tactic::Capture as u32;
            tactics +=
                u32::from(rule.capture.threatened(colour, at) > 0) << Tactic::CaptureThreat as u32;
        }
        match gaps_before_poof(window, colour, rule) {
            Some(0) => tactics + (1 << Tactic::Capture as u32),
            Some(1) => tactics + (1 << Tactic::CaptureThreat as u32),
            _ => tactics,
        }
    }
}

/// How many more stones, after one on the centre, would poof along this line, if any number would.
fn gaps_before_poof(window: Window, colour: Colour, rule: PlayRule) -> Option<usize> {
    let enemy = |place: &usize| window[*place] == digit(colour.other());
    let (behind, ahead) = ((0..REACH).rfind(enemy)?, (REACH + 1..window.len()).find(enemy)?);
    let between = &window[behind + 1..ahead];
    (rule.poofs && rule.capture.lengths().contains(&(between.len() as i16)))
        .then(|| between.iter().filter(|&&cell| cell == EMPTY).count() - 1)
}

/// What the search looks up about each pattern.
pub(super) struct Tables {
    pub tactics: Box<[Tactics; PATTERNS]>,
    /// Those that have any. It is asked 36 times for each stone, so it must fit the fastest cache.
    pub tactical: PatternSet,
    /// For each player, whether a stone on the centre makes three in a stretch of five.
    pub builds: Vec<[bool; 2]>,
}

/// A bit for each pattern.
pub(super) struct PatternSet([u64; 1024]);

impl PatternSet {
    #[inline(always)]
    pub const fn contains(&self, pattern: u16) -> bool {
        self.0[pattern as usize / 64] >> (pattern % 64) & 1 == 1
    }
}

impl Tables {
    /// The tables of a rule, built on first use and then kept.
    pub fn get(rule: PlayRule) -> &'static Self {
        static BUILT: Mutex<Vec<(PlayRule, &Tables)>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().expect("building tables does not panic");
        if let Some((_, tables)) = built.iter().find(|(other, _)| *other == rule) {
            return tables;
        }
        let tables = Box::leak(Box::new(Self::new(rule)));
        built.push((rule, tables));
        tables
    }

    fn new(rule: PlayRule) -> Self {
        let entry = |pattern| {
            let window = spell(pattern);
            if window[REACH] != EMPTY {
                return Default::default();
            }
            let shapes = Colour::BOTH.map(|colour| LineShape::of(window, colour));
            let [first, second] =
                Colour::BOTH.map(|colour| shapes[colour.index()].tactics(window, colour, rule));
            (Tactics(first | second << 16), shapes.map(|shape| shape.stones == 3))
        };
        let (tactics, builds): (Vec<Tactics>, _) = (0..PATTERNS as u16).map(entry).unzip();
        let mut tactical = PatternSet([0; 1024]);
        for (pattern, tactics) in tactics.iter().enumerate() {
            tactical.0[pattern / 64] |= u64::from(tactics.any()) << (pattern % 64);
        }
        let Ok(tactics) = tactics.try_into() else { unreachable!("an entry for each pattern") };
        Self { tactics, tactical, builds }
    }
}

/// What a stone of either player would do on an empty point: four counts of four bits for each.
/// The tactics of a point are the sum of those of its four lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tactics(u32);

/// One of the counts in [`Tactics`], by its lowest bit.
#[derive(Clone, Copy)]
pub(super) enum Tactic {
    /// Not zero if the stone wins.
    Win = 0,
    /// Points on which the next stone would make five.
    Four = 4,
    /// Runs taken. Poofs count too, and so does a five that can be broken: these are all the moves
    /// that can undo an enemy's win from afar.
    Capture = 8,
    /// Runs threatened, and runs brought one stone short of a poof.
    CaptureThreat = 12,
}

impl Tactics {
    pub const fn count(self, colour: Colour, tactic: Tactic) -> u32 {
        self.0 >> (16 * colour as u32 + tactic as u32) & 15
    }

    pub const fn has(self, colour: Colour, tactic: Tactic) -> bool {
        self.count(colour, tactic) != 0
    }

    /// Whether `colour` has a tactic of any kind.
    pub const fn concern(self, colour: Colour) -> bool {
        self.0 >> (16 * colour as u32) & 0xffff != 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Tactics for which [`Self::has`] holds wherever it does for either.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The same, where the referee has found that `colour` does not win after all. `makes_five` is
    /// whether it leaves a five to be broken.
    pub const fn without_win(self, colour: Colour, makes_five: bool) -> Self {
        let threat = (1 << Tactic::Four as u32 | 1 << Tactic::Capture as u32) * makes_five as u32;
        Self((self.0 & !(15 << (16 * colour as u32))) + (threat << (16 * colour as u32)))
    }

    /// Adds a win for each player who would take here as many runs as they still need, which is
    /// from one to eight.
    pub const fn with_capture_wins(self, needed: [u8; 2]) -> Self {
        // With this head start, enough pairs come to eight: the top bit of the count.
        let head_start = ((8 - needed[0] as u32) | (8 - needed[1] as u32) << 16) << 8;
        Self(self.0 | (self.0 + head_start) >> 11 & 0x1_0001)
    }
}

impl Add for Tactics {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
