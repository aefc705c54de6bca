//! The zone lemma: which extra stones of the defender leave a win as it is.
//!
//! A *window* is five points in line. A zone gives each point and each window its *room*: how many
//! extra stones it may hold. The lemma is that a win which has been checked in one position also
//! wins, as fast, with any set of extra stones that fits the room of its zone.
//!
//! `docs/proof.md` argues it. Each thing that the argument needs is a [`Condition`].

use parlour_engine::{
    pentet::{Cell, Point},
    symmetry::Symmetry,
};

use crate::{
    Cause, IDENTITY, image,
    position::{ATTACKER, DEFENDER, Position, SPAN, points_where},
};

/// What the lemma needs. The tests drop each in turn, and find a false proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// No extra stone is where the attacker plays.
    FreeMove,
    /// None makes a pair with a stone of the defender's that the attacker's move would take.
    SameAttack,
    /// None is beside an open pair of the attacker's, which the defender could then take.
    SameDefence,
    /// With the defender to move, no window that the attacker is not in has four stones already.
    NoFour,
    /// Nor would it have with the extra stones.
    NoExtraFour,
    /// A reply that captures is not ignored.
    CapturesAnswered,
    /// Nor is one for which the win after a pass has no room.
    ZoneAnswered,
    /// An ignored reply takes up room in every window, since it could be anywhere.
    PassTakesRoom,
    /// The extra stones fit the zone of the win after each listed reply.
    RepliesFit,
    /// A part serves only where its zone has room for the stones that it lacks.
    PartFits,
    /// Those stones take up that room.
    PartTakesRoom,
    /// A part serves only where the attacker has taken as many pairs as in it.
    SameAttackerPairs,
    /// And the defender too.
    SameDefenderPairs,
}

impl Condition {
    #[cfg(not(test))]
    const fn applies(self) -> bool {
        true
    }

    #[cfg(test)]
    fn applies(self) -> bool {
        crate::tests::DROPPED.get() != Some(self)
    }
}

/// More room than any game could use.
const ANY: u8 = u8::MAX;
/// The steps from a window's middle to each of its points.
const WINDOW: [i16; 5] = [-2, -1, 0, 1, 2];

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    points: [u8; Point::CELLS],
    /// By axis, then by the middle point.
    windows: [[u8; Point::CELLS]; 4],
}

fn directions() -> impl Iterator<Item = i16> {
    Point::AXES.into_iter().flat_map(|axis| [axis, -axis])
}

/// The [`SPAN`] of `cells`, from each point of a window in turn.
#[inline(always)]
fn across<T>(cells: &[T; Point::CELLS], axis: i16) -> [&[T]; 5] {
    WINDOW.map(|n| &cells[SPAN.start.wrapping_add_signed((n * axis).into())..][..SPAN.len()])
}

impl Zone {
    pub const UNLIMITED: Self =
        Self { points: [ANY; Point::CELLS], windows: [[ANY; Point::CELLS]; 4] };

    /// Keeps extra stones off a point that the attacker plays on.
    pub fn keep_free(&mut self, point: Point) {
        if Condition::FreeMove.applies() {
            self.points[point.index()] = 0;
        }
    }

    /// Keeps them from changing which of the position's own stones that move takes.
    pub fn keep_attack(&mut self, position: &Position, point: Point) {
        for step in directions().filter(|_| Condition::SameAttack.applies()) {
            let [near, far, end] = [1, 2, 3].map(|n| point.step(n * step));
            for (stone, gap) in [(near, far), (far, near)] {
                let cells = [stone, gap, end].map(|place| position.cell(place));
                if cells == [Cell::Stone(DEFENDER), Cell::Empty, Cell::Stone(ATTACKER)] {
                    self.points[gap.index()] = 0;
                }
            }
        }
    }

    /// Keeps them from giving the defender, who is to move, a five or a new capture. Returns the
    /// replies that capture as it is.
    pub fn keep_defence(&mut self, position: &Position) -> Result<Vec<Point>, Cause> {
        // A window that holds a stone of the attacker, or runs off the board, adds up to over five.
        let weights = position.cells.map(|cell| {
            u8::from(cell != Cell::Empty)
                + 5 * u8::from(cell == Cell::Margin)
                + 5 * u8::from(cell == Cell::Stone(ATTACKER))
        });
        let mut has_four = false;
        for (rooms, axis) in self.windows.iter_mut().zip(Point::AXES) {
            let [a, b, c, d, e] = across(&weights, axis);
            for (i, room) in rooms[SPAN].iter_mut().enumerate() {
                let stones = [a[i], b[i], c[i], d[i], e[i]].into_iter().fold(0, u8::wrapping_add);
                has_four |= (4..=5).contains(&stones);
                let is_limited = stones <= 5 && Condition::NoExtraFour.applies();
                *room = (*room).min(if is_limited { 3_u8.saturating_sub(stones) } else { ANY });
            }
        }
        if has_four && Condition::NoFour.applies() {
            return Err(Cause::DefenderHasFour);
        }
        let mut captures = Vec::new();
        for stone in position.points_with(Cell::Stone(ATTACKER)) {
            for step in directions() {
                let (end, other_end) = (stone.step(-step), stone.step(2 * step));
                if position.cell(stone.step(step)) != Cell::Stone(ATTACKER)
                    || position.cell(end) != Cell::Empty
                {
                    continue;
                }
                match position.cell(other_end) {
                    Cell::Empty if Condition::SameDefence.applies() => self.points[end.index()] = 0,
                    Cell::Stone(DEFENDER) if Condition::CapturesAnswered.applies() => {
                        captures.push(end);
                    }
                    _ => {}
                }
            }
        }
        Ok(captures)
    }

