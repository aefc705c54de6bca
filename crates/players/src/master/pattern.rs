//! Line patterns: what a point sees within four steps along one axis, as a number.
//!
//! Each arm is a base-3 number, nearest point lowest, plus an offset that says where the board
//! ends. A stone therefore adds the same amount to a neighbour's pattern wherever it stands.

use std::{ops::Add, sync::OnceLock};

use crate::game::Player;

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
pub(super) const fn digit(player: Player) -> u8 {
    player as u8 + 1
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
pub(super) struct Shape {
    /// The most stones, itself included, in any stretch of five that can still be filled.
    pub stones: u8,
    /// How many stretches have that many.
    pub stretches: u8,
    /// The empty places of those stretches, a bit each.
    gaps: u16,
    /// Pairs that it closes.
    pub captures: u8,
    /// Pairs that it threatens to take.
    pub pincers: u8,
}

impl Shape {
    pub fn of(window: Window, player: Player) -> Self {
        let places = |cell| (0..9).fold(0, |bits, i| bits | u16::from(window[i] == cell) << i);
        let own = places(digit(player)) | 1 << REACH;
        let empty = places(EMPTY) & !own;
        let mut shape = Self { stones: 0, stretches: 0, gaps: 0, captures: 0, pincers: 0 };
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
        for [near, far, end] in [[3, 2, 1], [5, 6, 7]] {
            if [window[near], window[far]] == [digit(player.other()); 2] {
                shape.captures += u8::from(window[end] == digit(player));
                shape.pincers += u8::from(window[end] == EMPTY);
            }
        }
        shape
    }

    /// One player's half of the line's [`Marks`].
    fn marks(&self) -> u32 {
        let fours = if self.stones == 4 { self.gaps.count_ones().min(2) } else { 0 };
        u32::from(self.stones == 5)
            | fours << Mark::Four as u32
            | u32::from(self.captures) << Mark::Capture as u32
            | u32::from(self.pincers) << Mark::Pincer as u32
    }
}

/// What the search looks up about each pattern.
pub(super) struct Tables {
    pub marks: Box<[Marks; PATTERNS]>,
    /// For each player, whether a stone on the centre makes three in a stretch of five.
    pub builds: Vec<[bool; 2]>,
}

impl Tables {
    /// Built on first use.
    pub fn get() -> &'static Self {
        static TABLES: OnceLock<Tables> = OnceLock::new();
        TABLES.get_or_init(|| {
            let entry = |pattern| {
                let window = spell(pattern);
                if window[REACH] != EMPTY {
                    return Default::default();
                }
                let shapes =
                    [Player::First, Player::Second].map(|player| Shape::of(window, player));
                let marks = Marks(shapes[0].marks() | shapes[1].marks() << 16);
                (marks, shapes.map(|shape| shape.stones == 3))
            };
            let (marks, builds): (Vec<_>, _) = (0..PATTERNS as u16).map(entry).unzip();
            let Ok(marks) = marks.try_into() else { unreachable!("an entry for each pattern") };
            Self { marks, builds }
        })
    }
}

/// What a stone of either player would do on an empty point: four counts of four bits for each.
/// The marks of a point are the sum of those of its four lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks(u32);

/// One of the counts in [`Marks`], by its lowest bit.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// Not zero if the stone wins.
    Win = 0,
    /// Points on which the next stone would make five.
    Four = 4,
    /// Pairs taken.
    Capture = 8,
    /// Pairs threatened.
    Pincer = 12,
}

impl Marks {
    pub const fn count(self, player: Player, mark: Mark) -> u32 {
        self.0 >> (16 * player as u32 + mark as u32) & 15
    }

    pub const fn has(self, player: Player, mark: Mark) -> bool {
        self.count(player, mark) != 0
    }

    /// Whether `player` has a mark of any kind.
    pub const fn concern(self, player: Player) -> bool {
        self.0 >> (16 * player as u32) & 0xffff != 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Marks for which [`Self::has`] holds wherever it does for either.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds a win for each player whose captures here would bring `pairs` to five.
    pub const fn with_capture_wins(self, pairs: [u8; 2]) -> Self {
        // Three more than five is eight: the top bit of the count.
        let head_start = ((pairs[0] as u32 + 3) | (pairs[1] as u32 + 3) << 16) << 8;
        Self(self.0 | (self.0 + head_start) >> 11 & 0x1_0001)
    }
}

impl Add for Marks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
