//! The wins found so far, filed so that each is found again in any position that it serves.

use std::sync::{Arc, OnceLock, RwLock};

use parlour_engine::{
    pentet::{Board, Point, Rules},
    symmetry::Symmetry,
};
use parlour_proof::{IDENTITY, Step, image};
use rustc_hash::FxHashMap;

use super::{
    stones::{ATTACKER, DEFENDER, Stones},
    zone::Zone,
};
use crate::master::grid::{Grid, Points};

/// A win for the attacker, who is to move.
pub(super) struct Win {
    pub start: Stones,
    /// Its parts are earlier wins.
    pub step: Step,
    /// Worked out when first needed, which for most is never. None if a step that is left to be
    /// found afresh is not found.
    outline: OnceLock<Option<Box<Outline>>>,
}

/// What is known of a win without following it.
#[derive(Clone)]
pub(super) struct Outline {
    pub zone: Zone,
    pub extent: Extent,
}

#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub first: Point,
    /// The most moves that it takes.
    pub plies: u16,
    /// The attacks in it, were each part written out wherever it is used.
    pub attacks: u32,
}

/// What the wins say about a position.
pub(super) enum Known {
    /// This step wins it.
    Won(Step),
    /// A win with fewer of the defender's stones has no room for the rest.
    Like(Likeness),
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Likeness {
    /// The move that starts that win.
    pub first: Point,
    /// How near the rest come to the attacker's stones.
    pub distance: u8,
    /// Whether that win has branches of its own, and is not left to be found afresh.
    pub is_written: bool,
}

/// A win, as it looks under one symmetry.
struct Entry {
    /// Its [`Stones::defence_bits`].
    bits: u64,
    number: u32,
    /// The one that takes it back to the win's own position.
    symmetry: Symmetry,
}

#[derive(Default)]
struct Index {
    all: Vec<Arc<Win>>,
    /// By [`Stones::attack_key`].
    filed: FxHashMap<u64, Vec<Entry>>,
}

/// Finds a position's win afresh, and gives its outline.
pub(super) type Afresh = Box<dyn Fn(&Stones) -> Option<Outline> + Send + Sync>;

/// Any number of threads may add to it.
pub(super) struct Wins {
    /// An empty one.
    pub board: Board,
    /// All its points.
    pub points: Points,
    /// Given only if the wins are for storing. Then they serve for their images too.
    afresh: Option<Afresh>,
    index: RwLock<Index>,
}

const UNPOISONED: &str = "no thread panics while it files a win";

impl Wins {
    pub fn new(size: u8, afresh: Option<Afresh>) -> Self {
        let (board, points) = (Board::new(Rules::pente(size, false)), Grid::new(size).empty());
        Self { board, points, afresh, index: RwLock::default() }
    }

    pub fn get(&self, number: usize) -> Arc<Win> {
        self.index.read().expect(UNPOISONED).all[number].clone()
    }

    pub fn count(&self) -> usize {
        self.index.read().expect(UNPOISONED).all.len()
    }

    /// Files a win, with its outline if that is at hand. Returns the step that uses it.
    pub fn add(&self, start: &Stones, step: Step, outline: Option<Outline>) -> Step {
        let outline = outline.map_or_else(OnceLock::new, |known| Some(Box::new(known)).into());
        let mut index = self.index.write().expect(UNPOISONED);
        let number = index.all.len();
        for symmetry in &Symmetry::ALL[..if self.afresh.is_some() { Symmetry::COUNT } else { 1 }] {
            let turned = start.image(symmetry.inverse(), self.board.size());
            let entry =
                Entry { bits: turned.defence_bits(), number: number as u32, symmetry: *symmetry };
            index.filed.entry(turned.attack_key()).or_default().push(entry);
        }
        index.all.push(Arc::new(Win { start: start.clone(), step, outline }));
        Step::Part(number, IDENTITY)
    }

