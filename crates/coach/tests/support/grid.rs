//! Stones in a plain table, and threats found by counting them. It shares no code with the coach,
//! nor with the engine's `Shape`.

use std::collections::BTreeMap;

use parlour_coach::pentet::{Threat, ThreatKind};
use parlour_engine::pentet::{Board, Colour, Five, PlayRule, Point};

type Place = (i32, i32);

const DIRECTIONS: [Place; 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

fn place(point: &Point) -> Place {
    (point.column().into(), point.row().into())
}

fn step((x, y): Place, (dx, dy): Place, times: i32) -> Place {
    (x + dx * times, y + dy * times)
}

/// The direction in which these places follow one another with no gap, once they are sorted.
fn unbroken(places: &mut [Place]) -> Option<Place> {
    places.sort_unstable();
    let fits = |&way: &Place| places.windows(2).all(|pair| step(pair[0], way, 1) == pair[1]);
    DIRECTIONS.into_iter().find(fits)
}

#[derive(Clone)]
pub struct Grid {
    stones: BTreeMap<Place, Colour>,
    size: i32,
    rule: PlayRule,
    taken: [u8; 2],
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let stones = board.points().filter_map(|point| Some((place(&point), board.stone(point)?)));
        Self {
            stones: stones.collect(),
            size: board.size().into(),
            rule: board.rules().play,
            taken: Colour::BOTH.map(|colour| board.taken(colour)),
        }
    }

    /// The same with one more stone, which takes nothing.
    pub fn with(&self, point: Point, colour: Colour) -> Self {
        let mut grid = self.clone();
        grid.stones.insert(place(&point), colour);
        grid
    }

    fn has(&self, at: Place, colour: Colour) -> bool {
        self.stones.get(&at) == Some(&colour)
    }

    fn is_empty(&self, at: Place) -> bool {
        [at.0, at.1].iter().all(|n| (0..self.size).contains(n)) && !self.stones.contains_key(&at)
    }

    /// How many stones of `colour` follow `from` without a gap.
    fn run(&self, from: Place, way: Place, colour: Colour) -> i32 {
        (1..).take_while(|&n| self.has(step(from, way, n), colour)).count() as i32
    }

    fn can_be_taken(&self, length: i32) -> bool {
        (2..=self.rule.capture.longest().into()).contains(&length)
    }

    /// Whether a stone can go on a place and stay there.
    fn is_free(&self, at: Place, colour: Colour) -> bool {
        let poofs = |way: Place| {
            let ways = [way, (-way.0, -way.1)];
            let runs = ways.map(|way| self.run(at, way, colour));
            self.can_be_taken(1 + runs[0] + runs[1])
                && (0..2).all(|end| self.has(step(at, ways[end], runs[end] + 1), colour.other()))
        };
        self.is_empty(at) && !(self.rule.poofs && DIRECTIONS.into_iter().any(poofs))
    }

    /// The places on which one more stone would join these, and make them unbroken.
    fn additions(&self, stones: &[Place], colour: Colour) -> Vec<(Vec<Place>, Place)> {
        let near =
            DIRECTIONS.into_iter().flat_map(|way| (1..5).map(move |n| step(stones[0], way, n)));
        let joined = |at: Place| {
            let mut all = [stones, &[at]].concat();
            unbroken(&mut all).map(|way| (all, way))
        };
        near.filter(|&at| self.is_free(at, colour)).filter_map(joined).collect()
    }

    /// In how many ways one stone would make these four into a five.
    fn ways_to_five(&self, stones: &[Place], colour: Colour) -> usize {
        let is_five = |(five, way): &(Vec<Place>, Place)| {
            let beyond = [step(five[0], *way, -1), step(five[4], *way, 1)];
            self.rule.five != Five::Exact || !beyond.iter().any(|&at| self.has(at, colour))
        };
        self.additions(stones, colour).into_iter().filter(is_five).count()
    }

    /// The stones that one of `colour` would take in one direction.
    fn prey(&self, at: Place, way: Place, colour: Colour) -> Vec<Place> {
        let run = self.run(at, way, colour.other());
        let takes = self.can_be_taken(run) && self.has(step(at, way, run + 1), colour);
        (1..=run).filter(|_| takes).map(|n| step(at, way, n)).collect()
    }

    /// Whether `colour` has this threat, or a graver one with the same stones.
    pub fn holds(&self, threat: &Threat, colour: Colour) -> bool {
        let stones: Vec<_> = threat.stones.iter().map(place).collect();
        if !stones.iter().all(|&at| self.has(at, colour)) {
            return false;
        }
        match (threat.kind, stones.len()) {
            (ThreatKind::OpenFour, 4) => self.ways_to_five(&stones, colour) == 2,
            (ThreatKind::Four, 4) => self.ways_to_five(&stones, colour) >= 1,
            (ThreatKind::OpenThree, 3) => {
                self.additions(&stones, colour).iter().any(|(four, _)| {
                    let mut next = self.clone();
                    next.stones.extend(four.iter().map(|&at| (at, colour)));
                    next.ways_to_five(four, colour) == 2
                })
            }
            (ThreatKind::Capture | ThreatKind::WinningCapture, 1) => {
                let Some(end) = threat.needs.first().map(place) else { return false };
                let named: Vec<_> = threat.prey.iter().rev().map(place).collect();
                let all = DIRECTIONS.map(|way| self.prey(end, way, colour));
                let total = usize::from(self.taken[colour.index()]) + all.concat().len();
                let wins = total >= self.rule.capture.stones_to_win().into();
                let is_named = !named.is_empty() && all.contains(&named);
                self.is_empty(end) && is_named && (wins || threat.kind == ThreatKind::Capture)
            }
            _ => false,
        }
    }

    /// Along how many lines one more stone would make an open three with the one on `point`.
    pub fn open_twos(&self, point: Point, colour: Colour) -> usize {
        let is_two = |way: Place, start: i32| {
            let at = |n: i32| step(place(&point), way, start + n);
            let count = |test: &dyn Fn(Place) -> bool| (0..4).filter(|&n| test(at(n))).count();
            let overruns = self.rule.five == Five::Exact
                && [-2, 5].into_iter().any(|n| self.has(at(n), colour));
            count(&|it| self.has(it, colour)) == 2
                && count(&|it| self.is_free(it, colour)) == 2
                && [-1, 4].into_iter().all(|n| self.is_free(at(n), colour))
                && !overruns
        };
        DIRECTIONS[..4].iter().filter(|&&way| (-3..=0).any(|start| is_two(way, start))).count()
    }

    /// Whether these are the ends of five or more stones in line.
    pub fn has_five(&self, ends: [Point; 2], colour: Colour) -> bool {
        let [from, to] = ends.each_ref().map(place);
        let reaches = |way| (4..=self.run(from, way, colour)).any(|n| step(from, way, n) == to);
        self.has(from, colour) && DIRECTIONS.into_iter().any(reaches)
    }

    /// Whether the stone on `point` is one of four in a row of five that has no enemy stone.
    pub fn is_in_four(&self, point: Point, colour: Colour) -> bool {
        let is_four = |way: Place, start: i32| {
            let five = (start..start + 5).map(|n| step(place(&point), way, n));
            let own: Vec<_> = five.filter(|&at| self.has(at, colour)).collect();
            own.len() == 4 && own.contains(&place(&point)) && self.ways_to_five(&own, colour) > 0
        };
        DIRECTIONS.into_iter().any(|way| (-4..=0).any(|start| is_four(way, start)))
    }
}
