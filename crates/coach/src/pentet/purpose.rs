//! What a stone does, and the blow that it leads to.

use std::cmp::Reverse;

use parlour_engine::{
    game::Notation,
    pentet::{Board, Colour, Point, Run, Shape},
};

use super::{
    attack::Attack,
    effect::{Blow, Effect, draw_threat},
    threat::{Threat, ThreatKind},
};
use crate::drawing::{Drawing, written};

/// A blow is near if it is among the mover's next so many moves, this one included.
const NEAR: usize = 3;

/// What a stone does that neither captures, threatens nor stops a threat.
#[derive(Clone, Copy)]
pub(crate) enum Quiet {
    /// It stands where the enemy would make two threats.
    PreventsFork,
    /// It stands where the enemy would make a four.
    PreventsFour,
    /// It stands where the enemy would make an open three.
    PreventsOpenThree,
    /// It joins its own stones in a line that has room for five.
    Builds,
    /// It stands in a line in which the enemy had room for five.
    Hinders,
}

/// The facts of a move that are worth telling.
pub(crate) struct Purpose {
    pub effect: Effect,
    /// What it does if it has no other effect, and to which stones.
    pub quiet: Option<(Quiet, Vec<Point>)>,
    /// A later move of the same side, if this one is not a blow itself.
    pub sequel: Option<(Point, Blow)>,
}

impl Purpose {
    /// `None` for a pick, a stone of the opening, and one that poofs, breaks a five or loses.
    pub fn of(board: &Board, line: &[Notation]) -> Option<Self> {
        let mut after = board.clone();
        let effect = Effect::play(&mut after, Point::read(line.first()?.trim())?)?;
        let point = effect.point;
        if !effect.wins && (after.stone(point).is_none() || board.has_five_to_break()) {
            return None;
        }
        let near = &line[..line.len().min(2 * NEAR)];
        let attacks = if effect.blow().is_none() { Attack::along(board, near) } else { Vec::new() };
        let mut started = attacks.iter().filter(|attack| attack.key_steps()[0].point == point);
        let sequel = started.find_map(|it| Some((it.last().point, it.last().blow()?)));
        let quiet = effect.is_quiet().then(|| quiet(board, point)).flatten();
        Some(Self { effect, quiet, sequel })
    }

    /// The gravest threat that it stops, unless what it makes matters more.
    pub fn stopped(&self) -> Option<&Threat> {
        let effect = &self.effect;
        let matters = |threat: &&Threat| threat.kind < ThreatKind::Capture || !effect.is_forcing();
        effect.stopped.first().filter(matters).filter(|_| !effect.wins && effect.five.is_none())
    }

    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        self.effect.draw(&mut drawing);
        if let Some(threat) = self.stopped() {
            draw_threat(threat, &mut drawing);
        }
        if let Some((_, stones)) = &self.quiet {
            drawing.rings.extend(written(stones));
        }
        let sequel = self.sequel.map(|(point, _)| point.to_string());
        drawing.rings.extend(sequel.filter(|point| !drawing.rings.contains(point)));
        drawing
    }
}

fn quiet(board: &Board, point: Point) -> Option<(Quiet, Vec<Point>)> {
    let (own, enemy) = (board.turn(), board.turn().other());
    let denied = Shape::of(board, point, enemy);
    let (quiet, colour, least, lines) = match denied.best() {
        _ if denied.forks() => (Quiet::PreventsFork, enemy, Run::OpenThree, 2),
        Run::Four => (Quiet::PreventsFour, enemy, Run::Four, 1),
        Run::OpenThree => (Quiet::PreventsOpenThree, enemy, Run::OpenThree, 1),
        _ if Shape::of(board, point, own).best() >= Run::Two => (Quiet::Builds, own, Run::Two, 2),
        _ => (Quiet::Hinders, enemy, Run::Two, 1),
    };
    let mut runs =
        Point::AXES.map(|axis| (Shape::along(&[axis], board, point, colour).best(), axis));
    runs.sort_unstable_by_key(|&run| Reverse(run));
    let axes = runs.iter().take(lines).filter(|(run, _)| *run >= least);
    let stones: Vec<_> = axes.flat_map(|&(_, axis)| partners(board, point, axis, colour)).collect();
    (!stones.is_empty()).then_some((quiet, stones))
}

/// The most stones of `colour` that could be in one five with `point`, along an axis.
fn partners(board: &Board, point: Point, axis: i16, colour: Colour) -> Vec<Point> {
    let five = |start: i16| (start..start + 5).map(move |n| point.step(n * axis));
    let is_free = |at: Point| board.stone(at) == Some(colour) || board.check(at).is_ok();
    let fives = (-4..=0).filter(|&start| five(start).all(is_free));
    let stones = |start| five(start).filter(|&at| board.stone(at).is_some()).collect::<Vec<_>>();
    fives.map(stones).max_by_key(Vec::len).unwrap_or_default()
}