    /// Of the wins that serve a position, it picks the one that ignores the most stones. Failing
    /// that, the likest is the one that lacks only stones far from the attacker's.
    pub fn find(&self, stones: &Stones) -> Known {
        let (size, mut related) = (self.board.size(), Vec::new());
        let index = self.index.read().expect(UNPOISONED);
        let Some(filed) = index.filed.get(&stones.attack_key()) else { return Known::Nothing };
        let absent = !stones.defence_bits();
        for &Entry { number, symmetry, .. } in filed.iter().filter(|it| it.bits & absent == 0) {
            let win = &index.all[number as usize];
            if let Some(extra) = stones.image(symmetry, size).beyond(&win.start) {
                related.push((number as usize, win.clone(), symmetry, extra));
            }
        }
        // Working out an outline reads the index again, which a waiting writer would block.
        drop(index);
        related.sort_by_key(|(.., extra)| std::cmp::Reverse(extra.count()));
        let mut known = Known::Nothing;
        for (number, win, symmetry, extra) in related {
            let Some(Outline { zone, extent }) = self.outline_of(&win) else { continue };
            if zone.admits(&extra) {
                return Known::Won(Step::Part(number, symmetry));
            }
            let distance = win.start.distance(&extra);
            if !matches!(known, Known::Like(like) if like.distance > distance) {
                let first = image(extent.first, symmetry.inverse(), size);
                let is_written = win.step != Step::Afresh;
                known = Known::Like(Likeness { first, distance, is_written });
            }
        }
        known
    }

    /// A step that wins this position, if one is known.
    pub fn won(&self, stones: &Stones) -> Option<Step> {
        if let Known::Won(step) = self.find(stones) { Some(step) } else { None }
    }

    fn outline_of<'a>(&self, win: &'a Win) -> Option<&'a Outline> {
        win.outline.get_or_init(|| self.outline(&win.start, &win.step).map(Box::new)).as_deref()
    }

    /// That of a step which wins this position.
    pub fn outline(&self, stones: &Stones, step: &Step) -> Option<Outline> {
        let mut zone = Zone::default();
        let extent = self.follow(stones, step, &mut zone)?;
        Some(Outline { zone, extent })
    }

    /// Adds a step's zone to `zone`.
    fn follow(&self, stones: &Stones, step: &Step, zone: &mut Zone) -> Option<Extent> {
        match step {
            &Step::Win(first) => {
                zone.full.insert(first);
                Some(Extent { first, plies: 1, attacks: 0 })
            }
            Step::Attack(attack) => {
                zone.add_attack(stones, attack.point);
                let after = stones.after(attack.point, ATTACKER);
                zone.add_defence(&after, &self.points);
                let mut extent = Extent { first: attack.point, plies: 1, attacks: 1 };
                let mut add = |below: Extent| {
                    extent.plies = extent.plies.max(2 + below.plies);
                    extent.attacks = extent.attacks.saturating_add(below.attacks);
                };
                if let Some(step @ Step::Win(_)) = &attack.others {
                    // It limits no window, so an ignored reply takes up no room.
                    add(self.follow(&after, step, zone)?);
                } else if let Some(step) = &attack.others {
                    let pass = self.outline(&after, step)?;
                    zone.add_pass(&pass.zone);
                    add(pass.extent);
                }
                for (reply, step) in &attack.replies {
                    add(self.follow(&after.after(*reply, DEFENDER), step, zone)?);
                }
                Some(extent)
            }
            &Step::Part(number, symmetry) => {
                let (win, size, back) = (self.get(number), self.board.size(), symmetry.inverse());
                let outline = self.outline_of(&win)?;
                let extra = stones.image(symmetry, size).beyond(&win.start)?;
                if extra.is_empty() && symmetry == IDENTITY {
                    zone.add(&outline.zone);
                } else {
                    zone.add(&outline.zone.left(&extra)?.image(back, size));
                }
                Some(Extent { first: image(outline.extent.first, back, size), ..outline.extent })
            }
            Step::Afresh => {
                let outline = self.afresh.as_ref()?(stones)?;
                zone.add(&outline.zone);
                Some(outline.extent)
            }
        }
    }
}
