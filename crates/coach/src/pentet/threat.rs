//! The threats that run through one point, with their stones.

use parlour_engine::pentet::{Board, Cell, Colour, Five, Point, Row};

/// What is threatened, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Four stones that either of two points would make five.
    OpenFour,
    /// Four stones that one point would make five.
    Four,
    /// A capture that would win the game.
    WinningCapture,
    /// Three stones that one more would make an open four.
    OpenThree,
    /// Any other capture.
    Capture,
}

impl ThreatKind {
    /// Whether one more stone would make five, or win by captures.
    pub fn is_immediate(self) -> bool {
        self <= Self::WinningCapture
    }
}

/// Something that one colour could do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// What it is.
    pub kind: ThreatKind,
    /// Its own stones, in order along their line. A capture has one.
    pub stones: Vec<Point>,
    /// The enemy's stones that it would capture.
    pub prey: Vec<Point>,
    /// The empty points that it needs.
    pub needs: Vec<Point>,
}

impl Threat {
    /// The threats of `colour` that use `point`: as a stone, as prey or as room. The gravest is first.
    pub(super) fn through(board: &Board, point: Point, colour: Colour) -> Vec<Self> {
        let mut found = Vec::new();
        for axis in Point::AXES {
            let count = found.len();
            add_fours(&mut found, board, point, axis, colour);
            if found.len() == count {
                add_open_threes(&mut found, board, point, axis, colour);
            }
            for step in [axis, -axis] {
                let reach = i16::from(board.rules().play.capture.longest()) + 1;
                let uses = |it: &Self| it.points().any(|used| used == point);
                let anchors = (0..=reach).map(|back| point.step(-back * step));
                found
                    .extend(anchors.filter_map(|at| capture(board, at, step, colour)).filter(uses));
            }
        }
        found.sort_by_key(|threat| threat.kind);
        found
    }

    /// What the same stones threaten on another board, if they still threaten.
    pub(super) fn on(&self, board: &Board, colour: Colour) -> Option<Self> {
        if self.stones.iter().any(|&stone| board.stone(stone) != Some(colour)) {
            return None;
        }
        // Where runs of three are taken, a pair that has grown is still prey.
        let is_same = |it: &Self| it.stones == self.stones && it.prey.first() == self.prey.first();
        Self::through(board, self.stones[0], colour).into_iter().find(is_same)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        [&self.stones, &self.prey, &self.needs].into_iter().flatten().copied()
    }

    /// Whether `point` is in its line, and at most two steps from its stones.
    pub(crate) fn is_in_line_with(&self, point: Point) -> bool {
        let [from, to] = self.ends();
        let length = i16::from(from.distance(to));
        let step = (to.0 as i16 - from.0 as i16) / length;
        (-2..=length + 2).any(|n| from.step(n * step) == point)
    }

    /// Its first and last stones, or for a capture, the two points that would close the prey in.
    pub fn ends(&self) -> [Point; 2] {
        let last = if self.prey.is_empty() { &self.stones } else { &self.needs };
        [self.stones[0], last[last.len() - 1]]
    }
}

/// The own stones and the empty points among so many from `start`, if there is nothing else there
/// and one point is empty.
fn all_but_one(
    board: &Board,
    start: Point,
    axis: i16,
    length: i16,
    colour: Colour,
) -> Option<(Vec<Point>, Point)> {
    let (points, mut gap) = ((0..length).map(|n| start.step(n * axis)), None);
    for point in points.clone() {
        match board.cell(point) {
            Cell::Stone(own) if own == colour => {}
            Cell::Empty if gap.is_none() => gap = Some(point),
            _ => return None,
        }
    }
    let gap = gap.filter(|&gap| stays(board, gap, colour))?;
    Some((points.filter(|&point| point != gap).collect(), gap))
}

/// Whether a stone on the empty `point` would not poof.
pub(super) fn stays(board: &Board, point: Point, colour: Colour) -> bool {
    !board.rules().play.poofs || board.judge(point, colour).poofs().next().is_none()
}

fn add_fours(found: &mut Vec<Threat>, board: &Board, point: Point, axis: i16, colour: Colour) {
    for start in (-4..=0).map(|n| point.step(n * axis)) {
        let Some((stones, gap)) = all_but_one(board, start, axis, 5, colour) else { continue };
        let row = Row::through(&|place| board.cell(place), gap, axis, colour);

        if row.length > 5 && board.rules().play.five == Five::Exact {
            continue;
        }
        if let Some(same) = found.iter_mut().find(|it| it.stones == stones) {
            same.kind = ThreatKind::OpenFour;
            same.needs.push(gap);
        } else {
            found.push(Threat { kind: ThreatKind::Four, stones, prey: vec![], needs: vec![gap] });
        }
    }
}

fn add_open_threes(
    found: &mut Vec<Threat>,
    board: &Board,
    point: Point,
    axis: i16,
    colour: Colour,
) {
    for start in (-4..=1).map(|n| point.step(n * axis)) {
        let Some((stones, gap)) = all_but_one(board, start, axis, 4, colour) else { continue };
        let is_open = |end: Point, step: i16| {
            board.cell(end) == Cell::Empty
                && stays(board, end, colour)
                && (board.rules().play.five != Five::Exact
                    || board.stone(end.step(step)) != Some(colour))
        };
        let needs = vec![start.step(-axis), gap, start.step(4 * axis)];
        if !is_open(needs[0], -axis) || !is_open(needs[2], axis) {
            continue;
        }
        match found.iter_mut().find(|it| it.stones == stones) {
            // With two ways to an open four, only a point that both need stops it.
            Some(same) => same.needs.retain(|point| needs.contains(point)),
            None => found.push(Threat { kind: ThreatKind::OpenThree, stones, prey: vec![], needs }),
        }
    }
}

/// The capture that a stone of `colour` on `anchor` threatens in one direction.
fn capture(board: &Board, anchor: Point, step: i16, colour: Colour) -> Option<Threat> {
    if board.stone(anchor) != Some(colour) {
        return None;
    }
    let at = |n: i16| anchor.step(n * step);
    let length = board.rules().play.capture.threatened(colour, |n| board.cell(at(n)));
    let end = (length > 0).then(|| at(length + 1))?;
    let ruling = board.judge(end, colour);
    let wins = ruling.winner == Some(colour) && ruling.account.five.is_none();
    Some(Threat {
        kind: if wins { ThreatKind::WinningCapture } else { ThreatKind::Capture },
        stones: vec![anchor],
        prey: (1..=length).map(at).collect(),
        needs: vec![end],
    })
}
