//! What a stone does, and the blow that it leads to.

use parlour_engine::{
    game::Notation,
    pentet::{Board, Point},
};

use super::{
    attack::Attack,
    effect::{Blow, Effect, draw_threat},
    threat::{Threat, ThreatKind},
};
use crate::drawing::{Drawing, written};

/// A blow is near if it is among the mover's next so many moves, this one included.
const NEAR: usize = 3;

/// The facts of a move that are worth telling.
pub(crate) struct Purpose {
    pub effect: Effect,
    /// A later move of the same side, if this one is not a blow itself.
    pub sequel: Option<(Point, Blow)>,
}

impl Purpose {
    /// `None` for a pick, a stone of the opening, and one that poofs, breaks a five or loses.
    pub fn of(board: &Board, line: &[Notation]) -> Option<Self> {
        let mut after = board.clone();
        let effect = Effect::play(&mut after, Point::read(line.first()?.trim())?)?;
        if !effect.wins && (after.stone(effect.point).is_none() || board.has_five_to_break()) {
            return None;
        }
        let near = &line[..line.len().min(2 * NEAR)];
        let attacks = if effect.blow().is_none() { Attack::along(board, near) } else { Vec::new() };
        let sequel = attacks.first().and_then(|it| Some((it.last().point, it.last().blow()?)));
        Some(Self { effect, sequel })
    }

    /// The gravest threat that it stops, unless what it makes matters more.
    pub fn stopped(&self) -> Option<&Threat> {
        let effect = &self.effect;
        let is_minor =
            |threat: &Threat| threat.kind == ThreatKind::Capture && effect.blow().is_some();
        effect
            .stopped
            .first()
            .filter(|threat| !effect.wins && effect.five.is_none() && !is_minor(threat))
    }

    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        self.effect.draw(&mut drawing);
        if let Some(threat) = self.stopped() {
            draw_threat(threat, &mut drawing);
        }
        drawing.rings.extend(written(self.sequel.map(|(point, _)| point).as_slice()));
        drawing
    }
}
