//! All that one picture of the board depends on.

use parlour_app::view::Scene;
use parlour_engine::game::{Position, Seat, options::Mark};

use crate::grid::{Cell, Xy};

/// A move on its way.
pub struct Motion {
    pub millis: f64,
    /// How far along it is, from 0 to 1.
    pub part: f64,
}

/// The marks that show what the player is pointing at.
#[derive(Clone, Copy, Default)]
pub struct Indicators {
    pub hover: Option<Cell>,
    /// Where a first touch fell.
    pub aim: Option<Cell>,
    pub cursor: Option<Cell>,
    /// A click that was too far from any intersection.
    pub miss: Option<Xy>,
}

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub motion: Option<&'a Motion>,
    pub indicators: Indicators,
    /// The seat whose moves are on offer: a person's, once the board is at rest.
    pub chooser: Option<Seat>,
    /// Whether the player has yet to move in this game for the first time.
    pub is_first_visit: bool,
}

impl Frame<'_> {
    /// A seat, and the mark on its pieces.
    pub fn side(&self, seat: Seat) -> (Seat, Mark) {
        (seat, self.scene.setup.options.mark(seat).unwrap_or(Mark::O))
    }

    /// Milliseconds since the last move began to show: without end, once it is at rest.
    pub fn elapsed(&self) -> f64 {
        self.motion.map_or(f64::INFINITY, |motion| motion.part.max(0.0) * motion.millis)
    }

    /// The position before the last move.
    pub fn before<P: Position>(&self) -> Option<&P> {
        self.scene.before.as_deref().map(<dyn Position>::typed)
    }
}

/// Starts and ends gently.
pub fn ease(part: f64) -> f64 {
    let part = part.clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
