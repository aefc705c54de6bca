//! Random positions, a plain prover for them, and a search of every reply that uses no zones.

use parlour_engine::{
    game::Rng,
    pentet::{Cell, Colour, Point},
    symmetry::Symmetry,
};

use crate::{
    Attack, Checker, Part, Step,
    check::Scope,
    position::{ATTACKER, DEFENDER, Position},
    zone::Zone,
};

/// A small crowded board, with its stones in short runs. Nobody has won, and the attacker cannot at once.
pub fn random_position(rng: &mut Rng) -> Position {
    loop {
        let mut position = Position::empty(6 + rng.below(2) as u8);
        let points = empty_points(&position);
        for _ in 0..5 + rng.below(8) {
            let (start, axis) = (*rng.pick(&points).unwrap(), *rng.pick(&Point::AXES).unwrap());
            let colour = Colour::BOTH[rng.below(2)];
            for point in (0..=rng.below(3)).map(|n| start.step(n as i16 * axis)) {
                if position.cell(point) == Cell::Empty && !wins(&position, point, colour) {
                    position.cells[point.index()] = Cell::Stone(colour);
                }
            }
        }
        position.account.taken = [(); 2].map(|()| *rng.pick(&[0, 4, 6, 6, 8, 8]).unwrap());
        if !empty_points(&position).into_iter().any(|point| wins(&position, point, ATTACKER)) {
            return position;
        }
    }
}

pub fn empty_points(position: &Position) -> Vec<Point> {
    position.points_with(Cell::Empty).collect()
}

fn wins(position: &Position, point: Point, colour: Colour) -> bool {
    position.judge(point, colour).winner == Some(colour)
}

/// The position after a stone, unless that stone ends the game or is not legal.
fn after(position: &Position, point: Point, colour: Colour) -> Option<Position> {
    let mut after = position.clone();
    (after.play(point, colour) == Ok(false)).then_some(after)
}

/// Finds wins that list no more replies than the checker demands, and use a part wherever it allows.
pub struct Prover {
    pub rng: Rng,
    pub parts: Vec<Part>,
    /// How many more attacks it may try.
    pub effort: usize,
}

impl Prover {
    /// The zone and the length that the checker gives a step, if it passes it.
    pub fn check(&self, position: &Position, step: &Step) -> Option<(Zone, usize)> {
        let checker = Checker::of_parts(Position::empty(position.size), &self.parts, &|_| None);
        let (scope, mut zone) = (Scope { parts: self.parts.len(), plies: 0 }, Zone::UNLIMITED);
        checker.step(position, step, scope, &mut zone).ok().map(|plies| (zone, plies))
    }

    /// A win in at most so many of the attacker's moves.
    pub fn prove(&mut self, position: &Position, moves: usize) -> Option<Step> {
        let mut points = empty_points(position);
        self.rng.shuffle(&mut points);
        if let Some(&point) = points.iter().find(|&&point| wins(position, point, ATTACKER)) {
            return Some(Step::Win(point));
        } else if moves == 1 {
            return None;
        }
        let borrowed = (self.rng.below(4) == 0).then(|| self.borrow(position, moves)).flatten();
        borrowed.or_else(|| {
            (2..=moves).find_map(|moves| {
                points.iter().find_map(|&point| self.attack(position, point, moves))
            })
        })
    }

    fn attack(&mut self, position: &Position, point: Point, moves: usize) -> Option<Step> {
        self.effort = self.effort.checked_sub(1)?;
        let position = after(position, point, ATTACKER)?;
        let others = self.prove(&position, moves - 1)?;
        let mut needed = Zone::UNLIMITED.clone().keep_defence(&position).ok()?;
        needed.extend(self.check(&position, &others)?.0.full_points(&position));
        let mut replies = Vec::new();
        for reply in needed {
            replies.push((reply, self.prove(&after(&position, reply, DEFENDER)?, moves - 1)?));
        }
        Some(Step::Attack(Box::new(Attack { point, replies, others: Some(others) })))
    }

    /// Proves a like position that is kinder to the attacker, and offers that as a part.
    fn borrow(&mut self, position: &Position, moves: usize) -> Option<Step> {
        let symmetry = *self.rng.pick(&Symmetry::ALL)?;
        let mut layout = position.image(symmetry).layout();
        match self.rng.below(6) {
            0 => layout.pairs[0] = (layout.pairs[0] + 1).min(4),
            1 => layout.pairs[1] = 0,
            _ => {
                self.rng.shuffle(&mut layout.stones[1]);
                let kept = layout.stones[1].len().saturating_sub(1 + self.rng.below(3));
                layout.stones[1].truncate(kept);
            }
        }
        let step = self.prove(&Position::empty(position.size).with(&layout).ok()?, moves)?;
        self.parts.push(Part { layout, step });
        let step = Step::Part(self.parts.len() - 1, symmetry);
        self.check(position, &step).map(|_| step)
    }
}

/// Whether the attacker, by playing as `step` says, wins within so many plies against every reply.
pub fn beats_every_reply(position: &Position, step: &Step, parts: &[Part], plies: usize) -> bool {
    let (point, attack) = match step {
        Step::Win(point) => (*point, None),
        Step::Attack(attack) => (attack.point, Some(attack)),
        Step::Part(index, symmetry) => {
            return beats_every_reply(
                &position.image(*symmetry),
                &parts[*index].step,
                parts,
                plies,
            );
        }
        Step::Afresh => return false,
    };
    if position.cell(point) == Cell::Empty && wins(position, point, ATTACKER) {
        return true;
    }
    let (Some(attack), Some(position), 3..) = (attack, after(position, point, ATTACKER), plies)
    else {
        return false;
    };
    let replies = empty_points(&position);
    let loses = |&reply: &Point| {
        let listed = attack.replies.iter().find(|(listed, _)| *listed == reply);
        let step = listed.map(|(_, step)| step).or(attack.others.as_ref());
        let next = step.zip(after(&position, reply, DEFENDER));
        next.is_some_and(|(step, position)| beats_every_reply(&position, step, parts, plies - 2))
    };
    !replies.is_empty() && replies.iter().all(loses)
}