    /// The empty points that have no room for one more stone.
    pub fn full_points(&self, position: &Position) -> Vec<Point> {
        let mut least = self.points;
        for (rooms, axis) in self.windows.iter().zip(Point::AXES) {
            let [a, b, c, d, e] = across(rooms, axis);
            for (i, least) in least[SPAN].iter_mut().enumerate() {
                *least = (*least).min(a[i]).min(b[i]).min(c[i]).min(d[i]).min(e[i]);
            }
        }
        let is_full = |index: usize| (least[index] == 0) & (position.cells[index] == Cell::Empty);
        points_where(is_full).filter(|_| Condition::ZoneAnswered.applies()).collect()
    }

    /// Leaves no more room than `other` does, and in each window so many stones less.
    fn narrow(&mut self, other: &Self, taken: u8) {
        let narrow = |own: &mut [u8; Point::CELLS], other: &[u8; Point::CELLS], taken: u8| {
            for (own, other) in own[SPAN].iter_mut().zip(&other[SPAN]) {
                *own = (*own).min(other.saturating_sub(taken));
            }
        };
        narrow(&mut self.points, &other.points, 0);
        for (own, other) in self.windows.iter_mut().zip(&other.windows) {
            narrow(own, other, taken);
        }
    }

    /// Makes it fit the win after a pass, with an ignored reply among the extra stones.
    pub fn keep_pass(&mut self, pass: &Self) {
        self.narrow(pass, Condition::PassTakesRoom.applies().into());
    }

    /// Runs the check of a listed reply, which narrows this zone to fit its own.
    pub fn keep_reply<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        if Condition::RepliesFit.applies() { check(self) } else { check(&mut self.clone()) }
    }

    /// Makes it fit a part's win, which was checked at `start` and has the zone `part`. Fails unless
    /// `symmetry` takes `position` to `start` with extra stones that fit that zone.
    pub fn keep_part(
        &mut self,
        position: &Position,
        symmetry: Symmetry,
        (start, part): (&Position, &Self),
    ) -> Result<(), Cause> {
        let is_turned = symmetry != IDENTITY;
        let image = if is_turned { &position.image(symmetry) } else { position };
        let pairs = [Condition::SameAttackerPairs, Condition::SameDefenderPairs];
        if (0..2).any(|i| pairs[i].applies() && image.account.taken[i] != start.account.taken[i]) {
            return Err(Cause::OtherPosition);
        }
        let mut left = part.clone();
        for point in points_where(|index| image.cells[index] != start.cells[index]) {
            if (start.cell(point), image.cell(point)) != (Cell::Empty, Cell::Stone(DEFENDER)) {
                return Err(Cause::OtherPosition);
            }
            if !left.take_room(point) && Condition::PartFits.applies() {
                return Err(Cause::NoRoom(point));
            }
        }
        let left = if Condition::PartTakesRoom.applies() { &left } else { part };
        let left = if is_turned { &left.before(symmetry, position) } else { left };
        self.narrow(left, 0);
        Ok(())
    }

    /// Counts an extra stone, and says whether there was room for it.
    pub fn take_room(&mut self, point: Point) -> bool {
        let mut fits = self.points[point.index()] > 0;
        for (rooms, axis) in self.windows.iter_mut().zip(Point::AXES) {
            for n in WINDOW {
                let room = &mut rooms[point.step(n * axis).index()];
                fits &= *room > 0;
                *room = room.saturating_sub(1);
            }
        }
        fits
    }

    /// The zone on the board of `position` that `symmetry` takes to this one.
    fn before(&self, symmetry: Symmetry, position: &Position) -> Self {
        let image = |point: Point| image(point, symmetry, position.size);
        let middle = Point::new(position.size / 2, position.size / 2);
        let axes = Point::AXES.map(|axis| {
            let step = image(middle.step(axis)).0.abs_diff(image(middle).0) as i16;
            Point::AXES.iter().position(|&axis| axis == step).expect("a line's image is a line")
        });
        let mut zone = Self::UNLIMITED;
        for point in points_where(|index| position.cells[index] != Cell::Margin) {
            let (own, other) = (point.index(), image(point).index());
            zone.points[own] = self.points[other];
            for (rooms, axis) in zone.windows.iter_mut().zip(axes) {
                rooms[own] = self.windows[axis][other];
            }
        }
        zone
    }
}
